"""The difference between a wrong output and a correct one, without what two converters may choose freely."""

import difflib
import json
import re
from collections.abc import Iterable
from typing import Any

from wireproof.core.findings import Finding
from wireproof.report.text import counted, shortened
from wireproof.results import Result, Run

# Ids, times and counters, which differ between any two converters.
_FREE = re.compile(r"(^|_)id$|Id$|^created|^updated|Time$|^model|^object$|^sequence_number$|fingerprint$")
_MOST_LINES = 40
_LONGEST_LINE = 240


def correction(run: Run, result: Result, findings: Iterable[Finding]) -> list[str]:
    """Lines of a unified diff, or none where no correct output is known."""
    evidence = result.evidence
    if evidence is None or evidence.expected is None or evidence.output is None:
        return []
    words = {
        word
        for found in findings
        for word in re.findall(r"\w+", f"{found.path} {found.counterpart} {found.message}")
    }
    wrong, right = (_lines(run.payloads[key], words) for key in (evidence.output, evidence.expected))
    diff = list(difflib.unified_diff(wrong, right, lineterm="", n=2))[3:]
    lines = ["…" if line.startswith("@@") else shortened(line, _LONGEST_LINE) for line in diff]
    more = len(lines) - _MOST_LINES
    return lines[:_MOST_LINES] + [f"… {counted(more, 'more line')}"] * (more > 0)


def _lines(payload: str, at_fault: set[str]) -> list[str]:
    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(item) for item in value]
        if not isinstance(value, dict):
            return value
        return {
            name: plain(item)
            for name, item in value.items()
            if name in at_fault or not (item is None or _FREE.search(name))
        }

    def laid_out(text: str, indent: int | None) -> str:
        try:
            return json.dumps(
                plain(json.loads(text)), indent=indent, ensure_ascii=False, sort_keys="order" not in at_fault
            )
        except (ValueError, RecursionError):
            return text

    if events := re.findall(r"^data: ?([^\r\n]*)", payload, re.MULTILINE):
        return [f"data: {laid_out(event, None)}" for event in events]
    return laid_out(payload, 2).split("\n")
