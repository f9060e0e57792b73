"""Chooses the driver for what a user names as ADAPTER."""

from pathlib import Path

from wireproof.drivers.base import Driver
from wireproof.drivers.config import load_adapter_file
from wireproof.drivers.process import ProcessDriver
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.formats.dialects import Dialect

REFERENCE = "wirerelay"


def is_python(spec: str) -> bool:
    """Then the adapter runs inside the harness's own process, and only a worker can survive its hanging."""
    return not spec.lower().endswith(".toml")


def open_driver(spec: str, *, timeout: float, dialect: Dialect | None = None) -> Driver:
    """Raises `SetupError`. Enter the driver to start it."""
    if is_python(spec):
        return PythonDriver(load_adapter(spec), spec)
    path = Path(spec)
    file = load_adapter_file(path)
    if file.process:
        return ProcessDriver(file, path, timeout)
    # Imported late: a Python adapter's workers have no use for an HTTP stack.
    from wireproof.drivers.gateway import GatewayDriver

    return GatewayDriver(file, path, timeout, dialect)
