"""The lines that the harness and a process adapter exchange. process.schema.json is derived from them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wireproof.formats.registry import Format

VERSION: Literal[1] = 1

Dialect = Annotated[str | None, Meta(description="The host that serves the provider's format, if another.")]


class _Call(Struct, kw_only=True, tag_field="op"):
    id: int = 0


class Hello(_Call, kw_only=True, tag="hello"):
    """The first call. Answer with `protocol`, and optionally `name`, `version` and `pairs`."""

    protocol: Literal[1]


class Request(_Call, kw_only=True, tag="request"):
    """Convert a client's request, given as JSON text. `model` is the provider's."""

    source: Format
    target: Format
    body: str
    model: str
    stream: bool
    api_version: str
    dialect: Dialect = None


class _WayBack(_Call, kw_only=True):
    source: Format
    target: Format
    state: Any
    dialect: Dialect = None


class Response(_WayBack, kw_only=True, tag="response"):
    """Convert a provider's whole reply. `state` is what the request's answer gave."""

    body: str


class Error(_WayBack, kw_only=True, tag="error"):
    """Convert a provider's failure. The answer may have its own `status` and `headers`."""

    body: str
    status: int
    headers: dict[str, str]


class StreamOpen(_WayBack, kw_only=True, tag="stream_open"):
    """Begin a stream, which later calls name by this call's `id`. Several may be open at once."""


class StreamFeed(_Call, kw_only=True, tag="stream_feed"):
    """A piece of the provider's stream, cut anywhere. Answer with what the client can be sent by now."""

    stream: int
    base64: bytes


class StreamFinish(_Call, kw_only=True, tag="stream_finish"):
    """The provider's stream has ended. Answer with the rest."""

    stream: int


class Contract(_Call, kw_only=True, tag="contract"):
    """One call of the optional contract protocol. Answer with its result as `body`."""

    call: dict[str, Any]


Call = Hello | Request | Response | Error | StreamOpen | StreamFeed | StreamFinish | Contract


class Result(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The answer to the call with the same `id`. `refusal`, `crash` or `unsupported` replaces the output."""

    id: int
    body: Annotated[str | dict[str, Any] | list[Any] | None, Meta(description="Text, or JSON itself.")] = None
    base64: Annotated[bytes | None, Meta(description="In place of `body`.")] = None
    diagnostics: list[str | dict[str, Any]] = []
    state: Any = None
    status: int | None = None
    headers: dict[str, str] | None = None

    refusal: str | None = None
    crash: str | None = None
    unsupported: bool = False

    protocol: int | None = None
    name: str | None = None
    version: str | None = None
    pairs: list[str] | None = None


def schema() -> dict[str, Any]:
    (call, result), definitions = msgspec.json.schema_components([Call, Result])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"wireproof's process protocol, version {VERSION}",
        "description": "One line: a call on the adapter's stdin, or a result on its stdout.",
        "anyOf": [{"$ref": "#/$defs/Call"}, result],
        "$defs": {"Call": {"anyOf": call["anyOf"]}, **definitions},
    }
