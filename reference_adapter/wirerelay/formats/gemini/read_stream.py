"""Reads a generateContent stream, each of whose events has the shape of a reply."""

import re
from typing import Any

from wirerelay.codec.events import Sink
from wirerelay.conversion import Conversion, StreamConversion
from wirerelay.formats.gemini import wire
from wirerelay.formats.gemini.grounding import read_citations, read_search
from wirerelay.formats.gemini.parts import decode_part
from wirerelay.formats.gemini.reply import (
    blocked,
    decode_stop,
    decode_tokens,
    decode_usage,
    failure_of,
    report_extras,
)
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.formats.google_shared.replies import counts_so_far, failure_in, unix_time
from wirerelay.model.names import Path
from wirerelay.model.parts import Code, CodeResult, Media, Search, Signature, Text, Thought, ToolCall
from wirerelay.wire import jsontext

_STEP = re.compile(r"""\.([^.\[]+)|\[(\d{1,9})\]|\[['"](.*?)['"]\]""")


class GeminiReader:
    def __init__(self, ctx: StreamConversion, sink: Sink) -> None:
        self._ctx, self._sink = ctx, sink
        self._begun = False
        self._first = _CandidateReader(ctx, sink, is_first=True)
        self._others: dict[Sink, _CandidateReader] = {}

    def read(self, event: wire.Event) -> None:
        ctx, sink = self._ctx, self._sink
        if event.usage_metadata:
            head = sink.head
            head.usage = decode_usage(counts_so_far(head.usage, event.usage_metadata, "totalTokenCount"))
            head.usage_at = (ctx.event, "usageMetadata")
        if event.error:
            sink.fail(failure_in(event.error, at=ctx.here("error")))
            return
        if not self._begun:
            self._begun = True
            sink.begin(event.response_id, event.model_version, unix_time(event.create_time))
        for position, candidate in enumerate(event.candidates or ()):
            index = position if candidate.index is None else candidate.index
            (self._other(index, position) if index else self._first).read(candidate, position)
            if sink.failure:
                return
        if event.prompt_feedback and (stop := blocked(event.prompt_feedback, ctx)):
            sink.stop(stop)

    def _other(self, index: int, position: int) -> "_CandidateReader":
        sink = self._sink.candidate(index, self._ctx.here("candidates", position))
        if sink not in self._others:
            self._others[sink] = _CandidateReader(self._ctx, sink, is_first=False)
        return self._others[sink]


class _CandidateReader:
    def __init__(self, ctx: StreamConversion, sink: Sink, *, is_first: bool) -> None:
        self._ctx, self._sink, self._is_first = ctx, sink, is_first
        self._offsets = Offsets()
        self._queries: set[str] = set()
        # A text's signature may come with its first words. It waits, so that the text stays in one piece.
        self._text_signature: Signature | None = None
        self._partial: PartialCall | None = None

    def read(self, candidate: wire.Candidate, position: int) -> None:
        at = (self._ctx.event, "candidates", position)
        for index, part in enumerate(candidate.content.parts if candidate.content else ()):
            if part.text and not (part.thought or part.thought_signature or part.function_call):
                self._offsets.add(part.text)
                self._sink.text(part.text)
            else:
                self._read_part(part, (*at, "content", "parts", index))
        if candidate.logprobs_result:
            self._sink.tokens(decode_tokens(candidate.logprobs_result, at))
        if candidate.grounding_metadata:
            self._read_grounding(candidate.grounding_metadata, (*at, "groundingMetadata"))
        if candidate.url_context_metadata or candidate.safety_ratings:
            report_extras(candidate, at, self._ctx)
        if candidate.finish_reason and candidate.finish_reason != "FINISH_REASON_UNSPECIFIED":
            self._sign_text()
            self._end_partial()
            stop = decode_stop(candidate, at, self._ctx)
            if stop.state == "failed" and self._is_first:
                self._sink.fail(failure_of(candidate, stop))
            else:
                self._sink.stop(stop)

    def _read_part(self, written: wire.Part, at: Path) -> None:
        call = written.function_call
        in_pieces = bool(
            call and (self._partial or (call.name and (call.will_continue or call.partial_args)))
        )
        sink, part = self._sink, decode_part(written, at, self._ctx, in_pieces=in_pieces)
        if part is None:
            return
        if type(part) is not Text or part.signature:
            self._sign_text()
        if type(part) is Text:
            self._offsets.add(part.text)
            sink.text(part.text)
            self._text_signature = part.signature or self._text_signature
            if sink.final_stop:
                self._sign_text()
        elif type(part) is Thought:
            sink.thought(part.text)
            if part.signature:
                sink.sign_thought(part.signature)
        elif type(part) is ToolCall and call and in_pieces:
            self._read_piece(part, call)
        elif type(part) is ToolCall:
            self._call(part)
        elif isinstance(part, Media | Code | CodeResult):
            sink.whole(part)
        elif type(part) is Search:
            self._search(part)
        else:
            self._ctx.report("content_omitted", at, "a reply holds no results")

    def _read_piece(self, piece: ToolCall, written: wire.FunctionCall) -> None:
        if piece.name or self._partial is None:
            self._end_partial()
            self._partial = PartialCall(piece)
        arguments = written.partial_args or []
        self._partial.add(piece, arguments)
        if not (written.will_continue or any(argument.will_continue for argument in arguments)):
            self._end_partial()

    def _end_partial(self) -> None:
        if self._partial:
            partial, self._partial = self._partial, None
            self._call(partial.whole(self._ctx))

    def _call(self, call: ToolCall) -> None:
        self._sink.call(call.at, call)
        self._sink.end_call(call.at)

    def _sign_text(self) -> None:
        if self._text_signature:
            self._sink.sign_text(self._text_signature)
            self._text_signature = None

    def _search(self, search: Search) -> None:
        self._queries.update(search.queries)
        self._sink.whole(search)

    def _read_grounding(self, grounding: wire.GroundingMetadata, at: Path) -> None:
        # Citations go first, while the text that they support is still open.
        for number, support in enumerate(grounding.grounding_supports):
            place, segment = (*at, "groundingSupports", number), support.segment or wire.Segment()
            if span := self._offsets.in_characters(segment.start_index, segment.end_index):
                for citation in read_citations(support, grounding.grounding_chunks, span, place, self._ctx):
                    self._sink.cite(citation)
            else:
                self._ctx.report("citation_omitted", place, TOO_FAR)
        if search := read_search(grounding, self._queries, at, self._ctx):
            self._search(search)


class PartialCall:
    def __init__(self, call: ToolCall) -> None:
        self._call = call
        self._pieces: dict[str, list[str]] = {}
        self._values: dict[str, Any] = {}

    def add(self, piece: ToolCall, arguments: list[wire.PartialArg]) -> None:
        self._call.signature = self._call.signature or piece.signature
        for argument in arguments:
            path = argument.json_path
            self._values[path] = (
                argument.bool_value if argument.number_value is None else argument.number_value
            )
            if argument.string_value is not None:
                self._pieces.setdefault(path, []).append(argument.string_value)

    def whole(self, ctx: Conversion) -> ToolCall:
        root = jsontext.load(self._call.arguments)
        for path, value in self._values.items():
            steps = [int(index) if index else name or quoted for name, index, quoted in _STEP.findall(path)]
            whole = "".join(self._pieces[path]) if path in self._pieces else value
            if not 0 < len(steps) < jsontext.MAX_DEPTH or not _put(root, steps, whole):
                ctx.report("tool_arguments_replaced", self._call.at, "a value's path does not fit the others")
        self._call.arguments = jsontext.encode(root).decode()
        return self._call


def _put(holder: Any, steps: list[str | int], value: Any) -> bool:
    step, *rest = steps
    fresh = ([] if isinstance(rest[0], int) else {}) if rest else value
    if isinstance(holder, dict) and isinstance(step, str):
        inner = holder.setdefault(step, fresh)
    elif isinstance(holder, list) and isinstance(step, int) and step <= len(holder):
        if step == len(holder):
            holder.append(fresh)
        inner = holder[step]
    else:
        return False
    return _put(inner, rest, value) if rest else inner is value
