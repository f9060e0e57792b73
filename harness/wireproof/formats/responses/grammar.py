"""The order of a Responses stream's events."""

from collections import Counter
from collections.abc import Hashable

from wireproof.core.findings import Finding
from wireproof.core.paths import Path
from wireproof.core.payload import DONE, Event, Json, Payload
from wireproof.formats.base.folding import as_object, objects
from wireproof.formats.base.grammar import ANY, START, Grammar, StreamRules, Table, index_at, text_at
from wireproof.formats.responses.fold import GROWING, LIFECYCLE, TERMINAL, WHOLE_CALLS
from wireproof.formats.responses.repeats import Repeats

_SDK = "`openai/lib/streaming/responses/_responses.py`"
_RECORDED = "every recorded stream of OpenAI"

RULES = StreamRules("responses", "`response.completed`, `response.incomplete` or `response.failed`")
EVENT_NAME = RULES.should(
    "event-name", "An event's `event:` line is its `type`", f"{_RECORDED}; the SDK reads only the data"
)
SEQUENCE = RULES.should("sequence-number", "`sequence_number` rises", f"{_RECORDED}; clients resume by it")
CREATED_FIRST = RULES.must("created-first", "`response.created` comes first", f"{_SDK} raises")
CREATED_REPEATED = RULES.should("created-repeated", "`response.created` comes once", _RECORDED)
AFTER_END = RULES.must(
    "after-end",
    "A stream has one terminal event, and only `response.failed` follows an error",
    f"{_SDK} does not raise on a flat error, and keeps the last `response.completed`",
)
END_STATUS = RULES.should("end-status", "A terminal event is named after its response's `status`", _RECORDED)
END_BARE = RULES.should(
    "end-bare",
    "A terminal event's response has a `status`, and one that failed has its `error`",
    f"{_RECORDED}; Codex reads a failure's cause nowhere else",
)
ID_CHANGES = RULES.must("id-changes", "A response and each of its items keep their ids", f"{_SDK} raises")
ITEM_INDEX = RULES.must(
    "item-index",
    "Each item takes the next `output_index`, from 0",
    f"{_SDK} raises on one used twice, and OpenAI's Node SDK indexes a list with it",
)
ITEM_NOT_ADDED = RULES.must(
    "item-not-added",
    "An item is added before its deltas and its `done`",
    'OpenAI\'s Node SDK raises "missing output at index"',
)
ITEM_AFTER_DONE = RULES.must(
    "item-after-done",
    "Nothing of an item follows its `done`",
    "clients run a call at each `done`, as it stands",
)
ITEM_LEFT_OPEN = RULES.must(
    "item-left-open",
    "Every item but a hosted tool's is done before `response.completed`",
    "clients run a call only at its `done`; dd6b3dd0c03f leaves hosted items open",
)
ITEM_OVERLAP = RULES.should(
    "item-overlap",
    "No other item is added or done between an item's start and a delta of its words",
    f"{_RECORDED}; Codex has one active item, and drops the deltas that come while it has none",
)
CALL_STATUS = RULES.must(
    "call-status",
    "A `function_call` item has a `status` when it is done",
    "the AI SDK raises, though OpenAI's types make it optional",
)
DELTA_TYPE = RULES.must("delta-type", "A delta is of its item's and its part's type", f"{_SDK} asserts it")
PART_INDEX = RULES.must(
    "part-index",
    "Each part of a message takes the next `content_index`, from 0",
    f"{_SDK} indexes a list with it",
)
PART_NOT_ADDED = RULES.must("part-not-added", "A message's part is added before its deltas", f"{_SDK} raises")
PART_ORDER = RULES.should(
    "part-order", "Every part, of reasoning too, is added, continued and done, once", _RECORDED
)
DONE_MISSING = RULES.should(
    "done-missing",
    "A text, a call's arguments and code each have their own `done` event after their deltas",
    f"{_RECORDED}; {_SDK} hands over a parsed text there",
)
ANNOTATION_MISSING = RULES.should(
    "annotation-missing",
    "A streamed text's annotations each have a `response.output_text.annotation.added`",
    f"{_RECORDED}; the AI SDK takes its sources from these events alone",
)
REPEAT_DIFFERS = RULES.should(
    "repeat-differs", "An event that repeats an item, a part or an annotation says the same of it", _RECORDED
)

STREAM = Table(
    ("erred", "response.failed", "failed"),
    ("ended | failed | erred", "error | " + DONE, ANY),
    ("ended | failed | erred", ANY, ANY, AFTER_END),
    ("dropped", ANY, "dropped"),
    (ANY, DONE, "dropped"),  # the SDK stops reading
    (ANY, "error", "erred"),
    (START, "response.created", "open"),
    (START, "progress", "open", CREATED_FIRST),
    (START, "response.completed | response.incomplete | response.failed", "ended", CREATED_FIRST),
    ("open", "response.created", "open", CREATED_REPEATED),
    ("open", "response.completed | response.incomplete", "ended"),
    ("open", "response.failed", "failed"),
)
ITEM = Table(
    (START, "added", "open"),
    (START, "hosted", "running"),
    (START, "delta", "open", ITEM_NOT_ADDED),
    (START, "done", "done", ITEM_NOT_ADDED),
    ("open | running", "done", "done"),
    ("open", "end", "done", ITEM_LEFT_OPEN),
    (ANY, "added | hosted", "open", ITEM_INDEX),
    ("done", "delta | done", "done", ITEM_AFTER_DONE),
)
MESSAGE_PART = Table(
    (START, "added", "open"),
    (START, "delta", "open", PART_NOT_ADDED),
    ("open", "done", "done"),
    ("open | done", "added", "open", PART_INDEX),
    ("open", "end", "done", PART_ORDER),
    (START + " | done", "delta | done", "done", PART_ORDER),
)
REASONING_PART = Table(
    (START, "added", "open"),
    ("open", "delta", "open"),
    ("open", "done", "done"),
    ("done", "end", "done"),
    (ANY, ANY, ANY, PART_ORDER),
)

_DUE_AT_END = {**dict.fromkeys(TERMINAL, ("status",)), "response.failed": ("status", "error")}
_OWN_ITEMS = ("message", "reasoning", "function_call", "custom_tool_call")
_ITEM_TYPES = {
    "output_text": "message",
    "refusal": "message",
    "reasoning_text": "reasoning",
    "summary_text": "reasoning",
}
_PARTS = {"response.content_part": "content_index", "response.reasoning_summary_part": "summary_index"}


class ResponsesGrammar(Grammar):
    rules, stream, endings = RULES, STREAM, ("ended", "failed", "erred")

    def __init__(self) -> None:
        super().__init__()
        self._sequence = -1
        self._types: dict[Hashable, str] = {}  # of items and of parts
        self._parts: Counter[int] = Counter()
        self._active: int | None = None  # the item that was added last, until any is done
        self._repeats = Repeats()

    def check(self, stream: Payload, events: list[Event]) -> list[Finding]:
        """Events that are out of order have nothing to agree with."""
        found = super().check(stream, events)
        echoes = (DONE_MISSING.id, ANNOTATION_MISSING.id, REPEAT_DIFFERS.id, ITEM_OVERLAP.id)
        is_broken = any(each.level == "must" for each in found)
        return [each for each in found if not (is_broken and each.rule in echoes)]

    def read(self, event: Json) -> None:
        if (sequence := index_at(event, "sequence_number")) is not None:
            if sequence <= self._sequence:
                self.report(SEQUENCE, ("sequence_number",))
            self._sequence = sequence
        kind = text_at(event, "type")
        if kind in LIFECYCLE:
            self._read_response(kind, as_object(event.get("response")))
        elif kind == "error" or event.get("error"):
            self.step(STREAM, "error")
        elif (index := index_at(event, "output_index")) is not None:
            self.step(STREAM, "progress")
            if not self.has_ended:
                self._read_output(kind, index, event)

    def read_name(self, name: str | None, event: Json) -> None:
        if text_at(event, "type") not in ("", name):
            self.report(EVENT_NAME)

    def _read_response(self, kind: str, response: Json) -> None:
        self.keep_same(ID_CHANGES, "response", response.get("id"), ("response", "id"))
        if kind in TERMINAL and text_at(response, "status") not in ("", kind.removeprefix("response.")):
            self.report(END_STATUS, ("response", "status"))
        for name in _DUE_AT_END.get(kind, ()):
            if not response.get(name):
                self.report(END_BARE, ("response", name))
        if kind in ("response.completed", "response.incomplete") and not self.has_ended:
            for place in self._repeats.read_final(response):
                self.report(REPEAT_DIFFERS, place)
        if kind == "response.completed" and not self.has_ended:
            for position, item in objects(response.get("output")):
                self._read_call_id(item, ("response", "output", position, "id"))
            for table in (ITEM, MESSAGE_PART, REASONING_PART):
                self.step_all(table, "end")
        self.step(STREAM, kind if kind in ("response.created", *TERMINAL) else "progress")

    def _read_output(self, kind: str, index: int, event: Json) -> None:
        subject, _, move = kind.rpartition(".")
        for place in self._repeats.read(subject, move, index, event):
            self.report(REPEAT_DIFFERS, place)
        if kind == "response.output_item.done":
            if missing := self._repeats.unclosed(index):
                self.report(DONE_MISSING, message=f"the item's deltas are not followed by `{missing}`")
            for place in self._repeats.unannounced(index):
                self.report(ANNOTATION_MISSING, place)
        if subject == "response.output_item" and move in ("added", "done"):
            self._read_item(move, index, as_object(event.get("item")))
        elif subject in _PARTS or subject in GROWING:
            self.step(ITEM, "delta", index, ("output_index",))
            if self.state(ITEM, index) == "done" or index not in self._types:
                return
            self.keep_same(ID_CHANGES, index, event.get("item_id"), ("item_id",))
            if subject in GROWING and GROWING[subject][0] and move == "delta" and index != self._active:
                self.report(ITEM_OVERLAP, ("output_index",))
            if subject in GROWING:
                self._read_delta(index, event, *GROWING[subject])
            elif move in ("added", "done"):
                self._read_part(move, index, _PARTS[subject], event)

    def _read_item(self, move: str, index: int, item: Json) -> None:
        is_new, due = self.state(ITEM, index) == START, len(self.subjects(ITEM))
        if is_new and index != due:
            self.report(ITEM_INDEX, ("output_index",), f"{ITEM_INDEX.summary}: {due} was due")
        self._active = index if move == "added" else None
        is_hosted = text_at(item, "type") not in _OWN_ITEMS and not _runs_on_client(item)
        self.step(ITEM, "hosted" if is_hosted and move == "added" else move, index, ("output_index",))
        if is_new or move == "done":
            self.keep_same(ID_CHANGES, index, item.get("id"), ("item", "id"))
        self._read_call_id(item, ("item", "id"))
        if move == "done" and item.get("type") == "function_call" and item.get("status") is None:
            self.report(CALL_STATUS, ("item",))
        if move == "added":
            self._types[index] = text_at(item, "type")
            # A part that the item brings along needs no announcement.
            for _ in objects(item.get("content")) if is_new else ():
                self.subjects(MESSAGE_PART)[index, "content_index", self._parts[index]] = "given"
                self._parts[index] += 1

    def _read_call_id(self, item: Json, at: Path) -> None:
        """The SDK finds a call in the final response by its `call_id`, and compares the item ids."""
        if call_id := text_at(item, "call_id"):
            self.keep_same(ID_CHANGES, (text_at(item, "type"), call_id), item.get("id"), at)

    def _read_delta(self, index: int, event: Json, parts: str, kind: str, _field: str) -> None:
        index_name, part_type = (f"{parts}_index", kind) if parts else ("", "")
        item_type = _ITEM_TYPES.get(kind, kind)
        part = (index, index_name, index_at(event, index_name))
        if self._types[index] not in ("", item_type) or self._types.get(part, "") not in ("", part_type):
            self.report(DELTA_TYPE, ("type",))
        elif index_name:
            self._read_part("delta", index, index_name, event)

    def _read_part(self, move: str, index: int, index_name: str, event: Json) -> None:
        if (position := index_at(event, index_name)) is None:
            return
        part = (index, index_name, position)
        table = MESSAGE_PART if self._types[index] == "message" else REASONING_PART
        if table is MESSAGE_PART and move != "done" and self.state(table, part) == START:
            if move == "added" and position != self._parts[index]:
                self.report(PART_INDEX, (index_name,), f"{PART_INDEX.summary}: {self._parts[index]} was due")
            self._parts[index] += 1
        if move == "added":
            self._types[part] = text_at(event.get("part"), "type")
        self.step(table, move, part, (index_name,))


def _runs_on_client(item: Json) -> bool:
    """OpenAI can also run a shell in its own container, and a search for tools on its own servers."""
    is_local = text_at(item.get("environment"), "type") in ("", "local")
    return item.get("execution") == "client" or (item.get("type") in WHOLE_CALLS and is_local)
