"""oxa's decoders and encoders, joined through its intermediate representation."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from oxa.anthropic import messages
from oxa.openai import chatcompletions, responses

sys.path.append(str(Path(__file__).parents[1]))
from plumbing import Converted, Json, Reader, Writer, asking_to_stream

FACES = {"chat": chatcompletions, "responses": responses, "messages": messages}


def diagnostics(losses: list[Any]) -> list[Json]:
    return [
        {"code": loss.reason, "path": loss.path, "message": f"{loss.field}: {loss.detail}"} for loss in losses
    ]


class Adapter:
    name = "oxa"
    version = version("elkpi-oxa")
    pairs = tuple(f"{client}:{provider}" for client in FACES for provider in FACES)
    refusal = ValueError
    configuration = "The entry points for raw JSON, with no model table. The caller sets the stream flags."

    def convert_request(self, payload: bytes, *, source: str, target: str, stream: bool) -> Converted:
        request, unread = FACES[source].decode_request_json(payload.decode())
        body, unwritten = FACES[target].encode_request(request)
        return Converted(asking_to_stream(body, target) if stream else body, diagnostics(unread + unwritten))

    def convert_response(self, payload: bytes, *, source: str, target: str) -> Converted:
        response, unread = FACES[source].decode_response_json(payload.decode())
        body, unwritten = FACES[target].encode_response(response)
        return Converted(body, diagnostics(unread + unwritten))

    def open_stream(self, *, source: str, target: str) -> "Stream":
        return Stream(source, target)


class Stream:
    def __init__(self, source: str, target: str) -> None:
        self.diagnostics: list[Json] = []
        self._reader, self._decoder = Reader(), FACES[source].StreamDecoder()
        self._writer, self._encoder = Writer(target), FACES[target].StreamEncoder()

    def feed(self, piece: bytes) -> bytes:
        return b"".join(self._encode(self._decoder.feed_json(data)) for data in self._reader.feed(piece))

    def finish(self) -> bytes:
        last = self._encode(self._decoder.flush())
        self.diagnostics += diagnostics(self._decoder.losses())
        return last + self._writer.close()

    def _encode(self, events: list[Any]) -> bytes:
        written = b""
        for event in events:
            encoded, losses = self._encoder.apply(event)
            written += self._writer.write(encoded)
            self.diagnostics += diagnostics(losses)
        return written


adapter = Adapter()
