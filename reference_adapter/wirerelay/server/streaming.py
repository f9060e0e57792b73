"""Relays a provider's stream to the client, each piece as it comes."""

from contextlib import suppress

import aiohttp
from aiohttp import web

import wirerelay
from wirerelay.server import reporting
from wirerelay.wire.framing import EventSplitter


async def relay_stream(
    request: web.Request,
    answer: aiohttp.ClientResponse,
    stream: wirerelay.Stream,
    headers: dict[str, str],
    *,
    as_array: bool,
) -> web.StreamResponse:
    content_type = "application/json" if as_array else "text/event-stream"
    response = web.StreamResponse(
        headers={"content-type": content_type, "cache-control": "no-cache"} | headers
    )
    array = _Array() if as_array else None

    async def write(events: bytes) -> None:
        if data := array.items(events) if array else events:
            await response.write(data)

    with suppress(ConnectionError):  # the client has gone; leaving closes the provider's connection too
        await response.prepare(request)
        while True:
            try:
                piece = await answer.content.readany()
            except (aiohttp.ClientError, TimeoutError):
                await write(stream.fail())
                break
            await write(stream.feed(piece) if piece else stream.finish())
            if not piece:
                break
        if array:
            await response.write(array.end())
        elif request.headers.get(reporting.HEADER) == "comment":  # on demand: Google's SDK reads none
            await response.write(reporting.comment(stream.diagnostics))
    return response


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
