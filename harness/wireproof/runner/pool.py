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
from multiprocessing.connection import Connection, wait
from typing import Self

from wireproof.drivers import ending
from wireproof.drivers.base import Identity
from wireproof.drivers.choice import open_driver
from wireproof.errors import SetupError
from wireproof.formats.payload import Payload
from wireproof.runner.playing import Detail, Played, unplayed
from wireproof.runner.tasks import Task

_START_TIME = 120.0  # some libraries take long to import
_HAS_GROUPS = os.name == "posix"


def _work(connection: Connection, spec: str, timeout: float, detail: Detail) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    if _HAS_GROUPS:
        os.setsid()  # so that what the adapter starts ends with the worker
        threading.Thread(target=_end_with_parent, daemon=True).start()
    os.dup2(sys.__stderr__.fileno() if sys.__stderr__ else 2, 1)  # an adapter's prints are not the report
    sys.stdout = sys.stderr  # which keeps back no line, though the worker is killed

    async def serve() -> None:
        async with open_driver(spec, timeout=timeout) as driver:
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


def _end_with_parent() -> None:
    """For a parent that was killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        ending.signal_group(os.getpid(), signal.SIGKILL)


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
    def __init__(self, spec: str, timeout: float, detail: Detail) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, spec, timeout, detail))
        with _ignoring_ctrl_c():
            self.process.start()
            ending.at_end(self.end)
        theirs.close()
        self.task: Task | None = None
        self.done = 0
        self.heard = 0.0

    def await_start(self, spec: str) -> Identity:
        try:
            started = self.connection.recv() if self.connection.poll(_START_TIME) else None
        except EOFError:
            started = SetupError(f"the adapter {spec!r} ended its process while it loaded")
        if isinstance(started, Identity):
            return started
        raise started or SetupError(f"the adapter {spec!r} did not load within {_START_TIME:.0f} s")

    def give(self, task: Task) -> None:
        self.connection.send(task)
        self.task, self.done, self.heard = task, 0, time.monotonic()

    def end(self) -> None:
        self.process.kill()
        if _HAS_GROUPS and self.process.pid:
            ending.signal_group(self.process.pid, signal.SIGKILL)
        self.process.join()
        ending.forget(self.end)
        self.connection.close()


class Pool:
    def __init__(self, spec: str, *, jobs: int, timeout: float, detail: Detail) -> None:
        self._spec, self._timeout, self._detail = spec, timeout, detail
        self._workers = [_Worker(spec, timeout, detail) for _ in range(jobs)]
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
            self._identity = [worker.await_start(self._spec) for worker in self._workers][0]  # noqa: RUF015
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
        try:
            while worker.task and worker.connection.poll():
                played = worker.connection.recv()
                worker.done, worker.heard = worker.done + 1, time.monotonic()
                worker.task = task if worker.done < len(task.exchanges) else None
                yield played
            if not worker.task or time.monotonic() - worker.heard < self._timeout:
                return
            cause = f"no answer within {self._timeout:g} s"
        except (EOFError, ConnectionError):
            worker.process.join(1)
            cause = f"its process ended with status {worker.process.exitcode}"
        worker.end()
        yield unplayed(task.case.id, task.exchanges[worker.done], "crashed", cause, self._detail)
        if rest := task.exchanges[worker.done + 1 :]:
            again.append(task.only(rest))
        successor = self._workers[self._workers.index(worker)] = _Worker(
            self._spec, self._timeout, self._detail
        )
        successor.await_start(self._spec)
