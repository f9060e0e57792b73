"""The order of a Messages stream's events."""

from wireproof.core.payload import Json
from wireproof.formats.base.block_grammar import BlockRules, Blocks
from wireproof.formats.base.folding import as_object, objects
from wireproof.formats.base.grammar import ANY, START, StreamRules, Table, index_at, text_at

_SDK = "`anthropic/lib/streaming/_messages.py`"

RULES = StreamRules("messages", "`message_stop`")
EVENT_NAME = RULES.must(
    "event-name",
    "An event's `event:` line is its `type`",
    "`anthropic/_streaming.py` skips an event without one, and knows an error by it",
)
START_FIRST = RULES.must("start-first", "`message_start` comes first", f"{_SDK} raises")
START_REPEATED = RULES.must(
    "start-repeated",
    "`message_start` comes once",
    'Anthropic\'s TypeScript SDK raises "Unexpected event order"',
)
DELTA_MISSING = RULES.must(
    "message-delta-missing",
    "`message_delta` comes before `message_stop`",
    f"{_SDK} takes the stop reason from it",
)
LATE_BLOCK = RULES.should(
    "late-block", "No block follows `message_delta`", "every recorded stream of Anthropic"
)
AFTER_STOP = RULES.must(
    "after-stop", "No content follows `message_stop`", f"{_SDK} has announced the final message by then"
)
AFTER_END = RULES.should(
    "after-end", "Nothing follows an error or `message_stop`", "every recorded stream of Anthropic"
)
BLOCK = BlockRules(
    RULES,
    "block",
    by_index=f"{_SDK} looks the block up in a list, and drops a delta of another type",
    by_stop=f"{_SDK} hands over the finished block at each stop, and clients run a tool then",
)

STREAM = Table(
    ("ended", "block | message_start", "ended", AFTER_STOP),
    ("ended | failed", ANY, ANY, AFTER_END),
    (ANY, "error", "failed"),
    (START, "message_start", "open"),
    (START, "whole message", "closing"),
    (START, "block", "open", START_FIRST),
    (START, "message_delta", "closing", START_FIRST),
    (START, "message_stop", "ended", START_FIRST),
    ("open | closing", "message_start | whole message", ANY, START_REPEATED),
    ("open", "message_delta", "closing"),
    ("open", "message_stop", "ended", DELTA_MISSING),
    ("closing", "block", "closing", LATE_BLOCK),
    ("closing", "message_stop", "ended"),
)

_BLOCK_MOVES = {"content_block_start": "start", "content_block_delta": "delta", "content_block_stop": "stop"}


class MessagesGrammar(Blocks):
    rules, stream, block_rules = RULES, STREAM, BLOCK
    delta_fits = {  # noqa: RUF012
        "text_delta": ("text",),
        "citations_delta": ("text",),
        "thinking_delta": ("thinking",),
        "signature_delta": ("thinking",),
        "input_json_delta": ("tool_use",),
        "compaction_delta": ("compaction",),
    }

    def read(self, event: Json) -> None:
        kind = text_at(event, "type")
        if kind in _BLOCK_MOVES:
            self.step(STREAM, "block")
            if not self.has_ended:
                subject = event.get("content_block") or event.get("delta")
                self.read_block(_BLOCK_MOVES[kind], index_at(event, "index"), text_at(subject, "type"))
        elif kind == "message_start":
            # A call made by hosted code comes whole in `message_start`, with its stop reason.
            message = as_object(event.get("message"))
            self.next_index += len(list(objects(message.get("content"))))
            self.step(STREAM, "whole message" if message.get("stop_reason") else kind)
        elif kind in ("message_delta", "message_stop", "error"):
            if kind == "message_stop" and not self.has_ended:
                self.end_blocks()
            self.step(STREAM, kind)

    def read_name(self, name: str | None, event: Json) -> None:
        if (kind := text_at(event, "type")) not in ("", "ping", name):
            self.report(EVENT_NAME, message=f"a `{kind}` event needs the line `event: {kind}`")
