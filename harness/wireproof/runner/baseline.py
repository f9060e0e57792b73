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
from wireproof.core.findings import Finding
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS
from wireproof.results import Result, Run
from wireproof.suite.retired import REPLACED_BY
from wireproof.suite.variations import JOINT

_HEADER = """\
# Known failures, for `wireproof run --baseline`. Each entry is CASE CLIENT:PROVIDER PHASE | FINDING.
# A finding of a variation has * for its case, since any case may show it.
# Write your own reasons, and group entries as you like: `--update-baseline` keeps both.
"""
UNEXPLAINED = "Not looked into yet"
ANY_FINDING = ""  # of an entry that names only a result

ANY_CASE = "*"


class _Group(Struct, forbid_unknown_fields=True):
    reason: str
    entries: list[str]


class _Suite(Struct, forbid_unknown_fields=True):
    cases: list[str] = []
    variations: list[str] = []


class _File(Struct, forbid_unknown_fields=True):
    version: Literal[1, 2] = 1
    known: list[_Group] = []
    suite: _Suite = msgspec.field(default_factory=_Suite)
    cases: list[str] = []  # where version 1 has them


@dataclass
class Baseline:
    known: dict[str, dict[str, str]] = field(default_factory=dict)  # reasons, by result key and fingerprint
    cases: set[str] = field(default_factory=set)  # a later suite's new cases fail nobody's build
    variations: set[str] = field(default_factory=set)  # and neither do its new variations

    def predates(self, result: Result, finding: Finding) -> bool:
        if not self.cases:
            return False
        if finding.variation:
            return (
                not self.variations.issuperset(finding.variation.split(JOINT))
                or result.case not in self.cases
            )
        return result.case not in self.cases and result.key not in self.known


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
    baseline = Baseline(cases={*file.cases, *file.suite.cases}, variations={*file.suite.variations})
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


def _key(result: Result, finding: Finding) -> str:
    return f"{ANY_CASE} {result.route} {result.phase}" if finding.variation else result.key


def _names_dialect(key: str) -> bool:
    """A whole run is one without a dialect, and says nothing of such an entry."""
    return "@" in key.split()[-2]


def _reason(baseline: Baseline, result: Result, finding: Finding) -> str | None:
    own = baseline.known.get(_key(result, finding), {})
    return own.get(finding.fingerprint) or baseline.known.get(result.key, {}).get(ANY_FINDING)


def _inherited_reason(baseline: Baseline, result: Result, finding: Finding) -> str | None:
    """That of a case which the finding's variation has replaced."""
    keys = (
        f"{case} {result.route} {result.phase}"
        for case, name in REPLACED_BY.items()
        if name == finding.variation
    )
    return next((reason for key in keys for reason in baseline.known.get(key, {}).values()), None)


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
        reasons = [_reason(baseline, result, finding) for finding in result.faults]
        news = [finding for finding, reason in zip(result.faults, reasons, strict=True) if not reason]
        if not news:
            found.known[result.key] = "; ".join(filter(None, dict.fromkeys([*known.values(), *reasons])))
            found.unpinned += ANY_FINDING in known
        elif counted := [finding for finding in news if not baseline.predates(result, finding)]:
            found.new.append(replace(result, findings=counted))
        else:
            found.newer_cases.append(result)
    if whole:
        played = {result.key for result in run.results}
        gone = sorted(key for key in baseline.known.keys() - played if not _names_dialect(key))
        shown = {(_key(result, f), f.fingerprint) for result in run.results for f in result.faults}
        entries = (
            (key, entry) for key in gone if key.split()[0] not in REPLACED_BY for entry in baseline.known[key]
        )
        found.stale += [entry for entry in entries if entry not in shown]
    return found


def updated(run: Run, baseline: Baseline, *, whole: bool) -> Baseline:
    """Reasons stay, and so do the entries of what the run did not play."""
    titles: dict[str | None, str] = {bug.id: f"{bug.title} ({bug.harm})" for bug in run.bugs}
    known = {
        key: dict(reasons) for key, reasons in baseline.known.items() if not whole or _names_dialect(key)
    }
    for result in run.results:
        known.pop(result.key, None)
        for finding in result.faults if counts_against(run, result) else ():
            reason = _reason(baseline, result, finding) or _inherited_reason(baseline, result, finding)
            unexplained = f"{UNEXPLAINED}: {titles.get(finding.bug, finding.rule)}"
            known.setdefault(_key(result, finding), {}).setdefault(finding.fingerprint, reason or unexplained)
    variations = {variation.name for wire in FORMATS.values() for variation in wire.variations}
    return Baseline(known, run.cases.keys() | (set() if whole else baseline.cases), variations)


def baseline_file(baseline: Baseline) -> bytes:
    """One fact on each line, in one order, so that a change shows as the lines that it touches."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for key, reasons in baseline.known.items():
        for fingerprint, reason in reasons.items():
            groups[reason].append(entry_text(key, fingerprint))
    lines = [_HEADER, "version = 2"]
    for reason, entries in sorted(groups.items()):
        lines += ["", "[[known]]", f"reason = {_quoted(reason)}", *_array("entries", entries)]
    lines += ["", "# A failure in a case or variation that is not listed here is shown, and does not count."]
    lines += ["[suite]", *_array("variations", list(baseline.variations))]
    return "\n".join([*lines, *_array("cases", list(baseline.cases)), ""]).encode()


def _array(name: str, items: list[str]) -> list[str]:
    return [f"{name} = [", *(f"  {_quoted(item)}," for item in sorted(items)), "]"]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
