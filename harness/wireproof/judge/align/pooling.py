"""Checks an object that stands for a union of objects, where the target takes no union.

The union is lost, and a diagnostic says so. The object must still allow each call that a branch allowed,
and require what all of them did, if only in words.
"""

from collections.abc import Hashable, Iterator

from wireproof.judge.align import unions
from wireproof.judge.json_schema import (
    Constraints,
    Keywords,
    children,
    properties_of,
    required_in,
    strays,
)
from wireproof.judge.values import excerpt, frozen, words_in

_Values = set[Hashable] | None  # None where they are not listed


def faults(
    said: Constraints, before: Keywords, arrived: Constraints, after: Keywords, name: str, told: set[str]
) -> Iterator[str]:
    """`name` is `anyOf` or `allOf`, which `before` has and `after` lacks. `told` are the words put in its place."""
    branches = [said.at(branch) for branch in unions.branches(said, before[name])]
    pooled = {key: arrived.at(node) for key, node in properties_of(after).items()}
    written = str(said.schema.body)
    for node in (after, *pooled.values()):
        yield from (f"it has `{word}`, which is no keyword" for word in strays(node) if word not in written)
    for key, node in pooled.items() if name == "anyOf" else ():
        allowed = _values(arrived, node)
        own = (properties_of(branch).get(key) for branch in branches if key not in properties_of(before))
        due = {value for member in own if member for value in _listed(said.at(member)) or ()}
        if allowed is not None and (barred := due - allowed):
            yield f"{key!r} can no longer be {excerpt(min(barred, key=str))}"

    if freed := [key for key in _unrequired(branches, after, name) if not words_in(key) & told]:
        yield f"it no longer requires {excerpt(freed)}"


def _listed(node: Keywords) -> _Values:
    values = node["enum"].value if "enum" in node else None
    return {frozen(value) for value in values if value is not None} if isinstance(values, list) else None


def _values(constraints: Constraints, node: Keywords) -> _Values:
    """What a property allows, as far as it or its own branches list it."""
    every, some = (
        [_listed(constraints.at(member)) for member in children(name, node[name]).values()]
        if name in node
        else []
        for name in ("allOf", "anyOf")
    )
    limits = [values for values in (_listed(node), *every) if values is not None]
    if some and None not in some:
        limits.append({value for values in some for value in values or ()})
    return set.intersection(*limits) if limits else None


def _unrequired(branches: list[Keywords], after: Keywords, name: str) -> list[str]:
    """The pooled properties that every call had to have, and now may lack."""
    demands = [required_in(branch) for branch in branches] or [set()]
    due = set.union(*demands) if name == "allOf" else set.intersection(*demands)
    return sorted(due.intersection(properties_of(after)) - required_in(after))
