"""Grades a server by its cassettes: the replies are linted, and held against the requests that they answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import get_args

from wireproof.cassettes.behaviour import Departure, conduct
from wireproof.cassettes.probes import enforces, probed_rule
from wireproof.cassettes.store import Cassette
from wireproof.core.findings import Level
from wireproof.formats.registry import FORMATS, Format
from wireproof.results import Recording
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import broken_rules, findings, reply_phase

_LEVELS = get_args(Level)


@dataclass
class Standing:
    """One server in one format."""

    format: Format
    recordings: set[Recording] = field(default_factory=set)
    replies: int = 0
    valid: int = 0  # the replies that break no `must` rule, of the format or of conduct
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
        if rule := probed_rule(cassette.case_id):
            standing.probes += 1
            standing.refused += enforces(cassette.exchanges[0], rule)
            if cassette.exchanges[0].status < 400:
                accepted = Departure("note", "server.accepts-invalid", f"{cassette.format}.{rule}")
                standing.departures[accepted] += 1
        for exchange in cassette.exchanges:
            departures = {*_linted(exchange), *_conduct(exchange)}
            standing.replies += 1
            standing.valid += all(departure.level != "must" for departure in departures)
            standing.departures.update(departures)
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
    else:
        yield from (departure for departure, departs in conduct(exchange).items() if departs)
