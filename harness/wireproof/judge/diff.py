"""The facts of two payloads, paired, and the differences between them.

Invariant: when the aligners are done, every fact is settled: it has an equal, it is in a difference, or it is
counted with one. Aligners take only open facts, so none is blamed twice. They excuse nothing: `adaptations` does.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from itertools import filterfalse
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from msgspec import Struct

from wireproof.core.facts import Fact, Tool, ToolName
from wireproof.core.paths import Path
from wireproof.core.phases import Phase, check_phase
from wireproof.formats.base.capabilities import Capabilities
from wireproof.formats.dialects import Dialect
from wireproof.formats.reading import Reading
from wireproof.formats.registry import FORMATS, check_format, traits
from wireproof.judge.json_schema import Constraint
from wireproof.profiles.models import Traits

Change = Literal["lost", "changed", "invented"]
P = ParamSpec("P")
T = TypeVar("T")


class Route(Struct, frozen=True):
    """Where a payload is going."""

    source: Capabilities
    target: Capabilities
    cross_format: bool
    phase: Phase
    model: Traits | None  # None where no model was named, so that the format alone decides
    hosted: bool = False  # a request goes to a dialect, which may lack what its format has

    @classmethod
    def of(
        cls,
        source: str,
        target: str,
        phase: str,
        model: str | None = None,
        api_version: str | None = None,
        dialect: Dialect | None = None,
    ) -> "Route":
        known = traits(check_format(target), model, api_version) if model or api_version else None
        before, after = FORMATS[check_format(source)].capabilities, FORMATS[check_format(target)].capabilities
        if dialect and phase == "request":
            format = check_format(target)
            known, after = dialect.endpoints[format].traits(model), dialect.capabilities[format]
            return cls(before, after, source != target, "request", known, hosted=True)
        return cls(before, after, source != target, check_phase(phase), known)

    @property
    def passes_on(self) -> bool:
        """The target takes whatever the source wrote."""
        return not (self.cross_format or self.hosted)

    @property
    def is_request(self) -> bool:
        return self.phase == "request"

    @property
    def same_issuer(self) -> bool:
        return self.source.issuer == self.target.issuer

    @property
    def same_signer(self) -> bool:
        return self.source.signer == self.target.signer


class Difference(Struct, eq=False):
    change: Change
    fact: Fact  # of the output if invented, and otherwise of the source
    counterpart: Fact | None = None
    detail: str = ""  # says what happened, where the two values alone do not
    aspect: str = ""  # what about the fact changed, as the end of the rule's id
    within: Path = ()  # the place inside the fact, as for a schema's keyword
    anchors: tuple[Path, ...] = ()  # further places of the source by which a diagnostic may name it
    beside: Collection[Fact] = ()  # for a part that moved, its neighbours
    constraint: Constraint | None = None  # for a schema, the keyword that differs
    rejected: bool = False  # the provider would refuse the output for it

    @property
    def rule(self) -> str:
        rule = f"{self.change}.{self.fact.kind}"
        return f"{rule}.{self.aspect}" if self.aspect else rule


@dataclass
class Diff:
    route: Route
    source: Reading
    output: Reading
    request: Reading | None = None  # the client's, where a reply is judged with it
    # The tools as the output should name them, by the names under which the source knows them.
    tools: Mapping[ToolName, Tool] | None = None
    # Of each tool, by that same name, the client's names for the arguments that have an alias.
    arguments: Mapping[ToolName, Mapping[str, str]] = field(default_factory=dict)
    round_trip: bool = False  # a later turn judges the signatures
    client_echoes_carrier: bool | None = None  # of a signature, where two turns are compared
    known_faults: Collection[str] = ()  # rules that an earlier turn has broken
    is_refusal: bool = False  # there is no output

    partner: dict[Fact, Fact] = field(default_factory=dict)
    settled: set[Fact] = field(default_factory=set)
    differences: list[Difference] = field(default_factory=list)
    adapted: list[tuple[str, Fact]] = field(default_factory=list)  # differences that need no word
    offsets: dict[Fact, int] = field(default_factory=dict)  # where in its partner each text starts
    added: dict[Fact, str] = field(default_factory=dict)  # the words of an output text that have no source
    purposes: dict[Fact, set[str]] = field(default_factory=dict)  # for which an output text may hold a label
    carried: set[Fact] = field(default_factory=set)  # signatures for which the other payload has a carrier
    memo: dict[Hashable, Any] = field(default_factory=dict)

    def has(self, *kinds: str) -> bool:
        """Whether either payload has a fact of one of these kinds."""
        return not (self.source.kinds.keys().isdisjoint(kinds) and self.output.kinds.keys().isdisjoint(kinds))

    def run(self, aligners: Iterable[tuple[Callable[["Diff"], None], tuple[str, ...]]]) -> None:
        """Calls, in order, each aligner of whose kinds a payload has one."""
        present = self.source.kinds.keys() | self.output.kinds.keys()
        for aligner, kinds in aligners:
            if not present.isdisjoint(kinds):
                aligner(self)

    def open_source(self, *kinds: str) -> list[Fact]:
        return list(filterfalse(self.settled.__contains__, self.source.of(*kinds)))

    def open_output(self, *kinds: str) -> list[Fact]:
        return list(filterfalse(self.settled.__contains__, self.output.of(*kinds)))

    def open(self, *kinds: str) -> tuple[list[Fact], list[Fact]]:
        return self.open_source(*kinds), self.open_output(*kinds)

    def firsts(self, kind: str) -> tuple[Fact | None, Fact | None]:
        return self.source.first(kind), self.output.first(kind)

    def keep(self, source: Fact | None, output: Fact | None) -> None:
        """The two mean the same. A missing one is said by a default, or by another fact."""
        if source:
            self.settled.add(source)
        if output:
            self.settled.add(output)
        if source and output:
            self.partner[source] = output

    def merge(self, facts: Iterable[Fact | None]) -> None:
        """These are pieces or repeats of what is settled, and share its fate."""
        self.settled.update(filter(None, facts))

    def record(self, difference: Difference) -> None:
        self.keep(difference.fact, difference.counterpart)
        self.differences.append(difference)

    def change(self, source: Fact, output: Fact | None, detail: str = "", aspect: str = "") -> None:
        self.record(Difference("changed", source, output, detail, aspect))

    def compare(self, source: Fact | None, output: Fact | None, *, same: bool) -> None:
        """Settles two facts that stand in the same place. Either may be missing."""
        if same:
            self.keep(source, output)
        elif source:
            self.record(Difference("changed" if output else "lost", source, output))
        elif output:
            self.record(Difference("invented", output))

    def lost_paths(self, *kinds: str) -> tuple[Path, ...]:
        """Where the source says things of these kinds that have found no partner."""
        return tuple(fact.path for fact in self.source.of(*kinds) if fact not in self.partner)


def once(find: Callable[Concatenate[Diff, P], T]) -> Callable[Concatenate[Diff, P], T]:
    """For what many differences ask of one diff, so that the judge stays linear."""

    @wraps(find)
    def found(diff: Diff, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (find, args, *kwargs.items())
        if key not in diff.memo:
            diff.memo[key] = find(diff, *args, **kwargs)
        result: T = diff.memo[key]
        return result

    return found


@once
def origins(diff: Diff) -> dict[Fact | None, Fact]:
    """The source of each fact of the output. Ask only when all are paired."""
    return {output: source for source, output in diff.partner.items()}


@once
def parts(diff: Diff) -> Mapping[Fact | None, list[Fact]]:
    """The facts of both payloads, by owner."""
    owned: dict[Fact | None, list[Fact]] = {}
    for fact in dict.fromkeys(diff.source.facts + diff.output.facts):
        owned.setdefault(fact.owner, []).append(fact)
    return owned


def parts_of(diff: Diff, owner: Fact | None, kind: str) -> list[Fact]:
    return [fact for fact in parts(diff).get(owner, ()) if fact.kind == kind] if owner else []


def part_of(diff: Diff, owner: Fact | None, kind: str) -> Fact | None:
    return next(iter(parts_of(diff, owner, kind)), None)
