"""The results of a watch so far, and the bugs that are new."""

from collections import Counter
from collections.abc import Hashable, Iterator
from copy import deepcopy

from wireproof.drivers.base import Identity
from wireproof.formats.registry import PAIRS
from wireproof.results import Bug, Run
from wireproof.runner.running import provenance_of, run_of, settle
from wireproof.runner.sampling import MOST_RESULTS, Entry, Sample, outcome
from wireproof.watch.judging import Verdicts

_TEXT_PER_RESULT = 5000  # characters. An agent's prompts would fill gigabytes before the results ran out


class Tally:
    def __init__(self, identity: Identity) -> None:
        self._identity = identity
        self._sample = Sample(MOST_RESULTS)
        self._set_aside = Counter[str]()
        self._outcomes: set[Hashable] = set()
        self._bugs: set[str] = set()

    def add(self, verdicts: Verdicts) -> Iterator[tuple[Run, Bug]]:
        """Yields each bug that is new, with a run that holds its example."""
        self._set_aside.update(verdicts.set_aside)
        for result, payloads in verdicts.played:
            assert result
            assert verdicts.case
            entry = Entry(result, verdicts.case, payloads)
            self._sample.add(entry, 1 + sum(map(len, payloads.values())) // _TEXT_PER_RESULT)
            if result.fails and outcome(result) not in self._outcomes:
                self._outcomes.add(outcome(result))
                alone = self._settled([deepcopy(entry)])
                yield from ((alone, bug) for bug in alone.bugs if bug.id not in self._bugs)
                self._bugs.update(bug.id for bug in alone.bugs)

    def run(self) -> Run:
        return self._settled(self._sample.entries())

    def _settled(self, entries: list[Entry]) -> Run:
        identity = self._identity
        run = run_of(identity.name, provenance_of(identity, identity.name), entries, self._set_aside)
        seen = {(result.client, result.provider) for result in run.results}
        return settle(run, [pair for pair in PAIRS if pair in seen])
