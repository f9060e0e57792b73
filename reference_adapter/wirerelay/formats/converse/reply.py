"""Reads and writes a whole Converse reply. It has no id, and names no model."""

from wirerelay.conversion import Conversion
from wirerelay.formats.converse import wire
from wirerelay.formats.converse.decode_blocks import CODE_TOOL, decode_blocks
from wirerelay.formats.converse.encode_turns import call_block, reasoning_block
from wirerelay.formats.converse.media import MediaWriter, can_write
from wirerelay.formats.shared import cited_runs, omit_step
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Citation, Code, CodeResult, Media, Part, Text, Thought, ToolCall
from wirerelay.model.reply import Candidate, Reply, Stop, StopState, Usage, count

STOP_STATES: dict[str, StopState] = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "tool_use": "awaiting_tools",
    "guardrail_intervened": "refused",
    "content_filtered": "refused",
    "malformed_model_output": "failed",
    "malformed_tool_use": "failed",
}
_REASONS: dict[StopState, str] = {
    "completed": "end_turn",
    "truncated": "max_tokens",
    "awaiting_tools": "tool_use",
    "refused": "content_filtered",
    "failed": "malformed_model_output",
}
_OWN_FIELDS = "additionalModelResponseFields"


def decode_reply(body: wire.Response, ctx: Conversion) -> Reply:
    blocks = body.output.message.content if body.output.message else []
    parts = decode_blocks(blocks, ("output", "message", "content"), [], ctx)
    reply = Reply("", "", 0, [Candidate((), parts, decode_stop(body, (), ctx))])
    if body.usage:
        reply.usage, reply.usage_at = decode_usage(body.usage, ("usage",), ctx), ("usage",)
    return reply


def decode_stop(ending: wire.Ending, at: Path, ctx: Conversion) -> Stop:
    fields = dict(ending.additional_model_response_fields or {})
    sequence = fields.pop("stop_sequence") if isinstance(fields.get("stop_sequence"), str) else None
    for name in (name for name, value in fields.items() if value is not None):
        ctx.report("field_omitted", (*at, _OWN_FIELDS, name), f"`{name[:64]}` is not converted")
    state = STOP_STATES.get(ending.stop_reason or "", "unknown")
    return Stop(state, ending.stop_reason, (*at, "stopReason"), sequence, (*at, _OWN_FIELDS, "stop_sequence"))


def decode_usage(raw: Json, at: Path, ctx: Conversion) -> Usage:
    """Bedrock's `inputTokens` leaves out what was read from the cache or written to it."""
    details = raw["cacheDetails"] if isinstance(raw.get("cacheDetails"), list) else []
    for_an_hour = sum(
        count(d, "inputTokens") for d in details if isinstance(d, dict) and d.get("ttl") == "1h"
    )
    read, written = count(raw, "cacheReadInputTokens"), count(raw, "cacheWriteInputTokens")
    for_an_hour = min(for_an_hour, written)
    if raw.get("serverToolUsage"):
        ctx.report("usage_omitted", (*at, "serverToolUsage"), f"{ctx.target} does not count hosted calls")
    given = count(raw, "inputTokens") + read + written
    return Usage(
        given, count(raw, "outputTokens"), 0, read, written - for_an_hour, for_an_hour, raw, "converse"
    )


def encode_reply(reply: Reply, ctx: Conversion) -> Json:
    candidate = reply.candidates[0]
    for other in reply.candidates[1:]:
        ctx.report("candidates_omitted", other.at, "Converse has one answer to a request")
    if reply.failure:
        message = f"a Converse reply has no place for a failure: {reply.failure.message[:200]}"
        ctx.report("content_omitted", reply.failure.at, message)
    media = MediaWriter(ctx)
    content = [block for part in candidate.parts for block in blocks_of(part, media, ctx)]
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        **encode_stop(candidate.stop, ctx),
        **encode_metadata(reply.usage, reply.usage_at, ctx),
    }


def blocks_of(part: Part, media: MediaWriter, ctx: Conversion) -> list[Json]:
    match part:
        case Text(citations=[_, *_]):
            return [
                _cited(words, cited, ctx) if cited else {"text": words} for words, cited in cited_runs(part)
            ]
        case Text():
            return [{"text": part.text}]
        case ToolCall():
            return [call_block(part, ctx)]
        case Thought():
            return [reasoning_block(part, ctx)]
        case Code():
            if part.language != "python":
                ctx.report("field_omitted", part.at, f"Converse cannot say that this code is {part.language}")
            use = {"toolUseId": part.id, "name": CODE_TOOL, "type": "server_tool_use"}
            return [{"toolUse": use | {"input": {"snippet": part.code}}}]
        case CodeResult():
            run = {"stdOut": part.output, "stdErr": "", "exitCode": int(part.failed), "isError": part.failed}
            status = "error" if part.failed else "success"
            result = {"toolUseId": part.id, "type": f"{CODE_TOOL}_result", "status": status}
            return [{"toolResult": result | {"content": [{"json": run}]}}]
        case Media() if can_write(part):
            return [media.block(part)]
        case Media():
            ctx.report("unsupported_media_type", part.at, "a Converse reply cannot hold this media")
        case _:
            omit_step(part, "Converse has no record of a search", ctx)
    return []


def _cited(words: str, cited: list[Citation], ctx: Conversion) -> Json:
    citations = [encode_citation(citation, ctx) for citation in cited]
    return {"citationsContent": {"content": [{"text": words}], "citations": citations}}


def encode_citation(citation: Citation, ctx: Conversion) -> Json:
    fields: Json = {"title": citation.title} if citation.title else {}
    if not (passage := citation.passage):
        return fields | {"location": {"web": {"url": citation.url}}}
    if passage.page:
        ctx.report("field_omitted", citation.at, "Converse gives pages only of a request's own documents")
    fields |= {"source": passage.source} if passage.source else {}
    return fields | ({"sourceContent": [{"text": passage.quote}]} if passage.quote else {})


def encode_stop(stop: Stop, ctx: Conversion) -> Json:
    reason = _REASONS.get(stop.state)
    if reason is None:
        reason = "max_tokens"  # the one reason that tells a client that the reply is not whole
        message = f"Converse demands a stop reason, and has none for `{stop.raw or stop.state}`"
        ctx.report("stop_state_changed", stop.at, message)
    elif reason == "end_turn" and stop.sequence:
        return {"stopReason": "stop_sequence", _OWN_FIELDS: {"stop_sequence": stop.sequence}}
    return {"stopReason": reason}


def encode_metadata(usage: Usage | None, at: Path, ctx: Conversion) -> Json:
    if usage is None:
        ctx.report(
            "usage_omitted", ("usage",), "Converse demands usage, and the provider gave none: it is zero"
        )
        usage = Usage()
    given = max(usage.input - usage.cache_read - usage.cache_write, 0)
    counts: Json = {"inputTokens": given, "outputTokens": usage.output}
    counts["totalTokens"] = given + usage.cache_read + usage.cache_write + usage.output
    if usage.cache_read or usage.cache_write:
        counts |= {"cacheReadInputTokens": usage.cache_read, "cacheWriteInputTokens": usage.cache_write}
    if usage.cache_write_1h:
        lifetimes = {"1h": usage.cache_write_1h, "5m": usage.cache_write_5m}
        counts["cacheDetails"] = [{"ttl": ttl, "inputTokens": n} for ttl, n in lifetimes.items() if n]
    if usage.reasoning:
        ctx.report("usage_omitted", at, "Converse counts reasoning tokens only as output")
    return {"usage": counts, "metrics": {"latencyMs": 0}}
