"""Reads a generateContent stream, each of whose events has the shape of a reply."""

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.parts import Call, Code, CodeResult, Media, Search, Signature, Text, Thought
from wirerelay.canonical.paths import Path
from wirerelay.formats.gemini import wire
from wirerelay.formats.gemini.decode_parts import decode_part
from wirerelay.formats.gemini.decode_reply import (
    blocked,
    decode_stop,
    decode_usage,
    failure_of,
    report_extras,
)
from wirerelay.formats.gemini.grounding import read_citations, read_search
from wirerelay.formats.gemini.logprobs import decode_tokens
from wirerelay.formats.gemini.partial_calls import PartialCall
from wirerelay.formats.google_shared.failures import failure_in
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.formats.google_shared.times import unix_time
from wirerelay.formats.google_shared.usage import counts_so_far
from wirerelay.streaming.sequencer import Sequencer


class Reader:
    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._sequencer = job, sequencer
        self._begun = False
        self._first = _CandidateReader(job, sequencer, is_first=True)
        self._others: dict[Sequencer, _CandidateReader] = {}

    def read(self, event: wire.Event) -> None:
        job, sequencer = self._job, self._sequencer
        if event.usage_metadata:
            head = sequencer.head
            head.usage = decode_usage(counts_so_far(head.usage, event.usage_metadata, "totalTokenCount"))
            head.usage_at = (job.event, "usageMetadata")
        if event.error:
            sequencer.fail(failure_in(event.error, at=job.here("error")))
            return
        if not self._begun:
            self._begun = True
            sequencer.begin(event.response_id, event.model_version, unix_time(event.create_time))
        for position, candidate in enumerate(event.candidates or ()):
            index = position if candidate.index is None else candidate.index
            (self._other(index, position) if index else self._first).read(candidate, position)
            if sequencer.failure:
                return
        if event.prompt_feedback and (stop := blocked(event.prompt_feedback, job)):
            sequencer.stop(stop)

    def _other(self, index: int, position: int) -> "_CandidateReader":
        answer = self._sequencer.answer(index, self._job.here("candidates", position))
        if answer not in self._others:
            self._others[answer] = _CandidateReader(self._job, answer, is_first=False)
        return self._others[answer]


class _CandidateReader:
    def __init__(self, job: StreamJob, answer: Sequencer, *, is_first: bool) -> None:
        self._job, self._answer, self._is_first = job, answer, is_first
        self._offsets = Offsets()
        self._queries: set[str] = set()
        # A text's signature may come with its first words. It waits, so that the text stays in one piece.
        self._text_signature: Signature | None = None
        self._partial: PartialCall | None = None

    def read(self, candidate: wire.Candidate, position: int) -> None:
        at = (self._job.event, "candidates", position)
        for index, part in enumerate(candidate.content.parts if candidate.content else ()):
            if part.text and not (part.thought or part.thought_signature or part.function_call):
                self._offsets.add(part.text)
                self._answer.text(part.text)
            else:
                self._read_part(part, (*at, "content", "parts", index))
        if candidate.logprobs_result:
            self._answer.tokens(decode_tokens(candidate.logprobs_result, at))
        if candidate.grounding_metadata:
            self._read_grounding(candidate.grounding_metadata, (*at, "groundingMetadata"))
        if candidate.url_context_metadata or candidate.safety_ratings:
            report_extras(candidate, at, self._job)
        if candidate.finish_reason and candidate.finish_reason != "FINISH_REASON_UNSPECIFIED":
            self._sign_text()
            self._end_partial()
            stop = decode_stop(candidate, at, self._job)
            if stop.state == "failed" and self._is_first:
                self._answer.fail(failure_of(candidate, stop))
            else:
                self._answer.stop(stop)

    def _read_part(self, written: wire.Part, at: Path) -> None:
        call = written.function_call
        in_pieces = bool(
            call and (self._partial or (call.name and (call.will_continue or call.partial_args)))
        )
        answer, part = self._answer, decode_part(written, at, self._job, in_pieces=in_pieces)
        if part is None:
            return
        if type(part) is not Text or part.signature:
            self._sign_text()
        if type(part) is Text:
            self._offsets.add(part.text)
            answer.text(part.text)
            self._text_signature = part.signature or self._text_signature
            if answer.final_stop:
                self._sign_text()
        elif type(part) is Thought:
            answer.thought(part.text)
            if part.signature:
                answer.sign_thought(part.signature)
        elif type(part) is Call and call and in_pieces:
            self._read_piece(part, call)
        elif type(part) is Call:
            self._call(part)
        elif isinstance(part, Media | Code | CodeResult):
            answer.whole(part)
        elif type(part) is Search:
            self._search(part)
        else:
            self._job.report("content_omitted", at, "a reply holds no results")

    def _read_piece(self, piece: Call, written: wire.FunctionCall) -> None:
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
            self._call(partial.whole(self._job))

    def _call(self, call: Call) -> None:
        self._answer.call(call.at, call)
        self._answer.end_call(call.at)

    def _sign_text(self) -> None:
        if self._text_signature:
            self._answer.sign_text(self._text_signature)
            self._text_signature = None

    def _search(self, search: Search) -> None:
        self._queries.update(search.queries)
        self._answer.whole(search)

    def _read_grounding(self, grounding: wire.GroundingMetadata, at: Path) -> None:
        # Citations go first, while the text that they support is still open.
        for number, support in enumerate(grounding.grounding_supports):
            place, segment = (*at, "groundingSupports", number), support.segment or wire.Segment()
            if span := self._offsets.in_characters(segment.start_index, segment.end_index):
                for citation in read_citations(support, grounding.grounding_chunks, span, place, self._job):
                    self._answer.cite(citation)
            else:
                self._job.report("citation_omitted", place, TOO_FAR)
        if search := read_search(grounding, self._queries, at, self._job):
            self._search(search)
