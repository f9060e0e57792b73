"""Grades a server by its cassettes: the replies are linted, and held against the requests that they answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from wireproof.cassettes.scenes import PROBE_FOLDER, scene_id
from wireproof.cassettes.store import Cassette
from wireproof.core.findings import Level
from wireproof.core.payload import Unreadable
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS, Format
from wireproof.results import Recording
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import broken_rules, findings, reply_phase

_LEVELS = get_args(Level)


class Departure(NamedTuple):
    level: Level
    rule: str
    detail: str  # a path without its indexes, or what happened


@dataclass
class Standing:
    """One server in one format."""

    format: Format
    recordings: set[Recording] = field(default_factory=set)
    replies: int = 0
    valid: int = 0  # the replies that break no `must` rule of the format
    probes: int = 0
    refused: int = 0  # of the probes
    departures: Counter[Departure] = field(default_factory=Counter)  # in how many exchanges

    def worst_first(self) -> list[tuple[Departure, int]]:
        return sorted(self.departures.items(), key=lambda item: (_LEVELS.index(item[0].level), item[0]))


def standings(cassettes: Sequence[Cassette]) -> list[Standing]:
    by_format = {format: Standing(format) for format in FORMATS}
    for cassette in cassettes:
        standing = by_format[cassette.format]
        standing.recordings.add(cassette.recording)
        folder, _, rule = scene_id(cassette).partition("/")
        if folder == PROBE_FOLDER:
            standing.probes += 1
            if cassette.exchanges[0].status >= 400:
                standing.refused += 1
            else:
                standing.departures[
                    Departure("note", "server.accepts-invalid", f"{cassette.format}.{rule}")
                ] += 1
        for exchange in cassette.exchanges:
            linted = set(_linted(exchange))
            standing.replies += 1
            standing.valid += all(departure.level != "must" for departure in linted)
            standing.departures.update(linted | set(_conduct(exchange)))
    return [standing for standing in by_format.values() if standing.replies]


def _linted(exchange: Recorded) -> Iterator[Departure]:
    for finding in findings(exchange, reply_phase(exchange)):
        yield Departure(finding.level, finding.rule, re.sub(r"\[\d+\]", "[]", finding.path))


def _conduct(exchange: Recorded) -> Iterator[Departure]:
    """What no reply shows by itself."""
    is_valid = not broken_rules(exchange, "request")
    if exchange.status >= 400:
        if is_valid:
            yield Departure("should", "server.refuses-valid", f"status {exchange.status}")
        elif exchange.status >= 500:
            yield Departure("should", "server.error-status", f"{exchange.status} for an invalid request")
        return
    try:
        request = read(exchange.request, format=exchange.format, phase="request")
        reply = read(exchange.reply or "", format=exchange.format, phase=reply_phase(exchange))
    except Unreadable:
        return
    yield from _against_limit(request, reply)
    if is_valid:
        yield from _against_choice(request, reply)


def _stop(reply: Reading) -> object:
    state = reply.first("stop.state")
    return state and state.value


def _against_limit(request: Reading, reply: Reading) -> Iterator[Departure]:
    limit, used = request.first("setting.max_tokens"), reply.first("usage.output")
    if not (limit and used and isinstance(limit.value, int) and isinstance(used.value, int)):
        return
    if used.value > limit.value:
        yield Departure("must", "server.limit-ignored", "more output tokens than the limit")
    elif used.value == limit.value and _stop(reply) == "completed":
        yield Departure("must", "server.truncation-hidden", "a reply cut at the limit reads as completed")


def _against_choice(request: Reading, reply: Reading) -> Iterator[Departure]:
    choice = request.first("tool.choice")
    mode, name = choice.value if choice else ("auto", None)
    called = {call.value.name.name for call in reply.of("tool.call")}
    # A reply that was cut short might yet have made the call.
    is_missing = not called and _stop(reply) == "completed"
    is_ignored = {
        "none": bool(called),
        "required": is_missing,
        "named": bool(called - {name}) or is_missing,
    }
    if is_ignored.get(mode):
        yield Departure("must", "server.tool-choice-ignored", mode)
