import json
import subprocess
import sys
import textwrap

import pytest

WRAPPER = """
import json, os, time
from wirerelay.conformance import adapter as reference

class Adapter:
    name = "wrapped"

    def __getattr__(self, name):
        if name in ("convert_response", "convert_error", "open_stream"):
            return getattr(reference, name)
        raise AttributeError(name)

    def convert_request(self, payload, **route):
        body = json.loads(payload)
{flaw}
        return reference.convert_request(json.dumps(body).encode(), **route)

adapter = Adapter()
"""


@pytest.fixture
def wireproof(tmp_path):
    """Runs the command in an empty folder."""

    def run(*arguments, stdin=None):
        command = [sys.executable, "-m", "wireproof", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, text=True)

    return run


@pytest.fixture
def flawed(tmp_path):
    """Writes an adapter that runs `flaw` on each request's `body`, and returns its name."""

    def write(flaw):
        (tmp_path / "flawed.py").write_text(WRAPPER.format(flaw=textwrap.indent(flaw, " " * 8)))
        return "flawed.py:adapter"

    return write


@pytest.fixture
def results(tmp_path):
    return lambda folder="wireproof-out": json.loads((tmp_path / folder / "results.json").read_text())
