"""Drafts a dialect file: the lines that mend every difference between a server and its format."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from wireproof.cassettes.behaviour import error_message, is_served, reply_reading
from wireproof.cassettes.dialect_drift import Answers, differences
from wireproof.cassettes.probes import PLAIN
from wireproof.core.payload import Json
from wireproof.formats import dialects
from wireproof.formats.dialects.places import is_pattern
from wireproof.formats.registry import Format
from wireproof.suite.recordings import Recorded

_HEAD = """\
# Drafted by `wireproof record --probe`, from one model's answers. Read it before you rely on it:
# a field that the server takes may still be ignored, and a refusal may be the model's and not the host's."""


def draft(name: str, answers: Mapping[Format, Answers], origin: str) -> str:
    """`origin` says in each line's evidence what was probed, and when."""
    file: Json = {"title": name}
    for format, own in answers.items():
        table = file[format] = {"default_model": own[PLAIN].model}
        for probe, exchange in own.items():
            said = "" if is_served(exchange) else f": {error_message(exchange)}"
            evidence = f"{origin}, probe {probe}, status {exchange.status}{said}"
            found = [each.lines for each in differences(dialects.parse(file, name), probe, own)]
            for lines in [*found, *(_additions(exchange) if probe == PLAIN else ())]:
                for key, line in lines.items():
                    _add(table, key, line, evidence)
    return "\n".join([_HEAD, *_toml(file)]) + "\n"


def _add(table: Json, key: str, line: Json, evidence: str) -> None:
    if key == "errors":
        table.setdefault(key, line | {"evidence": evidence})
    elif all(other | line != other for other in table.setdefault(key, [])):
        table[key].append(line | {"evidence": evidence})


def _additions(exchange: Recorded) -> Iterator[dict[str, Json]]:
    """The host's own fields of a reply, so that the stand-in sends them too."""
    reply = reply_reading(exchange)
    for *outer, name in (fact.path for fact in reply.of("unknown")) if reply else ():
        within = "".join("[]" if isinstance(step, int) else f".{step}" for step in outer).removeprefix(".")
        value = exchange.reply
        for step in (*outer, name):
            value = value[step]
        if value is not None and is_pattern(within or "$"):
            yield {"replies": {"only": "response", "within": within or "$", "set": {name: value}}}


def _toml(table: Json, path: str = "") -> Iterator[str]:
    """A format is a table, and so is each of its lines. All below those is written inline."""
    is_line = "evidence" in table
    nested = {key: value for key, value in table.items() if isinstance(value, dict | list) and not is_line}
    yield from (f"{_key(key)} = {_inline(value)}" for key, value in table.items() if key not in nested)
    for key, value in nested.items():
        for child in value if isinstance(value, list) else [value]:
            yield f"\n[[{path}{key}]]" if isinstance(value, list) else f"\n[{path}{key}]"
            yield from _toml(child, f"{path}{key}.")


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _inline(name)


def _inline(value: Any) -> str:
    """TOML has no null."""
    if isinstance(value, dict):
        pairs = (f"{_key(key)} = {_inline(child)}" for key, child in value.items() if child is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(_inline(child) for child in value if child is not None)}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
