"""A model of what Codex demands of a Responses stream. Codex itself is not run.

The demands are those of the serde types in openai/codex: codex-rs/codex-api/src/sse/responses.rs and
codex-rs/protocol/src/models.rs. It builds a turn from `output_item.done` events, and skips an
item that it cannot parse.
"""

from internals import FORMATS

_ITEMS = {
    "message": {"role": str, "content": [{"type": str, "text": str}]},
    "function_call": {"call_id": str, "name": str, "arguments": str},
    "reasoning": {"summary": [{"type": str, "text": str}]},
}
_USAGE = {"input_tokens": int, "output_tokens": int, "total_tokens": int}
_DETAILS = {
    "input_tokens_details": {"cached_tokens": int},
    "output_tokens_details": {"reasoning_tokens": int},
}


def _fits(value, shape):
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_fits(value.get(name), each) for name, each in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(each, shape[0]) for each in value)
    return isinstance(value, shape)


def _ends(response):
    if not _fits(response, {"id": str}):
        return False
    usage = response.get("usage")
    return usage is None or (
        _fits(usage, _USAGE)
        and all(usage.get(name) is None or _fits(usage[name], shape) for name, shape in _DETAILS.items())
    )


def read(reply):
    items = {kind: [] for kind in _ITEMS}
    for event in FORMATS["responses"].framing.data(reply.body):
        if (
            _fits(event, {"type": str, "item": {"type": str}})
            and event["type"] == "response.output_item.done"
        ):
            item = event["item"]
            if _fits(item, _ITEMS.get(item["type"], ())):
                items[item["type"]].append(item)
        elif _fits(event, {"type": str}) and event["type"] == "response.completed":
            if not _ends(event.get("response")):
                break
            return {
                "text": "".join(part["text"] for item in items["message"] for part in item["content"]),
                "calls": [
                    [item["call_id"], item["name"], item["arguments"]] for item in items["function_call"]
                ],
                "reasoning": len(items["reasoning"]),
            }
    return {"raised": "the stream ends without a response.completed that parses"}
