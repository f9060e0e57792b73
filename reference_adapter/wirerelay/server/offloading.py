"""Keeps a large conversion from stalling the other clients."""

import asyncio
import multiprocessing
from collections.abc import Callable
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool

from wirerelay.errors import ConversionError

T = TypeVar("T")

_IN_A_THREAD = 256 << 10
_IN_A_PROCESS = 8 << 20  # parsing holds the interpreter's lock, which a thread cannot share


class Offloader:
    def __init__(self) -> None:
        self._processes = asyncio.Semaphore(2)  # each may take many times the payload's size

    async def run(self, work: Callable[[], T], size: int, *, waits: bool = False) -> T:
        """`size` is that of its payload. If it `waits` for the event loop, it stays in this process."""
        if waits or size <= _IN_A_PROCESS:
            return await asyncio.to_thread(work) if waits or size > _IN_A_THREAD else work()
        async with self._processes:
            pool = ProcessPool(1, context=multiprocessing.get_context("spawn"))
            try:
                return await asyncio.wrap_future(pool.schedule(work))
            except ProcessExpired:
                raise ConversionError("the payload is too large for this machine's memory") from None
            finally:
                pool.stop()  # type: ignore[no-untyped-call]
                await asyncio.to_thread(pool.join)
