"""Runs a Python adapter in worker processes: on every core, and where a hang or a crash costs one result."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ctypes import c_double
from multiprocessing.connection import Connection, wait
from typing import Self

from wireproof.drivers import ending
from wireproof.drivers.base import Identity
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.errors import SetupError
from wireproof.formats.payload import Payload
from wireproof.results import Verdict
from wireproof.runner.playing import Detail, Played, unplayed
from wireproof.runner.tasks import Task

_HARNESS_TIME = 300.0  # for the harness's own share of a start or of an exchange
_LEAST_LOAD_TIME = 20.0  # some libraries take long to import
_HAS_GROUPS = os.name == "posix"


def _work(connection: Connection, called: c_double, spec: str, detail: Detail) -> None:
    """`called` holds the time at which the adapter got control, and 0 while the harness has it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    if _HAS_GROUPS:
        os.setsid()  # so that what the adapter starts ends with the worker
    os.dup2(sys.__stderr__.fileno() if sys.__stderr__ else 2, 1)  # an adapter's prints are not the report
    sys.stdout = sys.stderr  # which keeps back no line, though the worker is killed

    def on_call(begins: bool) -> None:
        called.value = time.monotonic() if begins else 0

    async def serve() -> None:
        on_call(True)
        async with PythonDriver(load_adapter(spec), spec) as driver:
            on_call(False)
            driver.on_call = on_call
            connection.send(driver.identity)
            while task := connection.recv():
                parsed: dict[bytes, Payload] = {}
                for index in range(len(task.exchanges)):
                    connection.send(await task.play(index, driver, detail, parsed))

    try:
        asyncio.run(serve())
    except SetupError as error:
        connection.send(error)
    except (EOFError, BrokenPipeError):
        pass  # the parent has gone


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits that, and so prints no traceback if Ctrl-C comes while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


class _Worker:
    def __init__(self, spec: str, detail: Detail) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self._called = context.RawValue(c_double)
        self.process = context.Process(target=_work, args=(theirs, self._called, spec, detail))
        self._guard = ending.Guard() if _HAS_GROUPS else None
        with _ignoring_ctrl_c():
            self.process.start()
            ending.at_end(self.end)
        if self._guard:
            self._guard.watch(self.process.pid)
        theirs.close()
        self.task: Task | None = None
        self.done = 0
        self.heard = time.monotonic()

    @property
    def adapter_time(self) -> float:
        """How long the adapter's present call has taken."""
        called = self._called.value
        return time.monotonic() - called if called else 0

    def await_start(self, spec: str, timeout: float) -> Identity:
        limit = max(timeout, _LEAST_LOAD_TIME)
        while not self.connection.poll(0.2):
            if self.adapter_time >= limit or time.monotonic() - self.heard >= limit + _HARNESS_TIME:
                advice = "see what it waits for as it is imported, or raise --timeout"
                raise SetupError(f"the adapter {spec!r} did not load within {limit:g} s; {advice}")
        try:
            started: Identity | SetupError = self.connection.recv()
        except EOFError:
            started = SetupError(f"the adapter {spec!r} ended its process while it loaded")
        if isinstance(started, SetupError):
            raise started
        return started

    def give(self, task: Task) -> None:
        self.connection.send(task)
        self.task, self.done, self.heard = task, 0, time.monotonic()

    def end(self) -> None:
        self.process.kill()
        if _HAS_GROUPS and self.process.pid:
            ending.signal_group(self.process.pid, signal.SIGKILL)
        self.process.join()
        if self._guard:
            self._guard.close()
        ending.forget(self.end)
        self.connection.close()


class Pool:
    def __init__(self, spec: str, *, jobs: int, timeout: float, detail: Detail) -> None:
        self._spec, self._timeout, self._detail = spec, timeout, detail
        self._workers = [_Worker(spec, detail) for _ in range(jobs)]
        self._identity: Identity | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.end()

    @property
    def identity(self) -> Identity:
        """Waits for the adapter to load. Raises `SetupError`."""
        if self._identity is None:
            self._identity = [worker.await_start(self._spec, self._timeout) for worker in self._workers][0]  # noqa: RUF015
        return self._identity

    def play(self, tasks: Iterable[Task]) -> Iterator[Played]:
        _ = self.identity
        fresh, again = iter(tasks), deque[Task]()
        while True:
            for worker in self._workers:
                if worker.task is None and (task := again.popleft() if again else next(fresh, None)):
                    worker.give(task)
            busy = [worker for worker in self._workers if worker.task]
            if not busy:
                return
            wait([worker.connection for worker in busy], min(self._timeout, 1.0))
            for worker in busy:
                yield from self._hear(worker, again)

    def _hear(self, worker: _Worker, again: deque[Task]) -> Iterator[Played]:
        task = worker.task
        assert task is not None
        verdict: Verdict = "crashed"
        try:
            while worker.task and worker.connection.poll():
                played = worker.connection.recv()
                worker.done, worker.heard = worker.done + 1, time.monotonic()
                worker.task = task if worker.done < len(task.exchanges) else None
                yield played
            if worker.adapter_time >= self._timeout:
                cause = f"no answer within {self._timeout:g} s"
            elif worker.task and time.monotonic() - worker.heard >= _HARNESS_TIME and not worker.adapter_time:
                verdict, cause = "harness-error", f"not judged within {_HARNESS_TIME:g} s"
            else:
                return
        except (EOFError, ConnectionError):
            worker.process.join(1)
            cause = f"its process ended with status {worker.process.exitcode}"
        worker.end()
        yield unplayed(task.case.id, task.exchanges[worker.done], verdict, cause, self._detail)
        if rest := task.exchanges[worker.done + 1 :]:
            again.append(task.only(rest))
        successor = self._workers[self._workers.index(worker)] = _Worker(self._spec, self._detail)
        successor.await_start(self._spec, self._timeout)
