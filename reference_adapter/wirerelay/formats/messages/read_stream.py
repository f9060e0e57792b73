"""Tells the sink what each event of a Messages stream says."""

from wirerelay.codec.events import Sink
from wirerelay.conversion import StreamConversion
from wirerelay.formats.messages import wire
from wirerelay.formats.messages.decode_blocks import decode_call, redacted_signature
from wirerelay.formats.messages.hosted import (
    LANGUAGES,
    RESULTS,
    SearchSteps,
    code_in,
    decode_citations,
    decode_code,
    decode_result,
    queries_in,
)
from wirerelay.formats.messages.reply import (
    decode_stop,
    decode_usage,
    failure_in,
    report_context_edits,
    report_uncounted,
)
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Code, Search, Signature, ToolCall
from wirerelay.model.reply import merge_raw
from wirerelay.wire import jsontext


class MessagesReader:
    def __init__(self, ctx: StreamConversion, sink: Sink) -> None:
        self._ctx, self._sink = ctx, sink
        self._usage: Json = {}
        self._length = 0  # of all text so far
        self._block_start = 0  # within that text
        self._citations: list[tuple[Path, Json]] = []  # they come before the text that they support
        self._signature: Signature | None = None
        # By the index of each open call, the input at its start. It counts if no delta follows.
        self._calls: dict[int, str] = {}
        self._searches = SearchSteps(ctx)
        self._hosted: dict[int, tuple[Search | Code, list[str]]] = {}  # each with its input so far

    def read(self, event: wire.Event) -> None:
        if type(event) is wire.ContentBlockDelta:
            delta = event.delta
            if type(delta) is wire.TextDelta:
                self._length += len(delta.text)
                self._sink.text(delta.text)
            else:
                self._other_delta(event)
        elif type(event) is wire.ContentBlockStart:
            self._start_block(event.index, event.content_block, self._ctx.here("content_block"))
        elif type(event) is wire.ContentBlockStop:
            self._stop_block(event.index)
        elif type(event) is wire.MessageStart:
            self._start(event.message)
        elif type(event) is wire.MessageDelta:
            self._end(event)
        elif type(event) is wire.ErrorEvent:
            self._sink.fail(failure_in(event.error, None, self._ctx.here("error")))

    def _other_delta(self, event: wire.ContentBlockDelta) -> None:
        delta = event.delta
        if type(delta) is wire.ThinkingDelta:
            self._sink.thought(delta.thinking)
        elif type(delta) is wire.InputJsonDelta:
            if event.index in self._calls and delta.partial_json:
                self._calls[event.index] = ""
                self._sink.arguments(event.index, delta.partial_json)
            elif event.index in self._hosted:
                self._hosted[event.index][1].append(delta.partial_json)
        elif type(delta) is wire.SignatureDelta:
            self._sign(delta.signature, self._ctx.here("delta", "signature"))
        elif type(delta) is wire.CitationsDelta:
            self._citations.append((self._ctx.here("delta", "citation"), delta.citation))

    def _sign(self, value: str | None, at: Path) -> None:
        if value:
            self._signature = Signature("messages", value, at)

    def _start(self, message: wire.Response) -> None:
        self._count(message.usage, self._ctx.here("message", "usage"))
        self._sink.begin(message.id, message.model)
        # A call that hosted code makes arrives whole, in this event.
        for index, block in enumerate(message.content or ()):
            self._start_block(index, block, self._ctx.here("message", "content", index))
            self._stop_block(index)
        if message.stop_reason:
            self._sink.stop(decode_stop(message, self._ctx.here("message"), self._ctx))

    def _start_block(self, index: int, block: wire.Block, at: Path) -> None:
        sink = self._sink
        self._block_start = self._length
        if type(block) is wire.TextBlock:
            self._length += len(block.text)
            self._citations += [
                ((*at, "citations", n), cited) for n, cited in enumerate(block.citations or ())
            ]
            sink.text(block.text)
        elif type(block) is wire.ThinkingBlock:
            sink.end_part()
            sink.thought(block.thinking)
            self._sign(block.signature, (*at, "signature"))
        elif type(block) is wire.RedactedThinkingBlock:
            sink.end_part()
            sink.sign_thought(redacted_signature(block, at))
        elif type(block) is wire.ToolUseBlock:
            self._calls[index] = decode_call(block, at, self._ctx).arguments
            sink.call(index, ToolCall(at, block.id, block.name, ""))
        elif isinstance(block, RESULTS):
            sink.whole(decode_result(block, at, self._ctx))
        elif type(block) is wire.ServerToolUseBlock and block.name in LANGUAGES:
            self._hosted[index] = (decode_code(block, at), [])
        elif type(block) is wire.ServerToolUseBlock:
            if search := self._searches.begin(block, at):
                self._hosted[index] = (search, [])
        elif search := self._searches.complete(block, at):
            sink.whole(search)

    def _stop_block(self, index: int) -> None:
        if index in self._calls:
            self._sink.arguments(index, self._calls.pop(index))
            self._sink.end_call(index)
        elif index in self._hosted:
            step, fragments = self._hosted.pop(index)
            arguments = jsontext.decode(jsontext.object_in("".join(fragments)) or "{}")
            if isinstance(step, Code):
                step.code = code_in(arguments) or step.code
                self._sink.whole(step)
            elif arguments:
                step.queries = queries_in(arguments)
        self._end_text()

    def _end_text(self) -> None:
        """Text blocks in a row stay one part: Anthropic cuts a sentence wherever a citation begins."""
        if self._signature:
            self._sink.sign_thought(self._signature)
            self._signature = None
        if self._citations:
            for citation in decode_citations(self._citations, self._block_start, self._length, self._ctx):
                self._sink.cite(citation)
            self._citations.clear()

    def _end(self, event: wire.MessageDelta) -> None:
        self._end_text()
        while self._searches.unanswered:
            self._sink.whole(self._searches.unanswered.pop(next(iter(self._searches.unanswered))))
        self._count(event.usage, self._ctx.here("usage"))
        report_context_edits(event.context_management, self._ctx)
        if event.delta and (event.delta.stop_reason or self._sink.final_stop is None):
            self._sink.stop(decode_stop(event.delta, self._ctx.here("delta"), self._ctx))

    def _count(self, usage: Json | None, at: Path) -> None:
        """Counts are cumulative, and a later event may give only some of the terms of the input's sum."""
        if usage:
            if usage.get("iterations") and "input_tokens" in usage:
                # These totals leave out a compaction that the first counts were for, so a zero is meant.
                self._sink.head.usage = None
                self._usage = {}
            self._usage = merge_raw(self._usage, usage)
            report_uncounted(usage, at, self._ctx)
            self._sink.usage(decode_usage(self._usage), at)
