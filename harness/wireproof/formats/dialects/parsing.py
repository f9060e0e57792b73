"""Makes a dialect of a file's data, and names any mistake in it."""

import dataclasses
import json
import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, get_args

import jsonschema_rs
import msgspec

from wireproof.core.facts import KINDS, Stop
from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import Capabilities
from wireproof.formats.dialects import places
from wireproof.formats.dialects.file import (
    Ability,
    Dialect,
    Edit,
    Endpoint,
    Errors,
    Fields,
    FormatRules,
    Habits,
    HostRule,
    Line,
    Meaning,
    Models,
    Text,
    matches,
)
from wireproof.formats.registry import FORMATS, Format
from wireproof.formats.rules import format_rules
from wireproof.profiles.models import Traits

_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}")
# The kinds whose value is one number, word or text.
_PLAIN_KINDS = re.compile(
    r"usage\.(?!detail|unasked).*|reasoning\.(text|mode|effort|budget|display)|signature|stop\.(state|sequence)"
    r"|error\.message|service_tier|setting\.(max_tokens|temperature|top_[pk]|seed|.*_penalty|candidates)"
)
_SUBSCHEMAS = ("items", "contains", "not", "if", "then", "else", "additionalProperties", "propertyNames")
KEYWORDS = (
    *_SUBSCHEMAS,
    *"""type enum const pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
    minItems maxItems uniqueItems minContains maxContains prefixItems required dependentRequired properties
    minProperties maxProperties anyOf allOf oneOf description""".split(),  # noqa: SIM905
)


class _Head(msgspec.Struct):
    title: Text | None = None
    urls: list[Text] = []


def parse(data: Json, name: str, spec: str | None = None) -> Dialect:
    """`data` is the parsed TOML. Raises `ValueError`."""
    if not _NAME.fullmatch(name):
        raise ValueError("a dialect takes its file's name, which must be of a-z, 0-9, `.`, `_` and `-`")
    _known(data, [*_Head.__struct_fields__, *FORMATS], "key")
    head = msgspec.convert(data, _Head)
    endpoints = {format: _endpoint(format, data[format]) for format in FORMATS if format in data}
    if not endpoints:
        raise ValueError(f"there is no table for a format: add one of [{'], ['.join(FORMATS)}]")
    return Dialect(name, head.title or name, head.urls, endpoints, spec or name)


def _endpoint(format: Format, table: Any) -> Endpoint:
    try:
        endpoint = msgspec.convert(json.loads(json.dumps(table, allow_nan=False)), Endpoint)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        raise ValueError(f"{format}{place.rstrip('`')}: {problem}") from None
    except (TypeError, ValueError):
        raise ValueError(f"{format}: JSON has no date, time, inf or nan; put it in quotes") from None
    for key, lines in msgspec.structs.asdict(endpoint).items():
        for number, line in enumerate(lines if isinstance(lines, list) else [lines]):
            try:
                _check(line, format)
            except ValueError as error:
                place = f"{key}[{number}]" if isinstance(lines, list) else key
                raise ValueError(f"{format}.{place}: {error}") from None
    names = ["ignored", *(rule.name for rule in endpoint.rules)]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"{format}.rules: the name {name!r} is taken")
    return endpoint


def _check(line: Line | str | None, format: Format) -> None:
    match line:
        case Fields():
            _places(line.fields, line.schema)
        case HostRule():
            _places(line.fields, line.schema, line.when, line.where, line.follows, line.since)
            if (line.follows or line.since) and not all(field.endswith("]") for field in line.fields):
                raise ValueError("`follows` and `since` are for entries of a list: end each field with []")
        case FormatRules():
            ids = [rule.id for rule in format_rules(format)]
            _known([glob for glob in line.rules if not any(matches(id, [glob]) for id in ids)], ids, "rule")
        case Ability():
            _known([*line.can, *line.cannot], KINDS, "kind of fact")
            _typed(
                line.set, {each.name: each.type for each in dataclasses.fields(Capabilities)}, "capability"
            )
        case Models():
            _typed(line.traits, {each.name: each.type for each in msgspec.structs.fields(Traits)}, "trait")
        case Meaning():
            _places([line.field])
            _known([line.kind], list(filter(_PLAIN_KINDS.fullmatch, KINDS)), "kind of fact")
            if words := {"stop.state": get_args(Stop), "reasoning.mode": ("on", "off")}.get(line.kind):
                if not line.values:
                    raise ValueError(f"give `values`, which say which word means {' or '.join(words)}")
                _known(map(str, line.values.values()), words, "value")
        case Edit():
            _places([line.within, *line.drop], line.where)
            if not line.set and not line.drop:
                raise ValueError("give `set` or `drop`")
        case Habits():
            habits = [each.name for each in FORMATS[format].variations if each.stage in ("reply", "stream")]
            deliveries = [each.name for each in FORMATS[format].variations if each.delivery]
            _known(line.variations, habits + deliveries, "variation of a reply or a stream")
        case Errors():
            if any(shape and '"{message}"' not in json.dumps(shape) for shape in (line.body, line.event)):
                raise ValueError('write "{message}" where the message goes')


def _known(given: Iterable[str], known: Collection[str], what: str) -> None:
    for name in given:
        if name not in known:
            close = get_close_matches(name, list(known), 1)
            advice = f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(list(known)[:12])}"
            more = " and others" if not close and len(known) > 12 else ""
            raise ValueError(f"unknown {what} {name!r}: {advice}{more}")


def _typed(values: Json, types: dict[str, Any], what: str) -> None:
    _known(values, types, what)
    for name, value in values.items():
        try:
            msgspec.convert(value, types[name])
        except msgspec.ValidationError as error:
            raise ValueError(f"{name}: {error}") from None


def _places(fields: list[str], *schemas: Json | None) -> None:
    for field in fields:
        places.steps(field)
    for schema in filter(None, schemas):
        try:
            places.validator(json.dumps(schema))
        except (jsonschema_rs.ValidationError, jsonschema_rs.ReferencingError) as error:
            raise ValueError(f"not a JSON Schema: {str(error).splitlines()[0]}") from None
        _check_keywords(schema)


def _check_keywords(schema: Any) -> None:
    """JSON Schema passes over a misspelt keyword, which would leave a rule that nothing breaks."""
    if isinstance(schema, dict):
        _known(schema, KEYWORDS, "keyword of JSON Schema")
        listed = (each for key in ("anyOf", "allOf", "oneOf", "prefixItems") for each in schema.get(key, ()))
        for child in (*map(schema.get, _SUBSCHEMAS), *schema.get("properties", {}).values(), *listed):
            _check_keywords(child)
