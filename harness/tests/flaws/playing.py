"""Plays chosen exchanges of the bundled cases, which are loaded once."""

from dataclasses import dataclass
from functools import cache

from internals import Driver, PythonDriver, Selection, Task, load_cases, parse_pairs, run
from msgspec.structs import replace


@cache
def cases():
    """An edit is written for one spelling, so a case has its variations only as `ID varied`."""
    loaded = load_cases(())
    plain = {case.id: replace(case, variations="none") for case in loaded}
    return plain | {f"{case.id} varied": case for case in loaded}


def _is_text(exchange):
    """The edits are written for the formats whose streams are text."""
    return "converse" not in exchange


def exchanges(case, pairs="*:*", phase=None):
    chosen = [pair for pair in parse_pairs(pairs.split()) if _is_text(pair)]
    return [item for item in cases()[case].exchanges() if item[:2] in chosen and phase in (None, item[2])]


@dataclass
class _Chosen(Selection):
    chosen: tuple = ()

    def tasks(self):
        return (Task(cases()[case], items) for case, items in self.chosen if items)


def play(adapter, chosen):
    """`chosen` maps a case's id to some of its exchanges."""
    driver = adapter if isinstance(adapter, Driver) else PythonDriver(adapter)
    pairs = sorted({item[:2] for items in chosen.values() for item in items})
    return run(driver, _Chosen(pairs, chosen=tuple(chosen.items())))


def play_one(adapter, case, exchange):
    [result] = play(adapter, {case: [exchange]}).results
    return result


def causes(result):
    """The rules of the findings that give the verdict."""
    return [finding.rule for finding in result.findings if finding.verdict == result.verdict]


def spread(every, *, phase=None, tier=None):
    """Every nth exchange. A prime above 5 falls on each pair in turn."""
    wanted = [case for name, case in cases().items() if tier in (None, case.tier) and name == case.id]
    everything = [(case.id, item) for case in wanted for item in case.exchanges() if phase in (None, item[2])]
    everything = [(case, item) for case, item in everything if _is_text(item)]
    chosen = {}
    for case, item in everything[::every]:
        chosen.setdefault(case, []).append(item)
    return chosen
