"""Amends what a format finds in a payload by what the host takes, refuses and sends."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wireproof.core import paths
from wireproof.core.findings import Finding
from wireproof.formats.dialects.file import Dialect, Fields, HostRule, matches
from wireproof.formats.dialects.places import Place, enclosing, find, fits
from wireproof.formats.registry import Format


def amend(dialect: Dialect, format: Format, phase: str, body: Any, found: list[Finding]) -> list[Finding]:
    """`body` is a stream's event where `found` are findings of that event."""
    endpoint = dialect.endpoints[format]
    waived, enforced = (
        [glob for line in lines for glob in line.rules] for lines in (endpoint.waives, endpoint.enforces)
    )
    own = [*endpoint.accepts, *endpoint.ignores] if phase == "request" else endpoint.sends

    def is_own(finding: Finding) -> bool:
        path = paths.parse(finding.path)[phase == "stream" :]
        return finding.rule.startswith(f"{format}.schema") and covers(own, body, path)

    return [
        replace(finding, level="must") if matches(finding.rule, enforced) else finding
        for finding in found
        if not matches(finding.rule, waived) and not is_own(finding)
    ]


def covers(lines: list[Fields], body: Any, path: paths.Path) -> bool:
    return any(
        (place := enclosing(body, field, path)) and fits(line.schema, place.value)
        for line in lines
        for field in line.fields
    )


def check_request(dialect: Dialect, format: Format, body: Any, model: str) -> list[Finding]:
    broken = [
        dialect.rule(rule).at(place.path)
        for rule in dialect.endpoints[format].rules
        if matches(model.lower(), rule.models or ["*"]) and fits(rule.when, body)
        for place in _breaking(rule, body)
    ]
    message = f"{dialect.title} takes this field and ignores it"
    return broken + [dialect.ignored.at(place.path, message) for place in ignored(dialect, format, body)]


def ignored(dialect: Dialect, format: Format, body: Any) -> list[Place]:
    lines = dialect.endpoints[format].ignores
    return [place for line in lines for place in find(body, *line.fields) if fits(line.schema, place.value)]


def refusal_status(dialect: Dialect, format: Format, rule_id: str) -> int:
    rules = dialect.endpoints[format].rules
    return next((rule.status for rule in rules if dialect.rule(rule).id == rule_id), 400)


def _breaking(rule: HostRule, body: Any) -> Iterator[Place]:
    starts: dict[int, int] = {}  # by list, where the entries that count begin
    for place in find(body, *rule.fields):
        if not fits(rule.where, place.value) or (rule.schema is not None and fits(rule.schema, place.value)):
            continue
        if rule.follows or rule.since:
            entries, index = place.parent, int(place.path[-1])
            if id(entries) not in starts:
                marks = [n for n, entry in enumerate(entries, 1) if rule.since and fits(rule.since, entry)]
                starts[id(entries)] = max(marks, default=0)
            if index < starts[id(entries)]:
                continue
            if rule.follows and not (index and fits(rule.follows, entries[index - 1])):
                continue
        yield place
