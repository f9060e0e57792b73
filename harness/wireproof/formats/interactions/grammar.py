"""The order of an Interactions stream's events."""

from wireproof.core.payload import DONE, Json
from wireproof.formats.base.block_grammar import BlockRules, Blocks
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.grammar import ANY, START, StreamRules, Table, index_at, text_at

_RECORDED = "every recorded stream"

RULES = StreamRules("interactions", "`interaction.completed`")
EVENT_NAME = RULES.should(
    "event-name", "An event's `event:` line is its `event_type`", f"{_RECORDED}; the SDK reads only the data"
)
CREATED_FIRST = RULES.must(
    "created-first", "`interaction.created` comes first", f"{_RECORDED}; a client resumes by the id in it"
)
CREATED_REPEATED = RULES.should("created-repeated", "`interaction.created` comes once", _RECORDED)
ID_CHANGES = RULES.must(
    "id-changes", "An interaction keeps its id", "a client sends either back as `previous_interaction_id`"
)
AFTER_END = RULES.must(
    "after-end",
    "Only `[DONE]` follows `interaction.completed` or an error",
    "the SDK yields an error without raising, so a client would read on",
)
STEP = BlockRules(
    RULES,
    "step",
    by_index=f"{_RECORDED}; only its start says what a step is, and clients find it by index",
    by_stop=f"{_RECORDED}; only its stop says that a call's arguments are whole",
)

STREAM = Table(
    ("failed", "interaction.failed", "failed"),
    ("ended | failed", "error | " + DONE, ANY),
    ("ended | failed", ANY, ANY, AFTER_END),
    ("dropped", ANY, "dropped"),
    (ANY, DONE, "dropped"),  # the SDK stops reading
    (ANY, "error | interaction.failed", "failed"),
    (START, "interaction.created", "open"),
    (START, "step", "open", CREATED_FIRST),
    (START, "interaction.completed", "ended", CREATED_FIRST),
    ("open", "interaction.created", "open", CREATED_REPEATED),
    ("open", "interaction.completed", "ended"),
)


class InteractionsGrammar(Blocks):
    rules, stream, block_rules = RULES, STREAM, STEP
    delta_fits = {  # noqa: RUF012
        "text": ("model_output", "user_input"),
        "text_annotation_delta": ("model_output",),
        "thought_summary": ("thought",),
        "arguments_delta": ("_call",),
    }

    def read(self, event: Json) -> None:
        kind = text_at(event, "event_type")
        if kind in ("step.start", "step.delta", "step.stop"):
            self.step(STREAM, "step")
            if not self.has_ended:
                subject = event.get("step") or event.get("delta")
                self.read_block(
                    kind.removeprefix("step."), index_at(event, "index"), text_at(subject, "type")
                )
        elif kind in ("interaction.created", "interaction.completed"):
            self._read_interaction(kind, as_object(event.get("interaction")))
        elif kind == "error" or (not kind and "error" in event):
            self.step(STREAM, "error")

    def read_name(self, name: str | None, event: Json) -> None:
        if text_at(event, "event_type") not in ("", name):
            self.report(EVENT_NAME)

    def _read_interaction(self, kind: str, interaction: Json) -> None:
        self.keep_same(ID_CHANGES, "id", interaction.get("id"), ("interaction", "id"))
        if kind == "interaction.completed" and interaction.get("status") in ("failed", "cancelled"):
            kind = "interaction.failed"
        if kind == "interaction.completed" and not self.has_ended:
            self.end_blocks()
        self.step(STREAM, kind)
