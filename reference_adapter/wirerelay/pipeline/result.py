"""What a conversion returns."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from wirerelay.conversion import Conversion
from wirerelay.formats.registry import codec_of
from wirerelay.model.diagnostics import Diagnostic
from wirerelay.model.names import Format
from wirerelay.model.reply import Stop, Usage
from wirerelay.options import DEFAULTS
from wirerelay.pipeline.routes import Quality, Route
from wirerelay.pipeline.state import RequestState
from wirerelay.wire import jsontext


class Result(Struct, frozen=True):
    body: bytes
    diagnostics: list[Diagnostic]
    route: Route
    phase: Literal["request", "response", "stream", "error"]

    # Of a request. generateContent takes the first two in its URL.
    model: str | None = None
    stream: bool = False
    state: RequestState | None = None

    # Of a reply.
    usage: Usage | None = None
    stop: Stop | None = None
    status: int = 200
    headers: Mapping[str, str] = {}

    @property
    def json(self) -> Any:
        """The body as plain objects, for a host with its own JSON codec."""
        return jsontext.load(self.body) if self.body else None

    @property
    def value(self) -> Any:
        """The body as the target's wire type, which has the fields that wirerelay knows. An error is a dict."""
        if self.phase not in ("request", "response"):
            return self.json
        codec = codec_of(self.target)
        parser = codec.request if self.phase == "request" else codec.response
        return parser.parse(self.body, Conversion(self.target, self.target, DEFAULTS))

    @property
    def source(self) -> Format:
        return self.route.source

    @property
    def target(self) -> Format:
        return self.route.target

    @property
    def converter(self) -> str:
        return self.route.converter

    @property
    def quality(self) -> Quality:
        return self.route.quality

    @property
    def steps(self) -> tuple[tuple[Format, Format], ...]:
        return self.route.steps

    @property
    def from_stream(self) -> bool:
        return self.phase == "stream"
