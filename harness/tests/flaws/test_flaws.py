import re
from functools import cache

import pytest

from wirerelay.conformance import adapter as reference

from .faults import FAULTS
from .neighbours import NEIGHBOURS
from .playing import cases, causes, exchanges, play_one

LIVE_FAULTS = {"disconnect-not-propagated"}  # in test_live_flaws.py


@cache
def reference_holds(case, exchange):
    return play_one(reference, case, exchange).holds


def assert_caught(flaw, exchange, result):
    assert result.fails, result.key
    assert flaw.is_named_in(causes(result)), (result.key, causes(result))
    assert reference_holds(flaw.case, exchange), result.key


@pytest.mark.parametrize("flaw", FAULTS, ids=lambda flaw: f"{flaw.fault}-{flaw.name}")
def test_a_known_fault_is_caught_by_its_case_and_its_cause_is_named(flaw):
    assert flaw.fault in cases()[flaw.case].faults
    chosen = exchanges(flaw.case, flaw.pairs, flaw.phase)
    assert chosen
    for exchange in chosen:
        assert_caught(flaw, exchange, play_one(flaw.build(), flaw.case, exchange))


@pytest.mark.parametrize("flaw", NEIGHBOURS, ids=lambda flaw: flaw.name)
def test_a_neighbouring_mistake_is_caught_on_every_pair_where_it_changes_a_payload(flaw):
    committed = 0
    for exchange in exchanges(flaw.case, flaw.pairs, flaw.phase):
        adapter = flaw.build()
        result = play_one(adapter, flaw.case, exchange)
        if adapter.edited or result.fails:
            assert_caught(flaw, exchange, result)
            committed += 1
    assert committed


def test_each_fault_that_a_case_lists_has_a_flawed_adapter():
    listed = {slug for case in cases().values() for slug in case.faults}
    assert listed == {flaw.fault for flaw in FAULTS} | LIVE_FAULTS


def test_the_faults_are_those_of_the_catalogue(traffic_dir):
    catalogue = (traffic_dir.parent / "faults.md").read_text(encoding="utf-8")
    slugs = set(re.findall(r"^\| ([a-z][a-z0-9-]+) ", catalogue, re.MULTILINE))
    assert slugs == {flaw.fault for flaw in FAULTS} | LIVE_FAULTS
