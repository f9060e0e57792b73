"""Requests in which every two traits meet."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from wireproof.formats.base.composing import STOP_SEQUENCE, Output, Part, Prompt, Result, Turn
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case
from wireproof.suite.generated import material
from wireproof.suite.generated.material import ANSWER, JPEG, LINKED, PDF, PNG, TOOLS, WEBP
from wireproof.suite.generated.pairwise import Row, clashes, name_of, rows

T = TypeVar("T")

_INSTRUCTIONS = {
    "no-system": (),
    "system": ("Be brief.",),
    "two-systems": ("Be brief.", "Use metric units."),
    "late-system": ("Be brief.",),
}
_QUESTION = "How is the weather? Answer in JSON."  # JSON mode is refused without the word
_CONTENT: dict[str, list[Part]] = {
    "text": [_QUESTION],
    "texts": [_QUESTION, "  Mind the wind.\n"],
    "images": [JPEG, _QUESTION, LINKED, "And this one.", WEBP],
    "document": [PDF, _QUESTION],
}
# A call's number goes in the braces.
_RESULTS: dict[str, list[Part]] = {
    "text-result": ["It is {} degrees."],
    "json-result": ['[{{"degrees": {}, "rain": false}}, null]'],
    "empty-result": [],
    "failed-result": ["Station {} is closed."],
    "image-result": [PNG],
    "mixed-result": ["Map {} follows.", PNG, "That was map {}."],
    "document-result": ["Report {} follows.", PDF],
}
_THOUGHTS = {"no-thought": None, "past-thought": "Step {} needs care.", "past-signature": ""}
_CHOICES = ("no-choice", "auto", "none", "required", "named", "subset")
_SETTINGS: tuple[dict[str, dict[str, Any]], ...] = (
    {choice: {"choice": choice} for choice in _CHOICES} | {"no-choice": {}},
    {"any-calls": {}, "one-call": {"parallel": False}, "parallel": {"parallel": True}},
    {
        "any-effort": {},
        "no-effort": {"effort": "none"},
        "low-effort": {"effort": "low"},
        "high-effort": {"effort": "high", "shows_reasoning": True},
    },
    {
        "prose": {},
        "json-mode": {"output": Output()},
        "loose-schema": {"output": Output({"type": "object", "properties": ANSWER["properties"]})},
        "strict-schema": {"output": Output(ANSWER, strict=True)},
    },
    {
        "no-settings": {},
        "sampling": {"temperature": 0.7, "top_p": 0.9},
        "zeros": {"temperature": 0},
        "stops": {"stops": (STOP_SEQUENCE, "\n\nUser:")},
        "low-limit": {"limit": 16},
        "cached": {"cached": True},
    },
    {"unstreamed": {}, "streamed": {"stream": True, "asks_for_usage": True}},
)
DIMENSIONS = (
    ("no-calls", *material.CALLS),
    tuple(_RESULTS),
    ("ends-plainly", "then-user", "then-answer", "two-rounds", "prefill"),
    tuple(_CONTENT),
    tuple(_INSTRUCTIONS),
    ("silent", "narrated"),
    tuple(_THOUGHTS),
    ("tools", "no-tools", "strict-tools", "search"),
    *map(tuple, _SETTINGS),
    ("default-model", "older-model", "newer-model"),
)
_CLASHES = (
    clashes("no-calls", " ".join(list(_RESULTS)[1:]))
    | clashes("no-tools", " ".join(_CHOICES[1:]) + " one-call parallel")
    | clashes("prefill", "required named")
)


def lacks(format: Format) -> set[str]:
    own = FORMATS[format].composer.lacks
    return (
        _CLASHES | own | (clashes("no-tools", " ".join(material.CALLS)) if "no-tools+calls" in own else set())
    )


def combined_requests(format: Format) -> Iterator[Case]:
    composer = FORMATS[format].composer
    for row in rows(DIMENSIONS, lacks(format)):
        name = name_of(row, DIMENSIONS)
        yield Case(
            id=name,
            why=f"A request keeps each of these beside the others: {name.replace('.', ', ')}.",
            request={format: composer.request(_prompt(row))},
            models={
                name: model for name, wire in FORMATS.items() if (model := wire.composer.models.get(row[-1]))
            },
        )


def chosen(table: Mapping[str, T], row: Row) -> T:
    return next(value for trait, value in table.items() if trait in row)


def _prompt(row: Row) -> Prompt:
    tools = [] if "no-tools" in row else list(TOOLS)
    if "strict-tools" in row:
        tools[-1] = tools[-1]._replace(strict=True)
    settings = {name: value for table in _SETTINGS for name, value in chosen(table, row).items()}
    instructions = chosen(_INSTRUCTIONS, row)
    return Prompt(
        turns=_turns(row), instructions=instructions, tools=tools, searches="search" in row, **settings
    )


def _turns(row: Row) -> list[Turn]:
    """The row's content comes last, where the user speaks again, and else first."""
    content, speaks_again = chosen(_CONTENT, row), "then-user" in row or "then-answer" in row
    turns = [Turn("user", ["Plan my trip."] if speaks_again else content)]
    for number in range(2 if "two-rounds" in row else 1):
        turns += _round(row, number)
    if "then-user" in row and turns[-1].results:
        turns[-1].parts = content
    elif speaks_again:
        turns += [_said(row, 8, ["It is mild."])] * ("then-answer" in row) + [Turn("user", content)]
    if "late-system" in row:
        turns.insert(len(turns) - ("then-answer" in row), Turn("system", ["The user is in a hurry."]))
    return [*turns, Turn("assistant", ["The weather is"])] if "prefill" in row else turns


def _round(row: Row, number: int) -> list[Turn]:
    said = _said(row, number, [f"Let me look, step {number}."] if "narrated" in row else [])
    said.calls = material.calls(row[0], number)
    if not said.calls:
        return [said, Turn("user", [f"Go on from step {number}."])] if said.parts else []
    # The last call has the row's kind of result, so that it differs from its neighbours'.
    kinds = ["text-result"] * (len(said.calls) - 1) + [row[1]]
    results = [
        Result(call, [_numbered(part, 10 * number + n) for part in _RESULTS[kind]], kind == "failed-result")
        for n, (call, kind) in enumerate(zip(said.calls, kinds, strict=True))
    ]
    return [said, Turn("user", results=results)]


def _said(row: Row, number: int, texts: list[str]) -> Turn:
    thought = chosen(_THOUGHTS, row)
    return Turn(
        "assistant", texts, thought=thought and thought.format(number), signature=material.signature(number)
    )


def _numbered(part: Part, number: int) -> Part:
    return part.format(number) if isinstance(part, str) else part
