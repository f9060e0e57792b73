"""Conversations and lists of tools that one format takes as they are, and another only once they are repaired."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import cast

from wireproof.core.payload import Json
from wireproof.formats.base.composing import Attachment, Function, Output, Prompt, Result, Turn, encoded
from wireproof.formats.base.sweeping import FILES
from wireproof.formats.base.writing import ToolCall
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case
from wireproof.suite.generated import material
from wireproof.suite.generated.keywords import STRING
from wireproof.suite.generated.material import TOOLS, closed
from wireproof.suite.generated.validity import faults

ASKS = Turn("user", ["How is the weather?"])
CALLED = Turn("assistant", calls=material.calls("call"))


def answered(turn: Turn = CALLED) -> Turn:
    return Turn("user", results=[Result(call, ["It is 21 degrees."]) for call in turn.calls])


def _said(*turns: Turn) -> Prompt:
    return Prompt(turns=list(turns), tools=TOOLS if any(turn.calls for turn in turns) else ())


def _strict(*schemas: Json) -> Prompt:
    tools = [Function(f"step_{n}", schema, strict=True) for n, schema in enumerate(schemas)]
    return Prompt(turns=[ASKS], tools=tools)


def _unions(count: int) -> Json:
    return closed({f"field_{n}": {"type": ["string", "null"]} for n in range(count)})


def _optionals(count: int) -> Json:
    return closed({f"field_{n}": STRING for n in range(count)}) | {"required": []}


def _levels(count: int) -> Json:
    return reduce(lambda inner, _: closed({"next": inner}), range(count), STRING)


_ANSWERS = Turn("assistant", ["It is mild."])
_EMPTY = Turn("user", [""])
_TWINS = Turn("assistant", calls=material.calls("twin-calls"))
_BLANK_RESULTS = [Result(_TWINS.calls[0], ["\n"]), Result(_TWINS.calls[1], [], is_error=True)]
_THINKS = Turn("assistant", [""], thought="The user wants the weather.", signature=material.signature(0))
_FIND = Function("find", closed({"filter[id]": STRING, "limit": STRING}))
_FOUND = Turn(
    "assistant", calls=[ToolCall("call_0z", "find", {"filter[id]": "7", "limit": "1"}), *CALLED.calls]
)
_NESTED = reduce(lambda inner, _: {"text": [inner]}, range(58), cast("Json", {}))
_DEEP = Turn("assistant", calls=[ToolCall("call_0z", "save_note", _NESTED | {"copy": _NESTED["text"]})])
_MISLABELLED = [
    Attachment("image/jpeg" if mime == "image/png" else "image/png", data)
    for mime, data in FILES.items()
    if mime.startswith("image/")
]
_PROMPTS = {
    "instructions-alone": _said(Turn("system", ["Write a haiku."])),
    "answer-alone": _said(_ANSWERS),
    "call-first": _said(CALLED, answered()),
    "empty-first-turn": _said(Turn("user", [""]), _ANSWERS, ASKS),
    "empty-last-turn": _said(ASKS, _ANSWERS, Turn("user", [""])),
    "blank-turn": _said(ASKS, _ANSWERS, Turn("user", [" \n"]), _ANSWERS, ASKS),
    "empty-middle-turns": _said(
        ASKS, _ANSWERS, _EMPTY, _ANSWERS, ASKS, _EMPTY, CALLED, _EMPTY, _ANSWERS, ASKS
    ),
    "blank-results": _said(ASKS, _TWINS, Turn("user", results=_BLANK_RESULTS)),
    "blank-prefill": _said(ASKS, Turn("assistant", [" "])),
    "blank-text-before-call": _said(ASKS, replace(CALLED, parts=["\n\n"]), answered()),
    "thought-alone": _said(ASKS, _THINKS, ASKS),
    "thought-in-prefill": _said(ASKS, replace(_THINKS, parts=["It is"])),
    "thought-as-prefill": _said(ASKS, _THINKS),
    "result-twice": _said(ASKS, CALLED, Turn("user", results=[*answered().results] * 2)),
    "call-twice": _said(ASKS, replace(CALLED, calls=[*CALLED.calls] * 2), answered(), answered()),
    "mislabelled-image": _said(Turn("user", [*_MISLABELLED, "What is this?"])),
    "json-asked-in-instructions": Prompt(turns=[ASKS], instructions=["Answer in JSON."], output=Output()),
    "tool-twice": Prompt(turns=[ASKS], tools=[*TOOLS, TOOLS[0]]),
    "many-tools": Prompt(
        turns=[ASKS], tools=[Function(f"step_{n}", None) for n in range(130)], choice="named"
    ),
    "many-strict-tools": _strict(*[closed({"note": STRING})] * 21),
    "many-strict-unions": _strict(*map(_unions, (16, 15, 1, 1))),
    "many-strict-optionals": _strict(*map(_optionals, (24, 23, 1, 1))),
    "many-unions-in-output": Prompt(turns=[ASKS], output=Output(_unions(16), strict=True)),
    "punctuated-argument": Prompt(
        turns=[ASKS],
        tools=[_FIND, Function("count", closed({"$filter": STRING}))],
    ),
    "punctuated-argument-in-history": Prompt(turns=[ASKS, _FOUND, answered(_FOUND)], tools=[_FIND, *TOOLS]),
    "deep-arguments": _said(Turn("user", ["Save this outline. " * 250]), _DEEP, answered(_DEEP)),
    "deep-strict-schema": _strict(*map(_levels, (10, 12))),
    "long-strict-enum": _strict(closed({"code": STRING | {"enum": [f"c{n}" for n in range(1001)]}})),
    "empty-turn-alone": _said(Turn("user", [""])),
    "failed-result-first": _said(
        Turn("user", results=[Result(CALLED.calls[0], ["No station."], True)]), ASKS
    ),
    "calls-after-answer": _said(ASKS, _ANSWERS, CALLED, answered()),
    "thought-after-results": _said(ASKS, CALLED, answered(), _THINKS, ASKS),
    "text-file-in-latin-1": _said(
        Turn("user", [Attachment("text/plain", encoded(b"K\xf6ln")), "Which city?"])
    ),
}


def requests_of(prompt: Prompt) -> dict[Format, Json]:
    """In each format whose provider takes it."""
    composers = {format: wire.composer for format, wire in FORMATS.items()}
    written = {format: c.request(prompt) for format, c in composers.items() if prompt.choice not in c.lacks}
    return {format: body for format, body in written.items() if not faults(body, format)}


def conversation_cases() -> Iterator[Case]:
    for name, prompt in _PROMPTS.items():
        if requests := requests_of(prompt):
            why = f"A request that its own provider takes is repaired for the others: {name}."
            yield Case(id=name, why=why, request=requests, variations="none")
