"""Builds the reports' own inputs, and plays one through an adapter."""

from internals import DEFAULT_API_VERSION, FORMATS, as_sent, to_json

from wirerelay.conformance import adapter as reference

MODELS = {
    "chat": "gpt-4.1",
    "responses": "gpt-5",
    "messages": "claude-sonnet-4-5",
    "gemini": "gemini-3.6-flash",
    "interactions": "gemini-2.5-flash",
}
HELLO = {"role": "user", "content": "Hello"}
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
FUNCTION = {"name": "weather", "parameters": SCHEMA}
CHAT_CALL = {"id": "call_1", "type": "function", "function": {"name": "weather", "arguments": "{}"}}
TOOL_USE = {"type": "tool_use", "id": "toolu_1", "name": "weather", "input": {}}
TOOL_RESULT = {"type": "tool_result", "tool_use_id": "toolu_1", "content": "Rain"}
THINKING = {"type": "thinking", "thinking": "They want the weather.", "signature": "c2lnbmVk"}
CALL = {"type": "function_call", "call_id": "call_1", "name": "weather", "arguments": "{}"}
OUTPUT = {"type": "function_call_output", "call_id": "call_1", "output": "Rain"}
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="

_PLAIN = {
    "chat": {"messages": [HELLO]},
    "responses": {"input": [HELLO]},
    "messages": {"max_tokens": 4096, "messages": [HELLO]},
    "gemini": {"contents": [{"role": "user", "parts": [{"text": "Hello"}]}]},
    "interactions": {"input": "Hello"},
}
_USAGE = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}


def text(words):
    return {"type": "text", "text": words}


def user(content):
    return {"role": "user", "content": content}


def assistant(content, **fields):
    return {"role": "assistant", "content": content, **fields}


def completion(content, **fields):
    choice = {"index": 0, "message": assistant(content, **fields), "finish_reason": "stop"}
    return {"id": "c", "object": "chat.completion", "model": "m", "choices": [choice], "usage": _USAGE}


def chunks(*deltas, finish="stop"):
    head = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    choices = [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": finish}]
    events = [{**head, "choices": [{"index": 0, **choice}]} for choice in choices]
    return [*events, {**head, "choices": [], "usage": _USAGE}, "[DONE]"]


def blocks(*content, stop="end_turn"):
    usage = {"input_tokens": 9, "output_tokens": 2}
    events = [{"type": "message_start", "message": assistant([], id="msg_1", model="m", usage=usage)}]
    for index, block in enumerate(content):
        is_text = block["type"] == "text"
        start = text("") if is_text else block
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        if is_text:
            delta = {**block, "type": "text_delta"}
            events.append({"type": "content_block_delta", "index": index, "delta": delta})
        events.append({"type": "content_block_stop", "index": index})
    end = {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage}
    return [*events, end, {"type": "message_stop"}]


def candidate(*parts, **fields):
    return {"candidates": [{"content": {"role": "model", "parts": list(parts)}, **fields}]}


def played(adapter, client, upstream, phase, request=None, reply=None):
    """What comes out. `request` holds only the fields that differ from a plain one."""
    asked = {**_PLAIN[client], **(request or {})}
    if client != "gemini":
        asked = {"model": MODELS[client], **asked, "stream": phase == "stream"}
    sent = adapter.convert_request(
        to_json(asked),
        source=client,
        target=upstream,
        model=MODELS[upstream],
        stream=phase == "stream",
        api_version=DEFAULT_API_VERSION,
    )
    back = {"source": upstream, "target": client}
    if phase == "request":
        return sent.body
    if phase == "response":
        return adapter.convert_response(to_json(reply), request=sent, **back).body
    if phase == "error":
        return adapter.convert_error(to_json(reply[1]), status=reply[0], headers={}, **back).body
    stream = adapter.open_stream(request=sent, **back)
    return stream.feed(as_sent(reply, upstream, phase)) + stream.finish()


def restreamed(events, source, target):
    return FORMATS[target].framing.data(played(reference, target, source, "stream", reply=events))


RESPONSE = restreamed(chunks({"content": "Hi"}), "chat", "responses")[-1]["response"]
