"""A conversation as Messages writes it, for the application contract."""

from wirerelay.codec.native import Native, UsageFields
from wirerelay.formats.shared import given
from wirerelay.model.names import Json
from wirerelay.model.reply import merge_raw
from wirerelay.wire.arguments import joined_object

_BLOCK_TEXTS = ("text", "thinking", "content")


def fold(events: list[Json]) -> Json:
    reply: Json = {}
    blocks: dict[int, Json] = {}
    for event in events:
        match event.get("type"):
            case "message_start":
                reply |= event["message"]
                reply["usage"] = given(reply.get("usage"), "output_tokens")  # only the last count is whole
            case "content_block_start":
                blocks[event["index"]] = event["content_block"]
            case "content_block_delta":
                _continue_block(blocks[event["index"]], event["delta"])
            case "message_delta":
                reply |= given(event.get("delta"))
                reply["usage"] = merge_raw(reply.get("usage") or {}, event.get("usage") or {})
    for block in blocks.values():
        if any(fragments := block.pop("partial_json", [])):
            block["input"] = joined_object(fragments)
    return reply | {"content": [*(reply.get("content") or ()), *blocks.values()]}


def _continue_block(block: Json, delta: Json) -> None:
    for name, piece in given(delta, "type").items():
        if name == "citation":
            block["citations"] = [*(block.get("citations") or ()), piece]
        elif name == "partial_json":
            block.setdefault(name, []).append(piece)
        else:
            block[name] = (block.get(name) or "") + piece if name in _BLOCK_TEXTS else piece


def _items(reply: Json) -> list[Json]:
    """Anthropic sends empty text blocks, and refuses them."""
    blocks = [block for block in reply.get("content") or () if block.get("text") != ""]
    return [{"role": "assistant", "content": blocks}] if blocks else []


def _began_signed(items: list[Json]) -> bool:
    opening: list[Json] = []
    for item in reversed(items):
        blocks = item["content"] if isinstance(item["content"], list) else []
        if item["role"] == "assistant":
            opening = blocks
        elif item["role"] == "user" and not (blocks and blocks[0].get("type") == "tool_result"):
            break
    return any(block.get("signature") or block.get("type") == "redacted_thinking" for block in opening)


NATIVE = Native(
    began_signed=_began_signed,
    fold=fold,
    usage_fields=UsageFields(("input_tokens",), ("output_tokens",)),
    items=_items,
    lacks=("stateful_continuation", "json_mode", "audio_input", "video_input", "image_output"),
)
