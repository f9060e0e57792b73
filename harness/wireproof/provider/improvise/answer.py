"""What to say, in no format yet: a call if a function is on offer and none was just answered, else a text."""

import json
import re
import secrets
from typing import Any, NamedTuple

from wireproof.core.facts import Fact, ToolName
from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading, read
from wireproof.provider.improvise.examples import example
from wireproof.provider.lanes import Attempt

TEXT = "This is wireproof's stand-in provider."
# Gemini's replies carry one, and Gemini 3 wants it back.
SIGNATURE = "c3RhbmQtaW4gc2lnbmF0dXJl"

_CHARACTERS_PER_TOKEN = 4


class Answer(NamedTuple):
    model: str
    text: str  # for a call, its arguments as JSON
    call: ToolName | None
    input_tokens: int

    @property
    def arguments(self) -> Any:
        return json.loads(self.text)

    @property
    def fragments(self) -> list[str]:
        """The text, a word at a time."""
        return re.findall(r"\s*\S+", self.text)

    @property
    def output_tokens(self) -> int:
        return len(self.fragments)

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens


def new_id(prefix: str) -> str:
    return prefix + secrets.token_hex(12)


def count_tokens(request: Json) -> int:
    """An estimate that grows with the request. No tokenizer is involved."""
    return len(json.dumps(request)) // _CHARACTERS_PER_TOKEN + 1


def decide(attempt: Attempt) -> Answer:
    request = read(attempt.expanded, format=attempt.format, phase="request")
    if tool := _tool_to_call(request):
        schema: object = next(
            (fact.value.body for fact in request.of("tool.schema") if fact.owner is tool), {}
        )
        text = json.dumps(as_object(example(schema)))
    elif output := request.first("output.schema"):
        text = json.dumps(example(output.value.body))
    else:
        text = json.dumps({"text": TEXT}) if request.first("output.json") else TEXT
    return Answer(
        attempt.model or "unknown", text, tool.value.name if tool else None, count_tokens(attempt.expanded)
    )


def _tool_to_call(request: Reading) -> Fact | None:
    choice, allowed = request.first("tool.choice"), request.first("tool.allowed")
    mode, name = choice.value if choice else ("auto", None)
    if mode not in ("required", "named") and (mode != "auto" or _was_just_answered(request)):
        return None
    names = [name] if name else allowed.value if allowed else None
    tools = (tool for tool in request.of("tool.definition") if not tool.value.custom)
    return next((tool for tool in tools if names is None or tool.value.name.name in names), None)


def _was_just_answered(request: Reading) -> bool:
    turns = [fact for fact in request.of("tool.result", "text") if fact.role != "user"]
    return bool(turns) and turns[-1].kind == "tool.result"
