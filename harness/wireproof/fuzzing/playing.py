"""Plays generated cases through an adapter."""

import time
from collections.abc import Sequence
from hashlib import blake2b

import msgspec
from msgspec.structs import replace

from wireproof.core.payload import to_json
from wireproof.fuzzing.failures import symptom_of
from wireproof.results import Result
from wireproof.runner.session import Session
from wireproof.runner.tasks import Exchange, Task
from wireproof.suite.cases import Case


def as_json(case: Case) -> bytes:
    return to_json(msgspec.to_builtins(case))


class Player:
    def __init__(self, session: Session, timeout: float) -> None:
        self._session, self._timeout = session, timeout
        self.conversions = 0  # the results that the adapter offered
        self.stalls = 0  # how often the adapter hung or died, which takes long
        self.stalled: set[Exchange] = set()

    def play(self, case: Case, exchanges: Sequence[Exchange]) -> list[Result]:
        """The results that break a property."""
        if not exchanges:
            return []
        # Call ids are made unique by the case's id.
        named = replace(case, id=blake2b(as_json(case), digest_size=8).hexdigest())
        started = time.monotonic()
        results = self._session.play(Task(named, exchanges)).results
        was_slow = time.monotonic() - started >= self._timeout
        self.conversions += sum(result.verdict != "unsupported" for result in results)
        for result in results:
            if result.verdict == "crashed" and (was_slow or result.evidence is None):
                self.stalls += 1
                self.stalled.add(exchange_of(result))
        return [result for result in results if symptom_of(result)]


def exchange_of(result: Result) -> Exchange:
    return result.client, result.provider, result.phase
