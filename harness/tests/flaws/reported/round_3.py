"""The faults of round_3.toml."""

import json

from ..editing import drop, having, objects, remove, remove_type, rename, rewrite, values
from .injecting import Reported, after, before, reading
from .inputs import (
    CALL,
    CHAT_CALL,
    FUNCTION,
    HELLO,
    OUTPUT,
    PIXEL,
    RESPONSE,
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
_CHAT_LOOP = {
    "messages": [
        HELLO,
        assistant(None, tool_calls=[CHAT_CALL]),
        {"role": "tool", "tool_call_id": "call_1", "content": "Rain"},
    ]
}
_RESULT_THEN_TEXT = {"messages": [HELLO, assistant([TOOL_USE]), user([TOOL_RESULT, text("Go on.")])]}
_MESSAGE = assistant(
    [text("Hi")],
    id="m",
    type="message",
    stop_reason="end_turn",
    usage={"input_tokens": 9, "output_tokens": 2},
)
_PICTURE = {"type": "base64", "media_type": "image/png", "data": PIXEL}
_PACKED = "__thought__"  # between an id and its signature


@after("request", _RESULT_THEN_TEXT)
def text_before_results(body, given):
    mixed = (m["content"] for m in objects(given, role="user") if objects(m, type="tool_result"))
    if any(block.get("type") == "text" for content in mixed for block in content):
        messages = body["messages"]
        for at in range(1, len(messages)):
            while messages[at]["role"] == "user" and messages[at - 1]["role"] == "tool":
                messages[at - 1], messages[at] = messages[at], messages[at - 1]
                at -= 1


@after("request", _CHAT_LOOP)
def result_name_absent(body, given):
    for message, result in zip(objects(given, role="tool"), values(body, "functionResponse"), strict=False):
        if not message.get("name"):
            del result["name"]


@after("response", reply=candidate({"text": "Hi"}, finishReason="STOP"))
def stray_error_field(body):
    body.setdefault("error", {"message": "", "type": "", "param": "", "code": None})


@after("request", _CHAT_LOOP)
def null_content_sent(body, given):
    for message in objects(body["messages"], role="assistant"):
        if objects(message, type="tool_use") and not objects(message, type="text"):
            message["content"] = None


@after("request", _CHAT_LOOP)
def arguments_as_string(body):
    rewrite(objects(body["messages"], type="tool_use"), "input", json.dumps)


def _named_late():
    events = restreamed(chunks({"tool_calls": [{"index": 0, **CHAT_CALL}]}), "chat", "responses")
    objects(events, type="response.output_item.added")[0]["item"]["name"] = ""
    return events


@after("stream", reply=_named_late())
def call_opened_unnamed(events, given):
    added = objects(values(objects(given, type="response.output_item.added"), "item"), type="function_call")
    for item, block in zip(added, objects(events, type="tool_use"), strict=False):
        block["name"] = block["name"] if item.get("name") else ""


@after("response", reply=completion("Hi"))
def whole_reply_unconverted(body, raw):
    return raw


@after("request", {"messages": [*_RESULT_THEN_TEXT["messages"][:2], user([TOOL_RESULT]), user("Go on.")]})
def user_turns_unmerged(body):
    for turn in objects(body["contents"], role="user"):
        results = [part for part in turn["parts"] if "functionResponse" in part]
        if results and (rest := turn["parts"][len(results) :]):
            turn["parts"] = results
            body["contents"].insert(body["contents"].index(turn) + 1, {"role": "user", "parts": rest})


@after("request", {"model": "gemini-3.5-flash", "thinking": {"type": "enabled", "budget_tokens": 2048}})
def effort_beside_config(body, given):
    if "gemini" in given["model"] and objects(given.get("thinking"), type="enabled"):
        body.setdefault("reasoning_effort", "low")
        body["extra_body"] = {"google": {"thinking_config": {"include_thoughts": True}}}


@after("request", _RESULT_THEN_TEXT | {"messages": [HELLO, assistant([TOOL_USE]), user([TOOL_RESULT])]})
def call_unsigned(body):
    drop(having(body, "functionCall"), "thoughtSignature")


@after("request")
def request_unconverted(body, given):
    drop([given], "model")
    return given | {"anthropic_version": "vertex-2023-10-16"}


@before("request", {"input": [HELLO, CALL, OUTPUT | {"output": [{"type": "input_text", "text": "Rain"}]}]})
def listed_output_fails(body):
    items = [*objects(body, type="function_call"), *objects(body, type="function_call_output")]
    if any(isinstance(item.get("arguments", item.get("output")), dict | list) for item in items):
        raise Reported


@after("request", {"input": [HELLO, *(item | {"call_id": f"c{_PACKED}Eq+/=="} for item in (CALL, OUTPUT))]})
def signature_in_call_id(body, given):
    packed = (call for call in objects(given, type="function_call") if _PACKED in str(call.get("call_id")))
    for call, use in zip(packed, objects(body, type="tool_use"), strict=False):
        rewrite(objects(body, tool_use_id=use["id"]), "tool_use_id", call["call_id"])
        use["id"] = call["call_id"]


@after("stream", reply=_CHAT_TEXT)
def delta_without_index(events):
    drop(objects(events, type="content_block_delta"), "index")


@after("stream", reply=_CHAT_TEXT)
def data_prefix_doubled(events, raw):
    return b"".join(b"data: %b\n\n" % line for line in raw.splitlines() if line)


@reading(_CHAT_TEXT)
def later_events_of_read_lost(piece):
    first, end, rest = piece.partition(b"\n\n")
    return first + end if b"\n\n" in rest else piece


@before(
    "response",
    reply=completion("Hi")
    | {
        "usage": {
            "prompt_tokens": 9,
            "completion_tokens": 2,
            "prompt_tokens_details": {"cache_write_tokens": 4},
        }
    },
)
def usage_details_dropped(body):
    drop(body.get("usage"), "cache_write_tokens", "audio_tokens", "video_tokens", "image_tokens")


@after("response", reply=_MESSAGE)
def whole_usage_ignored(body):
    drop(body, "usage")


@after("stream", {"stream_options": {"include_usage": True}}, blocks(text("Hi")))
def streamed_usage_ignored(events):
    remove(events, lambda chunk: chunk.get("usage"))


@after("response", reply={"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]})
def malformed_call_as_filter(body, given):
    for reason, choice in zip(values(given, "finishReason"), having(body, "finish_reason"), strict=False):
        if reason not in ("STOP", "MAX_TOKENS"):
            choice["finish_reason"] = "content_filter"


@after("stream", reply=blocks(text("Hi")))
def finish_reason_missing(events):
    rewrite(events, "finish_reason", None)


@before("stream", reply=chunks({"content": "Hi"}, finish="STOP"))
def capital_stop_as_error(events):
    for choice in having(events, "finish_reason"):
        if choice["finish_reason"] != str(choice["finish_reason"]).lower():
            choice["finish_reason"] = "error"


@before(
    "request",
    {
        "messages": [
            user([text("Hear"), {"type": "input_audio", "input_audio": {"data": "AAAA", "format": "wav"}}])
        ]
    },
)
def audio_dropped(body):
    remove_type(body, "input_audio")


@before("request", {"input": [text("Look"), {"type": "image", "mime_type": "image/png", "data": PIXEL}]})
def interaction_image_dropped(body):
    remove_type(body.get("input"), "image")


@before(
    "request",
    {
        "messages": [
            user(
                [
                    text("Look"),
                    {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PIXEL}},
                ]
            )
        ]
    },
)
def claude_image_dropped(body):
    for message in objects(body.get("messages"), role="user"):
        if isinstance(message.get("content"), list):
            message["content"] = [block for block in message["content"] if block.get("type") != "image"]


@after("request")
def legacy_limit_sent(body):
    rename([body], "max_completion_tokens", "max_tokens")


@after("request", {"tools": [{"type": "function", "function": FUNCTION}], "tool_choice": {"type": "auto"}})
def auto_object_as_named(body, given):
    if given.get("tool_choice") == {"type": "auto"}:
        body["tool_choice"] = {"type": "tool"}


legacy_limit_forwarded = legacy_limit_sent


def _two_thoughtful_choices():
    first, second = (completion("Hi", reasoning_content=words) for words in ("One.", "Two."))
    return first | {"choices": [*first["choices"], second["choices"][0] | {"index": 1}]}


@after("response", reply=_two_thoughtful_choices())
def first_choice_reasoning_reused(body, given):
    """That converter lists every choice in the one output."""
    for choice in (given.get("choices") or [])[1:]:
        said = {"type": "output_text", "text": choice["message"].get("content") or "", "annotations": []}
        thoughts = objects(body["output"], type="reasoning")[:1]
        body["output"] += [*thoughts, assistant([said], id="msg_2", type="message", status="completed")]


@before(
    "response",
    reply=RESPONSE
    | {
        "output": [
            {
                "id": "rs",
                "type": "reasoning",
                "summary": [],
                "content": [{"type": "reasoning_text", "text": "Hm"}],
            },
            *RESPONSE["output"],
        ]
    },
)
def raw_reasoning_dropped(body):
    remove_type(body, "reasoning_text")
