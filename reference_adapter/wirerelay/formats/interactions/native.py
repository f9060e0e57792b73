"""A conversation as Interactions writes it, for the application contract."""

from collections.abc import Iterator

from wirerelay.codec.native import Native, UsageFields
from wirerelay.formats.google_shared.replies import REFUSALS
from wirerelay.formats.shared import add_content, given
from wirerelay.model.names import Json, Path
from wirerelay.wire.arguments import joined_object
from wirerelay.wire.schemas import subschemas

_ECHOED_STEPS = ("user_input", "system_input", "function_result")
_IGNORED = frozenset(
    (
        *("minLength", "maxLength", "minProperties", "maxProperties"),
        *("uniqueItems", "contains", "minContains", "maxContains"),
    )
)


def fold(events: list[Json]) -> Json:
    reply: Json = {}
    steps: dict[int, Json] = {}
    for event in events:
        reply |= given(event.get("interaction"))
        match event.get("event_type"):
            case "step.start":
                steps[event["index"]] = event["step"]
            case "step.delta":
                _continue_step(steps[event["index"]], event["delta"])
    for step in steps.values():
        if any(fragments := step.pop("fragments", [])):
            step["arguments"] = joined_object(fragments)
    return reply | {"steps": list(steps.values()) or reply.get("steps") or []}


def _continue_step(step: Json, delta: Json) -> None:
    match delta.get("type"):
        case "text" | "image" | "audio" | "video" | "document":
            add_content(step.setdefault("content", []), delta)
        case "thought_summary":
            add_content(step.setdefault("summary", []), delta["content"])
        case "text_annotation_delta":
            add_content(step.setdefault("content", []), {"type": "text", "text": ""})
            step["content"][-1].setdefault("annotations", []).extend(delta.get("annotations") or ())
        case "arguments_delta":
            step.setdefault("fragments", []).append(delta.get("arguments") or "")
        case _:
            step |= given(delta, "type")


def _unenforced(schema: Json) -> Iterator[tuple[Path, str]]:
    for at, part in subschemas(schema):
        yield from (((*at, key), f"interactions does not enforce `{key}`") for key in part if key in _IGNORED)


NATIVE = Native(
    fold=fold,
    usage_fields=UsageFields(("total_input_tokens",), ("total_output_tokens",), ("total_tokens",)),
    items=lambda reply: [step for step in reply.get("steps") or () if step.get("type") not in _ECHOED_STEPS],
    refusal_codes=REFUSALS,
    handle_field="previous_interaction_id",
    retention_days=1,  # the paid tier keeps 55, which a profile can say
    lacks=("caching", "mid_conversation_system"),
    unenforced=_unenforced,
)
