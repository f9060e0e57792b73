"""What passed on both sides of the gateway, and in which task."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from wireproof.provider import Attempt
from wireproof.runner.steps import Step
from wireproof.tap import Pair, Pairing, View

_SETTLING_TIME = 2.0  # seconds for a gateway to notice that its client has gone
_POLL = 0.01


class Exchange(NamedTuple):
    """A request ends one task by bringing its results, and the reply may begin the next."""

    pair: Pair
    asked_in: str
    answered_in: str


class Transcript:
    """It is the observer of the tap in front. The stand-in is the tap behind."""

    def __init__(self) -> None:
        self.task = ""
        self.exchanges: list[Exchange] = []
        self.notes: defaultdict[str, list[Step]] = defaultdict(list)
        self.open_in_front: list[View] = []
        self._tasks: dict[View, str] = {}
        self._pairing = Pairing(self._add)
        self._following: set[asyncio.Task[None]] = set()

    def _add(self, pair: Pair) -> None:
        answer = (pair.attempts or [pair.front])[-1]
        self.exchanges.append(Exchange(pair, self._tasks[pair.front], self._tasks[answer]))

    def began(self, view: View) -> None:
        self._tasks[view] = self.task
        self.open_in_front.append(view)
        self._pairing.front.began(view)

    def ended(self, view: View) -> None:
        self.open_in_front.remove(view)
        self._pairing.front.ended(view)

    def attempted(self, attempt: Attempt) -> None:
        headers = {name: value for name, value in attempt.headers.items() if name != "content-encoding"}
        view = View(attempt.method, attempt.path, attempt.query, headers, attempt.body)
        self._pairing.behind.began(view)
        self._following.add(asyncio.create_task(self._follow(attempt, view)))

    async def _follow(self, attempt: Attempt, view: View) -> None:
        with suppress(asyncio.CancelledError):
            await attempt.finished.wait()
        if reply := attempt.reply:
            view.status, view.reply_body = reply.status, reply.body
            view.reply_headers = {name.lower(): value for name, value in reply.headers.items()}
            view.broke = "the connection was reset" if reply.reset else None
        self._tasks[view] = self.task
        view.hung_up = attempt.disconnected
        view.expanded = None if attempt.expanded is attempt.request else attempt.expanded
        self._pairing.behind.ended(view)

    def note(self, step: Step) -> None:
        self.notes[self.task].append(step)

    async def settle(self) -> None:
        """Waits for the exchanges of a client that has ended."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_SETTLING_TIME):
                while not self._pairing.is_idle:
                    await asyncio.sleep(_POLL)
        for following in self._following:
            following.cancel()
        await asyncio.gather(*self._following, return_exceptions=True)
        self._following.clear()
