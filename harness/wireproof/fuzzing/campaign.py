"""Tries examples in batches, and shrinks each new failure of a batch before the next."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from msgspec.structs import replace

from wireproof.formats.registry import Format
from wireproof.fuzzing.drawing import Enough, no_files_left, search
from wireproof.fuzzing.examples import Source, sources
from wireproof.fuzzing.failures import Failure, Symptom, symptom_of
from wireproof.fuzzing.playing import Player, as_json, exchange_of
from wireproof.results import Result
from wireproof.runner.session import Session
from wireproof.runner.tasks import Exchange
from wireproof.suite.cases import Case

_BATCH = 100  # a failure is shrunk by drawing its batch again, so this bounds the work of that
_MOST_TRIES = 400  # to shrink one failure
_MOST_STALLS = 6  # likewise

Progress = Callable[[int, int], object]
_Seen = dict[tuple[Exchange, Symptom], tuple[Case, Result]]


class Campaign:
    """`examples` is the number of requests of each client format, and of replies of each provider format."""

    def __init__(
        self, spec: str, pairs: Sequence[tuple[Format, Format]], *, examples: int, seed: int, timeout: float
    ) -> None:
        self._sources, self._examples, self._seed = sources(pairs), examples, seed
        self._session = Session(spec, pairs, timeout)
        self._player = Player(self._session, timeout)
        self._known: set[tuple[Exchange, Symptom]] = set()
        self.tried = 0  # examples
        self.conversions = 0  # their results, where the adapter offers the pair and phase

    @property
    def stalled(self) -> set[Exchange]:
        """Where the adapter hung or died. No further example goes there."""
        return self._player.stalled

    def failures(self, progress: Progress = lambda *_: None) -> Iterator[Failure]:
        """Each as soon as it is shrunk. Raises `SetupError`."""
        total = self._examples * len(self._sources)
        with closing(self._session), no_files_left():
            for source in self._sources:
                for done in range(0, self._examples, _BATCH):
                    start = f"{self._seed} {source.kind} {source.format} {done}"
                    count = min(_BATCH, self._examples - done)
                    seen = self._explore(source, start, count, lambda: progress(self.tried, total))
                    for key, (case, result) in seen.items():
                        if key not in self._known:
                            smallest = self._shrink(source, start, count, key, (case, result))
                            yield self._failure(source, key[1], *smallest, seen)

    def _explore(self, source: Source, start: str, count: int, tick: Callable[[], object]) -> _Seen:
        """The first example to show each symptom."""
        seen: _Seen = {}

        def note(case: Case) -> bool:
            before = self._player.conversions
            for result in self._player.play(case, self._exchanges(source, case)):
                if symptom := symptom_of(result):
                    seen.setdefault((exchange_of(result), symptom), (case, result))
            self.tried += 1
            self.conversions += self._player.conversions - before
            tick()
            return False

        search(source.cases(), note, count=count, start=start)
        return seen

    def _exchanges(self, source: Source, case: Case) -> list[Exchange]:
        target = 1 if source.kind == "request" else 0
        return [e for e in case.exchanges() if e[target] in source.targets and e not in self.stalled]

    def _shrink(
        self,
        source: Source,
        start: str,
        count: int,
        key: tuple[Exchange, Symptom],
        first: tuple[Case, Result],
    ) -> tuple[Case, Result]:
        exchange, symptom = key
        failing, outcomes = [first], {as_json(first[0]): True}
        is_reached, most_stalls = False, self._player.stalls + _MOST_STALLS

        def fails(case: Case) -> bool:
            nonlocal is_reached
            text = as_json(case)
            is_reached = is_reached or text in outcomes  # the examples before it are known to pass
            if is_reached and text not in outcomes:
                if len(outcomes) > _MOST_TRIES or self._player.stalls >= most_stalls:
                    raise Enough
                results = self._player.play(case, [e for e in case.exchanges() if e == exchange])
                same = [(case, result) for result in results if symptom_of(result) == symptom]
                failing.extend(same)
                outcomes[text] = bool(same)
            return outcomes.get(text, False)

        search(source.cases(), fails, count=count, start=start)
        return min(failing, key=lambda found: len(as_json(found[0])))

    def _failure(self, source: Source, symptom: Symptom, case: Case, result: Result, seen: _Seen) -> Failure:
        """One case stands for every pair on which it fails in the same way."""
        self._known.add((exchange_of(result), symptom))
        others = [e for e in case.exchanges() if (e, symptom) in seen and (e, symptom) not in self._known]
        results = [result, *(r for r in self._player.play(case, others) if symptom_of(r) == symptom)]
        self._known.update((exchange_of(r), symptom) for r in results)
        side = "providers" if source.kind == "request" else "clients"
        formats = [r.provider if source.kind == "request" else r.client for r in results]
        return Failure(
            symptom, source.format, replace(case, phases=[symptom.phase], **{side: formats}), results
        )
