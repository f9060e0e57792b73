"""Stops what the harness has started, however the harness itself ends."""

import atexit
import os
import signal
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# Ctrl-C unwinds the stack. These signals would end the harness without doing so.
_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

_closers: set[Callable[[], None]] = set()


class Guard:
    """Outlives a harness that is killed outright, to end a process group and remove a folder."""

    # Its input ends when the harness does. The last line names the group.
    _SCRIPT = """
        while read -r line; do group=$line; done
        [ -z "$group" ] || kill -s KILL -- "-$group"
        [ -z "$1" ] || rm -rf -- "$1"
    """

    def __init__(self, folder: Path | None = None) -> None:
        reading, self._writing = os.pipe()
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", self._SCRIPT, "wireproof-guard", folder or ""],
            stdin=reading,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        os.close(reading)

    def watch(self, group: int | None) -> None:
        with suppress(BrokenPipeError):
            os.write(self._writing, f"{group or ''}\n".encode())

    def close(self) -> None:
        if self._process.returncode is None:
            self.watch(None)
            os.close(self._writing)
            self._process.wait()


def at_end(close: Callable[[], None]) -> None:
    _closers.add(close)
    if threading.current_thread() is threading.main_thread():
        for number in _SIGNALS:
            if signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, _close_all_and_end)


def forget(close: Callable[[], None]) -> None:
    _closers.discard(close)


def signal_group(group: int, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


@atexit.register
def _close_all() -> None:
    for close in list(_closers):
        close()


def _close_all_and_end(number: int, _frame: object) -> None:
    _close_all()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
