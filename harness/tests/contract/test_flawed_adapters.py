"""A case must catch each flawed adapter, and name the cause."""

import asyncio
from types import SimpleNamespace

import pytest
from internals import RULES, Detail, PythonDriver, contract_tasks

from .flawed import FLAWS


@pytest.mark.parametrize(("adapter", "case", "rule", "words", "only"), FLAWS)
def test_the_case_catches_the_flaw_and_names_its_cause(adapter, case, rule, words, only):
    driver = PythonDriver(
        SimpleNamespace(pairs=["*:*", "*:converse"], convert_request=print, contract=adapter)
    )
    [task] = contract_tasks([f"contract/{case}"])
    indexes = [
        index for index, exchange in enumerate(task.exchanges) if not only or exchange[1] in only.split()
    ]
    assert indexes
    for index in indexes:
        result = asyncio.run(task.play(index, driver, Detail(), {})).result
        assert result.fails, result
        assert any(found.rule == rule and words in found.message for found in result.findings), result


def test_each_rule_has_a_flaw_that_breaks_it():
    assert {flaw.values[2] for flaw in FLAWS} == set(RULES)
