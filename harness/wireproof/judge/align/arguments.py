"""Finds the names under which a provider knows a tool's arguments. Some forbid one such as `$filter`."""

import re

from wireproof.core.facts import Fact, Offered
from wireproof.judge.diff import Diff, once, part_of
from wireproof.judge.values import value_at

_SAFE_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_]{0,63}")  # what every provider takes


@once
def offered(diff: Diff, tool: Fact, output: Fact) -> Offered:
    said, arrived = _names(diff, tool), _names(diff, output)
    if tool.value.custom and not output.value.custom:
        return Offered(output.value, text_argument=next(iter(arrived), "input"))
    return Offered(output.value, {} if said.keys() == arrived.keys() else _aliases(said, arrived))


def _aliases(said: dict[str, object], arrived: dict[str, object]) -> dict[str, str]:
    """Only those that are beyond doubt. A converter may sort the properties, so their order tells nothing."""
    # A name that is still there may have been passed on to its near namesake.
    kept = {_letters(name) for name in said if name in arrived}
    gone = {name: _letters(name) for name in said if name not in arrived and not _SAFE_NAME.fullmatch(name)}
    new = {name: _letters(name) for name in arrived if name not in said}
    if len(gone) != len(new) or kept.intersection(gone.values()):
        return {}
    aliases = {}
    for name in sorted(gone, key=lambda name: -len(gone[name])):  # `$skiptoken` before `$skip`
        equal = [alias for alias, letters in new.items() if letters == gone[name]]
        alike = equal or [alias for alias, letters in new.items() if gone[name] in letters]
        if len(gone) == 1 or len(alike) == 1:
            aliases[name] = next(iter(alike or new))
            del new[aliases[name]]
    return aliases


def _names(diff: Diff, tool: Fact) -> dict[str, object]:
    schema = part_of(diff, tool, "tool.schema")
    properties = schema and value_at(schema.value.body, ("properties",))
    return properties if isinstance(properties, dict) else {}


def _letters(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())
