"""Strangers' text as HTML. Each function escapes what it is given."""

import re
from html import escape

from markupsafe import Markup

from wireproof.core.findings import Finding
from wireproof.report.listing import Line, listing
from wireproof.results import Result, Run

_WRAPPERS = {"plain": "{}\n", "marked": "<mark>{}\n</mark>", "fold": "<i>{}\n</i>"}
_DIFF_WRAPPERS = {"-": "<del>{}\n</del>", "+": "<ins>{}\n</ins>", "…": "<i>{}\n</i>"}


def prose(text: str) -> Markup:
    """What stands between backticks is code, also where the text was cut before the second."""
    return Markup(re.sub(r"`([^`]+)(?:`|(?<=…)$)", r"<code>\1</code>", _escaped(text)))


def payloads(run: Run, result: Result, findings: list[Finding]) -> tuple[Markup, Markup]:
    """The input and the output, marked where the findings are. Either is empty if the run lacks it."""
    if result.evidence is None:
        return Markup(), Markup()
    findings = [finding for finding in findings if finding.step is None]
    inward = [f.counterpart if f.side == "output" else f.path for f in findings]
    outward = [f.path if f.side == "output" else f.counterpart for f in findings]
    output = result.evidence.output
    return (
        _lines(listing(run.payloads[result.evidence.source], filter(None, inward))),
        _lines(listing(run.payloads[output], filter(None, outward)) if output else []),
    )


def diff(lines: list[str]) -> Markup:
    return Markup("".join(_DIFF_WRAPPERS.get(line[:1], "{}\n").format(_escaped(line)) for line in lines))


def _lines(lines: list[Line]) -> Markup:
    return Markup("".join(_WRAPPERS[line.kind].format(_escaped(line.text)) for line in lines))


def _escaped(text: str) -> str:
    """Quotes need no escape between tags, and escaping them would double the size of the site."""
    return escape(text, quote=False)
