"""Reads the facts of a generateContent response or error."""

from wireproof.core.facts import Citation, Stop
from wireproof.formats.base import statements
from wireproof.formats.base.folding import as_object, objects
from wireproof.formats.base.nodes import Node
from wireproof.formats.gemini.read_parts import read_parts

_REFUSALS = [
    "SAFETY",
    "RECITATION",
    "LANGUAGE",
    "BLOCKLIST",
    "PROHIBITED_CONTENT",
    "SPII",
    "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT",
    "IMAGE_RECITATION",
    "ESCALATION",
    "PUP_LIMITED_DISABLED",
    "MODEL_ARMOR",
]
_FAILURES = [
    "MALFORMED_FUNCTION_CALL",
    "MALFORMED_RESPONSE",
    "UNEXPECTED_TOOL_CALL",
    "TOO_MANY_TOOL_CALLS",
    "MISSING_THOUGHT_SIGNATURE",
    "NO_IMAGE",
]
_STOPS: dict[str, Stop] = {
    "STOP": "completed",
    "MAX_TOKENS": "truncated",
    "CONTINUATION": "paused",
    **dict.fromkeys(_REFUSALS, "refused"),
    **dict.fromkeys(_FAILURES, "failed"),
}
SIGNALS_OVERFLOW = statements.says_in_message("exceeds the maximum number of tokens")


def read_error(body: Node) -> None:
    error = body.child("error")
    statements.failure(error, SIGNALS_OVERFLOW)
    for detail in error.children("details"):
        if delay := detail.text("retryDelay"):
            detail.say("error.retry_after", delay.removesuffix("s"), "retryDelay", optional=True)
        detail.whole("bookkeeping", key="error detail")


def read_response(reply: Node) -> None:
    reply.field("identity", "responseId", key="id")
    reply.field("identity", "modelVersion", key="model")
    reply.named("identity", "createTime")
    failed = bool(reply.peek("error"))
    read_error(reply)
    feedback = reply.child("promptFeedback")
    candidates = reply.children("candidates")
    for position, candidate in enumerate(candidates):
        candidate.candidate = candidate.count("index") if "index" in candidate.data else position
        _candidate(candidate, failed=failed)
    if blocked := feedback.text("blockReason"):
        statements.stop_state(feedback, "blockReason", blocked, {blocked: "refused"})
    elif not candidates:
        reply.say("stop.state", "failed" if failed else "cut", "error" if failed else "candidates")
    feedback.rest("bookkeeping")
    _usage(reply.child("usageMetadata"))


def _candidate(candidate: Node, *, failed: bool) -> None:
    first = len(candidate.sheet.facts)
    content = candidate.child("content")
    content.skip("role")
    read_parts(content, "assistant")
    called = any(fact.kind == "tool.call" for fact in candidate.sheet.facts[first:])
    stop = statements.stop_state(candidate, "finishReason", candidate.text("finishReason"), _STOPS)
    if failed:
        stop.value = "failed"
    elif called and stop.value == "completed":  # no reason marks a call
        stop.value = "tools"
    _grounding(candidate.child("groundingMetadata"), content)
    logprobs = candidate.child("logprobsResult")
    if chosen := [entry for _, entry in objects(logprobs.peek("chosenCandidates"))]:
        logprobs.skip_rest()
        logprobs.say("logprobs", [(entry.get("token"), entry.get("logProbability", 0)) for entry in chosen])
    candidate.named("hint", "finishMessage", "avgLogprobs", "tokenCount")
    candidate.named("bookkeeping", "safetyRatings", "citationMetadata", "urlContextMetadata")


def _grounding(grounding: Node, content: Node) -> None:
    for query in grounding.strings("webSearchQueries"):
        grounding.say("search.query", query, "webSearchQueries")
    sources = dict(objects(grounding.peek("groundingChunks")))
    grounding.named("search.result", "groundingChunks", "searchEntryPoint")
    for support in grounding.children("groundingSupports"):
        segment = support.child("segment")
        span, quoted = _span(segment, content), segment.text("text")
        support.skip("confidenceScores")
        for index in support.get("groundingChunkIndices", list) or ():
            source = sources.get(index, {}) if isinstance(index, int) else {}
            if isinstance(web := source.get("web"), dict):
                support.say("citation", Citation(str(web.get("uri")), web.get("title"), span), key=quoted)
            else:
                document = as_object(source.get("retrievedContext") or source.get("maps"))
                support.say("citation.document", statements.cited_document(document, span, source))


def _span(segment: Node, content: Node) -> str:
    """Offsets count bytes: of one part where it is named, and otherwise of the whole answer."""
    named = segment.get("partIndex", int)
    parts = dict(objects(content.peek("parts")))
    chosen = (
        [parts[named]] if named in parts else [part for part in parts.values() if not part.get("thought")]
    )
    text = "".join(str(part.get("text", "")) for part in chosen).encode(errors="replace")
    return text[segment.count("startIndex") : segment.count("endIndex")].decode(errors="replace")


def _usage(usage: Node) -> None:
    statements.tokens(usage, "usage.input", "promptTokenCount")
    thoughts = statements.tokens(usage, "usage.reasoning", "thoughtsTokenCount")
    statements.tokens(usage, "usage.output", "candidatesTokenCount", thoughts)
    statements.tokens(usage, "usage.cache_read", "cachedContentTokenCount")
    statements.tokens(usage, "usage.tool_input", "toolUsePromptTokenCount")
    statements.tokens(usage, "usage.total", "totalTokenCount")
    statements.service_tier(usage, "serviceTier", unset="standard")
    statements.usage_details(usage)
