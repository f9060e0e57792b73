"""Faults in how a reply ends."""

import json

from ..editing import drop, remove, remove_type, rewrite, swap, values
from ..flaw import after, before


@after(
    "stream",
    "chat:gemini interactions:gemini",
    "stop-states/plain-stop-after-call",
    "changed.stop.state",
    fault="plain-stop-after-tool-call",
)
def forgets_the_call_by_the_last_chunk(events):
    rewrite(events, "finish_reason", "stop")
    return swap(events, "requires_action", "completed")


@after(
    "stream",
    "messages:chat",
    "tools/reply-parallel-calls varied",
    "changed.stop.state",
    fault="plain-stop-after-tool-call",
)
def ends_the_turn_after_a_call(events, given):
    if '"finish_reason": "stop"' in json.dumps(given):
        rewrite(events, "stop_reason", "end_turn")


@before(
    "response",
    "responses:chat chat:responses",
    "stop-states/truncated-text",
    "changed.stop.state",
    fault="truncation-as-completion",
)
def completes_a_truncated_reply(reply):
    rewrite(reply, "finish_reason", "stop")
    rewrite(reply, "status", "completed")
    drop(reply, "incomplete_details")


@before(
    "response",
    "chat:responses",
    "stop-states/truncated-in-reasoning",
    "crashed",
    fault="truncation-as-completion",
)
def demands_a_message_item(reply):
    reply["output"] = [[item for item in reply["output"] if item["type"] == "message"].pop()]


@before(
    "response",
    "messages:chat chat:gemini",
    "stop-states/content-filter",
    "changed.stop.state",
    fault="filter-as-completion",
)
def completes_a_filtered_reply(reply):
    rewrite(reply, "finish_reason", "stop")
    rewrite(reply, "finishReason", "STOP")


@before(
    "response",
    "responses:gemini chat:gemini messages:gemini",
    "stop-states/blocked-prompt",
    "changed.stop.state",
    fault="blocked-prompt-as-empty-reply",
)
def answers_a_blocked_prompt_with_nothing(reply):
    drop(reply, "promptFeedback")
    reply["candidates"] = [{"content": {"role": "model", "parts": []}, "finishReason": "STOP"}]


@before(
    "response",
    "messages:responses chat:responses messages:chat",
    "stop-states/refusal-text",
    "lost.refusal",
    fault="refusal-text-erased",
)
def reads_no_refusal(reply):
    remove_type(reply, "refusal")
    drop(reply, "refusal")


@after(
    "stream",
    "messages:messages",
    "hosted-tools/reply-paused-turn",
    "changed.stop.state",
    fault="hosted-tool-turn-mangled",
)
def finishes_a_paused_turn(events):
    rewrite(events, "stop_reason", "end_turn")


@before(
    "stream",
    "messages:messages",
    "hosted-tools/reply-citation",
    "lost.citation",
    fault="hosted-tool-turn-mangled",
)
def drops_citation_deltas(events):
    remove(events, lambda event: values(event, "citation"))
