"""Reads and writes a whole Messages reply, and its error envelope."""

from typing import Any

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.messages import wire
from wirerelay.formats.messages.decode_blocks import decode_blocks
from wirerelay.formats.messages.encode_turns import thinking_block
from wirerelay.formats.messages.hosted import cited_blocks, code_block, search_blocks
from wirerelay.formats.messages.wire import Ending
from wirerelay.formats.shared import arguments_object, is_overflow
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Code, CodeResult, Part, Search, Text, Thought, ToolCall
from wirerelay.model.reply import Candidate, Failure, Reply, Stop, StopState, Usage, count

STOP_STATES: dict[str, StopState] = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "tool_use": "awaiting_tools",
    "pause_turn": "paused",
    "refusal": "refused",
    "schema_enforcement_failed": "failed",
}
_REASONS: dict[StopState, str] = {
    "completed": "end_turn",
    "truncated": "max_tokens",
    "awaiting_tools": "tool_use",
    "paused": "pause_turn",
    "refused": "refusal",
}
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "conflict_error": 409,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "api_error": 500,
    "timeout_error": 504,
    "overloaded_error": 529,
}
_TYPES = {status: name for name, status in _STATUSES.items()} | {408: "timeout_error"}
# Anthropic's clients look for these words, and shorten the conversation when they find them.
_OVERFLOW = "prompt is too long"


def decode_reply(body: wire.Response, ctx: Conversion) -> Reply:
    reply = Reply(body.id or "", body.model or "", 0, [])
    if body.usage:
        reply.usage, reply.usage_at = decode_usage(body.usage), ("usage",)
        report_uncounted(body.usage, ("usage",), ctx)
    if body.error:
        reply.failure = failure_in(body.error, None, ("error",))
    elif body.content is None:
        raise PayloadError("object missing required field `content`", ())
    if body.content is not None:
        parts = decode_blocks(body.content, ("content",), [], ctx)
        reply.candidates.append(Candidate((), parts, decode_stop(body, (), ctx)))
    report_context_edits(body.context_management, ctx)
    if body.diagnostics:
        ctx.report("field_omitted", ("diagnostics",), "`diagnostics` is not converted")
    return reply


def encode_reply(reply: Reply, ctx: Conversion) -> Json:
    candidate = reply.candidates[0]
    for other in reply.candidates[1:]:
        ctx.report("candidates_omitted", other.at, "Messages has one answer to a request")
    if reply.failure:
        message = f"a Messages reply has no place for a failure: {reply.failure.message[:200]}"
        ctx.report("content_omitted", reply.failure.at, message)
    if reply.usage is None:
        report_missing_usage(ctx)
    content: list[Json] = []
    for part in candidate.parts:
        if type(part) is Text:
            content += cited_blocks(part, ctx) if part.citations else [{"type": "text", "text": part.text}]
        elif type(part) is ToolCall:
            content.append(tool_use_block(part, arguments_object(part, ctx)))
        elif type(part) is Thought:
            content.append(thinking_block(part))
        elif type(part) is Search:
            content += search_blocks(part, len(content))
        elif isinstance(part, Code | CodeResult):
            content.append(code_block(part))
        else:
            report_media(part, ctx)
    return envelope(reply, content, encode_stop(candidate.stop, ctx), ctx)


def envelope(reply: Reply, content: list[Json], ending: Json, ctx: Conversion) -> Json:
    keeps_id = ctx.options.reply_id or reply.id.startswith("msg_")
    return {
        "id": reply.id if keeps_id else f"msg_{reply.id}",
        "type": "message",
        "role": "assistant",
        "model": reply.model,
        "content": content,
        **ending,
        "usage": encode_usage(reply.usage),
    }


def tool_use_block(call: ToolCall, arguments: object) -> Json:
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": arguments}


def report_media(part: Part, ctx: Conversion) -> None:
    ctx.report("unsupported_media_type", part.at, "a Messages reply holds no media")


def decode_stop(ending: Ending, at: Path, ctx: Conversion) -> Stop:
    if ending.stop_details:
        ctx.report("field_omitted", (*at, "stop_details"), "`stop_details` is not converted")
    if ending.container:
        ctx.report("field_omitted", (*at, "container"), "only Anthropic can use its container again")
    state = STOP_STATES.get(ending.stop_reason or "", "unknown")
    return Stop(state, ending.stop_reason, (*at, "stop_reason"), ending.stop_sequence, (*at, "stop_sequence"))


def report_context_edits(management: Json | None, ctx: Conversion) -> None:
    if management and any(management.values()):
        ctx.report("field_omitted", ctx.here("context_management"), "`context_management` is not converted")


def encode_stop(stop: Stop, ctx: Conversion) -> Json:
    reason = _REASONS.get(stop.state)
    if reason is None:
        message = f"Messages has no stop reason for `{stop.raw or stop.state}`, so the reply has none"
        ctx.report("stop_state_changed", stop.at, message)
    elif reason == "end_turn" and stop.sequence:
        return {"stop_reason": "stop_sequence", "stop_sequence": stop.sequence}
    return {"stop_reason": reason, "stop_sequence": None}


def decode_usage(raw: Json) -> Usage:
    """Anthropic's `input_tokens` leaves out what was read from the cache or written to it."""
    lifetimes = raw.get("cache_creation")
    for_an_hour = count(lifetimes, "ephemeral_1h_input_tokens")
    written = max(
        count(raw, "cache_creation_input_tokens"), for_an_hour + count(lifetimes, "ephemeral_5m_input_tokens")
    )
    read = count(raw, "cache_read_input_tokens")
    return Usage(
        count(raw, "input_tokens") + read + written,
        count(raw, "output_tokens"),
        count(raw.get("output_tokens_details"), "thinking_tokens"),
        read,
        written - for_an_hour,
        for_an_hour,
        raw,
        "messages",
    )


def report_uncounted(raw: Json, at: Path, ctx: Conversion) -> None:
    """What Anthropic bills beside its totals. A host still finds it in `Usage.raw`."""
    requests, iterations = raw.get("server_tool_use"), raw.get("iterations")
    if isinstance(requests, dict) and any(requests.values()):
        ctx.report("usage_omitted", (*at, "server_tool_use"), f"{ctx.target} does not count hosted calls")
    if isinstance(iterations, list) and len(iterations) > 1:
        ctx.report("usage_omitted", (*at, "iterations"), f"{ctx.target} has no counts by iteration")


def encode_usage(usage: Usage | None) -> Json:
    if usage is None:
        return {"input_tokens": 0, "output_tokens": 0}
    encoded: Json = {
        "input_tokens": max(usage.input - usage.cache_read - usage.cache_write, 0),
        "output_tokens": usage.output,
    }
    if usage.cache_read or usage.cache_write:
        encoded["cache_creation_input_tokens"] = usage.cache_write
        encoded["cache_read_input_tokens"] = usage.cache_read
    if usage.cache_write_1h:
        encoded["cache_creation"] = {
            "ephemeral_5m_input_tokens": usage.cache_write_5m,
            "ephemeral_1h_input_tokens": usage.cache_write_1h,
        }
    if usage.reasoning:
        encoded["output_tokens_details"] = {"thinking_tokens": usage.reasoning}
    return encoded


def report_missing_usage(ctx: Conversion) -> None:
    ctx.report("usage_omitted", ("usage",), "Messages demands usage, and the provider gave none: it is zero")


def decode_failure(envelope: Json, status: int | None) -> Failure:
    return failure_in(envelope.get("error") or envelope, status, ())


def failure_in(error: Any, status: int | None, at: Path) -> Failure:
    fields = error if isinstance(error, dict) else {"message": error}
    kind, message = fields.get("type"), fields.get("message")
    kind = kind if isinstance(kind, str) else None
    message = message if isinstance(message, str) else ""
    status = status or _STATUSES.get(kind or "", 500)
    return Failure(status, message, kind, status in (400, 413) and is_overflow(message), at)


def encode_failure(failure: Failure) -> tuple[int, Json]:
    status, message = 529 if failure.status == 503 else failure.status, failure.message
    if failure.overflow:
        status, message = 400, message if message.startswith(_OVERFLOW) else f"{_OVERFLOW}: {message}"
    if failure.forgotten:  # on this code the SDK sends the whole conversation again
        error = {"type": _TYPES[404], "message": message, "details": {"error_code": "thread_not_found"}}
        return 404, {"type": "error", "error": error}
    kind = _TYPES.get(status, "invalid_request_error" if status < 500 else "api_error")
    return status, {"type": "error", "error": {"type": kind, "message": message or "The provider failed."}}
