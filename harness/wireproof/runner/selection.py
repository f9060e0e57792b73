"""Which exchanges a run plays."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

from wireproof.cassettes import cassette_cases
from wireproof.core.phases import PHASES
from wireproof.errors import SetupError
from wireproof.formats.dialects import Dialect
from wireproof.formats.registry import PAIR_ADVICE, PAIRS, Format, pairs_matching
from wireproof.results import CONTRACT
from wireproof.runner.contract import contract_tasks
from wireproof.runner.tasks import Exchange, Task
from wireproof.suite.cases import Case, RecordedCase
from wireproof.suite.generated import generated_cases
from wireproof.suite.loading import load_cases, matches
from wireproof.suite.traffic import traffic_cases


def parse_pairs(written: Sequence[str]) -> list[tuple[Format, Format]]:
    """`chat:messages`, or with `*` for either side. None at all means every pair."""
    chosen = set()
    for text in (item for items in written for item in items.split(",")):
        client, _, provider = (side.strip() for side in text.lower().partition(":"))
        named = pairs_matching(client, provider)
        if not named:
            raise SetupError(f"unknown pair {text!r}: {PAIR_ADVICE}")
        chosen |= named
    return [pair for pair in PAIRS if pair in chosen or not written]


def parse_shard(written: str) -> tuple[int, int]:
    index, _, count = (part.strip() for part in written.partition("/"))
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise SetupError(f"write --shard as I/N with I from 1 to N, such as 2/4, not {written!r}")
    return int(index), int(count)


@dataclass
class Selection:
    pairs: Sequence[tuple[Format, Format]] = PAIRS
    globs: Sequence[str] = ()
    tags: Sequence[str] = ()
    phases: Sequence[str] = ()
    core: bool = False
    own_cases: Sequence[Path] = ()
    traffic: Sequence[Path] = ()
    models: Mapping[Format, str] = field(default_factory=dict)  # in place of the default ones
    shard: tuple[int, int] = (1, 1)
    dialect: Dialect | None = None
    keeps_all: bool = False  # every result of traffic, however many: a baseline names each
    set_aside: Counter[str] = field(default_factory=Counter)  # fills as traffic is read
    unreadable: list[str] = field(default_factory=list)  # likewise

    def __post_init__(self) -> None:
        for phase in set(self.phases) - {*PHASES, CONTRACT}:
            raise SetupError(f"unknown phase {phase!r}: use one of {', '.join(PHASES)} or {CONTRACT}")
        if self.dialect:
            asked, self.pairs = self.pairs, [pair for pair in self.pairs if pair[1] in self.dialect.endpoints]
            if asked and not self.pairs:
                formats = " and ".join(self.dialect.endpoints)
                raise SetupError(
                    f"{self.dialect.name} serves {formats}, which no chosen pair has as its provider"
                )

    @property
    def is_narrowed(self) -> bool:
        """Whether some of the cases of its pairs are left out."""
        return bool(self.globs or self.tags or self.phases or self.core or self.traffic)

    @property
    def is_whole(self) -> bool:
        """Runs with a dialect are compared pair by pair, so each needs only all the cases of its pairs."""
        return not self.is_narrowed and (len(self.pairs) == len(PAIRS) or self.dialect is not None)

    def tasks(self) -> Iterator[Task]:
        """Traffic is read as it is needed."""
        for task in self._all_tasks():
            info = task.case.info()
            tagged = not self.tags or set(self.tags) & set(info.tags)
            in_shard = crc32(task.case.id.encode()) % self.shard[1] == self.shard[0] - 1
            chosen = [exchange for exchange in task.exchanges if self._takes(exchange)]
            if chosen and tagged and in_shard and (info.tier == "core" or not self.core):
                yield task.only(chosen)

    def _takes(self, exchange: Exchange) -> bool:
        client, provider, phase = exchange
        is_contract = client == CONTRACT and len(self.pairs) == len(PAIRS)
        return (is_contract or (client, provider) in self.pairs) and (not self.phases or phase in self.phases)

    def _all_tasks(self) -> Iterator[Task]:
        for case in self._cases():
            # A host does not have the models that a case names.
            own = {} if self.dialect and not case.is_recorded else case.models
            case.models = {**self.models, **own}
            exchanges = [each for each in case.exchanges() if self._is_hosts(case, each[1])]
            yield Task(case, exchanges, dialect=self.dialect)
        if not (self.traffic or self.dialect):
            yield from contract_tasks(self.globs)

    def _is_hosts(self, case: Case, provider: Format) -> bool:
        """Of the cassettes, a run with a dialect plays those of its host."""
        if not self.dialect or self.traffic or not isinstance(case, RecordedCase):
            return True
        return case.dialects.get(provider) == self.dialect.name

    def _cases(self) -> Iterator[Case]:
        if self.traffic:
            recorded = traffic_cases(self.traffic, self.set_aside, self.unreadable, self.dialect)
            yield from (case for case in recorded if matches(case.id, self.globs))
        else:
            yield from load_cases(self.own_cases, globs=self.globs)
            if not self.core:
                yield from generated_cases(self.globs)
            if not (self.core or self.tags):  # no cassette has either
                yield from cassette_cases(self.globs)
