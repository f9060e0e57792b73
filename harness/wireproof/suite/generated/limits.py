"""Schemas at a provider's limit or just past it, where only a count over all of their parts can tell."""

from collections.abc import Iterator

from wireproof.core.payload import Json
from wireproof.formats.base.composing import Function, Output, Prompt
from wireproof.formats.registry import FORMATS
from wireproof.suite.cases import Case
from wireproof.suite.generated.conversations import ASKS, requests_of
from wireproof.suite.generated.keywords import NULL, STRING, ref
from wireproof.suite.generated.material import closed


def _fields(count: int, schema: Json = STRING) -> Json:
    return closed({f"f{n}": schema for n in range(count)})


def _halves(first: Json, second: Json) -> Json:
    return closed({"first": first, "second": second})


def _used_twice(definition: Json) -> Json:
    return _halves(ref("Half"), ref("Half")) | {"$defs": {"Half": definition}}


def _defined(definition: Json) -> Json:
    return closed({"whole": ref("Whole")}) | {"$defs": {"Whole": definition}}


def _unions(count: int) -> Json:
    return _fields(count, {"anyOf": [STRING, NULL]})


def _optionals(count: int) -> Json:
    return _fields(count) | {"required": []}


def _enum(count: int) -> Json:
    return STRING | {"enum": [f"c{n}" for n in range(count)]}


def _tools(*schemas: Json) -> Prompt:
    return Prompt(turns=[ASKS], tools=[Function(f"step_{n}", s, strict=True) for n, s in enumerate(schemas)])


def _output(schema: Json) -> Prompt:
    return Prompt(turns=[ASKS], output=Output(schema))


# Anthropic enforces 16 unions and 24 optional fields. OpenAI does 1,000 enum values and 5,000 fields.
_PROMPTS = {
    "unions": _tools(_halves(_unions(9), _unions(8)), _used_twice(_unions(9)), _defined(_unions(17))),
    "optional-fields": _output(_halves(_optionals(13), _optionals(12))),
    "enums": _tools(*(_halves(_enum(500), _enum(count)) for count in (500, 501))),
    "fields": _tools(_halves(_fields(2500), _fields(2499))),
}


def limit_cases() -> Iterator[Case]:
    for name, prompt in _PROMPTS.items():
        requests = requests_of(prompt)
        yield Case(
            id=name,
            why=f"A provider's limit on a schema counts all of its parts together: {name}.",
            request=requests,
            providers=[format for format in FORMATS if "strict-tools" not in FORMATS[format].composer.lacks],
            variations="none",
        )
