"""Runs a Python adapter in worker processes: on every core, and where a hang or a crash costs one result."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from ctypes import Array, Structure, c_double, c_int
from functools import cache
from typing import Self

from pebble import ProcessExpired, ProcessPool

from wireproof.drivers.base import Identity
from wireproof.drivers.guard import Guard
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.errors import SetupError
from wireproof.results import Verdict
from wireproof.runner.playing import Detail, Played, unplayed
from wireproof.runner.tasks import Task
from wireproof.runner.trial import Memo

_HARNESS_TIME = 300.0  # for one task, beyond what the adapter may take
_LEAST_LOAD_TIME = 20.0  # some libraries take long to import
_LOADING = -1


class _Progress(Structure):
    """Of one task, in shared memory. `called` is when the adapter got control, or 0 while the harness has it."""

    _fields_ = (("exchange", c_int), ("called", c_double))

    def on_call(self, begins: bool) -> None:
        self.called = time.monotonic() if begins else 0


_progress: Array[_Progress]


def _start_worker(progress: Array[_Progress]) -> None:
    global _progress
    _progress = progress
    if os.name == "posix":
        os.setsid()  # so that what the adapter starts ends with the worker
        Guard().watch(os.getpid())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.dup2(sys.__stderr__.fileno() if sys.__stderr__ else 2, 1)  # an adapter's prints are not the report
    sys.stdout = sys.stderr  # which keeps back no line, though the worker is killed


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _load(spec: str) -> tuple[PythonDriver, asyncio.Runner]:
    """One loop for the worker's life, since an async adapter may keep things that are bound to it."""

    async def load() -> PythonDriver:
        return PythonDriver(load_adapter(spec), spec)

    loop = asyncio.Runner()
    driver = loop.run(load())
    gc.freeze()  # what is loaded stays, so the collector need not walk it again and again
    gc.set_threshold(20_000)
    return driver, loop


def _play(spec: str, task: Task, detail: Detail, slot: int) -> tuple[Identity, list[Played]]:
    progress = _progress[slot]
    progress.on_call(True)
    driver, loop = _load(spec)
    progress.on_call(False)
    driver.on_call = progress.on_call

    async def play() -> list[Played]:
        played, memo = [], Memo()
        for progress.exchange in range(len(task.exchanges)):
            played.append(await task.play(progress.exchange, driver, detail, memo))
        return played

    return driver.identity, loop.run(play())


class Pool:
    def __init__(self, spec: str, *, jobs: int, timeout: float, detail: Detail) -> None:
        self._spec, self._timeout, self._detail = spec, timeout, detail
        context = multiprocessing.get_context("spawn")
        self._progress = context.RawArray(_Progress, 2 * jobs)  # each worker has its next task waiting
        self._pool = ProcessPool(jobs, initializer=_start_worker, initargs=[self._progress], context=context)
        self._identity: Identity | None = None

    def __enter__(self) -> Self:
        # Workers inherit an ignored Ctrl-C, and so print no traceback if it comes while they start.
        on_main_thread = threading.current_thread() is threading.main_thread()
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if on_main_thread else None
        _ = self._pool.active
        if handler is not None:
            signal.signal(signal.SIGINT, handler)
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()

    @property
    def identity(self) -> Identity:
        """Waits for the adapter to load. Raises `SetupError`."""
        while self._identity is None:
            list(self.play([Task(None, [])]))
        return self._identity

    def play(self, tasks: Iterable[Task]) -> Iterator[Played]:
        fresh, again = iter(tasks), deque[Task]()
        running: dict[int, tuple[Task, Future[tuple[Identity, list[Played]]]]] = {}
        while True:
            for slot, progress in enumerate(self._progress):
                if slot not in running and (task := again.popleft() if again else next(fresh, None)):
                    progress.exchange, progress.called = _LOADING, 0
                    limit = _HARNESS_TIME + self._timeout * len(task.exchanges)
                    call = (self._spec, task, self._detail, slot)
                    running[slot] = (
                        task,
                        self._pool.schedule(_play, call, timeout=limit),
                    )
            if not running:
                return
            wait([future for _, future in running.values()], 0.2, FIRST_COMPLETED)
            for slot, (task, future) in list(running.items()):
                progress = self._progress[slot]
                if failure := self._failure(future, progress):
                    # What the task had played went with its worker.
                    at = progress.exchange
                    yield unplayed(
                        task.case.id, task.exchanges[at], *failure, self._detail, task.dialect_name
                    )
                    again += [
                        task.only(part) for part in (task.exchanges[:at], task.exchanges[at + 1 :]) if part
                    ]
                elif future.done():
                    self._identity, played = future.result()
                    yield from played
                else:
                    continue
                del running[slot]

    def _failure(
        self, future: Future[tuple[Identity, list[Played]]], at: _Progress
    ) -> tuple[Verdict, str] | None:
        is_loading, called = at.exchange == _LOADING, at.called
        limit = max(self._timeout, _LEAST_LOAD_TIME) if is_loading else self._timeout
        if called and time.monotonic() - called >= limit and future.cancel():
            if is_loading:
                advice = "see what it waits for as it is imported, or raise --timeout"
                raise SetupError(f"the adapter {self._spec!r} did not load within {limit:g} s; {advice}")
            return "crashed", f"no answer within {limit:g} s"
        match future.exception() if future.done() else None:
            case ProcessExpired() if is_loading:
                raise SetupError(f"the adapter {self._spec!r} ended its process while it loaded")
            case ProcessExpired(exitcode=status):
                return "crashed", f"its process ended with status {status}"
            case TimeoutError():
                return "harness-error", f"not judged within {_HARNESS_TIME:g} s"
        return None
