"""An adapter that stays started while a caller plays one task after another, as a test runner does."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import cached_property

from wireproof.drivers.base import Driver
from wireproof.drivers.choice import is_python, open_driver
from wireproof.errors import SetupError
from wireproof.formats.dialects import Dialect
from wireproof.formats.registry import Format
from wireproof.results import Run
from wireproof.runner.playing import Detail
from wireproof.runner.pool import Pool
from wireproof.runner.running import Collector
from wireproof.runner.selection import Selection
from wireproof.runner.tasks import Task


class Session:
    def __init__(
        self,
        spec: str,
        pairs: Sequence[tuple[Format, Format]],
        timeout: float,
        dialect: Dialect | None = None,
        models: Iterable[tuple[Format, str]] = (),
    ) -> None:
        self._spec, self._pairs, self._timeout = spec, pairs, timeout
        self._dialect, self._models = dialect, models
        self._stack = ExitStack()
        self._failure: SetupError | None = None

    def play(self, task: Task) -> Run:
        """The adapter starts with the first task. Raises `SetupError`, and from then on the same again."""
        if self._failure:
            raise self._failure
        try:
            return self._play(task)
        except SetupError as error:
            self._failure = error
            raise

    def _play(self, task: Task) -> Run:
        collector = Collector(Selection(pairs=(), dialect=self._dialect))
        collector.note(task)
        if is_python(self._spec):
            identity, played = self._pool.identity, list(self._pool.play([task]))
        else:
            identity = self._driver.identity
            played = [
                self._loop.run(task.play(i, self._driver, Detail(), {})) for i in range(len(task.exchanges))
            ]
        for one in played:
            collector.add(one)
        return collector.finish(identity, self._spec)

    def close(self) -> None:
        self._stack.close()

    @cached_property
    def _pool(self) -> Pool:
        return self._stack.enter_context(Pool(self._spec, jobs=1, timeout=self._timeout, detail=Detail()))

    @cached_property
    def _loop(self) -> asyncio.Runner:
        return self._stack.enter_context(asyncio.Runner())

    @cached_property
    def _driver(self) -> Driver:
        driver = open_driver(self._spec, timeout=self._timeout, dialect=self._dialect)
        driver.expect(self._models)
        self._loop.run(driver.__aenter__())
        self._stack.callback(lambda: self._loop.run(driver.__aexit__(None, None, None)))
        self._loop.run(driver.preflight([pair for pair in self._pairs if driver.offers(*pair)]))
        return driver
