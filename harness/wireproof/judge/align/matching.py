"""Pairs facts by ever looser likenesses."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable

from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.formats.base.code_runs import code_in, outcome_in
from wireproof.judge.values import strings_in

Likeness = Callable[[Fact], Hashable]


def pair_up(
    sources: Iterable[Fact], outputs: Iterable[Fact], *likenesses: Likeness
) -> list[tuple[Fact, Fact]]:
    """Each likeness pairs, in order, what the ones before it left. A likeness of None matches nothing."""
    sources, outputs = list(sources), list(outputs)
    if not (sources and outputs):
        return []
    partners: dict[Fact, Fact] = {}
    for likeness in likenesses:
        if len(partners) in (len(sources), len(outputs)):
            break
        taken = set(partners.values())
        alike: defaultdict[Hashable, deque[Fact]] = defaultdict(deque)
        for output in outputs:
            if output not in taken and (key := likeness(output)) is not None:
                alike[output.candidate, key].append(output)
        for source in sources:
            if source not in partners and (queue := alike.get((source.candidate, likeness(source)))):
                partners[source] = queue.popleft()
    return [(source, partners[source]) for source in sources if source in partners]


def turn_of(fact: Fact) -> Path:
    """The message, item or step that holds a fact."""
    return fact.path[:2]


def substance_of(fact: Fact) -> str:
    """The string by which a fact is known again in another shape: its code, its output, or its longest."""
    code, outcome = (code_in(fact), outcome_in(fact)) if fact.kind == "hosted.step" else (None, None)
    return max(
        strings_in(code.text if code else outcome.printed if outcome else fact.value), key=len, default=""
    )
