"""A conversation as Converse writes it, for the application contract."""

from collections import defaultdict

from wirerelay.codec.native import Native, UsageFields
from wirerelay.formats.converse.media import joined_bytes
from wirerelay.formats.shared import given
from wirerelay.model.names import Json
from wirerelay.wire.arguments import joined_object


def fold(events: list[Json]) -> Json:
    reply: Json = {}
    pieces: defaultdict[int, defaultdict[str, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for event in events:
        reply |= given(event.get("messageStop") or event.get("metadata"), "p")
        if block := event.get("contentBlockStart") or event.get("contentBlockDelta"):
            for kind, piece in given(block.get("start") or block.get("delta")).items():
                pieces[block.get("contentBlockIndex", 0)][kind].append(piece)
    content = [_block(found) for found in pieces.values()]
    return reply | {"output": {"message": {"role": "assistant", "content": content}}}


def _block(pieces: Json) -> Json:
    match pieces:
        case {"toolUse": [start, *deltas]}:
            fragments = [delta.get("input", "") for delta in deltas]
            return {"toolUse": start | {"input": joined_object(fragments) if any(fragments) else {}}}
        case {"toolResult": [start, *deltas]}:
            return {"toolResult": start | {"content": [block for delta in deltas for block in delta]}}
        case {"image": [start, *deltas]}:
            data = [piece for delta in deltas if (piece := given(delta.get("source")).get("bytes"))]
            whole = {"source": {"bytes": joined_bytes(data, ())}} if len(data) > 1 else {}
            return {"image": start | (deltas[-1] if deltas else {}) | whole}
        case {"reasoningContent": deltas}:
            text, signature, redacted = (
                "".join(delta.get(name) or "" for delta in deltas)
                for name in ("text", "signature", "redactedContent")
            )
            said = {"text": text} | ({"signature": signature} if signature else {})
            return {
                "reasoningContent": {"redactedContent": redacted} if redacted else {"reasoningText": said}
            }
    words = {"text": "".join(pieces.get("text", ()))}
    return (
        {"citationsContent": {"content": [words], "citations": pieces["citation"]}}
        if "citation" in pieces
        else words
    )


def _items(reply: Json) -> list[Json]:
    """Bedrock sends blank text blocks, and refuses them."""
    message = reply["output"].get("message") or {}
    blocks = [block for block in message.get("content") or () if block.get("text", "_").strip()]
    return [{"role": "assistant", "content": blocks}] if blocks else []


def _began_signed(items: list[Json]) -> bool:
    opening: list[Json] = []
    for item in reversed(items):
        if item["role"] == "assistant":
            opening = item["content"]
        elif item["role"] == "user" and "toolResult" not in item["content"][0]:
            break
    thoughts = (block["reasoningContent"] for block in opening if "reasoningContent" in block)
    return any(said.get("redactedContent") or said["reasoningText"].get("signature") for said in thoughts)


NATIVE = Native(
    began_signed=_began_signed,
    fold=fold,
    usage_fields=UsageFields(("inputTokens",), ("outputTokens",)),
    items=_items,
    lacks=("stateful_continuation", "json_mode", "image_output"),
)
