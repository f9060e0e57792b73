"""The running account of one comparison.

Invariant: when the aligners are done, every fact of both payloads is settled exactly as kept, adapted, lost,
changed or invented. Aligners take only open facts, so none is blamed twice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from wireproof.core.facts import Fact, Tool, ToolName, Weight
from wireproof.core.paths import Path
from wireproof.core.phases import Phase, check_phase
from wireproof.formats.reading import Reading
from wireproof.formats.registry import FORMATS, Format, check_format, traits
from wireproof.judge.labels import Labels
from wireproof.profiles.models import Traits

Change = Literal["lost", "changed", "invented"]


@dataclass(frozen=True)
class Route:
    """Where a payload is going."""

    source: Format
    target: Format
    phase: Phase
    model: Traits | None  # None where no model was named, so that the format alone decides

    @classmethod
    def of(cls, source: str, target: str, phase: str, model: str | None, api_version: str | None) -> "Route":
        known = traits(check_format(target), model, api_version) if model or api_version else None
        return cls(check_format(source), check_format(target), check_phase(phase), known)

    @property
    def is_request(self) -> bool:
        return self.phase == "request"

    @property
    def cross_format(self) -> bool:
        return self.source != self.target

    @property
    def same_issuer(self) -> bool:
        return FORMATS[self.source].capabilities.issuer == FORMATS[self.target].capabilities.issuer


@dataclass(frozen=True)
class Difference:
    change: Change
    fact: Fact  # of the output if invented, and otherwise of the source
    counterpart: Fact | None = None
    detail: str = ""  # says what happened, where the two values alone do not
    aspect: str = ""  # what about the fact changed, as the end of the rule's id
    within: Path = ()  # the place inside the fact, as for a schema's keyword
    anchors: tuple[Path, ...] = ()  # further places of the source by which a diagnostic may name it
    sayable: bool | None = None  # set where the aligner knows better than the format's vocabulary
    weight: Weight | None = None  # set where the aligner knows better than the kind's own
    excuse: str = ""  # one of `EXCUSES`: with a diagnostic, the difference holds
    rejected: bool = False  # the provider would refuse the output for it


@dataclass
class Diff:
    route: Route
    source: Reading
    output: Reading
    # The client's tools, by the names under which the source payload knows them.
    client_tools: Mapping[ToolName, Tool] | None = None
    usage_asked: bool | None = None
    asked: Reading | None = None  # the client's request, where a reply is judged with it
    partner: dict[Fact, Fact] = field(default_factory=dict)
    differences: list[Difference] = field(default_factory=list)
    adaptations: list[tuple[str, Fact]] = field(default_factory=list)
    settled: set[Fact] = field(default_factory=set)

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.source, self.output)

    def open_source(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.source.of(*kinds) if fact not in self.settled]

    def open_output(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.output.of(*kinds) if fact not in self.settled]

    def keep(self, source: Fact | None, output: Fact | None) -> None:
        self.settled.update(fact for fact in (source, output) if fact)
        if source and output:
            self.partner[source] = output

    def adapt(self, name: str, source: Fact | None, output: Fact | None = None) -> None:
        self.keep(source, output)
        if fact := source or output:
            self.adaptations.append((name, fact))

    def record(self, difference: Difference) -> None:
        self.keep(difference.fact, difference.counterpart)
        self.differences.append(difference)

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
