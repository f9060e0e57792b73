"""Finds the names under which a provider knows a tool's arguments. Some forbid one such as `$filter`."""

import re

from wireproof.core.facts import Fact, Offered
from wireproof.judge.diff import Diff, part_of
from wireproof.judge.values import value_at

_SAFE_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_]{0,63}")  # what every provider takes


def offered(diff: Diff, tool: Fact, output: Fact) -> Offered:
    if tool.value.custom and not output.value.custom:
        return Offered(output.value, text_argument=next(iter(_names(diff, output)), "input"))
    return Offered(output.value, _aliases(diff, tool, output))


def _aliases(diff: Diff, tool: Fact, output: Fact) -> dict[str, str]:
    """By the client's names. The order of the properties tells which stands for which."""
    said, arrived = _names(diff, tool), _names(diff, output)
    gone = [name for name in said if name not in arrived]
    new = [name for name in arrived if name not in said]
    if len(gone) != len(new) or any(map(_SAFE_NAME.fullmatch, gone)):
        return {}
    pairs = dict(zip(gone, new, strict=True))
    # A converter may move what it renames, and an alias keeps some of the name.
    for name in gone:
        alike = [alias for alias in new if _letters(name) and _letters(name) in _letters(alias)]
        if len(alike) == 1:
            pairs[name] = alike[0]
    return pairs if len(set(pairs.values())) == len(pairs) else dict(zip(gone, new, strict=True))


def _names(diff: Diff, tool: Fact) -> dict[str, object]:
    schema = part_of(diff, tool, "tool.schema")
    properties = schema and value_at(schema.value.body, ("properties",))
    return properties if isinstance(properties, dict) else {}


def _letters(name: str) -> str:
    return re.sub(r"[^a-zA-Z0-9]", "", name)
