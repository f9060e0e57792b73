"""Reads the facts of a Responses response or error."""

from wireproof.core.facts import Stop
from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.openai import statements as openai_statements
from wireproof.formats.responses.read_items import read_item

_STOPS: dict[str, Stop] = {
    "completed": "completed",
    "max_output_tokens": "truncated",
    "max_messages": "truncated",
    "reasoning_deadline_exceeded": "truncated",
    "content_filter": "refused",
    "failed": "failed",
    "cancelled": "failed",
    "queued": "pending",
    "in_progress": "pending",
}
# A response repeats its request. That tells the client nothing about the reply.
_ECHOED = [
    "background",
    "conversation",
    "frequency_penalty",
    "instructions",
    "max_output_tokens",
    "max_tool_calls",
    "metadata",
    "parallel_tool_calls",
    "presence_penalty",
    "previous_response_id",
    "prompt",
    "prompt_cache_key",
    "prompt_cache_options",
    "prompt_cache_retention",
    "reasoning",
    "safety_identifier",
    "store",
    "temperature",
    "text",
    "tool_choice",
    "tools",
    "top_logprobs",
    "top_p",
    "truncation",
    "user",
]


def read_error(body: Node) -> None:
    statements.failure(body.child("error"), openai_statements.signals_overflow)


def read_response(reply: Node) -> None:
    reply.named("identity", "id", "model", "created_at", "completed_at", "billing")
    reply.skip("object", "output_text", *_ECHOED)
    statements.service_tier(reply, "service_tier", unset="standard")
    for item in reply.children("output"):
        read_item(item)
    said = {fact.kind for fact in reply.sheet.facts}
    status, reason = reply.text("status"), reply.child("incomplete_details").text("reason")
    at = "incomplete_details" if reason else "status"
    stop = statements.stop_state(reply, at, reason or status, _STOPS)
    if reply.peek("error"):
        stop.value = "failed"
    elif stop.value == "completed":  # no status marks a call or a refusal
        stop.value = "tools" if "tool.call" in said else "refused" if "refusal" in said else "completed"
    read_error(reply)
    openai_statements.usage(reply.child("usage"), "input_tokens", "output_tokens")
    statements.usage_details(reply.child("tool_usage"))
