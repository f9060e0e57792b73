"""Mistakes in streams."""

import re

from ..editing import drop, having, objects, remove, remove_type, rewrite, strings, values
from ..flaw import after, before, on_the_wire
from ..wrapping import Relay


def _text_deltas(events):
    return [
        event
        for event in events
        if any(values(values(event, "delta"), "content", "text"))
        or any(values(values(event, "parts"), "text"))
        or objects(event, type="response.output_text.delta")
    ]


@after("stream", "*:*", "content/reply-text", "changed.text responses.stream.snapshot-disagrees")
def loses_the_first_delta(events):
    events.remove(_text_deltas(events)[0])


@after(
    "stream", "*:*", "content/reply-text", "changed.text invented.text responses.stream.snapshot-disagrees"
)
def sends_a_delta_twice(events):
    first = _text_deltas(events)[0]
    events.insert(events.index(first), first)


@after("stream", "*:*", "content/reply-text", "changed.text responses.stream.snapshot-disagrees")
def swaps_two_deltas(events):
    first, second = (events.index(delta) for delta in _text_deltas(events)[:2])
    events[first], events[second] = events[second], events[first]


@before("stream", "*:*", "content/reply-whitespace", "changed.text responses.stream.snapshot-disagrees")
def trims_each_delta(events):
    return strings(events, str.strip)


@after("stream", "messages:* gemini:* interactions:*", "content/reply-text", "*.stream.unterminated")
def never_says_that_it_is_done(events):
    drop(events, "finishReason")
    remove_type(events, "message_stop")
    remove(events, lambda event: event.get("event_type") == "interaction.completed")


@after("stream", "chat:*", "content/reply-text", "chat.stream.finish-missing")
def gives_no_finish_reason(events):
    rewrite(events, "finish_reason", None)


@after("stream", "chat:*", "tools/reply-parallel-calls", "chat.stream.after-finish")
def finishes_after_each_call(events):
    having(values(events, "choices"), "delta")[1]["finish_reason"] = "tool_calls"


@after("stream", "chat:*", "tools/reply-one-call", "chat.stream.call-renamed")
def repeats_the_name_in_each_fragment(events):
    first, *later = values(events, "function")
    for fragment in later:
        fragment["name"] = first["name"]


@after("stream", "chat:*", "tools/reply-one-call", "chat.schema")
def streams_calls_without_an_index(events):
    drop(values(events, "tool_calls"), "index")


@after("stream", "chat:chat", "tools/reply-parallel-calls varied", "changed.tool.call.arguments")
def adds_each_fragment_to_the_latest_call(events):
    latest = 0
    for fragment in having(values(events, "tool_calls"), "index"):
        latest = fragment["index"] = max(latest, fragment["index"])


@after("stream", "messages:*", "tools/reply-text-then-call", "messages.stream.block-left-open")
def never_stops_a_block(events):
    remove_type(events, "content_block_stop")


@after("stream", "messages:*", "content/reply-text", "messages.stream.start-repeated")
def starts_the_message_twice(events):
    events.insert(0, events[0])


@after("stream", "messages:*", "content/reply-text", "messages.stream.unterminated")
def ends_as_chat_does(events):
    events[-1] = "[DONE]"


@after("stream", "messages:*", "content/reply-text", "messages.schema")
def opens_without_usage(events):
    del events[0]["message"]["usage"]


@after("stream", "responses:*", "tools/reply-one-call", "responses.stream.item-left-open")
def never_closes_an_item(events):
    remove_type(events, "response.output_item.done")


@after("stream", "responses:*", "tools/reply-text-then-call", "responses.stream.item-index")
def gives_every_item_index_zero(events):
    rewrite(events, "output_index", 0)


@after("stream", "responses:*", "content/reply-text", "responses.stream.id-changes")
def ends_under_another_response_id(events):
    events[-1]["response"]["id"] = "resp_other"


@after("stream", "responses:*", "stop-states/truncated-text", "responses.stream.end-status")
def completes_an_incomplete_response(events):
    events[-1]["type"] = "response.completed"


@after("stream", "interactions:*", "tools/reply-one-call", "interactions.stream.step-left-open")
def never_stops_a_step(events):
    remove(events, lambda event: event.get("event_type") == "step.stop")


@after("stream", "gemini:*", "content/reply-text", "gemini.stream.not-json")
def ends_a_gemini_stream_as_chat_does(events):
    events.append("[DONE]")


@after("stream", "*:*", "errors/mid-stream", "changed.error.message lost.error.message")
def hides_why_a_stream_failed(events):
    rewrite(events, "message", lambda message: "Stream failed." if isinstance(message, str) else message)


@after("stream", "chat:* messages:* gemini:*", "errors/mid-stream", "*.stream.unterminated")
def just_hangs_up_on_an_error(events):
    return [event for event in events if event != "[DONE]" and "error" not in event]


@after("stream", "chat:*", "streaming/cut-in-text", "chat.stream.finish-missing")
def closes_a_cut_stream_with_done(events):
    return [event for event in events if event != "[DONE]" and "error" not in event] + ["[DONE]"]


@on_the_wire("messages:*", "content/reply-text", "messages.stream.event-name")
class NamesNoEvent(Relay):
    def feed(self, piece):
        return re.sub(rb"(?m)^event: .*\n", b"", self.stream.feed(piece))


@on_the_wire("*:*", "content/reply-text", "*.stream.not-json *.stream.unterminated")
class LeavesNoBlankLineBetweenEvents(Relay):
    def feed(self, piece):
        return self.stream.feed(piece).replace(b"\n\n", b"\n")


@on_the_wire("*:*", "streaming/all-at-once", "lost.text changed.text")
class TakesEachReadForOneEvent(Relay):
    def feed(self, piece):
        return self.stream.feed(re.split(rb"\r?\n\r?\n", piece)[0] + b"\n\n")


@on_the_wire("*:*", "streaming/text-like-framing", "lost.text changed.text")
class StopsAtDoneInsideText(Relay):
    done = False

    def feed(self, piece):
        self.done = self.done or b"[DONE]" in piece
        return b"" if self.done else self.stream.feed(piece)
