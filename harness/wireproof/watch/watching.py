"""Two taps, and the process that judges what they see. Whatever becomes of that, the taps go on."""

import asyncio
import multiprocessing
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from copy import copy
from itertools import count
from multiprocessing.connection import Connection
from typing import Self

from wireproof.errors import SetupError
from wireproof.tap import Outgoing, Tap, View
from wireproof.tap.views import keys_in
from wireproof.watch.judging import BEHIND, Began, Ended, Settings, Side, Verdicts, judge_all

_REPLY = ("status", "reply_headers", "reply_body", "broke", "unreached", "hung_up")
_OVERHEAD = 2048  # of a view, beside its body
_MOST_WAITING = 8 * BEHIND


class _Observer:
    def __init__(self, side: Side, numbers: "count[int]", send: Callable[[Began | Ended], object]) -> None:
        self._side, self._numbers, self._send = side, numbers, send
        self._open: dict[View, int] = {}
        self._keys: list[str] = []

    def note_keys(self, request: Outgoing) -> Outgoing:
        """The tap calls this just before `began`, and the view has none of them."""
        self._keys = keys_in(request.target, request.headers)
        return request

    def began(self, view: View) -> None:
        number = self._open[view] = next(self._numbers)
        self._send(Began(self._side, number, copy(view), self._keys, len(view.body) + _OVERHEAD))

    def ended(self, view: View) -> None:
        reply = {name: getattr(view, name) for name in _REPLY}
        self._send(Ended(self._side, self._open.pop(view), reply, len(view.reply_body) + _OVERHEAD))


class Watch:
    """`on_verdicts` is called from another thread, and so is `on_failure`, if the judge stops by itself."""

    def __init__(
        self,
        gateway: str,
        settings: Settings,
        on_verdicts: Callable[[Verdicts], object],
        on_failure: Callable[[], object],
        *,
        host: str = "127.0.0.1",
        ports: tuple[int, int] = (0, 0),
    ) -> None:
        self._settings, self._on_verdicts, self._on_failure = settings, on_verdicts, on_failure
        self._context = multiprocessing.get_context("spawn")
        self._events: multiprocessing.Queue[Began | Ended | None] = self._context.Queue()
        self._waiting = self._context.Value("q", 0)
        self.has_failed = self._is_closing = False
        numbers = count()
        front, behind = _Observer("front", numbers, self._send), _Observer("behind", numbers, self._send)
        self.front = Tap(gateway, front, host=host, port=ports[0], steer=front.note_keys)
        self.behind = Tap(settings.provider, behind, host=host, port=ports[1], steer=behind.note_keys)

    async def __aenter__(self) -> Self:
        verdicts, sender = self._context.Pipe(duplex=False)
        given = (self._settings, self._events, self._waiting, sender)
        self.judge = self._context.Process(target=judge_all, args=given)
        self.judge.start()
        sender.close()
        self._events.cancel_join_thread()  # nobody may be left to read them
        async with AsyncExitStack() as stack:
            stack.callback(self.judge.kill)
            try:
                await asyncio.to_thread(verdicts.recv)  # it is ready
            except EOFError:
                raise SetupError("the judge's process did not start") from None
            self._reading = asyncio.create_task(asyncio.to_thread(self._read, verdicts))
            stack.push_async_callback(self._finish)
            for tap in (self.behind, self.front):
                await stack.enter_async_context(tap)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _finish(self) -> None:
        self._is_closing = True
        self._events.put(None)
        await self._reading

    def _send(self, event: Began | Ended) -> None:
        if self.has_failed:
            return
        with self._waiting.get_lock():
            self._waiting.value += event.size
            is_stuck = self._waiting.value > _MOST_WAITING
        if is_stuck:
            self.judge.kill()
        else:
            self._events.put(event)

    def _read(self, verdicts: Connection) -> None:
        with suppress(EOFError):
            while True:
                self._on_verdicts(verdicts.recv())
        self.judge.join()
        if self.judge.exitcode or not self._is_closing:
            self.has_failed = True
            self._on_failure()
