"""The faults of round_1.toml."""

from copy import deepcopy
from itertools import pairwise

from internals import to_bytes

from ..editing import become, drop, having, objects, remove, remove_type, rewrite, values
from .injecting import Reported, after, before
from .inputs import (
    CALL,
    CHAT_CALL,
    FUNCTION,
    HELLO,
    OUTPUT,
    PIXEL,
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

_CHAT_TEXT = chunks({"content": "Hi"})
_CHAT_CALL = chunks({"tool_calls": [{"index": 0, **CHAT_CALL}]}, finish="tool_calls")
_THOUGHT_THEN_CALL = {"messages": [HELLO, assistant([THINKING, TOOL_USE]), user([TOOL_RESULT])]}
_JSON = {"response_format": {"type": "json_schema", "json_schema": {"name": "place", "schema": SCHEMA}}}
_SEARCH = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "rain"}}
_FOUND = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []}


@before("request", {"messages": [user([text("Hello")]), assistant("Hi"), HELLO]})
def listed_content_dropped(body):
    remove(body, lambda item: item.get("role") == "user" and isinstance(item.get("content"), list))


@after("request", {"messages": [HELLO, assistant("Here is the translation:")]})
def ends_on_model_turn(body, given):
    last = given["messages"][-1]
    is_prefill = last.get("role") == "assistant" and isinstance(last.get("content"), str) and last["content"]
    if is_prefill and not last.get("tool_calls") and body["contents"][-1]["role"] == "user":
        remove(body["contents"], lambda turn: turn.get("parts") == [{"text": last["content"]}])
        body["contents"].append({"role": "model", "parts": [{"text": last["content"]}]})


@after("stream", reply=blocks(_SEARCH, _FOUND, text("It rains."), text(" Take a coat.")))
def message_reopened(events, given):
    if not objects(given, type="web_search_tool_result") or len(objects(given, type="text")) < 2:
        return
    for first, second in pairwise(objects(events, type="response.output_text.delta")):
        own = [e for e in events if e.get("output_index") == first["output_index"]]
        if second in own:
            closing = [e for e in own if e["type"].endswith(".done")]
            opening = [e for e in own if e["type"].endswith(("item.added", "part.added"))]
            events[events.index(second) : events.index(second)] = deepcopy(closing + opening)
            break
    for number, event in enumerate(events):
        event["sequence_number"] = number


@after("stream", reply=blocks(text("Hi")))
def no_created_event(events):
    remove_type(events, "response.created", "response.in_progress")


@after("stream", reply=_CHAT_TEXT)
def chat_chunks_to_gemini(events, raw):
    return raw


@after("response", reply=completion("Hi", reasoning_content="A greeting."))
def text_lost_beside_reasoning(body, given):
    if any(values(given, "reasoning_content")):
        body["content"] = []


@after("stream", reply=blocks(text("Hi")))
def stop_reason_unread(events):
    rewrite(events, "finish_reason", None)


@after("error", reply=(401, {"error": {"message": "Wrong key", "type": "invalid_request_error"}}))
def chat_error_as_message(error):
    usage = {"input_tokens": 0, "output_tokens": 0}
    error["body"] = assistant([], id="", type="message", model="m", stop_reason="end_turn", usage=usage)


@after("request", {"tools": [{"functionDeclarations": [FUNCTION]}]})
def declarations_unconverted(body, given):
    if values(given, "functionDeclarations"):
        body["tools"] = given["tools"]


@before("request", {"input": [HELLO, {"type": "function_call", "name": "weather", "arguments": "{}"}]})
def malformed_input_repaired(body):
    needs = {"function_call": {"call_id", "name", "arguments"}, "function_call_output": {"call_id", "output"}}
    remove(body.get("input"), lambda item: not needs.get(str(item.get("type")), set()) <= item.keys())


@after("request", {"tools": [{"name": "weather", "input_schema": SCHEMA, "defer_loading": True}]})
def defer_loading_forwarded(body, given):
    for tool in objects(given.get("tools"), defer_loading=True):
        for declaration in objects(body.get("tools"), name=tool.get("name", "")):
            declaration["defer_loading"] = True


@before(
    "request",
    {
        "tools": [
            {
                "type": "namespace",
                "name": "sky",
                "description": "Sky",
                "tools": [{"type": "function", **FUNCTION}],
            }
        ]
    },
)
def namespace_tools_dropped(body):
    remove_type(body.get("tools"), "namespace", "tool_search")


@after("request", {"systemInstruction": {"parts": [{"text": ""}]}, "generationConfig": {"temperature": 0.6}})
def gemini_settings_forwarded(body, given):
    if "systemInstruction" in given:
        remove(body["messages"], lambda item: item.get("role") in ("system", "developer"))
    if "generationConfig" in given:
        drop(body, "temperature", "top_p")
    body |= {n: given[n] for n in ("systemInstruction", "generationConfig", "safetySettings") if n in given}


@after("stream", reply=restreamed(_CHAT_TEXT, "chat", "responses"))
def interaction_usage_lost(events):
    drop(events, "usage")


@after("request", {"messages": [HELLO, assistant(""), HELLO]})
def empty_message_sent(body, given):
    for message in given["messages"][:-1]:
        said = message.get("content") != "" or message.get("tool_calls") or message.get("function_call")
        if message.get("role") in ("user", "assistant") and not said:
            body["messages"].insert(len(body["messages"]) - 1, {"role": message["role"], "content": ""})


@after("request", _THOUGHT_THEN_CALL)
def thinking_as_part(body, given):
    for block, message in zip(
        objects(given["messages"], type="thinking"), objects(body, role="assistant"), strict=False
    ):
        content = message.get("content") or []
        rest = [text(content)] if isinstance(content, str) else content
        message["content"] = [{"type": "thinking", "thinking": block.get("thinking")}, *rest]


@after("request")
def model_missing(body):
    del body["model"]


@after(
    "request",
    {
        "messages": [
            HELLO,
            assistant(None, tool_calls=[CHAT_CALL]),
            {"role": "tool", "tool_call_id": "call_1", "content": "Rain"},
        ]
    },
)
def result_name_from_message(body, given):
    for message, result in zip(objects(given, role="tool"), values(body, "functionResponse"), strict=False):
        result["name"] = result["name"] if message.get("name") else ""


@before("request", _THOUGHT_THEN_CALL)
def thinking_lost_on_call_turn(body):
    for message in objects(body, role="assistant"):
        if objects(message, type="tool_use"):
            remove_type(message, "thinking")


@after("stream", reply=_CHAT_CALL)
def call_block_unopened(events):
    remove(events, lambda event: objects(event.get("content_block"), type="tool_use"))


@after("stream", reply=blocks(text("Hi")))
def chat_chunks_for_messages(events, given):
    return b"".join(b"data: " + to_bytes(chunk) + b"\n\n" for chunk in restreamed(given, "messages", "chat"))


@before("stream", reply=[candidate({"text": "Hi"}, finishReason="STOP")])
def response_id_required(events):
    if any(not chunk.get("responseId") for chunk in having(events, "candidates")):
        raise Reported


@after(
    "stream",
    {"tools": [{"type": "function", "function": FUNCTION}], **_JSON},
    blocks(TOOL_USE, stop="tool_use"),
)
def calls_as_json_text(events, asked):
    if asked.get("tools") and objects(asked.get("response_format"), type="json_schema"):
        for delta in having(events, "tool_calls"):
            delta["content"] = "".join(values(delta.pop("tool_calls"), "arguments"))


chat_chunks_to_responses = chat_chunks_to_gemini


@after(
    "error", reply=(529, {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}})
)
def messages_error_as_completion(error):
    error["body"] = completion("")


@after("request", {"input": [HELLO, CALL, OUTPUT]})
def items_as_messages(body, given):
    items = [
        *objects(given["input"], type="function_call"),
        *objects(given["input"], type="function_call_output"),
    ]
    for message, item in zip([*having(body, "tool_calls"), *objects(body, role="tool")], items, strict=False):
        become(message, item)


@before(
    "request",
    {
        "messages": [
            user(
                [
                    text("What is it?"),
                    {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PIXEL}},
                ]
            )
        ]
    },
)
def image_dropped(body):
    for message in objects(body, role="user"):
        if isinstance(message.get("content"), list):
            message["content"] = [block for block in message["content"] if block.get("type") != "image"]


@after("request", {"max_tool_calls": 3})
def max_tool_calls_forwarded(body, given):
    body |= {name: given[name] for name in ("max_tool_calls", "top_logprobs") if given.get(name) is not None}


@before("request", _JSON)
def response_format_dropped(body):
    body.pop("response_format", None)


@after("stream", reply=_CHAT_CALL)
def call_events_missing(events):
    remove(events, lambda event: objects(event.get("item"), type="function_call"))
    remove_type(events, "response.function_call_arguments.delta", "response.function_call_arguments.done")
    for number, event in enumerate(events):
        event["sequence_number"] = number
