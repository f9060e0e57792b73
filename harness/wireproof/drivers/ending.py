"""Stops what the harness has started, however the harness itself ends."""

import atexit
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress

# Ctrl-C unwinds the stack. These signals would end the harness without doing so.
_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

_closers: set[Callable[[], None]] = set()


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
