"""A run as Markdown, for a README or a job summary."""

from collections.abc import Iterable, Sequence

from wireproof.report.bugs import HARM_MEANINGS, bug_markdown, extent, markdown_title
from wireproof.report.figures import across_formats, contract_results, figures, graded, grouped
from wireproof.report.summary import (
    adapter_title,
    incompleteness,
    pairs_by_formats,
    percent,
)
from wireproof.report.text import counted, markdown_text
from wireproof.results import Pair, Run

_MOST_LISTED = 200
_MOST_IN_FULL = 6


def markdown(run: Run) -> str:
    title = markdown_text(adapter_title(run))
    blocks = [f"## {title}", _headline(run), *_matrix(run), *_contract(run), *_bugs(run), _provenance(run)]
    return "\n\n".join(blocks) + "\n"


def markdown_page(run: Run) -> str:
    """`markdown`, and then the worst bugs in full."""
    blocks = [bug_markdown(run, bug, level=4) for bug in run.bugs[:_MOST_IN_FULL]]
    return markdown(run) + ("\n\n".join(["\n### The worst bugs", *blocks]) + "\n" if blocks else "")


def _headline(run: Run) -> str:
    if not run.complete:
        return incompleteness(run)
    whole, across = figures(graded(run)), figures(across_formats(graded(run)))
    sentences = [
        f"Score **{percent(whole.score)}**: {whole.held:,} of {whole.scored:,} results hold; mild faults count in part."
        if whole.scored
        else "No pair was scored.",
        f"Across formats {percent(across.score)}." if 0 < across.scored < whole.scored else "",
        f"Coverage {percent(whole.coverage)}." if whole.scored else "",
        f"Precision of diagnostics {percent(whole.precision)}." if whole.diagnostics_total else "",
        "" if run.provenance.whole else "This run is not of the whole suite.",
        "This is the reference adapter, which is not ranked." if run.provenance.reference else "",
    ]
    return " ".join(filter(None, sentences))


def _matrix(run: Run) -> list[str]:
    pairs = pairs_by_formats(run)
    rows = [
        [f"**{client}**", *(_cell(pairs.get((client, p))) for p in run.formats)] for client in run.formats
    ]
    return [_table(["client ↓ provider →", *run.formats], rows)]


def _cell(pair: Pair | None) -> str:
    if pair is None or pair.grade is None:
        return "-"
    partial = pair.coverage is not None and pair.coverage < 0.99
    return f"{pair.grade} {percent(pair.score)}" + (
        f" (coverage {percent(pair.coverage)})" if partial else ""
    )


def _contract(run: Run) -> list[str]:
    rows = []
    for provider, results in grouped(contract_results(run), lambda result: result.provider).items():
        part = figures(results)
        shares = [percent(part.score), percent(part.coverage)]
        rows.append([markdown_text(provider), f"{part.held:,} of {part.scored:,}", *shares])
    return ["### Contract", _table(["Provider", "Hold", "Score", "Coverage"], sorted(rows))] if rows else []


def _bugs(run: Run) -> list[str]:
    rows = [
        [
            str(number),
            bug.harm,
            markdown_title(bug.title),
            markdown_text(extent(bug)),
            markdown_text(bug.example),
        ]
        for number, bug in enumerate(run.bugs[:_MOST_LISTED], 1)
    ]
    if not rows:
        return []
    harms = "\n".join(
        f"- **{harm}**: {HARM_MEANINGS[harm]}" for harm in dict.fromkeys(bug.harm for bug in run.bugs)
    )
    blocks = ["### Bugs, worst first", _table(["", "Harm", "Bug", "Seen in", "Example"], rows), harms]
    if len(run.bugs) > _MOST_LISTED:
        blocks.append(f"The results file has {counted(len(run.bugs) - _MOST_LISTED, 'lesser bug')}.")
    return blocks


def _provenance(run: Run) -> str:
    made = run.provenance
    return markdown_text(
        f"Run on {made.date} by wireproof {made.suite_version}, through the {made.driver} driver ({made.spec})."
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
