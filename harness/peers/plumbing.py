"""What the host of a library does for it: SSE framing, stream flags, and collecting its warnings.

Nothing here looks at the content of a payload.
"""

import asyncio
import json
import logging
import re
import warnings
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

_BLANK_LINE = re.compile(rb"\r\n\r\n|\n\n|\r\r")


@dataclass
class Converted:
    body: Json
    diagnostics: list[Any] = field(default_factory=list)
    state: Any = None  # what the reply's conversion needs of the request's


def asking_to_stream(body: Json, target: str) -> Json:
    """For a library that leaves the transport to its caller."""
    if target == "gemini":
        return body
    if target == "chat":
        body = body | {"stream_options": (body.get("stream_options") or {}) | {"include_usage": True}}
    return body | {"stream": True}


@contextmanager
def overheard(said: list[Any]) -> Iterator[None]:
    """Python's warnings and the log's both count as telling the caller."""
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: said.append(record.getMessage())  # type: ignore[method-assign]
    logging.root.addHandler(handler)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            yield
        said += [str(warning.message) for warning in caught if warning.category is UserWarning]
    finally:
        logging.root.removeHandler(handler)


class Reader:
    """Gives the data of each SSE event, however the bytes are cut. The libraries take only objects, so not `null`."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, piece: bytes) -> list[str]:
        self._rest += piece
        if self._rest.startswith(b"["):  # generateContent without `alt=sse`
            return [json.dumps(item) for item in json.loads(self._rest)] if piece == b"]" else []
        *frames, self._rest = _BLANK_LINE.split(self._rest.removeprefix(BOM_UTF8))
        data = (
            b"\n".join(line[5:].removeprefix(b" ") for line in frame.splitlines() if line[:5] == b"data:")
            for frame in frames
        )
        return [item.decode() for item in data if item not in (b"", b"null", b"[DONE]")]


class Writer:
    """Frames events for a client. The closing `[DONE]` follows only a stream that the library finished."""

    def __init__(self, format: str) -> None:
        self._format = format
        self._closing = b""

    def write(self, events: Iterable[Json]) -> bytes:
        return b"".join(map(self._frame, events))

    def close(self) -> bytes:
        return self._closing

    def _frame(self, event: Json) -> bytes:
        name = event.get("event_type" if self._format == "interactions" else "type")
        if name == "interaction.completed":
            self._closing = b"event: done\ndata: [DONE]\n\n"
        if any(choice.get("finish_reason") for choice in event.get("choices") or ()):
            self._closing = b"data: [DONE]\n\n"
        line = f"event: {name}\n" if name and self._format not in ("chat", "gemini") else ""
        return f"{line}data: {json.dumps(event)}\n\n".encode()


class Pulled:
    """Feeds a library that pulls its input. `convert` turns the provider's bytes into the client's events."""

    def __init__(self, convert: Callable[[AsyncIterator[bytes]], AsyncIterator[Json]], target: str) -> None:
        self.diagnostics: list[Any] = []
        self._writer = Writer(target)
        self._pieces: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._hungry = asyncio.Event()
        self._events: list[Json] = []
        self._task = asyncio.create_task(self._collect(convert(self._input())))
        self._task.add_done_callback(lambda _: self._hungry.set())

    async def feed(self, piece: bytes | None) -> bytes:
        if not self._task.done():
            self._hungry.clear()
            self._pieces.put_nowait(piece)
            await self._hungry.wait()
        if self._task.done():
            self._task.result()
        events, self._events = self._events, []
        return self._writer.write(events)

    async def finish(self) -> bytes:
        return await self.feed(None) + self._writer.close()

    async def _input(self) -> AsyncIterator[bytes]:
        while (piece := await self._pieces.get()) is not None:
            yield piece
            self._hungry.set()

    async def _collect(self, events: AsyncIterator[Json]) -> None:
        async for event in events:
            self._events.append(event)
