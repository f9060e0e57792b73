"""Faults with errors and broken streams."""

import json

from ..editing import objects, rewrite, values
from ..flaw import after, before

_MESSAGES_END = [
    {"type": "content_block_stop", "index": 0},
    {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 1}},
    {"type": "message_stop"},
]
_NORMAL_END = {
    "chat": [{"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}, "[DONE]"],
    "messages": _MESSAGES_END,
    "gemini": [{"candidates": [{"content": {"role": "model", "parts": []}, "finishReason": "STOP"}]}],
}


@before(
    "stream",
    "responses:chat responses:messages chat:messages chat:gemini",
    "errors/mid-stream",
    "changed.stop.state",
    fault="stream-error-as-success",
)
def finishes_normally_after_an_error(events, source):
    return [event for event in events if event != "[DONE]" and "error" not in event] + _NORMAL_END[source]


@before(
    "stream",
    "chat:messages responses:messages",
    "errors/mid-stream",
    "changed.stop.state",
    fault="stream-error-as-success",
)
def passes_an_error_off_as_the_answer(events):
    objects(events, type="text_delta")[-1]["text"] += events.pop()["error"]["message"]
    return events + _MESSAGES_END


@before(
    "stream",
    "messages:chat responses:chat",
    "streaming/cut-in-text",
    "changed.stop.state",
    fault="cut-stream-as-success",
)
def finishes_a_cut_stream(events):
    return events + _NORMAL_END["chat"]


@after("error", "*:*", "errors/bad-request", "changed.error.status", fault="status-rewritten")
def makes_every_error_a_500(error):
    error["status"] = 500


@after("error", "*:*", "errors/overloaded", "changed.error.status", fault="status-rewritten")
def blames_the_client_for_an_outage(error):
    error["status"] = 400


@after("error", "*:*", "errors/bad-request", "error-status", fault="status-rewritten")
def answers_an_error_with_200(error):
    error["status"] = 200


@after(
    "error",
    "messages:chat messages:gemini chat:gemini gemini:chat",
    "errors/unauthenticated",
    "chat.schema messages.schema gemini.schema",
    fault="wrong-error-envelope",
)
def forwards_the_providers_envelope(error, given):
    error["body"] = json.loads(given["body"])


@after(
    "error",
    "*:chat *:responses *:messages",
    "errors/rate-limited",
    "lost.error.retry_after",
    fault="retry-after-dropped",
)
def prefixes_the_providers_headers(error):
    error["headers"] = {f"x-upstream-{name}": value for name, value in error["headers"].items()}


@after(
    "error",
    "messages:chat messages:responses",
    "errors/context-overflow",
    "lost.error.overflow",
    fault="context-overflow-masked",
)
def keeps_the_providers_words_for_an_overflow(error, given):
    rewrite(error, "message", values(json.loads(given["body"]), "message")[0])
