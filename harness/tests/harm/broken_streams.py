"""For each rule on replies: the sound reply to start from, and an edit that breaks the rule as converters do.

An edit returns the new reply, or changes it in place.
"""

from internals import FORMATS, paths


def at(events, text):
    """The position of the first event that holds this text."""
    return next(n for n, event in enumerate(events) if text in str(event))


def drop(*texts):
    return lambda events: [event for event in events if not any(text in str(event) for text in texts)]


def drop_first(text):
    def edit(events):
        del events[at(events, text)]

    return edit


def repeat(text):
    return lambda events: events.insert(at(events, text), events[at(events, text)])


def move(text, after):
    def edit(events):
        moved = events.pop(at(events, text))
        events.insert(at(events, after) + 1, moved)

    return edit


def put(path, value, within=None):
    """Sets a field of the reply, or of the first event that holds `within`."""

    def edit(data):
        *steps, last = paths.parse(path)
        node = data[at(data, within)] if within else data
        for step in steps:
            node = node[step]
        node[last] = value

    return edit


def swap(format, old, new, times=-1):
    """Edits the stream's text."""
    return lambda events: FORMATS[format].framing.encode(events).decode().replace(old, new, times)


def shift(field):
    return lambda events: [e | {field: e[field] + 1} if field in e else e for e in events]


def _framing(format, *, named):
    def text(events):
        return FORMATS[format].framing.encode(events).decode()

    yield "stream.not-json", "stream", lambda events: events.insert(1, "<html>")
    yield "stream.last-line", "stream", lambda events: text(events)[:-1]
    yield "reply-call-id-repeated", "stream", swap(format, "call_Rome", "call_Oslo")
    if named:
        yield "stream.event-name", "stream", swap(format, "event: ", ": ")
        yield "reply-call-id-empty", "stream", swap(format, "call_Rome", "")


def _new_chunk_ids(events):
    return [e | {"id": f"chatcmpl-{n}"} if isinstance(e, dict) else e for n, e in enumerate(events)]


def _restate(events):
    put("choices[0].delta.tool_calls[0].function.arguments", '{"city": "Oslo"}', '"Oslo"}')(events)


def _renumbered(edit):
    def run(events):
        return [event | {"sequence_number": n} for n, event in enumerate(edit(events) or events)]

    return run


_CITATION = {
    "type": "url_citation",
    "url": "https://example.com",
    "title": "A",
    "start_index": 0,
    "end_index": 7,
}
_CHAT = [
    ("stream.unterminated", drop("[DONE]")),
    ("stream.unterminated", lambda events: events[:3]),
    ("stream.empty", lambda events: events[-1:]),
    ("stream.after-done", move("total_tokens", after="[DONE]")),
    ("stream.id-changes", _new_chunk_ids),
    ("stream.role-missing", swap("chat", '"role":"assistant",', "")),
    ("stream.role-repeated", put("choices[0].delta.role", "assistant", "Looking")),
    ("stream.finish-missing", drop("'finish_reason': 'tool_calls'")),
    ("stream.after-finish", move(" now.", after="'finish_reason': 'tool_calls'")),
    ("stream.after-finish", move("'finish_reason': 'tool_calls'", after='"Oslo"}')),
    ("stream.finish-repeated", repeat("'finish_reason': 'tool_calls'")),
    ("stream.choice-index", swap("chat", '"choices":[{"index":0', '"choices":[{"index":1')),
    ("stream.call-index", swap("chat", '"tool_calls":[{"index":1', '"tool_calls":[{"index":2')),
    ("stream.call-unnamed", swap("chat", '"id":"call_Oslo",', "")),
    ("stream.call-untyped", swap("chat", '"type":"function",', "")),
    ("stream.call-renamed", swap("chat", '"tool_calls":[{"index":1', '"tool_calls":[{"index":0')),
    ("stream.usage-chunk", move("total_tokens", after=" now.")),
    ("stream.arguments-restated", _restate),
]
_RESPONSES = [
    ("stream.unterminated", drop("response.completed")),
    ("stream.created-first", drop("response.created", "response.in_progress")),
    ("stream.created-repeated", _renumbered(repeat("response.created"))),
    ("stream.sequence-number", lambda events: [event | {"sequence_number": 0} for event in events]),
    ("stream.after-end", _renumbered(repeat("response.completed"))),
    ("stream.end-status", put("response.status", "incomplete", "response.completed")),
    ("stream.end-bare", put("response.status", None, "response.completed")),
    ("stream.item-overlap", _renumbered(move("output_item.done", after="content_part.added"))),
    ("stream.id-changes", put("response.id", "resp_other", "response.completed")),
    ("stream.id-changes", swap("responses", '"item_id":"msg_', '"item_id":"msg_other')),
    ("stream.item-index", shift("output_index")),
    ("stream.item-index", swap("responses", '"output_index":3', '"output_index":2')),
    ("stream.item-not-added", drop("output_item.added")),
    ("stream.item-after-done", _renumbered(move(" now.", after="'call_Oslo'"))),
    ("stream.item-left-open", drop("output_item.done")),
    ("stream.call-status", swap("responses", '"status":"completed","call_id"', '"call_id"')),
    ("stream.delta-type", swap("responses", "output_text.delta", "function_call_arguments.delta")),
    ("stream.part-index", shift("content_index")),
    ("stream.part-not-added", drop("content_part.added")),
    ("stream.part-order", drop("content_part.done")),
    ("stream.done-missing", drop("output_text.done", "function_call_arguments.done")),
    ("stream.annotation-missing", put("item.content[0].annotations", [_CITATION], "'completed', 'role'")),
    ("stream.repeat-differs", put("part.text", "Other.", "content_part.done")),
    ("stream.snapshot-disagrees", put("response.output", [], "response.completed")),
    ("stream.snapshot-disagrees", put("item.arguments", "{}", "'completed', 'call_id': 'call_Oslo'")),
]
_MESSAGES = [
    ("stream.unterminated", drop("message_stop")),
    ("stream.start-first", drop("message_start")),
    ("stream.start-repeated", repeat("message_start")),
    ("stream.message-delta-missing", drop("message_delta")),
    ("stream.late-block", move("message_delta", after="'content_block_stop', 'index': 2")),
    ("stream.after-stop", lambda events: events.append(events[at(events, " now.")])),
    ("stream.after-end", repeat("message_stop")),
    ("stream.block-index", shift("index")),
    ("stream.delta-type", put("delta", {"type": "thinking_delta", "thinking": "Looking"}, "Looking")),
    ("stream.block-not-started", drop_first("'type': 'text'")),
    ("stream.block-after-stop", move(" now.", after="'content_block_stop', 'index': 1")),
    ("stream.block-left-open", drop("content_block_stop")),
    ("stream.block-overlap", move("'content_block_stop', 'index': 1", after="call_Oslo")),
]
_GEMINI = [
    ("stream.unterminated", swap("gemini", '"finishReason":"STOP",', "")),
    ("stream.event-name", swap("gemini", "data: ", "event: chunk\ndata: ")),
    ("stream.framing", swap("gemini", "data: ", ": keep-alive\n\ndata: ")),
    ("stream.after-finish", move(" now.", after="STOP")),
]
_INTERACTIONS = [
    ("stream.unterminated", drop("interaction.completed")),
    ("stream.created-first", drop("interaction.created")),
    ("stream.created-repeated", repeat("interaction.created")),
    ("stream.id-changes", put("interaction.id", "v1_other", "interaction.completed")),
    ("stream.after-end", move(" now.", after="interaction.completed")),
    ("stream.step-index", shift("index")),
    ("stream.step-index", swap("interactions", '"index":3', '"index":2')),
    ("stream.delta-type", put("step.type", "thought", "model_output")),
    ("stream.step-not-started", drop("'type': 'function_call'")),
    ("stream.step-after-stop", move(" now.", after="'step.stop', 'index': 1")),
    ("stream.step-left-open", drop("step.stop")),
    ("stream.step-overlap", move("'step.stop', 'index': 1", after="call_Oslo")),
    (
        "stream.snapshot-disagrees",
        put(
            "interaction.steps",
            [{"type": "model_output", "content": [{"type": "text", "text": "Other."}]}],
            "interaction.completed",
        ),
    ),
]


def _streams(format, edits, *, named):
    return [*_framing(format, named=named), *((rule, "stream", edit) for rule, edit in edits)]


def _go_on(events):
    events.append(events[0])


def _fail_then_complete(events):
    events[-1:] = [{"type": "error", "code": "server_error", "message": "Busy", "param": None}, events[-1]]


def _as_bytes(edit):
    framing = FORMATS["converse"].framing
    return lambda events: framing.to_text(edit(framing.encode(events), framing))


def _untyped(stream, framing):
    return framing.edited(stream, lambda text: b"other" if text == b"event" else text)


_CONVERSE = {
    "unterminated": drop("messageStop", "metadata"),
    "not-json": lambda events: events.insert(2, "Looking"),
    "last-line": _as_bytes(lambda stream, _: stream + b"\0"),
    "frame": _as_bytes(lambda stream, _: stream.replace(b"Looking", b"Cooking")),
    "message-type": _as_bytes(_untyped),
    "start-first": drop("messageStart"),
    "start-repeated": repeat("messageStart"),
    "after-stop": move(" now.", "messageStop"),
    "after-end": repeat("metadata"),
    "metadata-missing": drop("metadata"),
    "metadata-early": move("messageStop", "metadata"),
    "block-index": drop("'contentBlockIndex': 0"),
    "block-restarted": repeat("call_Oslo"),
    "call-not-started": drop("call_Oslo"),
    "block-after-stop": move(" now.", "call_Oslo"),
    "call-left-open": drop("'contentBlockStop': {'contentBlockIndex': 3"),
    "block-left-open": drop("'contentBlockStop': {'contentBlockIndex': 1"),
    "delta-type": put("contentBlockDelta.delta", {"text": "Hm."}, "signature"),
}


EDITS = {
    "converse": [
        *((f"stream.{rule}", "stream", edit) for rule, edit in _CONVERSE.items()),
        ("usage-total", "response", put("usage.totalTokens", 1)),
        ("reply-call-id", "response", put("output.message.content[2].toolUse.toolUseId", "call|1")),
        ("reply-call-id-empty", "response", put("output.message.content[2].toolUse.toolUseId", "")),
        (
            "reply-call-id-repeated",
            "response",
            put("output.message.content[2].toolUse.toolUseId", "call_Rome"),
        ),
    ],
    "chat": [
        *_streams("chat", _CHAT, named=False),
        ("stream.after-error", "failed", _go_on),
        ("reply-time", "response", put("created", 1_700_000_000_000)),
        ("reply-finish-reason", "response", put("choices[0].finish_reason", "function_call")),
        ("reply-call-id-empty", "response", put("choices[0].message.tool_calls[1].id", "")),
        ("usage-total", "response", put("usage.total_tokens", 1)),
        ("usage-share", "response", put("usage.prompt_tokens_details.cached_tokens", 99)),
    ],
    "responses": [
        *_streams("responses", _RESPONSES, named=True),
        ("usage-total", "response", put("usage.total_tokens", 1)),
        ("usage-share", "response", put("usage.input_tokens_details.cached_tokens", 99)),
        ("stream.after-end", "stream", _renumbered(_fail_then_complete)),
        ("reply-time", "response", put("created_at", 1_700_000_000_000)),
        ("reply-item-status", "response", put("output[2].status", "incomplete")),
        ("reply-item-status", "stream", swap("responses", '"completed","call_id"', '"incomplete","call_id"')),
        ("reply-item-id-prefix", "stream", swap("responses", '"fc_', '"item_')),
        ("reply-call-without-item-id", "stream", swap("responses", '"id":"fc_2",', "")),
        ("reply-item-id-repeated", "stream", swap("responses", '"fc_3"', '"fc_2"')),
    ],
    "messages": [
        *_streams("messages", _MESSAGES, named=True),
        ("error-type", "error", put("error.type", "api_error")),
        ("usage-share", "response", put("usage.output_tokens_details.thinking_tokens", 99)),
        ("reply-call-id", "stream", swap("messages", "call_Rome", "functions.weather:1")),
    ],
    "gemini": [
        *_streams("gemini", _GEMINI, named=False),
        ("stream.after-error", "failed", _go_on),
        ("reply-role", "stream", swap("gemini", '"role":"model",', "")),
        ("reply-part-empty", "response", lambda reply: reply["candidates"][0]["content"]["parts"].append({})),
        ("error-type", "error", put("error.status", "INTERNAL")),
        ("usage-total", "response", put("usageMetadata.totalTokenCount", 1)),
        ("usage-share", "response", put("usageMetadata.cachedContentTokenCount", 99)),
    ],
    "interactions": [
        *_streams("interactions", _INTERACTIONS, named=True),
        ("usage-total", "response", put("usage.total_tokens", 1)),
        ("error-type", "error", put("error.code", "api_error")),
        ("reply-time", "response", put("created", "1790000000")),
        ("usage-share", "response", put("usage.total_cached_tokens", 99)),
    ],
}
