"""A run as Markdown, for a README or a job summary."""

from collections.abc import Iterable, Sequence

from wireproof.report.faults import MOST_FAULTS, faults, gist, smallest_first
from wireproof.report.figures import across_formats, contract_results, figures, graded, grouped
from wireproof.report.summary import (
    adapter_title,
    causes,
    incompleteness,
    pairs_by_formats,
    percent,
    rerun_command,
)
from wireproof.report.text import counted, markdown_block, markdown_text, shortened
from wireproof.results import Pair, Run

_MOST_CAUSES = 25
_LONGEST_MESSAGE = 200
_LONGEST_INPUT = 2000


def markdown(run: Run) -> str:
    title = markdown_text(adapter_title(run))
    blocks = [f"## {title}", _headline(run), *_matrix(run), *_contract(run), *_causes(run), _provenance(run)]
    return "\n\n".join(blocks) + "\n"


def markdown_page(run: Run) -> str:
    """`markdown`, and then the most serious faults, each with the smallest input that shows it."""
    blocks = []
    for fault in faults(run, graded(run))[:MOST_FAULTS]:
        example = fault.example
        extent = (
            f"{counted(fault.cases, 'case')} ({fault.core_cases} core) in {counted(len(fault.pairs), 'pair')}"
        )
        message = shortened(gist(run, example), 2 * _LONGEST_MESSAGE)
        blocks.append(f"#### {fault.cause.verdict}: {markdown_text(fault.cause.rule)}")
        blocks.append(f"Seen in {extent}. " + markdown_text(f"In {example.key}: {message}"))
        if example.evidence:
            source = run.payloads[example.evidence.source].strip()
            blocks.append(markdown_block(shortened(source.replace("\r\n", "\n"), _LONGEST_INPUT)))
        blocks.append(markdown_block(rerun_command(run, example)))
    return markdown(run) + ("\n\n".join(["\n### Most serious faults", *blocks]) + "\n" if blocks else "")


def _headline(run: Run) -> str:
    if not run.complete:
        return incompleteness(run)
    whole, across = figures(graded(run)), figures(across_formats(graded(run)))
    sentences = [
        f"Score **{percent(whole.score)}**: {whole.held:,} of {whole.scored:,} results hold."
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


def _causes(run: Run) -> list[str]:
    found = causes(run.results)
    rows = []
    for cause in found[:_MOST_CAUSES]:
        example = smallest_first(run, cause.results)[0]
        pairs = list(dict.fromkeys(result.pair for result in cause.results))
        where = ", ".join(pairs) if len(pairs) <= 2 else f"{len(pairs)} pairs"
        message = f": {shortened(gist(run, example), _LONGEST_MESSAGE)}"
        cells = [f"{len(cause.results):,}", cause.verdict, cause.rule, where, example.case + message]
        rows.append([markdown_text(cell) for cell in cells])
    if not rows:
        return []
    blocks = ["### Failures by cause", _table(["Results", "Verdict", "Rule", "Where", "Example"], rows)]
    if len(found) > _MOST_CAUSES:
        blocks.append(f"The results file has {counted(len(found) - _MOST_CAUSES, 'rarer cause')}.")
    return blocks


def _provenance(run: Run) -> str:
    made = run.provenance
    return markdown_text(
        f"Run on {made.date} by wireproof {made.suite_version}, through the {made.driver} driver ({made.spec})."
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
