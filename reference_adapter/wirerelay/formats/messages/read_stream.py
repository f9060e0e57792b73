"""Tells the sequencer what each event of a Messages stream says."""

from collections.abc import Callable

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Code, Search, Signature
from wirerelay.canonical.paths import Path
from wirerelay.canonical.usage import merge_raw
from wirerelay.formats.messages import blocks, code_execution, wire
from wirerelay.formats.messages.decode_blocks import decode_call, redacted_signature
from wirerelay.formats.messages.endings import (
    decode_stop,
    decode_usage,
    report_context_edits,
    report_uncounted,
)
from wirerelay.formats.messages.failures import failure_in
from wirerelay.formats.messages.search import SearchSteps, decode_citations, queries_in
from wirerelay.streaming.sequencer import Sequencer
from wirerelay.wire import jsontext


def reader(job: StreamJob, sequencer: Sequencer) -> Callable[[wire.Event], None]:
    return _Reader(job, sequencer).read


class _Reader:
    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._sequencer = job, sequencer
        self._usage: Json = {}
        self._length = 0  # of all text so far
        self._block_start = 0  # within that text
        self._citations: list[tuple[Path, Json]] = []  # they come before the text that they support
        self._signature: Signature | None = None
        # By the index of each open call, the input at its start. It counts if no delta follows.
        self._calls: dict[int, str] = {}
        self._searches = SearchSteps(job)
        self._hosted: dict[int, tuple[Search | Code, list[str]]] = {}  # each with its input so far

    def read(self, event: wire.Event) -> None:
        if type(event) is wire.ContentBlockDelta:
            delta = event.delta
            if type(delta) is wire.TextDelta:
                self._length += len(delta.text)
                self._sequencer.text(delta.text)
            else:
                self._other_delta(event)
        elif type(event) is wire.ContentBlockStart:
            self._start_block(event.index, event.content_block, self._job.here("content_block"))
        elif type(event) is wire.ContentBlockStop:
            self._stop_block(event.index)
        elif type(event) is wire.MessageStart:
            self._start(event.message)
        elif type(event) is wire.MessageDelta:
            self._end(event)
        elif type(event) is wire.ErrorEvent:
            self._sequencer.fail(failure_in(event.error, None, self._job.here("error")))

    def _other_delta(self, event: wire.ContentBlockDelta) -> None:
        delta = event.delta
        if type(delta) is wire.ThinkingDelta:
            self._sequencer.thought(delta.thinking)
        elif type(delta) is wire.InputJsonDelta:
            if event.index in self._calls and delta.partial_json:
                self._calls[event.index] = ""
                self._sequencer.arguments(event.index, delta.partial_json)
            elif event.index in self._hosted:
                self._hosted[event.index][1].append(delta.partial_json)
        elif type(delta) is wire.SignatureDelta:
            self._sign(delta.signature, self._job.here("delta", "signature"))
        elif type(delta) is wire.CitationsDelta:
            self._citations.append((self._job.here("delta", "citation"), delta.citation))

    def _sign(self, value: str | None, at: Path) -> None:
        if value:
            self._signature = Signature("messages", value, at)

    def _start(self, message: wire.Response) -> None:
        self._count(message.usage, self._job.here("message", "usage"))
        self._sequencer.begin(message.id, message.model)
        # A call that hosted code makes arrives whole, in this event.
        for index, block in enumerate(message.content or ()):
            self._start_block(index, block, self._job.here("message", "content", index))
            self._stop_block(index)
        if message.stop_reason:
            self._sequencer.stop(decode_stop(message, self._job.here("message"), self._job))

    def _start_block(self, index: int, block: blocks.Block, at: Path) -> None:
        sequencer = self._sequencer
        self._block_start = self._length
        if type(block) is blocks.TextBlock:
            self._length += len(block.text)
            self._citations += [
                ((*at, "citations", n), cited) for n, cited in enumerate(block.citations or ())
            ]
            sequencer.text(block.text)
        elif type(block) is blocks.ThinkingBlock:
            sequencer.end_part()
            sequencer.thought(block.thinking)
            self._sign(block.signature, (*at, "signature"))
        elif type(block) is blocks.RedactedThinkingBlock:
            sequencer.end_part()
            sequencer.sign_thought(redacted_signature(block, at))
        elif type(block) is blocks.ToolUseBlock:
            self._calls[index] = decode_call(block, at, self._job).arguments
            sequencer.call(index, Call(at, block.id, block.name, ""))
        elif isinstance(block, code_execution.RESULTS):
            sequencer.whole(code_execution.decode_result(block, at, self._job))
        elif type(block) is blocks.ServerToolUseBlock and block.name in code_execution.LANGUAGES:
            self._hosted[index] = (code_execution.decode_code(block, at), [])
        elif type(block) is blocks.ServerToolUseBlock:
            if search := self._searches.begin(block, at):
                self._hosted[index] = (search, [])
        elif search := self._searches.complete(block, at):
            sequencer.whole(search)

    def _stop_block(self, index: int) -> None:
        if index in self._calls:
            self._sequencer.arguments(index, self._calls.pop(index))
            self._sequencer.end_call(index)
        elif index in self._hosted:
            step, fragments = self._hosted.pop(index)
            arguments = jsontext.decode(jsontext.object_in("".join(fragments)) or "{}")
            if isinstance(step, Code):
                step.code = code_execution.code_in(arguments) or step.code
                self._sequencer.whole(step)
            elif arguments:
                step.queries = queries_in(arguments)
        self._end_text()

    def _end_text(self) -> None:
        """Text blocks in a row stay one part: Anthropic cuts a sentence wherever a citation begins."""
        if self._signature:
            self._sequencer.sign_thought(self._signature)
            self._signature = None
        if self._citations:
            for citation in decode_citations(self._citations, self._block_start, self._length, self._job):
                self._sequencer.cite(citation)
            self._citations.clear()

    def _end(self, event: wire.MessageDelta) -> None:
        self._end_text()
        while self._searches.unanswered:
            self._sequencer.whole(self._searches.unanswered.pop(next(iter(self._searches.unanswered))))
        self._count(event.usage, self._job.here("usage"))
        report_context_edits(event.context_management, self._job)
        if event.delta and (event.delta.stop_reason or self._sequencer.final_stop is None):
            self._sequencer.stop(decode_stop(event.delta, self._job.here("delta"), self._job))

    def _count(self, usage: Json | None, at: Path) -> None:
        """Counts are cumulative, and a later event may give only some of the terms of the input's sum."""
        if usage:
            if usage.get("iterations") and "input_tokens" in usage:
                # These totals leave out a compaction that the first counts were for, so a zero is meant.
                self._sequencer.head.usage = None
                self._usage = {}
            self._usage = merge_raw(self._usage, usage)
            report_uncounted(usage, at, self._job)
            self._sequencer.usage(decode_usage(self._usage), at)
