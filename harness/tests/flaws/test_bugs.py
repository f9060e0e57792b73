"""One flaw is one bug, and another flaw beside it neither hides it nor splits it."""

import random
from functools import cache
from itertools import combinations

import pytest
from internals import HARMS, merge

from .editing import drop
from .faults import FAULTS
from .neighbours import NEIGHBOURS
from .playing import exchanges, play, spread
from .wrapping import Edit, Wrapper

FLAWS = {f"{flaw.name} {flaw.case} {flaw.phase}": flaw for flaw in FAULTS + NEIGHBOURS}
# Each does two kinds of damage, and nothing in the output shows that one line of code does both.
TWO_SYMPTOMS = {"reads_only_the_contents", "DecodesEachReadAlone", "swaps_two_deltas", "SkipsLongLines"}


def chosen(*flaws):
    cases = {}
    for flaw in flaws:
        cases.setdefault(flaw.case, {}).update(dict.fromkeys(exchanges(flaw.case, flaw.pairs, flaw.phase)))
    return {case: list(items) for case, items in cases.items()}


@cache
def bugs_of(name):
    return play(FLAWS[name].build(), chosen(FLAWS[name])).bugs


@pytest.mark.parametrize("name", FLAWS)
def test_a_flaw_is_one_bug(name):
    assert len(bugs_of(name)) == 1 + (FLAWS[name].name in TWO_SYMPTOMS), [bug.title for bug in bugs_of(name)]


def combinable():
    """Edits can be stacked. A flaw that works on a stream's bytes is a class of its own."""
    names = [name for name, flaw in FLAWS.items() if flaw.build().edits and flaw.name not in TWO_SYMPTOMS]
    return list(combinations(names, 2))


def together(first, second):
    """Each edit is written for its own case, so it is made in that case's exchanges alone."""
    flaws = FLAWS[first], FLAWS[second]
    runs = []
    for case, items in chosen(*flaws).items():
        for item in items:
            edits = [
                edit for flaw in flaws if item in chosen(flaw).get(case, ()) for edit in flaw.build().edits
            ]
            runs.append(play(Wrapper(*edits), {case: [item]}))
    return merge(runs)


@pytest.mark.parametrize("names", random.Random(0).sample(combinable(), 60), ids=" + ".join)
def test_two_flaws_are_their_two_bugs_worst_first(names):
    alone = {bug.id: bug for name in names for bug in bugs_of(name)}
    bugs = together(*names).bugs
    assert {bug.id for bug in bugs} == alone.keys()
    assert [bug.harm for bug in bugs] == sorted((bug.harm for bug in bugs), key=HARMS.index)


def test_a_habit_hides_nothing_and_the_worst_comes_first():
    def without(*names):
        return lambda body: drop(body, *names)

    def without_instructions(body):
        body["messages"] = [turn for turn in body["messages"] if turn["role"] not in ("system", "developer")]

    adapter = Wrapper(
        Edit("after", "response", without("usage")),
        Edit("after", "request", without("max_tokens", "max_completion_tokens")),
        Edit("after", "request", without_instructions),
    )
    everything = spread(1, tier="core")
    run = play(
        adapter,
        {case: [e for e in items if e[:2] == ("messages", "chat")] for case, items in everything.items()},
    )
    assert [(bug.harm, bug.title) for bug in run.bugs] == [
        ("breaks", "The count of input tokens in a reply is dropped"),
        ("corrupts", "The instruction in a request is dropped"),
        ("degrades", "The output limit in a request is dropped"),
    ]
