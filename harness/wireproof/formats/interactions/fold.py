"""Folds Interactions events into an interaction."""

from copy import deepcopy

from wireproof.core.findings import Rule
from wireproof.core.paths import Path
from wireproof.core.payload import Event, Json
from wireproof.formats.base import reader
from wireproof.formats.base.folding import (
    Fold,
    append_text,
    as_object,
    data_of,
    index_in,
    list_in,
    objects,
    update,
)
from wireproof.formats.interactions.read import MEDIA

SNAPSHOT_AGREES = Rule(
    "interactions.stream.snapshot-disagrees",
    "must",
    "If `interaction.completed` lists steps, they hold the text that was streamed.",
    "Google's own streams list none. A client that finds some reads them as the whole reply.",
)


def fold(events: list[Event]) -> Fold:
    result = Fold()
    steps: list[Json] = []
    slots: dict[int, int] = {}
    for number, event in data_of(events):
        index = index_in(event, "index", -1)
        match event.get("event_type") or ("error" if "error" in event else None):
            case "interaction.created":
                update(result.body, as_object(event.get("interaction")), "status")
                result.trace((), (number, "interaction"))
            case "interaction.completed":
                _complete(result, steps, as_object(event.get("interaction")), number)
            case "step.start":
                slots[index] = len(steps)
                steps.append(deepcopy(as_object(event.get("step"))))
                result.trace(("steps", slots[index]), (number, "step"))
            case "step.delta" if index in slots:
                delta = as_object(event.get("delta"))
                result.trace(("steps", slots[index], *_apply(steps[slots[index]], delta)), (number, "delta"))
            case "error":
                result.fail(number, event)
            case "interaction.status_update" | "step.stop" | "step.delta":
                pass
            case other:
                result.keep_unknown(number, other, event)
    for step in steps:
        if fragments := step.pop("argument_fragments", None):
            step["arguments"] = reader.arguments(fragments)
    result.body["steps"] = steps
    return result


def _complete(result: Fold, steps: list[Json], interaction: Json, number: int) -> None:
    update(result.body, interaction)
    result.trace((), (number, "interaction"))
    result.ended = True
    if interaction.get("steps") and _answer(interaction["steps"]) != _answer(steps):
        result.conflicts.append(SNAPSHOT_AGREES.at((number, "interaction", "steps")))
    if not steps:  # a server that says it all here
        steps += [deepcopy(step) for _, step in objects(interaction.get("steps"))]


def _answer(steps: object) -> str:
    outputs = (step for _, step in objects(steps) if step.get("type") == "model_output")
    return "".join(str(part.get("text", "")) for step in outputs for _, part in objects(step.get("content")))


def _apply(step: Json, delta: Json) -> Path:
    """Adds a delta to its step, and returns where in the step it went."""
    match delta.get("type"):
        case "text":
            return _add(step, "content", delta)
        case "thought_summary":
            return _add(step, "summary", as_object(delta.get("content")))
        case "text_annotation_delta":
            place = _add(step, "content", {"type": "text", "text": ""})
            list_in(step["content"][-1], "annotations").extend(list_in(dict(delta), "annotations"))
            return place
        case "arguments_delta":
            append_text(step, "argument_fragments", delta.get("arguments"))
        case str(kind) if kind in MEDIA:
            return _add(step, "content", delta)
        case _:
            update(step, delta, "type")
    return ()


def _add(step: Json, name: str, content: Json) -> Path:
    contents = list_in(step, name)
    if contents and content.get("type") == as_object(contents[-1]).get("type") == "text":
        append_text(contents[-1], "text", content.get("text"))
        update(contents[-1], content, "text")
    else:
        contents.append(deepcopy(content))
    return name, len(contents) - 1
