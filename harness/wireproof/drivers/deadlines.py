"""Time limits that leave out the harness's own time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_TICK = 0.1


@asynccontextmanager
async def within(seconds: float) -> AsyncIterator[None]:
    """Like `asyncio.timeout`. While the judge keeps the loop from another lane, only one tick passes."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def tick(left: float) -> None:
        nonlocal timer
        if left > 0:
            timer = loop.call_later(min(_TICK, left), tick, left - _TICK)
        else:
            limit.reschedule(loop.time())

    async with asyncio.timeout(None) as limit:
        timer = loop.call_later(min(_TICK, seconds), tick, seconds - _TICK)
        try:
            yield
        finally:
            timer.cancel()


async def happens(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with within(seconds):
            await event.wait()
    return event.is_set()
