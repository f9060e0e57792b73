"""Reads the facts of a Messages response or error."""

from wireproof.core.facts import Stop
from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.messages.read_blocks import read_content

_STOPS: dict[str, Stop] = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "tool_use": "tools",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "refusal": "refused",
    "pause_turn": "paused",
    "compaction": "paused",
    "schema_enforcement_failed": "failed",
}
# Claude Code compacts its history when it reads these words.
_SIGNALS_OVERFLOW = statements.says_in_message("prompt is too long")


def read_error(body: Node) -> None:
    body.skip("type")
    body.named("identity", "request_id")
    statements.failure(body.child("error"), _SIGNALS_OVERFLOW)


def read_response(reply: Node) -> None:
    reply.named("identity", "id", "model")
    reply.skip("role")
    read_content(reply, "content", "assistant")
    stop = statements.stop_state(reply, "stop_reason", reply.text("stop_reason"), _STOPS)
    if reply.peek("error"):
        stop.value = "failed"
    read_error(reply)
    reply.field("stop.sequence", "stop_sequence")
    reply.named("bookkeeping", "stop_details", "container")
    reply.named("bookkeeping", "context_management", default={"applied_edits": []})
    _usage(reply.child("usage"))


def _usage(usage: Node) -> None:
    cached = statements.tokens(usage, "usage.cache_read", "cache_read_input_tokens")
    cached += statements.tokens(usage, "usage.cache_write", "cache_creation_input_tokens")
    statements.tokens(usage, "usage.input", "input_tokens", cached)
    statements.tokens(usage, "usage.output", "output_tokens")
    outputs = usage.child("output_tokens_details")
    statements.tokens(outputs, "usage.reasoning", "thinking_tokens")
    usage.field("service_tier", "service_tier", default="standard")
    usage.named("identity", "inference_geo")
    statements.usage_details(outputs)
    statements.usage_details(usage)
