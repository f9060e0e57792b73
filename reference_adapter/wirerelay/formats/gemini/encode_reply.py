"""The canonical model, into a generateContent reply."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Code, CodeResult, Result, Search, Text
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Answer, Reply, Stop, StopState
from wirerelay.canonical.usage import Usage
from wirerelay.formats.gemini.decode_reply import STOP_STATES
from wirerelay.formats.gemini.encode_parts import encode_code, encode_part
from wirerelay.formats.gemini.grounding import Grounding
from wirerelay.formats.gemini.logprobs import encode_tokens
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.formats.google_shared.usage import thought_count

_REASONS: dict[StopState, str] = {
    "completed": "STOP",
    "awaiting_tools": "STOP",
    "truncated": "MAX_TOKENS",
    "refused": "SAFETY",
    "paused": "CONTINUATION",
}


def encode_reply(reply: Reply, job: Job) -> Json:
    candidates = [_candidate(answer, index, job) for index, answer in enumerate(reply.answers)]
    if reply.failure and reply.failure.message:
        candidates[0]["finishMessage"] = reply.failure.message
    body: Json = {"candidates": candidates}
    if reply.usage:
        body["usageMetadata"] = encode_usage(reply.usage, reply.usage_at, job)
    body["modelVersion"], body["responseId"] = reply.model, reply.id
    return body


def finish_reason(stop: Stop, job: Job) -> str:
    reason = (stop.raw or "").upper()
    # Interactions has the same reasons as error codes, and one more.
    if STOP_STATES.get(reason) == stop.state and reason != "CONTENT_BLOCKED":
        return reason
    if stop.state == "failed":
        job.report("stop_state_changed", stop.at, "generateContent has no finish reason for this failure")
    return _REASONS.get(stop.state, "OTHER")


def encode_usage(usage: Usage, at: Path, job: Job) -> Json:
    counts = {
        "promptTokenCount": usage.input,
        "candidatesTokenCount": max(usage.output - usage.reasoning, 0),
        "totalTokenCount": usage.total,
    }
    if usage.reasoning:
        counts["thoughtsTokenCount"] = thought_count(usage, at, job)
    if usage.cache_read:
        counts["cachedContentTokenCount"] = usage.cache_read
    if usage.cache_write:
        job.report("usage_omitted", at, "cache writes count as input, and have no field of their own")
    return counts


def _candidate(answer: Answer, index: int, job: Job) -> Json:
    parts: list[Json] = []
    grounding = Grounding()
    for part in answer.parts:
        if isinstance(part, Search):
            grounding.add_search(part)
        elif isinstance(part, Code | CodeResult):
            parts.append(encode_code(part, job))
        elif not isinstance(part, Result):
            if type(part) is Text and part.citations:
                _cite(part, len(parts), grounding, job)
            parts.append(encode_part(part, job))
    candidate = {
        "content": {"role": "model", "parts": parts},
        "finishReason": finish_reason(answer.stop, job),
        "index": index,
    }
    grounding.add_to(candidate)
    if answer.tokens:
        candidate["logprobsResult"] = encode_tokens(answer.tokens)
    return candidate


def _cite(part: Text, index: int, grounding: Grounding, job: Job) -> None:
    offsets = Offsets(part.text)
    for citation in part.citations or ():
        if span := offsets.in_bytes(citation.start, citation.end):
            text = part.text[citation.start : citation.end]
            segment = {"partIndex": index, "startIndex": span[0], "endIndex": span[1], "text": text}
            grounding.add_citation(citation, segment)
        else:
            job.report("citation_omitted", citation.at, TOO_FAR)
