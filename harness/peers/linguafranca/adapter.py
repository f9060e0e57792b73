"""linguafranca's conversions of plain dicts."""

import json
import sys
from collections.abc import AsyncIterator
from importlib.metadata import version
from pathlib import Path

import linguafranca as lf

sys.path.append(str(Path(__file__).parents[1]))
from plumbing import Converted, Json, Pulled, Reader

FORMATS = {
    "chat": lf.FormatName.OPENAI_CHAT_COMPLETIONS,
    "responses": lf.FormatName.OPEN_RESPONSES,
    "messages": lf.FormatName.ANTHROPIC_MESSAGES,
}


def route(source: str, target: str) -> Json:
    return {"source_format": FORMATS[source], "target_format": FORMATS[target]}


async def parsed(pieces: AsyncIterator[bytes]) -> AsyncIterator[Json]:
    reader = Reader()
    async for piece in pieces:
        for data in reader.feed(piece):
            yield json.loads(data)


class Adapter:
    name = "linguafranca"
    version = version("martian-linguafranca")
    pairs = tuple(f"{client}:{provider}" for client in FORMATS for provider in FORMATS if client != provider)
    refusal = lf.ConversionError
    configuration = "The default configuration. Its Open Responses format is graded as `responses`."

    def convert_request(self, payload: bytes, *, source: str, target: str) -> Converted:
        result = lf.convert_request_json(json.loads(payload), **route(source, target))
        return Converted(result.value, result.warnings)

    def convert_response(self, payload: bytes, *, source: str, target: str) -> Converted:
        result = lf.convert_response_json(json.loads(payload), **route(source, target))
        return Converted(result.value, result.warnings)

    async def open_stream(self, *, source: str, target: str) -> Pulled:
        async def convert(pieces: AsyncIterator[bytes]) -> AsyncIterator[Json]:
            events = lf.aconvert_response_stream(parsed(pieces), **route(source, target))
            async for event in events:
                yield event
            stream.diagnostics += events.take_warnings()

        stream = Pulled(convert, target)
        return stream


adapter = Adapter()
