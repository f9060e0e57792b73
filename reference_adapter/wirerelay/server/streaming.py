"""Relays a provider's stream to the client, each piece as it comes."""

import asyncio
import socket
from contextlib import suppress

import aiohttp
from aiohttp import web

import wirerelay
from wirerelay.server import reporting
from wirerelay.server.config import Config
from wirerelay.server.masking import StreamMask
from wirerelay.wire.framing import EventSplitter

PIECE = 1 << 13  # the most that is read or converted at once, so a client that does not read costs little


async def relay_stream(
    request: web.Request,
    answer: aiohttp.ClientResponse,
    stream: wirerelay.Stream,
    headers: dict[str, str],
    config: Config,
    *,
    as_array: bool,
) -> web.StreamResponse:
    content_type = "application/json" if as_array else "text/event-stream"
    response = web.StreamResponse(
        headers={"content-type": content_type, "cache-control": "no-cache"} | headers
    )
    array = _Array() if as_array else None
    mask = StreamMask(config.secrets)
    _limit_buffers(request, answer)

    async def write(events: bytes) -> None:
        if data := array.items(events) if array else events:
            async with asyncio.timeout(config.timeout):
                await response.write(data)

    try:
        await response.prepare(request)
        while True:
            try:
                piece = await answer.content.read(PIECE)
            except (aiohttp.ClientError, TimeoutError):
                await write(mask.feed(stream.fail()))
                break
            await write(mask.feed(stream.feed(piece) if piece else stream.finish()))
            if not piece:
                break
        await write(mask.flush())
        if array:
            await response.write(array.end())
        elif request.headers.get(reporting.HEADER) == "comment":  # on demand: Google's SDK reads none
            await response.write(config.secrets.mask(reporting.comment(stream.diagnostics)))
    except (ConnectionError, TimeoutError):
        # The client has gone, or has stopped reading. Leaving closes the provider's connection too.
        if request.transport:
            request.transport.abort()
    return response


def _limit_buffers(request: web.Request, answer: aiohttp.ClientResponse) -> None:
    """Whatever the kernel accepts for a client has been converted, and a Responses stream keeps all its text."""
    if request.transport and (client := request.transport.get_extra_info("socket")):
        with suppress(AttributeError, OSError):  # not every system has the option
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 2 * PIECE)
    if answer.connection and (provider := answer.connection.transport):
        with suppress(AttributeError):  # asyncio reads 256 KiB at once, before it can be paused
            provider.max_size = 2 * PIECE  # type: ignore[attr-defined]


class _Array:
    """Without `alt=sse`, generateContent streams one JSON array."""

    def __init__(self) -> None:
        self._splitter = EventSplitter()
        self._is_open = False

    def items(self, events: bytes) -> bytes:
        data = b""
        for _, event in self._splitter.feed(events):
            data += (b",\r\n" if self._is_open else b"[") + event
            self._is_open = True
        return data

    def end(self) -> bytes:
        return b"]" if self._is_open else b"[]"
