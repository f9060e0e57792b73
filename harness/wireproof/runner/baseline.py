"""A user's known failures. A baseline decides the exit status, and never a score."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wireproof import inputs
from wireproof.errors import SetupError
from wireproof.results import Result, Run

_HEADER = """\
# Known failures, for `wireproof run --baseline`. Each entry is CASE CLIENT:PROVIDER PHASE | FINDING.
# Write your own reasons, and group entries as you like: `--update-baseline` keeps both.
"""
UNEXPLAINED = "Not looked into yet"
ANY_FINDING = ""  # of an entry that names only a result


class _Group(Struct, forbid_unknown_fields=True):
    reason: str
    entries: list[str]


class _Suite(Struct, forbid_unknown_fields=True):
    cases: list[str] = []


class _File(Struct, forbid_unknown_fields=True):
    version: Literal[1, 2] = 1
    known: list[_Group] = []
    suite: _Suite = msgspec.field(default_factory=_Suite)
    cases: list[str] = []  # where version 1 has them


@dataclass
class Baseline:
    known: dict[str, dict[str, str]] = field(default_factory=dict)  # reasons, by result key and fingerprint
    cases: set[str] = field(default_factory=set)  # a later suite's new cases fail nobody's build


@dataclass
class Standing:
    """A run, against a baseline."""

    known: dict[str, str] = field(default_factory=dict)  # reasons, by the key of a result with no news
    new: list[Result] = field(default_factory=list)  # each with only the findings that are not known
    newer_cases: list[Result] = field(default_factory=list)  # failures of cases unknown to the baseline
    stale: list[tuple[str, str]] = field(default_factory=list)  # entries that no longer occur
    unpinned: int = 0  # known failures whose entry would cover any finding

    @property
    def matches(self) -> bool:
        return not self.new and not self.stale


def entry_text(key: str, fingerprint: str) -> str:
    return f"{key} | {fingerprint}" if fingerprint else key


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise SetupError(f"{path}: there is no baseline yet; write one with --update-baseline")
    try:
        file = msgspec.convert(inputs.load_toml(path), _File)
    except msgspec.ValidationError as error:
        raise SetupError(f"{path}: {error}") from None
    baseline = Baseline(cases={*file.cases, *file.suite.cases})
    for group in file.known:
        for entry in group.entries:
            key, _, fingerprint = " ".join(entry.split()).partition(" | ")
            if len(key.split()) < 3 or ":" not in key.split()[-2]:
                raise SetupError(f"{path}: the entry {entry!r} is not CASE CLIENT:PROVIDER PHASE | FINDING")
            if not group.reason.strip():
                raise SetupError(f"{path}: the entry {entry!r} has no reason")
            baseline.known.setdefault(key, {})[fingerprint] = group.reason
    return baseline


def counts_against(run: Run, result: Result) -> bool:
    return result.fails and run.cases[result.case].graded


def standing(run: Run, baseline: Baseline, *, whole: bool) -> Standing:
    """`whole`: the run played everything, so that an entry which it lacks has gone from the suite."""
    found = Standing()
    for result in run.results:
        known = baseline.known.get(result.key, {})
        if not counts_against(run, result):
            found.stale += [(result.key, entry) for entry in known if result.verdict != "harness-error"]
            continue
        present = {ANY_FINDING, *(finding.fingerprint for finding in result.faults)}
        found.stale += [(result.key, entry) for entry in known if entry not in present]
        news = [f for f in result.faults if f.fingerprint not in known and ANY_FINDING not in known]
        if not news:
            found.known[result.key] = "; ".join(dict.fromkeys(known.values()))
            found.unpinned += ANY_FINDING in known
        elif known or not baseline.cases or result.case in baseline.cases:
            found.new.append(replace(result, findings=news))
        else:
            found.newer_cases.append(result)
    if whole:
        gone = sorted(baseline.known.keys() - {result.key for result in run.results})
        found.stale += [(key, entry) for key in gone for entry in baseline.known[key]]
    return found


def updated(run: Run, baseline: Baseline, *, whole: bool) -> Baseline:
    """Reasons stay, and so do the entries of what the run did not play."""
    titles: dict[str | None, str] = {bug.id: f"{bug.title} ({bug.harm})" for bug in run.bugs}
    known = {} if whole else dict(baseline.known)
    for result in run.results:
        known.pop(result.key, None)
        earlier = baseline.known.get(result.key, {})
        for finding in result.faults if counts_against(run, result) else ():
            reason = earlier.get(finding.fingerprint) or earlier.get(ANY_FINDING)
            unexplained = f"{UNEXPLAINED}: {titles.get(finding.bug, finding.rule)}"
            known.setdefault(result.key, {})[finding.fingerprint] = reason or unexplained
    return Baseline(known, run.cases.keys() | (set() if whole else baseline.cases))


def baseline_file(baseline: Baseline) -> bytes:
    """One fact on each line, in one order, so that a change shows as the lines that it touches."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for key, reasons in baseline.known.items():
        for fingerprint, reason in reasons.items():
            groups[reason].append(entry_text(key, fingerprint))
    lines = [_HEADER, "version = 2"]
    for reason, entries in sorted(groups.items()):
        lines += ["", "[[known]]", f"reason = {_quoted(reason)}", *_array("entries", entries)]
    lines += ["", "# A failure in a case that is not listed here is shown, and does not count.", "[suite]"]
    return "\n".join([*lines, *_array("cases", list(baseline.cases)), ""]).encode()


def _array(name: str, items: list[str]) -> list[str]:
    return [f"{name} = [", *(f"  {_quoted(item)}," for item in sorted(items)), "]"]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
