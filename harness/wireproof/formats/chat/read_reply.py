"""Reads the facts of a Chat response or error."""

from wireproof.core.facts import Stop
from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.chat.read_message import read_message
from wireproof.formats.openai import statements as openai_statements

_STOPS: dict[str, Stop] = {
    "stop": "completed",
    "tool_calls": "tools",
    "function_call": "tools",
    "length": "truncated",
    "model_length": "truncated",  # Mistral
    "content_filter": "refused",
    "error": "failed",  # OpenRouter, Mistral
}


def read_error(body: Node) -> None:
    statements.failure(body.child("error"), openai_statements.signals_overflow)


def read_response(reply: Node) -> None:
    reply.named("identity", "id", "model", "created", "system_fingerprint")
    reply.skip("object", "obfuscation")
    statements.service_tier(reply, "service_tier", unset="standard")
    failed = bool(reply.peek("error"))
    read_error(reply)
    choices = reply.children("choices")
    for position, choice in enumerate(choices):
        choice.candidate = choice.count("index") if "index" in choice.data else position
        _choice(choice, failed=failed)
    if not choices:
        reply.say("stop.state", "failed" if failed else "cut", "error" if failed else "choices")
    openai_statements.usage(reply.child("usage"), "prompt_tokens", "completion_tokens")
    _groq_usage(reply)


def _choice(choice: Node, *, failed: bool) -> None:
    message = choice.child("message")
    read_message(message)
    logprobs = choice.child("logprobs")
    openai_statements.token_choices(logprobs, "content")
    openai_statements.token_choices(logprobs, "refusal")
    stop = statements.stop_state(choice, "finish_reason", choice.text("finish_reason"), _STOPS)
    if failed or choice.peek("error"):
        read_error(choice)
        stop.value = "failed"
    elif stop.value == "completed" and message.peek("refusal"):
        stop.value = "refused"
    for name in ("stop_reason", "matched_stop"):  # vLLM, SGLang. A number there is a token's id.
        if choice.peek("finish_reason") == "stop" and (sequence := choice.text(name)):
            choice.say("stop.sequence", sequence, name, optional=True)


def _groq_usage(reply: Node) -> None:
    """Groq streams its counts under a name of its own."""
    if not reply.peek("usage"):
        first = len(reply.sheet.facts)
        openai_statements.usage(reply.child("x_groq").child("usage"), "prompt_tokens", "completion_tokens")
        for fact in reply.sheet.facts[first:]:
            fact.optional = True
