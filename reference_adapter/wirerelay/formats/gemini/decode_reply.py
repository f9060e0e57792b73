"""A generateContent reply, into the canonical model."""

from bisect import bisect_right
from itertools import accumulate

from wirerelay.canonical.job import Job, log
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Part, Result, Search, Text, Thought
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Answer, Failure, Reply, Stop, StopState
from wirerelay.canonical.usage import Usage, count
from wirerelay.errors import PayloadError
from wirerelay.formats.gemini import wire
from wirerelay.formats.gemini.decode_parts import decode_part
from wirerelay.formats.gemini.grounding import read_citations, read_search
from wirerelay.formats.gemini.logprobs import decode_tokens
from wirerelay.formats.google_shared.failures import REFUSALS, failure_in
from wirerelay.formats.google_shared.offsets import Offsets
from wirerelay.formats.google_shared.times import unix_time

STOP_STATES: dict[str, StopState] = {
    "STOP": "completed",
    "MAX_TOKENS": "truncated",
    "CONTINUATION": "paused",
    "MALFORMED_FUNCTION_CALL": "failed",
    "MALFORMED_RESPONSE": "failed",
    "UNEXPECTED_TOOL_CALL": "failed",
    "TOO_MANY_TOOL_CALLS": "failed",
    "MISSING_THOUGHT_SIGNATURE": "failed",
    "NO_IMAGE": "failed",
    **{reason.upper(): "refused" for reason in REFUSALS},
}


def decode_reply(body: wire.Response, job: Job) -> Reply:
    if body.candidates is None and not (body.prompt_feedback or body.usage_metadata or body.error):
        raise PayloadError("a reply has `candidates` or `promptFeedback`", ())
    reply = Reply(body.response_id or "", body.model_version or "", unix_time(body.create_time), [])
    for index, candidate in enumerate(body.candidates or ()):
        answer = _answer(candidate, ("candidates", index), job)
        reply.answers.append(answer)
        if index == 0 and answer.stop.state == "failed":
            reply.failure = failure_of(candidate, answer.stop)
    if not reply.answers and body.prompt_feedback and (stop := blocked(body.prompt_feedback, job)):
        reply.answers.append(Answer(("promptFeedback",), [], stop))
    if body.error:
        reply.failure = failure_in(body.error, at=("error",))
    if body.usage_metadata:
        reply.usage, reply.usage_at = decode_usage(body.usage_metadata), ("usageMetadata",)
    return reply


def decode_usage(raw: Json) -> Usage:
    thoughts = count(raw, "thoughtsTokenCount")
    return Usage(
        count(raw, "promptTokenCount") + count(raw, "toolUsePromptTokenCount"),
        count(raw, "candidatesTokenCount") + thoughts,
        thoughts,
        count(raw, "cachedContentTokenCount"),
        raw=raw,
        format="gemini",
    )


def blocked(feedback: wire.PromptFeedback, job: Job) -> Stop | None:
    if feedback.block_reason_message:
        at = job.here("promptFeedback", "blockReasonMessage")
        job.report("field_omitted", at, "the explanation of the block is not converted")
    at = job.here("promptFeedback", "blockReason")
    return Stop("refused", feedback.block_reason, at) if feedback.block_reason else None


def decode_stop(candidate: wire.Candidate, at: Path, job: Job) -> Stop:
    reason = candidate.finish_reason
    state = STOP_STATES.get((reason or "").upper(), "unknown")
    if state == "unknown":
        log.info("the finish reason %r says nothing of how the reply ended", reason)
    if candidate.finish_message and state not in ("completed", "failed"):
        job.report("field_omitted", (*at, "finishMessage"), "the explanation of the stop is not converted")
    return Stop(state, reason, (*at, "finishReason"))


def failure_of(candidate: wire.Candidate, stop: Stop) -> Failure:
    return Failure(
        500, candidate.finish_message or f"The model stopped with {stop.raw}.", stop.raw, at=stop.at
    )


def report_extras(candidate: wire.Candidate, at: Path, job: Job) -> None:
    if candidate.url_context_metadata:
        job.report(
            "hosted_step_omitted", (*at, "urlContextMetadata"), "the list of pages read is not converted"
        )
    if candidate.safety_ratings:
        job.report("field_omitted", (*at, "safetyRatings"), "safety ratings are not converted")


def _answer(candidate: wire.Candidate, at: Path, job: Job) -> Answer:
    parts: list[Part] = []
    texts: dict[int, Text] = {}
    for index, written in enumerate(candidate.content.parts if candidate.content else ()):
        part = decode_part(written, (*at, "content", "parts", index), job)
        if type(part) is Result:
            job.report("content_omitted", part.at, "a reply holds no results")
        elif part is not None:
            parts.append(part)
            if type(part) is Text and part.text:
                texts[index] = part
    if grounding := candidate.grounding_metadata:
        place = (*at, "groundingMetadata")
        _cite(grounding, texts, place, job)
        shown = {query for part in parts if type(part) is Search for query in part.queries}
        if search := read_search(grounding, shown, place, job):
            parts.insert(
                next((n for n, part in enumerate(parts) if type(part) is not Thought), len(parts)), search
            )
    report_extras(candidate, at, job)
    tokens = decode_tokens(candidate.logprobs_result, at) if candidate.logprobs_result else None
    return Answer(at, parts, decode_stop(candidate, at, job), tokens)


def _cite(grounding: wire.GroundingMetadata, texts: dict[int, Text], at: Path, job: Job) -> None:
    """A segment counts from the start of the part that it names. If it names none, through all the text."""
    offsets = {index: Offsets(part.text) for index, part in texts.items()}
    indices = list(texts)
    starts = [0, *accumulate(offset.bytes for offset in offsets.values())]
    for number, support in enumerate(grounding.grounding_supports):
        place, segment = (*at, "groundingSupports", number), support.segment or wire.Segment()
        index, skipped = segment.part_index or -1, 0
        if index not in texts and texts:
            position = max(min(bisect_right(starts, segment.start_index), len(indices)) - 1, 0)
            index, skipped = indices[position], starts[position]
        span = None
        if index in texts:
            span = offsets[index].in_characters(segment.start_index - skipped, segment.end_index - skipped)
        if span is None:
            job.report("citation_omitted", place, "the cited text cannot be found")
            continue
        part = texts[index]
        part.citations = part.citations or []
        part.citations += read_citations(support, grounding.grounding_chunks, span, place, job)
