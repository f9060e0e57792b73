"""Characters that a stream cuts in two, as a server does that slices UTF-16 strings."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

# What tells one growing string of a stream from another, beside the names that lead to it.
_POSITIONS = ("index", "output_index", "content_index", "summary_index")

_Subject = tuple[str, ...]


def join_split_pairs(events: list[Any]) -> list[Any]:
    """Moves a surrogate that ends a delta to the start of the next delta of the same string."""
    events = deepcopy(events)
    waiting: dict[_Subject, dict[str, Any]] = {}
    for subject, holder, name in _strings(events, ()):
        before = waiting.pop(subject, None)
        if before and "\udc00" <= holder[name][0] <= "\udfff":
            before[name], holder[name] = before[name][:-1], before[name][-1] + holder[name]
        if "\ud800" <= holder[name][-1] <= "\udbff":
            waiting[subject] = holder
    return events


def _strings(value: Any, subject: _Subject) -> Iterator[tuple[_Subject, dict[str, Any], str]]:
    if isinstance(value, list):
        for item in value:
            yield from _strings(item, subject)
    elif isinstance(value, dict):
        subject = (*subject, *(str(value[name]) for name in _POSITIONS if value.get(name)))
        for name, member in value.items():
            if isinstance(member, str) and member:
                yield (*subject, name), value, name
            else:
                yield from _strings(member, (*subject, name))
