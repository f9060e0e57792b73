"""What a tap sees of one exchange. Nothing is parsed until it is asked for, so that relaying stays cheap."""

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol
from urllib.parse import parse_qsl

from wireproof.core.payload import MAX_BYTES, Json, Payload, Unreadable
from wireproof.core.phases import Phase
from wireproof.formats.base.folding import as_object
from wireproof.formats.registry import FORMATS
from wireproof.provider.routes import Target, route

_CREDENTIAL = re.compile(r"authorization|api[-_]?key|[-_]token\b|secret|cookie|signature|\Akey\Z", re.I)
ENCODINGS = ("gzip", "deflate", "identity")  # those that a view can undo


class Undecodable(Exception):
    """The tap cannot tell what the body says, which is no fault of its sender."""


@dataclass(eq=False)
class View:
    """It holds no key. Header names are in lower case, and bodies are as they were on the wire."""

    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]
    body: bytes
    status: int | None = None  # None until a reply begins, and for good if none does
    reply_headers: Mapping[str, str] = field(default_factory=dict)
    reply_body: bytes = b""
    broke: str | None = None  # why the server gave no whole reply
    unreached: bool = False  # no connection was made, so the server never saw the request
    hung_up: bool = False  # the caller left before the reply's end
    expanded: Any = None  # the request with its stored context written out, if the provider tells

    def __post_init__(self) -> None:
        self.query, self.headers = without_keys(self.query), without_keys(self.headers)

    @cached_property
    def target(self) -> Target:
        """Hosts and gateways put their own prefix before a format's path, or in place of its version."""
        for start in (slash.start() for slash in re.finditer("/", self.path)):
            for version in ("", "/v1"):
                found = route(self.method, version + self.path[start:], self.headers, self.query)
                if found.action not in ("unknown", "media"):
                    return found
        return route(self.method, "/", self.headers, self.query)

    @cached_property
    def request(self) -> Payload:
        """Raises `Undecodable`."""
        return Payload(_decoded(self.body, self.headers))

    @cached_property
    def reply(self) -> Payload:
        """Raises `Undecodable`."""
        return Payload(_decoded(self.reply_body, self.reply_headers))

    @cached_property
    def fields(self) -> Json:
        """The request's, or none if it is no JSON object."""
        try:
            return as_object(self.request.json)
        except (Unreadable, Undecodable):
            return {}

    @property
    def model(self) -> str | None:
        named = self.target.name or self.fields.get("model")
        return named if isinstance(named, str) else None

    @property
    def stream(self) -> bool:
        return FORMATS[self.target.format].http.asks_to_stream(self.path, self.fields)

    @property
    def reply_phase(self) -> Phase:
        return "error" if (self.status or 0) >= 400 else "stream" if self.stream else "response"


class Observer(Protocol):
    """Told of each view twice: once its request has arrived, and once it is complete."""

    def began(self, view: View) -> object: ...

    def ended(self, view: View) -> object: ...


def without_keys(fields: Mapping[str, str]) -> dict[str, str]:
    """The names stay, since they tell formats apart."""
    return {name: "(hidden)" if _CREDENTIAL.search(name) else value for name, value in fields.items()}


def keys_in(target: str, headers: Iterable[tuple[str, str]]) -> list[str]:
    """The credentials of a request, without their scheme."""
    fields = (*parse_qsl(target.partition("?")[2]), *headers)
    return [value.rpartition(" ")[2] for name, value in fields if _CREDENTIAL.search(name)]


def _decoded(body: bytes, headers: Mapping[str, str]) -> bytes:
    encoding = headers.get("content-encoding", "identity").lower()
    if encoding not in ENCODINGS:
        raise Undecodable(f"a body is compressed as {encoding}")
    if encoding != "identity":
        try:
            body = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, MAX_BYTES + 1)
        except zlib.error:
            raise Undecodable(f"a body is not the {encoding} that it claims to be") from None
    if len(body) > MAX_BYTES:
        raise Undecodable(f"a body is larger than the limit of {MAX_BYTES >> 20} MiB")
    return body
