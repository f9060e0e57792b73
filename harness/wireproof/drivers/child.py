"""A program that the harness starts: with no secret of the user's, in a process group that is always stopped."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from wireproof.drivers.config import fill
from wireproof.drivers.guard import Guard
from wireproof.errors import SetupError
from wireproof.masking import Mask

_INHERITED = ("PATH", "LANG", "LC_ALL", "TZ")
_GRACE = 2.0  # seconds between SIGTERM and SIGKILL
_LOG_BYTES = 4000


class Child:
    """It can be started again and again, until it is closed. By default it runs in the folder of the adapter file."""

    def __init__(self, file: Path, command: Sequence[str], env: Mapping[str, str], mask: Mask) -> None:
        self._file, self._command, self._env, self._mask = file, command, env, mask
        self.folder = Path(tempfile.mkdtemp(prefix="wireproof-"))
        self._log = self.folder / "wireproof.log"
        self._log.touch()
        self._process: subprocess.Popen[bytes] | None = None
        self._guard = Guard(self.folder)

    @property
    def placeholders(self) -> dict[str, object]:
        return {"dir": self._file.resolve().parent, "tmp": self.folder, "python": sys.executable}

    def start(
        self,
        values: Mapping[str, object],
        *,
        piped: bool = False,
        command: Sequence[str] = (),
        cwd: Path | None = None,
    ) -> subprocess.Popen[bytes]:
        """With `piped`, stdin and stdout are pipes. Everything else that it writes goes to the log."""
        self.stop()
        values = {**values, **self.placeholders}
        command = [fill(argument, values, f"{self._file}: command") for argument in command or self._command]
        env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        env |= {"HOME": str(self.folder), "TMPDIR": str(self.folder), "DO_NOT_TRACK": "1"}
        env |= {name: fill(value, values, f"{self._file}: env.{name}") for name, value in self._env.items()}
        try:
            with self._log.open("ab") as log:
                self._process = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE if piped else subprocess.DEVNULL,
                    stdout=subprocess.PIPE if piped else log,
                    stderr=log,
                    cwd=cwd or self._file.resolve().parent,
                    env=env,
                    start_new_session=True,
                )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            advice = "install it, or give its path in `command`"
            raise SetupError(f"{self._file}: cannot start {command[0]!r}: {cause}; {advice}") from None
        self._guard.watch(self._process.pid)
        return self._process

    @property
    def status(self) -> int | None:
        """Its exit status, if it has ended by itself."""
        return self._process.poll() if self._process else None

    def log_size(self) -> int:
        return self._log.stat().st_size

    def log(self, since: int = 0) -> str:
        """The end of what it wrote after `log_size` was `since`."""
        with self._log.open("rb") as log:
            log.seek(max(since, self.log_size() - _LOG_BYTES))
            return self._mask(log.read(_LOG_BYTES).decode(errors="replace").strip())

    def stop(self) -> None:
        if process := self._process:
            _signal_group(process.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE)
            _signal_group(process.pid, signal.SIGKILL)  # its own children too
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE)
            self._process = None
            self._guard.watch(None)

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)
        self._guard.close()


def _signal_group(group: int, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)
