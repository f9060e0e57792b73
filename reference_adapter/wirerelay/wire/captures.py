"""Payloads as people save them: with the head that `curl -i` writes, or spoilt on the way to the file."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedIOBase
from typing import NamedTuple

from wirerelay.errors import PayloadError
from wirerelay.wire.framing import DONE, Event, Framing
from wirerelay.wire.jsontext import MAX_BYTES

_STATUS = re.compile(rb"HTTP/[\d.]+ (\d{3})")
_LONGEST_LINE = 1 << 16


class Capture(NamedTuple):
    start: bytes  # of the body. The rest is still in the file
    status: int | None
    headers: dict[str, str]


def read_head(file: BufferedIOBase) -> Capture:
    """There are several heads after a `100 Continue`, a redirect or a proxy's answer. The last counts."""
    line = file.readline(_LONGEST_LINE)
    # Windows PowerShell saves redirected output as UTF-16.
    if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise PayloadError("the input is UTF-16: save it as UTF-8")
    line, status = line.removeprefix(codecs.BOM_UTF8), None
    headers: dict[str, str] = {}
    while found := _STATUS.match(line):
        status, headers = int(found[1]), {}
        while field := file.readline(_LONGEST_LINE).strip().decode("latin-1"):
            name, _, value = field.partition(":")
            headers[name] = value.strip()
        line = file.readline(_LONGEST_LINE)
    return Capture(line, status, headers)


def whole_body(start: bytes, file: BufferedIOBase, *, may_be_empty: bool) -> bytes:
    body = start + file.read(MAX_BYTES + 1)
    if not may_be_empty and (not body or body.isspace()):
        raise PayloadError("the input is empty")
    return body


def stream_pieces(start: bytes, file: BufferedIOBase, framing: Framing) -> Iterator[bytes]:
    """Raises `PayloadError` for a fault of the file, which the library would take for the provider's."""
    decoder = codecs.getincrementaldecoder("latin-1" if framing.reseal else "utf-8")()
    splitter = framing.splitter()
    piece, is_blank, has_events = start, True, False
    while True:
        try:
            decoder.decode(piece)
        except UnicodeDecodeError:
            raise PayloadError("the input is not UTF-8: save it as UTF-8") from None
        for event in splitter.feed(piece) if piece else splitter.flush():
            _check_alone(event)
            has_events = True
        if not piece:
            break
        is_blank = is_blank and piece.isspace()
        yield piece
        piece = file.read1()
    if not has_events:
        raise PayloadError("the input is empty" if is_blank else "the input holds no event of a stream")


def _check_alone(event: Event) -> None:
    data, end = event[1].decode(errors="replace"), None
    with suppress(ValueError, RecursionError):
        end = len(DONE) if event[1].startswith(DONE) else json.JSONDecoder().raw_decode(data)[1]
    if end and data[end:].lstrip().startswith(("{", "[", "data:", "event:")):
        raise PayloadError("the stream has lost its blank lines: one must follow each event")
