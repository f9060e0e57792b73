"""Reads and writes a Converse stream. Only a call, a result or an image has an event that starts it."""

from wirerelay.codec.events import Sink, Streamed
from wirerelay.conversion import StreamConversion
from wirerelay.errors import PayloadError
from wirerelay.formats.anthropic_shared.stream import BlockWriter
from wirerelay.formats.converse import wire
from wirerelay.formats.converse.decode_blocks import (
    ISSUER,
    decode_citations,
    hosted_call,
    hosted_result,
    is_hosted,
    redacted_signature,
)
from wirerelay.formats.converse.framing import headers_of, message
from wirerelay.formats.converse.http import decode_failure, encode_failure
from wirerelay.formats.converse.media import MediaWriter, decode_media, joined_bytes
from wirerelay.formats.converse.reply import (
    blocks_of,
    decode_stop,
    decode_usage,
    encode_citation,
    encode_metadata,
    encode_stop,
)
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Citation, Media, Signature, Step, Text, Thought, ToolCall
from wirerelay.model.reply import Failure, Reply, Stop, Usage
from wirerelay.wire import jsontext
from wirerelay.wire.jsontext import encode

_DELTA = headers_of("contentBlockDelta")
_TEMPLATES: dict[type, bytes] = {
    Text: b'{"text":%%b}',
    Thought: b'{"reasoningContent":{"text":%%b}}',
    ToolCall: b'{"toolUse":{"input":%%b}}',
}
_EXCEPTIONS = {400: "validationException", 429: "throttlingException", 503: "serviceUnavailableException"}


class _Whole:
    """A step that Bedrock ran, or an image. It is passed on when its block stops."""

    def __init__(self, start: wire.Start, at: Path) -> None:
        self.start, self.at = start, at
        self.pieces: list[str] = []

    def add(self, delta: wire.Delta) -> None:
        if delta.tool_use:
            self.pieces.append(delta.tool_use.input)
        elif delta.tool_result and self.start.tool_result:
            self.start.tool_result.content += delta.tool_result
        elif delta.image and delta.image.source and self.start.image:
            self.start.image.source = delta.image.source
            self.pieces.append(delta.image.source.data or "")

    def parts(self, ctx: StreamConversion) -> list[Media | Step]:
        if use := self.start.tool_use:
            return [*hosted_call(use, "".join(self.pieces), self.at, ctx)]
        if result := self.start.tool_result:
            return [*hosted_result(result, self.at, ctx)]
        if (image := self.start.image) and image.source and len(self.pieces) > 1:
            image.source.data = joined_bytes(self.pieces, self.at)
        return [decode_media(image, "image", self.at, ctx)] if image else []


class ConverseReader:
    def __init__(self, ctx: StreamConversion, sink: Sink) -> None:
        self._ctx, self._sink = ctx, sink
        self._index: int | None = None  # of the text or reasoning that is open
        self._length = self._block_start = 0  # in characters of all text so far
        self._citations: list[tuple[Path, wire.Citation]] = []  # they may come before their text
        self._signature: Signature | None = None
        self._calls: set[int] = set()
        self._wholes: dict[int, _Whole] = {}

    def read(self, event: wire.Event) -> None:
        ctx, sink = self._ctx, self._sink
        if (block := event.content_block_delta) and block.delta:
            self._delta(block.content_block_index, block.delta)
        elif (block := event.content_block_start) and block.start:
            self._start(block.content_block_index, block.start)
        elif block := event.content_block_stop:
            self._stop(block.content_block_index)
        elif event.message_start:
            sink.begin(None, None)
        elif event.message_stop:
            for index in [*self._wholes]:
                self._stop(index)
            self._end_block()
            sink.stop(decode_stop(event.message_stop, ctx.here("messageStop"), ctx))
        elif event.metadata and event.metadata.usage:
            at = ctx.here("metadata", "usage")
            sink.usage(decode_usage(event.metadata.usage, at, ctx), at)
        elif event.error is not None:
            sink.fail(decode_failure(event.error, None, ctx.here()))

    def _start(self, index: int, start: wire.Start) -> None:
        at, use = self._ctx.here("contentBlockStart", "start"), start.tool_use
        self._end_block()
        if use and not is_hosted(use):
            self._calls.add(index)
            self._sink.call(index, ToolCall(at, use.tool_use_id, use.name, ""))
        elif use or start.tool_result or start.image:
            self._wholes[index] = _Whole(start, at)

    def _delta(self, index: int, delta: wire.Delta) -> None:
        if index != self._index:
            self._end_block()
            self._index = index
        if delta.text is not None:
            self._length += len(delta.text)
            self._sink.text(delta.text)
        elif index in self._wholes:
            self._wholes[index].add(delta)
        elif delta.tool_use and index in self._calls:
            self._sink.arguments(index, delta.tool_use.input)
        elif delta.reasoning_content:
            self._reasoning(delta.reasoning_content)
        elif delta.citation:
            self._citations.append((self._ctx.here("contentBlockDelta", "delta", "citation"), delta.citation))
        elif delta.tool_use or delta.tool_result or delta.image:
            raise PayloadError("a delta of a block that has not started", self._ctx.here())

    def _reasoning(self, delta: wire.ReasoningDelta) -> None:
        at = self._ctx.here("contentBlockDelta", "delta", "reasoningContent")
        if delta.text:
            self._sink.thought(delta.text)
        if delta.signature:
            begun = self._signature.value if self._signature else ""
            self._signature = Signature(ISSUER, begun + delta.signature, (*at, "signature"))
        if delta.redacted_content:
            self._sink.end_part()
            self._sink.sign_thought(redacted_signature(delta.redacted_content, at))

    def _stop(self, index: int) -> None:
        if index in self._calls:
            self._calls.remove(index)
            self._sink.end_call(index)
        elif index in self._wholes:
            for part in self._wholes.pop(index).parts(self._ctx):
                self._sink.whole(part)
        if index == self._index:
            self._end_block()

    def _end_block(self) -> None:
        """Text blocks in a row stay one part: Bedrock cuts a sentence wherever a citation begins."""
        if self._signature:
            self._sink.sign_thought(self._signature)
        for citation in decode_citations(self._citations, self._block_start, self._length, self._ctx):
            self._sink.cite(citation)
        self._index, self._signature, self._citations, self._block_start = None, None, [], self._length


class ConverseWriter(BlockWriter):
    def __init__(self, ctx: StreamConversion) -> None:
        super().__init__(ctx)
        self._reply: Reply | None = None
        self._media = MediaWriter(ctx)

    def begin(self, reply: Reply) -> None:
        self._reply = reply
        self._send("messageStart", {"role": "assistant"})

    def open(self, part: Streamed) -> None:
        self._prepare(part)
        self._index += 1
        self._template = (b'{"contentBlockIndex":%d,"delta":' + _TEMPLATES[type(part)] + b"}") % self._index
        if isinstance(part, ToolCall):
            self._block("Start", start={"toolUse": {"toolUseId": part.id, "name": part.name}})

    def delta(self, text: str) -> None:
        if self._text_index is not None:
            self._length += len(text)
        self.out.append(message(_DELTA, self._template % encode(text)))

    def close(self, part: Streamed) -> None:
        if isinstance(part, Text):
            self._held.append(_event("contentBlockStop", {"contentBlockIndex": self._index}))
            return
        if isinstance(part, ToolCall):
            if jsontext.object_in(part.arguments) is None:
                said = "the arguments are not a JSON object; they were sent as they came"
                self.ctx.report("tool_arguments_replaced", part.at, said)
        elif part.signature:
            self._block("Delta", delta={"reasoningContent": {"signature": part.signature.value}})
        self._block("Stop")

    def whole(self, part: Media | Step) -> None:
        if isinstance(part, Media) and part.modality != "image":
            self.ctx.report("unsupported_media_type", part.at, "a Converse stream holds no media but images")
            return
        for block in blocks_of(part, self._media, self.ctx):
            ((kind, start),) = block.items()
            if kind == "toolUse":
                delta = {"input": encode(start.pop("input")).decode()}
            else:
                delta = start.pop("content") if kind == "toolResult" else {"source": start.pop("source")}
            self._index += 1
            self._block("Start", start={kind: start})
            self._block("Delta", delta={kind: delta})
            self._block("Stop")

    def cite(self, citation: Citation) -> None:
        if not self._can_join(citation):
            return
        delta = {"citation": encode_citation(citation, self.ctx)}
        self.out.append(_event("contentBlockDelta", {"contentBlockIndex": self._text_index, "delta": delta}))

    def end(self, stop: Stop, usage: Usage | None) -> None:
        self._release()
        self._send("messageStop", encode_stop(stop, self.ctx))
        self._send("metadata", encode_metadata(usage, self._reply.usage_at if self._reply else (), self.ctx))

    def fail(self, failure: Failure) -> None:
        self._release()
        status, body = encode_failure(failure)
        kind = _EXCEPTIONS.get(
            status, "modelStreamErrorException" if status < 500 else "internalServerException"
        )
        self.out.append(message(headers_of(kind, "exception"), encode(body)))

    def _block(self, step: str, **fields: Json) -> None:
        self._send(f"contentBlock{step}", {"contentBlockIndex": self._index, **fields})

    def _send(self, name: str, fields: Json) -> None:
        (self._held or self.out).append(_event(name, fields))


def _event(name: str, fields: Json) -> bytes:
    return message(headers_of(name), encode(fields))
