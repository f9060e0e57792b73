"""Tells what a recorded HTTP call is: its format, its model, and whether its reply is a stream."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from wireproof.core.payload import Unreadable, json_or_text
from wireproof.formats.base.folding import as_object
from wireproof.formats.dialects import at_url
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.recordings.layouts import Call

_MODEL_IN_PATH = re.compile(r"/models/([^:]+):|/deployments/([^/]+)/")
_SSE_START = re.compile(r"\s*(?:data|event|id|retry|):")
_OWN_ID = re.compile(r"[0-9a-f]{12}")
_API_VERSION = re.compile(r"\d{4}-\d\d-\d\d")  # many recorders blank out every header
_BETA = re.compile(r"[a-z][a-z0-9-]{0,80}-(?:\d{4}-\d\d-\d\d|\d{8})")


@dataclass(frozen=True)
class Recorded:
    id: str
    format: Format
    path: str  # of the URL; its host and query can hold a key
    model: str | None
    request: Any  # parsed, or None where it was not kept
    status: int
    stream: bool
    reply: Any  # parsed; a stream as its framing's text, or a body that is not JSON; None if it was not kept
    api_version: str | None = None
    reply_headers: Mapping[str, str] = field(default_factory=dict)
    place: str = ""  # the file's name and the line
    betas: tuple[str, ...] = ()
    dialect: str | None = None  # a shipped one, told from the URL


def recognise(call: Call, place: str = "") -> Recorded | None:
    """None for a call that asks no model for a reply in a known format."""
    path = unquote(re.sub(r"^\w+://[^/]*|[?#].*", "", call.url, flags=re.DOTALL)).rstrip("/")
    format = _format(call, path)
    if format is None or call.method != "POST":
        return None
    status = _status(call.status)
    if 300 <= status < 400:
        return None
    wire, sent = FORMATS[format], call.request.body()
    is_streamed = wire.http.asks_to_stream(path, {}) or "eventstream" in call.notes
    if is_binary := wire.framing.is_binary and is_streamed and status < 400:
        answer = None if (data := call.reply.data()) is None else wire.framing.to_text(data)
    else:
        answer = call.reply.body()
    request = None if sent is None else json_or_text(sent)
    stream = status < 400 and answer is not None and (is_binary or _is_stream(call, format, path, answer))
    version = call.request.headers.get("anthropic-version", "")
    return Recorded(
        _id(call, f"{path}\n{sent}\n{answer}"),
        format,
        path,
        _model(request, path) or _model_in_endpoint(format, path),
        request,
        status,
        stream,
        answer if stream or answer is None else json_or_text(answer),
        version if _API_VERSION.fullmatch(version) else None,
        {
            name: value
            for name, value in call.reply.headers.items()
            if (name == "retry-after" and value.isdecimal()) or name in wire.http.error_headers(status)
        },
        place,
        tuple(_BETA.findall(call.request.headers.get("anthropic-beta", ""))),
        at_url(call.url, format),
    )


def _format(call: Call, path: str) -> Format | None:
    named = next((format for format in FORMATS if format == call.notes.get("format")), None)
    return named or next(
        (name for name in FORMATS if re.search(FORMATS[name].http.recorded_endpoint, path)), None
    )


def _status(written: object) -> int:
    """Browsers write 0 for a call that was broken off."""
    if digits := re.match(r"(?:[1-5]\d\d|0)\b", str(written)):
        return int(digits[0])
    raise Unreadable("the reply has no HTTP status")


def _is_stream(call: Call, format: Format, path: str, answer: str) -> bool:
    return (
        call.notes.get("stream") is True
        or _SSE_START.match(answer) is not None
        or (FORMATS[format].http.asks_to_stream(path, {}) and answer.lstrip().startswith("["))
    )


def _model(request: object, path: str) -> str | None:
    in_path, in_body = _MODEL_IN_PATH.search(path), as_object(request).get("model")
    if in_path and in_path[1]:
        return in_path[1]
    return in_body if isinstance(in_body, str) else in_path and in_path[2]


def _model_in_endpoint(format: Format, path: str) -> str | None:
    http = FORMATS[format].http
    named = re.search(f"{http.endpoint}$", path) if http.model_in_url else None
    return named[1] if named else None


def _id(call: Call, content: str) -> str:
    """A hash, as results show it. A line's own id is kept only if it is one too."""
    if isinstance(own := call.notes.get("id"), str) and _OWN_ID.fullmatch(own):
        return own
    return hashlib.sha256(content.encode(errors="backslashreplace")).hexdigest()[:12]
