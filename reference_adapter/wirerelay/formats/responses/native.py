"""A conversation as Responses writes it, for the application contract."""

from wirerelay.codec.native import Native, UsageFields
from wirerelay.model.names import Json


def fold(events: list[Json]) -> Json:
    reply: Json = next((event["response"] for event in reversed(events) if "response" in event), {})
    items = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
    return reply | {"output": reply.get("output") or items}


NATIVE = Native(
    fold=fold,
    usage_fields=UsageFields(("input_tokens",), ("output_tokens",), ("total_tokens",)),
    items=lambda reply: list(reply.get("output") or ()),
    reasoning_fields=lambda: {
        "include": ["reasoning.encrypted_content"]
    },  # a snapshot outlives what is stored
    handle_field="previous_response_id",
    retention_days=30,
    lacks=("caching", "audio_input", "video_input"),
    has_developer_role=True,
)
