"""One exchange through a gateway: sends the client's call, plays the provider, and notes what each side saw."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import aiohttp
from yarl import URL

from wireproof.core.payload import MAX_BYTES
from wireproof.drivers.base import ClientRequest, Output, ProviderReply, Script
from wireproof.drivers.deadlines import happens, within
from wireproof.drivers.gateway.addressing import Call
from wireproof.drivers.gateway.delivery import reply_for
from wireproof.formats.reading import read
from wireproof.provider import Attempt, Lane, Reply

_TURN_TIME = 0.002  # between the pieces of streams that overlap


def _follows_up(attempt: Attempt, earlier: Attempt) -> bool:
    """The gateway ran a tool that the stand-in called. What it sends then is no conversion of the client's request."""
    if earlier.reply is None or earlier.reply.status != 200:
        return False
    reply = read(earlier.reply.body, format=earlier.format, phase="stream" if earlier.stream else "response")
    return any(call.value.name.name.encode() in attempt.body for call in reply.of("tool.call"))


@dataclass(eq=False)
class Exchange:
    client_request: ClientRequest
    call: Call
    lane: Lane
    script: Script | None
    describe: Callable[["Exchange", Attempt], Output]
    overlaps: bool = False

    # The provider's side.
    attempts: list[Attempt] = field(default_factory=list)
    accepted: Attempt | None = None
    answer: ProviderReply | None = None
    is_playable: bool = True
    fault: Exception | None = None  # the harness's own
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    # The client's side.
    status: int | None = None
    headers: dict[str, str] = field(default_factory=dict)
    body: bytearray = field(default_factory=bytearray)
    broke: str | None = None  # why the connection gave no whole response
    timed_out: bool = False
    seen: asyncio.Event = field(default_factory=asyncio.Event)
    held_back: bool = False
    kept_connection: bool = False

    def reply(self, attempt: Attempt) -> Reply | None:
        """The stand-in's script. A retry gets the same answer."""
        if attempt.format != self.client_request.provider:
            return None
        if self.script is None and self.accepted and _follows_up(attempt, self.accepted):
            return None
        self.accepted = attempt
        self.answered.set()
        if self.script is None:
            return None
        try:
            self.answer = self.script(self.describe(self, attempt))
            reply = reply_for(self.answer, attempt)
        except Exception as fault:  # noqa: BLE001  The driver raises it again, outside the server.
            self.fault = fault
            return None
        self.is_playable = reply is not None
        return replace(reply, hold_at=1, pace=_TURN_TIME) if reply and self.overlaps else reply

    async def run(self, session: aiohttp.ClientSession, url: str, timeout: float, patience: float) -> None:
        receiving = asyncio.create_task(self._receive(session, url, timeout))
        may_hold = self.script and self.client_request.stream and not self.overlaps
        watching = asyncio.create_task(self._watch_hold(receiving, patience)) if may_hold else None
        try:
            await asyncio.wait([receiving])
            if watching and receiving.cancelled():
                await watching
            else:
                receiving.result()
        finally:
            receiving.cancel()
            if watching:
                watching.cancel()
        if self.fault:
            raise self.fault

    async def _receive(self, session: aiohttp.ClientSession, url: str, timeout: float) -> None:
        target = URL(url + self.call.path, encoded=True)
        try:
            async with (
                within(timeout),
                session.post(
                    target, data=self.call.body, headers=self.call.headers, allow_redirects=False
                ) as response,
            ):
                self.status = response.status
                self.headers = {n.lower(): ", ".join(response.headers.getall(n)) for n in response.headers}
                await self._read(response)
        except TimeoutError:
            self.broke, self.timed_out = f"no whole answer within {timeout:g} s", True
        except aiohttp.ClientError as error:
            self.broke = f"the connection broke ({type(error).__name__})"

    async def _read(self, response: aiohttp.ClientResponse) -> None:
        async for piece in response.content.iter_any():
            self.body += piece
            if len(self.body) > MAX_BYTES:
                self.broke = f"the answer is larger than the limit of {MAX_BYTES >> 20} MiB"
                return
            awaited = self.answer.awaited if self.answer and not self.seen.is_set() else None
            if awaited and awaited(bytes(self.body)):
                self.seen.set()

    async def _watch_hold(self, receiving: asyncio.Task[None], patience: float) -> None:
        """Lets a held stream go on once the client has seen its first text, or hangs up on it."""
        await self.answered.wait()
        attempt, answer = self.accepted, self.answer
        if attempt is None or answer is None or answer.hold_at is None:
            return
        if not attempt.stream:
            self.held_back = True
        if attempt.reply is None or attempt.reply.hold_at is None:
            return
        self.held_back = not await happens(self.seen, patience)
        if answer.delivery == "disconnect":
            receiving.cancel()
            self.kept_connection = not await happens(attempt.finished, patience)
        attempt.release()
