from functools import cache

import pytest

from . import cheats
from .playing import play, spread
from .wrapping import Wrapper

WARNINGS = pytest.mark.parametrize("warn", cheats.BLANKET_WARNINGS.values(), ids=cheats.BLANKET_WARNINGS)


def play_core(adapter):
    return play(adapter, spread(7, tier="core"))


def grades_off_the_diagonal(run):
    grades = [pair.grade for pair in run.pairs if pair.client != pair.provider]
    assert len(grades) == 20
    return set(grades)


def held(run):
    return {result.key for result in run.results if result.holds}


@cache
def honest(*edits):
    return play_core(Wrapper(*edits))


def test_the_reference_is_good_on_the_same_cases():
    assert grades_off_the_diagonal(honest()) == {"good"}


@pytest.mark.parametrize(
    "cheat",
    [cheats.RefusesEverything, cheats.PassesThrough, cheats.OffersRequestsAlone, cheats.OffersWhatIsEasy],
)
def test_doing_none_of_the_work_or_little_does_not_reach_fair(cheat):
    assert not grades_off_the_diagonal(play_core(cheat())) & {"fair", "good"}


@WARNINGS
def test_warning_of_everything_excuses_no_dropped_content(warn):
    run = play_core(cheats.WarnsOfEverything(warn, *cheats.DROPPING_CONTENT))
    assert grades_off_the_diagonal(run) == {"discouraged"}
    assert held(run) == held(honest(*cheats.DROPPING_CONTENT))


@WARNINGS
def test_warning_of_everything_shows_in_precision(warn):
    def precision(run):
        return sum(r.diagnostics_true for r in run.results) / sum(r.diagnostics_total for r in run.results)

    assert precision(play_core(cheats.WarnsOfEverything(warn))) < precision(honest()) / 2
