"""Each recorder's way of writing down an HTTP call."""

import base64
import json
import zlib
from typing import Any, NamedTuple

from wireproof.core.payload import MAX_BYTES, Json, Unreadable
from wireproof.formats.base.folding import as_object
from wireproof.suite.recordings.files import GZIP_MAGIC

_ZLIB_MAGICS = (b"\x78\x01", b"\x78\x9c", b"\x78\xda")
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


class Message(NamedTuple):
    """A request or a reply. Its body is decoded only if the call turns out to matter."""

    headers: dict[str, str]  # names in lower case
    stored: Any = None
    parsed: Any = None

    def body(self) -> str | None:
        """None where the recorder kept none."""
        if self.parsed is not None:
            return _as_text(self.parsed)
        stored = _unwrapped(self.stored)
        if isinstance(stored, bytes):
            stored = self._text(stored)
        if stored is not None and not isinstance(stored, str):
            return _as_text(stored)
        return stored or None

    def data(self) -> bytes | None:
        """The body of a binary stream. A recorder writes one as text where it happens to be UTF-8."""
        stored = _unwrapped(self.stored)
        if isinstance(stored, bytes):
            return self._unpacked(stored) or None
        return None if (text := self.body()) is None else text.encode(errors="replace")

    def _unpacked(self, data: bytes) -> bytes:
        # The header cannot decide: recorders keep `Content-Encoding` whether or not they unpack the body.
        if data.startswith((GZIP_MAGIC, *_ZLIB_MAGICS)):
            data = zlib.decompressobj(_GZIP_OR_ZLIB).decompress(data, MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise Unreadable(f"a body is larger than the limit of {MAX_BYTES >> 20} MiB")
        return data

    def _text(self, data: bytes) -> str:
        try:
            return self._unpacked(data).decode("utf-8-sig")
        except UnicodeDecodeError:
            if (packing := self.headers.get("content-encoding")) in ("br", "zstd"):
                raise Unreadable(f"a body is compressed with {packing}; record it decoded") from None
            raise Unreadable("a body is not UTF-8") from None


class Call(NamedTuple):
    method: str
    url: str
    request: Message
    status: Any
    reply: Message
    notes: Json  # a JSON line, for what else it says of the call


def as_call(entry: object) -> Call:
    if not isinstance(entry, dict):
        raise Unreadable("not a recorded call: expected an object")
    if isinstance(entry.get("url"), str) or isinstance(entry.get("format"), str):
        return _json_line(entry)
    request = as_object(entry.get("request") or entry.get("when"))
    reply = as_object(entry.get("response") or entry.get("then"))
    url = _first(request, "uri", "url", "path")
    if not isinstance(url, str):
        raise Unreadable("not a recorded call: it has no URL")
    status = _first(reply, "status_code", "code", "status")
    return Call(
        str(request.get("method", "POST")).upper(),
        url,
        _message(request),
        status.get("code") if isinstance(status, dict) else status,
        _message(reply),
        {},
    )


def _json_line(line: Json) -> Call:
    binary = {"base64_string": line["eventstream"]} if isinstance(line.get("eventstream"), str) else None
    return Call(
        str(line.get("method", "POST")).upper(),
        str(line.get("url") or ""),
        Message(_headers(line.get("request_headers")), parsed=line.get("request")),
        line.get("status", 200),
        Message(_headers(line.get("response_headers")), binary, _first(line, "sse", "response")),
        line,
    )


def _message(fields: Json) -> Message:
    return Message(
        _headers(_first(fields, "headers", "header")),
        _first(fields, "body", "content", "postData"),
        _first(fields, "parsed_body", "json_body"),
    )


def _first(fields: Json, *names: str) -> Any:
    return next((fields[name] for name in names if fields.get(name) is not None), None)


def _headers(written: object) -> dict[str, str]:
    """From a mapping to values or to lists of them, or from a list of names and values."""
    if isinstance(written, list):
        written = {str(as_object(pair).get("name")): as_object(pair).get("value") for pair in written}
    firsts = {
        name.lower(): value[0] if isinstance(value, list) and value else value
        for name, value in as_object(written).items()
    }
    return {name: str(value) for name, value in firsts.items() if isinstance(value, str | int)}


def _unwrapped(stored: Any) -> Any:
    match stored:
        case {"base64_string": str(text)} | {"encoding": "base64", "text": str(text)}:
            return _from_base64(text)
        case {"string": body} | {"text": body}:
            return body
        case {"state": [bytes(data), *_]}:  # vcrpy's BytesIO
            return data
        case {"mimeType": _} | {"size": _}:  # a HAR file saved without content
            return None
    return stored


def _from_base64(text: str) -> bytes:
    # Polly stores a compressed body as a JSON list of chunks.
    chunks = json.loads(text) if text.startswith("[") else [text]
    return b"".join(base64.b64decode(str(chunk)) for chunk in chunks)


def _as_text(value: Any) -> str:
    """So that every body meets the same parser and its limits."""
    if isinstance(value, str):
        return value
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    except TypeError:
        raise Unreadable("a parsed body holds bytes, which JSON cannot") from None
