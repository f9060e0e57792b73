"""Folds Responses events into a response.

A Responses stream says everything three times: in deltas, in each finished item, and in the last
snapshot. Clients differ in which they read, so all three must agree.
"""

from copy import deepcopy

from wireproof.core.findings import Finding, Rule
from wireproof.core.paths import Path
from wireproof.core.payload import Event, Json
from wireproof.formats.base import reader
from wireproof.formats.base.folding import Fold, append_text, as_object, data_of, list_in, objects, update

SNAPSHOTS_AGREE = Rule(
    "responses.stream.snapshot-disagrees",
    "must",
    "An item's deltas, its `done` events and the final response say the same.",
    "The openai SDK shows deltas as they come, and returns the last snapshot as the final response "
    "(lib/streaming/responses/_responses.py).",
)

TERMINAL = ("response.completed", "response.incomplete", "response.failed")
LIFECYCLE = ("response.created", "response.queued", "response.in_progress", *TERMINAL)
WHOLE_CALLS = ("shell_call", "local_shell_call", "apply_patch_call")  # which have no deltas
# The subject of a delta: the item's list of parts, if any, the type of what grows, and its field.
GROWING = {
    "response.output_text": ("content", "output_text", "text"),
    "response.refusal": ("content", "refusal", "refusal"),
    "response.reasoning_text": ("content", "reasoning_text", "text"),
    "response.reasoning_summary_text": ("summary", "summary_text", "text"),
    "response.function_call_arguments": ("", "function_call", "arguments"),
    "response.custom_tool_call_input": ("", "custom_tool_call", "input"),
}


def _name_of(item: Json) -> str:
    return str(item.get("id") or item.get("call_id"))  # llama.cpp's calls have only the second


class _Output:
    def __init__(self, result: Fold) -> None:
        self.result = result
        self.items: list[Json] = []
        self.slots: dict[str, int] = {}
        self.conflicts: list[tuple[Finding, bool]] = []  # and whether each is about reasoning

    def slot_of(self, event: Json) -> int | None:
        for name in ("output_index", "item_id"):  # llama.cpp sends no indexes
            if name in event:
                return self.slots.get(str(event[name]))
        return self.slots.get(_name_of(as_object(event.get("item"))))

    def add(self, number: int, event: Json) -> None:
        item = deepcopy(as_object(event.get("item")))
        self.slots[str(event.get("output_index"))] = self.slots[_name_of(item)] = len(self.items)
        self.slots.pop("None", None)
        self.result.trace(("output", len(self.items)), (number, "item"))
        self.items.append(item)

    def finish(self, number: int, event: Json, slot: int) -> None:
        done = as_object(event.get("item"))
        self.expect(
            _gist(self.items[slot]),
            _gist(done),
            (number, "item"),
            "the item differs from its deltas",
            done.get("type") == "reasoning",
        )
        streamed, self.items[slot] = self.items[slot], deepcopy(done)
        if done.get("type") == "reasoning" and streamed.get("summary") and _gist(streamed) != _gist(done):
            self.items[slot]["summary"] = streamed["summary"]  # what the client has been shown
        self.result.trace(("output", slot), (number, "item"))

    def grow(self, number: int, event: Json, slot: int, subject: str, step: str) -> None:
        parts, part_type, name = GROWING[subject]
        target, place = (
            self.part(event, slot, parts, part_type) if parts else (self.items[slot], ("output", slot))
        )
        self.result.trace(place, (number,))
        if step == "delta":
            append_text(target, name, event.get("delta"))
            self.result.trace((*place, name), (number, "delta"))
        elif step == "done":
            said, final = ({name: node.get(name)} for node in (target, event))
            self.expect(
                _gist(said),
                _gist(final),
                (number, name),
                f"`{name}` differs from its deltas",
                "reasoning" in subject,
            )
            if not target.get(name):  # a server that sends no deltas
                append_text(target, name, event.get(name))

    def part(self, event: Json, slot: int, name: str, part_type: str) -> tuple[Json, Path]:
        parts = list_in(self.items[slot], name)
        index = event.get(f"{name}_index")
        if not isinstance(index, int) or index < 0:
            index = max(len(parts) - 1, 0)
        if index >= len(parts):
            index = len(parts)
            parts.append({"type": part_type})
        parts[index] = as_object(parts[index])
        return parts[index], ("output", slot, name, index)

    def annotate(self, number: int, event: Json, slot: int) -> None:
        part, place = self.part(event, slot, "content", "output_text")
        annotations = list_in(part, "annotations")
        self.result.trace((*place, "annotations", len(annotations)), (number, "annotation"))
        annotations.append(event.get("annotation"))

    def expect(self, streamed: object, final: object, path: Path, message: str, is_reasoning: bool) -> None:
        if streamed != final:
            self.conflicts.append((SNAPSHOTS_AGREE.at(path, message), is_reasoning))


def fold(events: list[Event]) -> Fold:
    result = Fold()
    output = _Output(result)
    for number, event in data_of(events):
        kind = str(event.get("type"))
        subject, _, step = kind.rpartition(".")
        slot = output.slot_of(event)
        if kind in LIFECYCLE:
            _snapshot(output, number, kind, as_object(event.get("response")))
        elif kind == "error" or event.get("error"):
            result.fail(number, {k: v for k, v in event.items() if k not in ("type", "sequence_number")})
        elif kind == "response.output_item.added" or (kind == "response.output_item.done" and slot is None):
            output.add(number, event)
        elif slot is None:
            if kind != "keepalive":
                result.keep_unknown(number, kind, event)
        elif kind == "response.output_item.done":
            output.finish(number, event, slot)
        elif subject in GROWING:
            output.grow(number, event, slot, subject, step)
        elif kind == "response.output_text.annotation.added":
            output.annotate(number, event, slot)
        else:  # progress of an item, which its `done` event repeats
            result.trace(("output", slot), (number,))
    result.body["output"] = output.items
    # Where OpenAI cuts a reply off, it drops an unfinished summary that it has already streamed.
    cut_off = result.body.get("status") == "incomplete"
    result.conflicts = [found for found, is_reasoning in output.conflicts if not (cut_off and is_reasoning)][
        :1
    ]
    return result


def _snapshot(output: _Output, number: int, kind: str, response: Json) -> None:
    result = output.result
    update(result.body, response, "status")
    result.trace((), (number, "response"))
    if kind not in TERMINAL:
        return
    result.ended = True
    result.body["status"] = response.get("status") or kind.removeprefix("response.")
    if kind != "response.failed":
        final = [_gist(item) for _, item in objects(response.get("output"))]
        streamed = [_gist(item) for item in output.items]
        message = "the final response does not hold what was streamed"
        output.expect(
            list(filter(any, streamed)),
            list(filter(any, final)),
            (number, "response", "output"),
            message,
            _answer(output.items) == _answer(response.get("output")),
        )
        if not output.items:  # some servers say it all here
            output.items = [item for _, item in objects(response.get("output"))]


def _answer(items: object) -> list[tuple[object, ...]]:
    return [_gist(item) for _, item in objects(items) if item.get("type") != "reasoning"]


def _gist(item: Json) -> tuple[object, ...]:
    """What a client takes from an item that deltas build."""
    parts = [item] + [part for name in ("summary", "content") for _, part in objects(item.get(name))]
    words = "".join(str(part.get(name) or "") for part in parts for name in ("text", "refusal"))
    if item.get("type") in WHOLE_CALLS:
        return (item["type"],)
    if item.get("type") not in (None, "function_call", "custom_tool_call"):
        return (words if item["type"] in ("message", "reasoning") else "",)
    given = item.get("input") or reader.arguments(item.get("arguments"))
    return words, item.get("call_id"), item.get("name"), given
