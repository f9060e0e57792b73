"""Plays an exchange through an adapter that converts bytes and does no I/O."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from wireproof.drivers.base import ClientRequest, Driver, Output, ProviderReply, Script, Trace
from wireproof.judge.declarations import diagnostic_field, diagnostic_parts
from wireproof.results import Diagnostic


class Interrupted(Exception):
    """A call of the adapter's gave no result. `output` says why."""

    def __init__(self, output: Output) -> None:
        self.output = output


class OpenStream(Protocol):
    async def feed(self, piece: bytes) -> bytes: ...

    async def finish(self) -> tuple[bytes, list[Diagnostic]]:
        """The last bytes, and the diagnostics of the whole stream."""


class LibraryDriver(Driver):
    """Each `convert_` method may raise `Interrupted`. `request` is whatever the request's conversion left."""

    _overlapping = False

    @abstractmethod
    async def convert_request(self, client_request: ClientRequest) -> tuple[Output, Any]: ...

    @abstractmethod
    async def convert_response(self, client_request: ClientRequest, request: Any, body: bytes) -> Output: ...

    @abstractmethod
    async def convert_error(
        self, client_request: ClientRequest, request: Any, answer: ProviderReply
    ) -> Output: ...

    @abstractmethod
    async def open_stream(self, client_request: ClientRequest, request: Any) -> OpenStream: ...

    async def exchange(self, client_request: ClientRequest, script: Script | None = None) -> Trace:
        try:
            upstream, request = await self.convert_request(client_request)
        except Interrupted as interrupted:
            return Trace(interrupted.output)
        if script is None:
            return Trace(upstream)
        answer = script(upstream)
        try:
            if answer.phase == "stream":
                return Trace(
                    upstream, await self._stream(await self.open_stream(client_request, request), answer)
                )
            if answer.phase == "error":
                return Trace(upstream, await self.convert_error(client_request, request, answer))
            return Trace(
                upstream, await self.convert_response(client_request, request, b"".join(answer.pieces))
            )
        except Interrupted as interrupted:
            return Trace(upstream, interrupted.output)

    async def overlap(self, exchanges: Sequence[tuple[ClientRequest, Script]]) -> list[Trace]:
        self._overlapping = True
        try:
            return await super().overlap(exchanges)
        finally:
            self._overlapping = False

    async def _stream(self, stream: OpenStream, answer: ProviderReply) -> Output:
        seen, held_back = bytearray(), False
        for count, piece in enumerate(answer.pieces, 1):
            seen += await stream.feed(piece)
            if count == answer.hold_at and answer.awaited:
                held_back = not answer.awaited(bytes(seen))
            if self._overlapping:
                await asyncio.sleep(0)
        last, diagnostics = await stream.finish()
        return Output(bytes(seen + last), diagnostics=diagnostics, held_back=held_back)


def diagnostics_of(given: Iterable[object] | str | None) -> list[Diagnostic]:
    """An adapter's diagnostic is a string, or a mapping or object with a path and a message."""
    return [_diagnostic(item) for item in ([given] if isinstance(given, str) else given or ())]


def _diagnostic(given: object) -> Diagnostic:
    path, message = diagnostic_parts(given)
    return Diagnostic(diagnostic_field(given, "code"), path, message if path or message else str(given))
