"""What a test says to the stand-in, and what it hears back."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from inspect import isawaitable
from typing import Any
from urllib.parse import quote

from wireproof.core.findings import Finding
from wireproof.formats.base.http import Action
from wireproof.formats.dialects import Dialect
from wireproof.formats.registry import FORMATS, Format
from wireproof.provider.replies import Reply

MAX_ATTEMPTS = 1000


@dataclass(eq=False)
class Attempt:
    """One request that reached the stand-in, whatever became of it. It holds no key."""

    format: Format
    action: Action
    method: str
    path: str  # without the lane's prefix
    query: Mapping[str, str]
    headers: Mapping[str, str]  # names in lower case
    credentials: Mapping[str, str] = field(default_factory=dict)  # by header: the form of its value, in words
    body: bytes = b""
    request: Any = None  # the body, parsed
    expanded: Any = None  # `request` with the stored context that it refers to written out
    model: str | None = None
    dialect: Dialect | None = None  # the host that answered
    stream: bool = False
    findings: list[Finding] = field(default_factory=list)
    refused: bool = False  # by the stand-in's own checks, not by a played error
    reply: Reply | None = None
    failure: Exception | None = None  # raised by the script, or by the stand-in itself
    disconnected: bool = False  # the caller left before the last piece was written
    held: asyncio.Event = field(default_factory=asyncio.Event)
    released: asyncio.Event = field(default_factory=asyncio.Event)
    finished: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def api_version(self) -> str | None:
        return self.headers.get(FORMATS[self.format].http.version_header or "")

    def release(self) -> None:
        """Let a held reply go on."""
        self.released.set()


# None leaves the reply to the stand-in.
Script = Reply | Callable[[Attempt], Reply | Awaitable[Reply | None] | None] | None


class Lane:
    """A base URL of its own, so that concurrent exchanges can be told apart without marking them."""

    def __init__(self, url: str, dialect: Dialect | None = None) -> None:
        self.url = url
        self.dialect = dialect  # it answers as that host, in the formats that the host serves
        self.attempts: deque[Attempt] = deque(maxlen=MAX_ATTEMPTS)
        self.media: dict[str, Reply] = {}
        # Its own, as cases give their replies the same ids.
        self.storage = {name: format.storage() for name, format in FORMATS.items()}
        self.strict = True
        self.on_attempt: Callable[[Attempt], object] = lambda attempt: None  # told once its body is read
        self._script: Script = None
        self._answered = asyncio.Event()

    def play(self, script: Script = None, *, strict: bool = True) -> None:
        """Begin an exchange: forget earlier attempts, and answer by `script`. `strict` refuses what is invalid."""
        for attempt in self.attempts:
            attempt.release()
        self.attempts.clear()
        self._answered.clear()
        self._script, self.strict = script, strict

    @property
    def generations(self) -> list[Attempt]:
        """The attempts that asked a model for a reply, without the side calls."""
        return [attempt for attempt in self.attempts if attempt.action == "generate"]

    async def accepted(self) -> Attempt:
        """Wait for the first attempt of this exchange that the script answers."""
        await self._answered.wait()
        return next(attempt for attempt in self.generations if attempt.reply and not attempt.refused)

    def serve_media(self, name: str, data: bytes, content_type: str) -> str:
        """Serve `data` to anyone, and return its URL."""
        self.media[name] = Reply([data], content_type=content_type)
        return f"{self.url}/media/{quote(name)}"

    async def scripted(self, attempt: Attempt) -> Reply | None:
        reply = self._script(attempt) if callable(self._script) else self._script
        self._answered.set()
        return await reply if isawaitable(reply) else reply
