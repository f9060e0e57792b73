"""Reads the facts of an Interactions response or error."""

from wireproof.core.facts import Stop
from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.gemini.read_reply import SIGNALS_OVERFLOW
from wireproof.formats.interactions.read_steps import read_step

_STOPS: dict[str, Stop] = {
    "completed": "completed",
    "requires_action": "tools",
    "incomplete": "truncated",
    "budget_exceeded": "truncated",
    "requires_continuation": "paused",
    "failed": "failed",
    "cancelled": "failed",
    "queued": "pending",
    "in_progress": "pending",
}
# No status marks a refusal: a block is an error with one of these codes.
_BLOCKS = ("safety", "recitation", "prohibited_content", "content_blocked", "blocklist", "spii", "language")
_ECHOED = [
    "agent",
    "agent_config",
    "generation_config",
    "input",
    "labels",
    "previous_interaction_id",
    "response_format",
    "response_mime_type",
    "response_modalities",
    "safety_settings",
    "system_instruction",
    "tools",
]


def read_error(body: Node) -> None:
    statements.failure(body.child("error"), SIGNALS_OVERFLOW)


def read_response(reply: Node) -> None:
    reply.named("identity", "id", "model", "created", "updated")
    reply.skip("object", "role", *_ECHOED)
    reply.field("service_tier", "service_tier", default="standard")
    errors = reply.children("errors") + reply.children("error")
    for step in reply.children("steps"):
        if step.peek("type") == "model_output":
            errors += step.children("error")
        read_step(step)
    stop = statements.stop_state(reply, "status", reply.text("status"), _STOPS)
    if any(error.peek("code") in _BLOCKS for error in errors):
        stop.value = "refused"
    elif errors and stop.value != "truncated":
        stop.value = "failed"
    for error in errors:
        statements.failure(error, SIGNALS_OVERFLOW)
    reply.named("bookkeeping", "continuation_token")
    _usage(reply.child("usage"))


def _usage(usage: Node) -> None:
    statements.tokens(usage, "usage.input", "total_input_tokens")
    thoughts = statements.tokens(usage, "usage.reasoning", "total_thought_tokens")
    statements.tokens(usage, "usage.output", "total_output_tokens", thoughts)
    statements.tokens(usage, "usage.cache_read", "total_cached_tokens")
    statements.tokens(usage, "usage.tool_input", "total_tool_use_tokens")
    statements.tokens(usage, "usage.total", "total_tokens")
    statements.usage_details(usage)
