"""Keeps the results of a long run in bounded memory.

Past a limit, only a few of the results that ended alike are kept, and the first of them counts the rest.
They are the first by key, so the order in which results arrive changes nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from wireproof.results import CaseInfo, Result

MOST_RESULTS = 10_000
_KEPT_ALIKE = 3


class Entry(NamedTuple):
    result: Result
    case: CaseInfo
    payloads: dict[str, str]


def outcome(result: Result) -> Hashable:
    """All that a score or a bug depends on."""
    faults = frozenset((f.rule, f.subject, f.harm, f.unavoidable, f.extended) for f in result.faults)
    counts = result.diagnostics_true, result.diagnostics_total
    return result.route, result.phase, result.verdict, faults, tuple(result.unsayable), counts


class Sample:
    def __init__(self, limit: int | None) -> None:
        self._room = limit
        self._alike: defaultdict[Hashable, list[Entry]] = defaultdict(list)
        self._left_out = Counter[Hashable]()

    def add(self, entry: Entry, weight: int = 1) -> None:
        """It takes the room of `weight` results."""
        kind = None if self._room is None else outcome(entry.result)
        self._alike[kind].append(entry)
        if self._room is not None:
            was_full, self._room = self._room < 0, self._room - weight
            for crowded in [kind] if was_full else [*self._alike] if self._room < 0 else ():
                self._thin(crowded)

    def _thin(self, kind: Hashable) -> None:
        entries = self._alike[kind]
        entries.sort(key=lambda entry: entry.result.key)
        self._left_out[kind] += len(entries[_KEPT_ALIKE:])
        del entries[_KEPT_ALIKE:]

    def entries(self) -> list[Entry]:
        for kind, count in self._left_out.items():
            self._alike[kind][0].result.repeats = count
        return [entry for entries in self._alike.values() for entry in entries]
