"""Reads a generateContent stream, each of whose events has the shape of a reply."""

from collections import defaultdict

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.parts import Call, Media, Text, Thought
from wirerelay.canonical.paths import Path
from wirerelay.formats.gemini import wire
from wirerelay.formats.gemini.decode_parts import decode_part
from wirerelay.formats.gemini.decode_reply import blocked, decode_stop, decode_usage, report_extras
from wirerelay.formats.gemini.grounding import read_citations, read_search
from wirerelay.formats.google_shared.failures import failure_in
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.formats.google_shared.times import unix_time
from wirerelay.streaming.sequencer import Sequencer


class Reader:
    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._sequencer = job, sequencer
        self._begun = False
        self._offsets: defaultdict[Sequencer, Offsets] = defaultdict(Offsets)

    def read(self, event: wire.Event) -> None:
        job, sequencer = self._job, self._sequencer
        if event.usage_metadata:
            sequencer.usage(decode_usage(event.usage_metadata), (job.event, "usageMetadata"))
        if event.error:
            sequencer.fail(failure_in(event.error, at=job.here("error")))
            return
        if not self._begun:
            self._begun = True
            sequencer.begin(event.response_id, event.model_version, unix_time(event.create_time))
        for position, candidate in enumerate(event.candidates or ()):
            at = (job.event, "candidates", position)
            index = position if candidate.index is None else candidate.index
            self._read_candidate(candidate, sequencer.answer(index, at) if index else sequencer, at)
        if event.prompt_feedback and (stop := blocked(event.prompt_feedback, job)):
            sequencer.stop(stop)

    def _read_candidate(self, candidate: wire.Candidate, answer: Sequencer, at: Path) -> None:
        for index, part in enumerate(candidate.content.parts if candidate.content else ()):
            if part.text and not (part.thought or part.thought_signature or part.function_call):
                self._offsets[answer].add(part.text)
                answer.text(part.text)
            else:
                self._read_part(part, answer, (*at, "content", "parts", index))
        if candidate.grounding_metadata:
            self._read_grounding(candidate.grounding_metadata, answer, (*at, "groundingMetadata"))
        if candidate.url_context_metadata or candidate.safety_ratings:
            report_extras(candidate, at, self._job)
        if candidate.finish_reason and candidate.finish_reason != "FINISH_REASON_UNSPECIFIED":
            answer.stop(decode_stop(candidate, at, self._job))

    def _read_part(self, written: wire.Part, answer: Sequencer, at: Path) -> None:
        part = decode_part(written, at, self._job)
        if type(part) is Text:
            self._offsets[answer].add(part.text)
            answer.text(part.text)
            if part.signature:
                answer.sign_text(part.signature)
        elif type(part) is Thought:
            answer.thought(part.text)
            if part.signature:
                answer.sign_thought(part.signature)
        elif type(part) is Call:
            answer.call(at, part)
            answer.end_call(at)
        elif type(part) is Media:
            answer.whole(part)
        elif part is not None:
            self._job.report("content_omitted", at, "a reply holds no results")

    def _read_grounding(self, grounding: wire.GroundingMetadata, answer: Sequencer, at: Path) -> None:
        # Citations go first, while the text that they support is still open.
        for number, support in enumerate(grounding.grounding_supports):
            place, segment = (*at, "groundingSupports", number), support.segment or wire.Segment()
            if span := self._offsets[answer].in_characters(segment.start_index, segment.end_index):
                for citation in read_citations(support, grounding.grounding_chunks, span, place, self._job):
                    answer.cite(citation)
            else:
                self._job.report("citation_omitted", place, TOO_FAR)
        if search := read_search(grounding, at, self._job):
            answer.whole(search)
