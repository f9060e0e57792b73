"""The order of a ConverseStream's events."""

from wireproof.core.findings import Finding
from wireproof.core.payload import Event, Json, Payload
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.grammar import ANY, START, Grammar, StreamRules, Table, index_at
from wireproof.formats.converse.framing import DAMAGED, ERROR, EVENT, EXCEPTION, is_exception

_RECORDED = "every recorded stream of Bedrock"
_GUIDE = "Bedrock's user guide, on ConverseStream"

RULES = StreamRules("converse", "`messageStop`")
FRAME = RULES.must(
    "frame", "Each frame is well formed, and matches its two checksums", "`botocore/eventstream.py` raises"
)
MESSAGE_TYPE = RULES.must(
    "message-type",
    "A frame's `:message-type` is `exception` for an exception, and else `event`",
    "`botocore/eventstream.py` raises by it, and AWS's JavaScript SDK refuses a frame without one",
)
START_FIRST = RULES.must(
    "start-first", "`messageStart` comes first", f"{_GUIDE}; its examples take the role there"
)
START_REPEATED = RULES.must("start-repeated", "`messageStart` comes once", _GUIDE)
AFTER_STOP = RULES.must("after-stop", "No content follows `messageStop`", _GUIDE)
AFTER_END = RULES.should("after-end", "Nothing follows an exception, or `metadata`", _RECORDED)
METADATA_MISSING = RULES.must(
    "metadata-missing", "A stream that ends well has `metadata`", f"{_RECORDED}; no other event has the usage"
)
METADATA_EARLY = RULES.should("metadata-early", "`metadata` follows `messageStop`", _RECORDED)
BLOCK_INDEX = RULES.should("block-index", "Each block takes the next index, from 0", _RECORDED)
BLOCK_RESTARTED = RULES.must("block-restarted", "A block starts once, before its deltas", _GUIDE)
NOT_STARTED = RULES.must(
    "call-not-started", "A call starts before its deltas", "only `contentBlockStart` has its id and name"
)
DELTA_TYPE = RULES.must(
    "delta-type", "A delta is of its block's type", "clients gather deltas by their index"
)
BLOCK_AFTER_STOP = RULES.must(
    "block-after-stop", "No delta of a block follows its stop", "AWS's examples finish a block at its stop"
)
CALL_LEFT_OPEN = RULES.must(
    "call-left-open", "A call stops before a normal end", "AWS's examples parse its input at its stop"
)
BLOCK_LEFT_OPEN = RULES.should("block-left-open", "Every block stops before a normal end", _RECORDED)

STREAM = Table(
    ("stopped | ended", "block | messageStart", ANY, AFTER_STOP),
    ("ended | failed", ANY, ANY, AFTER_END),
    (ANY, "exception", "failed"),
    (START, "messageStart", "open"),
    (START, "block", "open", START_FIRST),
    (START, "messageStop", "stopped", START_FIRST),
    ("open", "messageStart", ANY, START_REPEATED),
    ("open", "messageStop", "stopped"),
    ("start | open", "metadata", ANY, METADATA_EARLY),
    ("stopped", "metadata", "ended"),
)
# Text and reasoning have no start: their first delta opens them.
BLOCK = Table(
    (START, "start toolUse", "call"),
    (START, "start toolResult | start image | toolResult | image", "hosted"),
    (START, "text | citation", "text"),
    (START, "reasoningContent", "reasoning"),
    (START, "toolUse", "call", NOT_STARTED),
    (START, "end", ANY),
    (ANY, "stop", "stopped"),
    (ANY, "start toolUse | start toolResult | start image", "call", BLOCK_RESTARTED),
    ("call", "end", "stopped", CALL_LEFT_OPEN),
    ("text | reasoning | hosted", "end", "stopped", BLOCK_LEFT_OPEN),
    ("stopped", "end", ANY),
    ("stopped", ANY, ANY, BLOCK_AFTER_STOP),
    ("call", "toolUse", ANY),
    ("text", "text | citation", ANY),
    ("reasoning", "reasoningContent", ANY),
    ("hosted", "toolResult | image", ANY),
    (ANY, ANY, ANY, DELTA_TYPE),
)

_STARTS = ("toolUse", "toolResult", "image")
_DELTAS = (*_STARTS, "text", "citation", "reasoningContent")


class ConverseGrammar(Grammar):
    rules, stream = RULES, STREAM
    endings = ("stopped", "ended", "failed")

    def check(self, stream: Payload, events: list[Event]) -> list[Finding]:
        if events and events[-1].name == DAMAGED:
            before = [f for f in super().check(stream, events[:-1]) if f.rule != RULES.unterminated.id]
            return [*before, FRAME.at((len(events) - 1,), str(events[-1].data))]
        found = super().check(stream, [event for event in events if event.terminated])
        has_usage = any("metadata" in as_object(event.data) for event in events)
        if self.state(STREAM) == "stopped" and not has_usage:
            return [*found, METADATA_MISSING.at(())]
        if self.has_ended and not events[-1].terminated:
            return [*found, RULES.last_line.at((len(events) - 1,), "the stream stops inside a frame")]
        return found

    def read(self, event: Json) -> None:
        for kind, body in event.items():
            if kind.startswith("contentBlock"):
                self.step(STREAM, "block")
                if not self.has_ended:
                    self._read_block(kind, as_object(body))
            elif is_exception(kind) or kind == ERROR:
                self.step(STREAM, "exception")
            elif kind in ("messageStart", "messageStop", "metadata"):
                if kind == "messageStop" and not self.has_ended:
                    self.step_all(BLOCK, "end")
                self.step(STREAM, kind)

    def _read_block(self, kind: str, body: Json) -> None:
        index, at = index_at(body, "contentBlockIndex"), (kind, "contentBlockIndex")
        moves = [f"start {name}" for name in _STARTS if as_object(body.get("start")).get(name) is not None]
        moves += [name for name in _DELTAS if as_object(body.get("delta")).get(name) is not None]
        for move in ["stop"] if kind == "contentBlockStop" else moves:
            if index is not None:
                if index not in self.subjects(BLOCK) and index != len(self.subjects(BLOCK)):
                    self.report(BLOCK_INDEX, at)
                self.step(BLOCK, move, index, at)

    def read_name(self, name: str | None, event: Json) -> None:
        for kind in event:
            # An exception that the service model does not list is raised all the same.
            due = ERROR if kind == ERROR else EXCEPTION if is_exception(kind) else EVENT
            if name != due:
                self.report(MESSAGE_TYPE, message=f"`{kind}` needs the header `:message-type: {due}`")
