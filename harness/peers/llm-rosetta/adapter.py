"""llm-rosetta's `ConversionPipeline`, with the shims that it ships for the providers' own APIs."""

import json
import sys
import urllib.request
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn
from unittest.mock import patch

from llm_rosetta.pipeline import ConversionError, ConversionPipeline

sys.path.append(str(Path(__file__).parents[1]))
from plumbing import Converted, Reader, Writer, asking_to_stream, overheard

FORMATS = {
    "chat": "openai_chat",
    "responses": "openai_responses",
    "messages": "anthropic",
    "gemini": "google",  # `google_generate` writes the SDK's `config`, which is not the wire format
    "interactions": "google_interactions",
}
SHIMS = FORMATS | {"chat": "openai"}
HOST_SHIMS = {("chat", "deepseek"): "deepseek", ("chat", "openrouter"): "openrouter--openai_chat"}


class WouldFetch(BaseException):
    """Not an `Exception`, which the library would take for a failed download."""


def refuse_to_fetch(*_: object) -> NoReturn:
    raise WouldFetch


class Adapter:
    name = "llm-rosetta"
    version = version("llm-rosetta")
    refusal = ConversionError
    configuration = (
        "ConversionPipeline with the provider's or its dialect's shim, "
        "passing through within one format as convert() does. "
        "The caller sets the stream flags and frames events, as the library's gateway does. "
        "Its warnings, Python's and the log's all count as diagnostics. "
        "A request for which it would download an image is not graded."
    )

    def convert_request(
        self, payload: bytes, *, source: str, target: str, model: str, stream: bool, dialect: str | None
    ) -> Any:
        shim = HOST_SHIMS.get((target, dialect or ""), SHIMS[target])
        pipeline = ConversionPipeline(
            FORMATS[source], FORMATS[target], shim, upstream_model=model, force_conversion=False
        )
        request = json.loads(payload)
        if source == "gemini" != target:
            request["model"] = model  # it came in the URL
        said: list[Any] = []
        try:
            with overheard(said), patch.object(urllib.request, "build_opener", refuse_to_fetch):
                body = pipeline.convert_request(request)
        except WouldFetch:
            return NotImplemented
        if stream and source != target:
            body = asking_to_stream(body, target)
        return Converted(body, said + pipeline.warnings, pipeline)

    def convert_response(self, payload: bytes, *, request: Converted) -> Converted:
        pipeline, said = request.state, []
        earlier = len(pipeline.warnings)
        with overheard(said):
            body = pipeline.convert_response(json.loads(payload))
        return Converted(body, said + pipeline.warnings[earlier:])

    def open_stream(self, *, target: str, request: Converted) -> "Stream":
        return Stream(request.state.create_stream_processor(), target)


class Stream:
    def __init__(self, processor: Any, target: str) -> None:
        self.diagnostics: list[Any] = []
        self._processor, self._reader, self._writer = processor, Reader(), Writer(target)

    def feed(self, piece: bytes) -> bytes:
        chunks = map(json.loads, self._reader.feed(piece))
        with overheard(self.diagnostics):
            return b"".join(self._writer.write(self._processor.process_chunk(chunk)) for chunk in chunks)

    def finish(self) -> bytes:
        last = self.feed(b"\n")  # Google's SDK reads a last event that lacks its blank line
        self.diagnostics += getattr(self._processor.source_context, "warnings", [])
        return last + self._writer.close()


adapter = Adapter()
