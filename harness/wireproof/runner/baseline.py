"""A user's known failures. A baseline decides the exit status, and never a score."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from wireproof import inputs
from wireproof.errors import SetupError
from wireproof.results import Result, Run

_HEADER = """\
# Known failures, for `wireproof run --baseline`. Each entry is CASE CLIENT:PROVIDER PHASE.
# Write your own reasons, and group entries as you like: `--update-baseline` keeps both.
"""
UNEXPLAINED = "Not looked into yet"


class Group(Struct, forbid_unknown_fields=True):
    reason: str
    entries: list[str]


class Baseline(Struct, forbid_unknown_fields=True):
    version: Literal[1] = 1
    known: list[Group] = []
    cases: list[str] = []  # those that it has seen. A later suite's new cases fail nobody's build

    def reasons(self) -> dict[str, str]:
        """By `Result.key`."""
        return {" ".join(entry.split()): group.reason for group in self.known for entry in group.entries}


@dataclass
class Standing:
    """A run, against a baseline."""

    known: list[Result] = field(default_factory=list)
    new: list[Result] = field(default_factory=list)
    newer_cases: list[Result] = field(default_factory=list)  # failures of cases unknown to the baseline
    stale: list[str] = field(default_factory=list)  # entries that no longer fail

    @property
    def matches(self) -> bool:
        return not self.new and not self.stale


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise SetupError(f"{path}: there is no baseline yet; write one with --update-baseline")
    try:
        baseline = msgspec.convert(inputs.load_toml(path), Baseline)
    except msgspec.ValidationError as error:
        raise SetupError(f"{path}: {error}") from None
    for entry, reason in baseline.reasons().items():
        if len(entry.split()) < 3 or ":" not in entry.split()[-2]:
            raise SetupError(f"{path}: the entry {entry!r} is not CASE CLIENT:PROVIDER PHASE")
        if not reason.strip():
            raise SetupError(f"{path}: the entry {entry!r} has no reason")
    return baseline


def counts_against(run: Run, result: Result) -> bool:
    return result.fails and run.cases[result.case].graded


def standing(run: Run, baseline: Baseline, *, whole: bool) -> Standing:
    """`whole`: the run played everything, so that an entry which it lacks has gone from the suite."""
    found, reasons, seen = Standing(), baseline.reasons(), set(baseline.cases)
    for result in run.results:
        if not counts_against(run, result):
            if result.key in reasons and result.verdict != "harness-error":
                found.stale.append(result.key)
        elif result.key in reasons:
            found.known.append(result)
        else:
            (found.newer_cases if seen and result.case not in seen else found.new).append(result)
    if whole:
        found.stale += sorted(reasons.keys() - {result.key for result in run.results})
    return found


def updated(run: Run, baseline: Baseline, *, whole: bool) -> Baseline:
    """Reasons stay, and so do the entries of what the run did not play."""
    found = standing(run, baseline, whole=whole)
    stale = set(found.stale)
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for entry, reason in baseline.reasons().items():
        if entry not in stale:
            groups[reason].append(entry)
    for result in (*found.new, *found.newer_cases):
        rule = result.cause.rule if result.cause else "no rule"
        groups[f"{UNEXPLAINED}: {result.verdict}, {rule}"].append(result.key)
    cases = sorted(run.cases.keys() | (set() if whole else set(baseline.cases)))
    return Baseline(known=[Group(reason, sorted(entries)) for reason, entries in groups.items()], cases=cases)


def write_baseline(baseline: Baseline, path: Path) -> None:
    cases = ", ".join(map(_quoted, baseline.cases))
    lines = [_HEADER, f"version = {baseline.version}", f"cases = [{cases}]"]
    for group in baseline.known:
        lines += ["", "[[known]]", f"reason = {_quoted(group.reason)}", "entries = ["]
        lines += [*(f"  {_quoted(entry)}," for entry in group.entries), "]"]
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text("\n".join(lines) + "\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
