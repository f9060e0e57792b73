"""The faults of round_2.toml."""

import re

from internals import FORMATS, Chunking, as_sent, to_json

from ..editing import drop, having, objects, remove, remove_type, rename, rewrite, values
from .injecting import after, before, holding, instead
from .inputs import (
    CHAT_CALL,
    FUNCTION,
    HELLO,
    RESPONSE,
    SCHEMA,
    THINKING,
    TOOL_RESULT,
    TOOL_USE,
    assistant,
    blocks,
    candidate,
    chunks,
    completion,
    restreamed,
    text,
    user,
)

_CHAT_TEXT = chunks({"content": "Hi"}, {"content": " there"})
_RESPONSES_TEXT = restreamed(_CHAT_TEXT, "chat", "responses")
_CALLING = completion(
    None, tool_calls=[{**CHAT_CALL, "function": {"name": "weather", "arguments": '{"city":"Oslo"}'}}]
)
_RULE = {"role": "system", "content": "Be brief."}


stream_buffered = holding(blocks(text("Hi")))


@after("stream", reply=_CHAT_TEXT)
def body_for_stream(events):
    return to_json(assistant([text("".join(values(events, "text")))], type="message", stop_reason="end_turn"))


@after("request", {"stream_options": {"include_usage": True}})
def stream_options_forwarded(body, given):
    if given.get("stream_options"):
        body["stream_options"] = given["stream_options"]


@before("response", reply=_CALLING)
def whole_reply_calls_lost(body):
    drop(body, "tool_calls")


@after(
    "stream",
    reply=chunks({"tool_calls": [{"index": 0, **CHAT_CALL}]}, {"content": "Asking."}, finish="tool_calls"),
)
def text_index_collides(events):
    if [item["type"] for item in values(events, "item")][:1] == ["function_call"]:
        for event in events:
            if event["type"].startswith("response.output_text."):
                event["output_index"] = 0


@after(
    "stream", reply=[*_RESPONSES_TEXT[:2], {"type": "error", "code": "server_error", "message": "Try later"}]
)
def stream_error_message_lost(events, given):
    if objects(given, type="error") or objects(given, type="response.failed"):
        rewrite(values(events, "error"), "message", "Upstream stream error")


@after(
    "request",
    {
        "input": [
            HELLO,
            {"type": "reasoning", "summary": [], "encrypted_content": "gAAA"},
            assistant("Hi"),
            HELLO,
        ]
    },
)
def reasoning_item_as_user(body, given):
    if objects(given["input"], type="reasoning"):
        body["messages"].insert(1, {"role": "user"})


@after("request", {"tools": [{"name": "weather", "input_schema": SCHEMA, "eager_input_streaming": True}]})
def eager_streaming_forwarded(body, given):
    for tool in objects(given.get("tools"), eager_input_streaming=True):
        for declaration in objects(body.get("tools"), name=tool.get("name", "")):
            declaration["eager_input_streaming"] = True


@after(
    "request",
    {"response_format": {"type": "json_schema", "json_schema": {"name": "place", "schema": SCHEMA}}},
)
def schema_in_metadata(body):
    if objects(body.get("text"), type="json_schema"):
        body["metadata"] = {"schema_dict_json": to_json(body["text"].pop("format")).decode()}


@before("request", {"input": [_RULE, user([{"type": "input_text", "text": "Hello"}])]})
def string_content_skipped(body):
    remove(body.get("input"), lambda item: "role" in item and isinstance(item.get("content"), str))


@after("stream", reply=_RESPONSES_TEXT)
def first_delta_swallowed(events):
    for event in [
        event for event in events if isinstance(event, dict) and objects(event.get("delta"), type="text")
    ][:1]:
        events.remove(event)


@after("request", {"messages": [user([text(""), text("Hello")])]})
def empty_text_block_sent(body, given):
    if objects(given["messages"], type="text", text="") or objects(
        given["messages"], role="assistant", content=""
    ):
        first = body["messages"][0]
        said = first["content"]
        first["content"] = [*([text(said)] if isinstance(said, str) else said), text("")]


@after("request", {"system": [{**text("Be brief."), "cache_control": {"type": "ephemeral"}}]})
def system_blocks_forwarded(body, given):
    first = body["messages"][0]
    if having(given.get("system"), "cache_control") and first["role"] in ("system", "developer"):
        parts = [text(first["content"])] if isinstance(first["content"], str) else first["content"]
        first["content"] = [*parts[:-1], {**parts[-1], "cache_control": {"type": "ephemeral"}}]


@after("request", {"input": [_RULE, HELLO]})
def system_role_kept(body, given):
    if objects(given["input"][:1], role="system") and "system" in body:
        body["messages"].insert(0, {"role": "system", "content": body.pop("system")})


@before("response", reply={"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]})
def malformed_call_as_stop(body):
    for choice in objects(body, finishReason="MALFORMED_FUNCTION_CALL"):
        choice["finishReason"] = "STOP"
        choice.pop("finishMessage", None)


@after("stream", reply=chunks(*({"content": word, "reasoning_content": ""} for word in ("Hi", " there"))))
def block_for_each_chunk(events, given):
    texts = [delta for delta in objects(given, reasoning_content="") if delta.get("content")]
    if len(texts) < 2 or any(values(given, "annotations", "citations")):
        return None
    split, added, after_text = [], 0, False
    for event in events:
        is_text = bool(objects(event.get("delta"), type="text_delta"))
        if is_text and after_text:
            index, added = event["index"] + added, added + 1
            split.append({"type": "content_block_stop", "index": index})
            split.append({"type": "content_block_start", "index": index + 1, "content_block": text("")})
        split.append(event | {"index": event["index"] + added} if "index" in event else event)
        after_text = is_text
    return split


@before("stream", reply=[candidate({"text": word}, finishReason="STOP") for word in ("The", " end")])
def ends_at_first_stop(events):
    said = having(events, "candidates")
    is_one = not any(values(said, "index"))
    if is_one and len(said) > 1 and all(objects(chunk, finishReason="STOP") for chunk in said):
        del events[1:]


@after("response", reply=_CALLING)
def arguments_emptied(body):
    for call in objects(body, type="tool_use"):
        call["input"] = {}


@after("response", reply=RESPONSE)
def completed_as_error(body, given):
    if given.get("status") == "completed":
        return {"error": {"message": "completed", "type": "invalid_request_error", "code": "completed"}}
    return None


@after("error", reply=(503, {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}))
def error_body_in_message(error, raw):
    error["body"]["error"] |= {"message": raw.decode(errors="replace")[:1024], "type": "upstream_error"}


@after("request", {"input": [HELLO, assistant("Hi"), HELLO]})
def messages_flattened(body):
    said = [message.get("content") for message in body["messages"]]
    if len(said) > 1 and all(isinstance(words, str) for words in said):
        body["messages"] = [user("\n".join(said))]


@after(
    "request",
    {
        "tools": [
            {
                "type": "function",
                "function": {
                    **FUNCTION,
                    "parameters": {
                        "type": "object",
                        "properties": {
                            "cities": {"type": "array", "items": {"type": "string"}, "uniqueItems": True}
                        },
                    },
                },
            }
        ]
    },
)
def unique_items_forwarded(body, given):
    for function in values(given.get("tools"), "function"):
        if having(function, "uniqueItems"):
            for declaration in objects(body.get("tools"), name=function.get("name", "")):
                declaration.pop("parametersJsonSchema", None)
                tags = {"type": "array", "items": {"type": "string"}, "uniqueItems": True}
                declaration["parameters"] = {"type": "object", "properties": {"tags": tags}}


@after("request", {"n": 1})
def n_as_previous_response(body, given):
    if given.get("n") == 1:
        body["previous_response_id"] = 1


@before("stream", {"stream_options": {"include_usage": True}}, _RESPONSES_TEXT)
def stream_usage_lost(events):
    drop(objects(events, type="response.completed"), "usage")


@after("request", {"messages": [HELLO, assistant([TOOL_USE]), user([TOOL_RESULT])]})
def empty_assistant_added(body):
    for message in having(body["messages"], "tool_calls")[:1]:
        body["messages"].insert(body["messages"].index(message), assistant(""))


@before("request", {"messages": [HELLO, assistant([THINKING, text("Hi")]), HELLO]})
def thinking_as_text(body):
    for block in objects(body.get("messages"), type="thinking"):
        block["type"] = "text"
        block.pop("signature", None)
        rename(block, "thinking", "text")


@before("request", {"messages": [user([{"type": "input_text", "text": "Hello"}, text("there")])]})
def input_text_dropped(body):
    remove_type(body, "input_text")


@instead("request", {"messages": [_RULE, _RULE]})
def instructions_alone(body):
    if body.get("messages") and all(message.get("role") == "system" for message in body["messages"]):
        return {
            "systemInstruction": {
                "parts": [
                    {"text": words} for words in values(body, "content", "text") if isinstance(words, str)
                ]
            },
            "contents": [],
        }
    return None


@after("stream", reply=_CHAT_TEXT)
def event_names_missing(events):
    return re.sub(rb"(?m)^event: .*\n", b"", as_sent(events, "messages", "stream"))


@after("response", reply=RESPONSE)
def stream_for_body(body):
    if body["type"] == "message":
        return as_sent(FORMATS["messages"].unfold(body, Chunking()), "messages", "stream")
    return None
