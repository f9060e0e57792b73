"""The order of a generateContent stream's chunks."""

import re

from wireproof.core.findings import Finding
from wireproof.core.payload import DONE, Event, Json, Payload
from wireproof.formats.base.folding import as_object, objects
from wireproof.formats.base.framing import is_sse
from wireproof.formats.base.grammar import ANY, START, Grammar, StreamRules, Table, index_at

RULES = StreamRules("gemini", "a `finishReason` or a `blockReason`")
EVENT_NAME = RULES.must(
    "event-name",
    "An event has no `event:` line",
    "`genai/_api_client.py` parses such a line as JSON, and raises",
)
FRAMING = RULES.should(
    "framing",
    "There is no comment line, and a space follows `data:`",
    "both are legal SSE, but `genai/_api_client.py` raises",
)
AFTER_FINISH = RULES.should(
    "after-finish",
    "A candidate says nothing after its `finishReason`",
    "the SDK reads on, but a client that stops there loses the rest",
)
AFTER_ERROR = RULES.should("after-error", "Nothing follows an error", "`genai/_api_client.py` raises there")

STREAM = Table(
    (ANY, DONE, ANY, RULES.not_json),
    ("failed", ANY, "failed", AFTER_ERROR),
    (ANY, "error", "failed"),
    (START, "finish | block", "ended"),
)
CANDIDATE = Table(
    (START, "finish", "finished"),
    ("finished", "content", "finished", AFTER_FINISH),
)

_ODD_LINE = re.compile(r"[\r\n](:|data:\S)")


class GeminiGrammar(Grammar):
    rules, stream = RULES, STREAM

    def check(self, stream: Payload, events: list[Event]) -> list[Finding]:
        is_odd = is_sse(stream) and _ODD_LINE.search(f"\n{stream.text}")
        return super().check(stream, events) + ([FRAMING.at(())] if is_odd else [])

    def read(self, event: Json) -> None:
        if event.get("error"):
            self.step(STREAM, "error")
        feedback = as_object(event.get("promptFeedback") or event.get("prompt_feedback"))
        if feedback.get("blockReason") or feedback.get("block_reason"):
            self.step(STREAM, "block")
        for position, candidate in objects(event.get("candidates")):
            index = index_at(candidate, "index") or position
            parts = objects(as_object(candidate.get("content")).get("parts"))
            if any(any(part.values()) for _, part in parts):
                self.step(STREAM, "content")
                self.step(CANDIDATE, "content", index, ("candidates", position, "content"))
            if candidate.get("finishReason") or candidate.get("finish_reason"):
                self.step(STREAM, "finish")
                self.step(CANDIDATE, "finish", index)

    def read_name(self, name: str | None, event: Json) -> None:
        if name is not None:
            self.report(EVENT_NAME)
