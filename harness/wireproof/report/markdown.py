"""A run as Markdown, for a README or a job summary."""

from wireproof.report.bugs import HARM_MEANINGS, bug_markdown, extent, markdown_title
from wireproof.report.clients import clients_table
from wireproof.report.figures import contract_results, figures, graded, grouped, translation
from wireproof.report.route_markdown import route_matrix, route_page
from wireproof.report.routes import shown_routes
from wireproof.report.summary import (
    adapter_title,
    grade_counts,
    incompleteness,
    pairs_by_formats,
    percent,
)
from wireproof.report.terms import GRADES, format_name
from wireproof.report.text import counted, markdown_table, markdown_text
from wireproof.results import Pair, Run

_MOST_LISTED = 200
_MOST_IN_FULL = 6


def markdown(run: Run) -> str:
    title = markdown_text(adapter_title(run))
    outcome = (
        clients_table([run]) if run.provenance.clients else [_headline(run), *_matrix(run), *_contract(run)]
    )
    blocks = [f"## {title}", *outcome, *_bugs(run), _provenance(run)]
    return "\n\n".join(blocks) + "\n"


def markdown_page(run: Run) -> str:
    """`markdown`, and then the worst bugs in full."""
    blocks = [bug_markdown(run, bug, level=4) for bug in run.bugs[:_MOST_IN_FULL]]
    return markdown(run) + ("\n\n".join(["\n### The worst bugs", *blocks]) + "\n" if blocks else "")


def _headline(run: Run) -> str:
    if not run.complete:
        return incompleteness(run)
    across = translation(run)
    part = across.figures
    sentences = [
        f"Translates {counted(len(across.pairs), 'pair')} of formats, with a score of **{percent(part.score)}**: "
        f"{part.held:,} of {part.scored:,} results hold, and mild faults count in part."
        if across.pairs
        else "No pair of two formats was scored."
        if figures(graded(run)).scored
        else "No pair was scored.",
        f"Grades: {grade_counts(across)}." if across.pairs and not run.provenance.reference else "",
        f"It declines {counted(part.unsupported, 'more result')} in those pairs." if part.unsupported else "",
        f"Precision of diagnostics {percent(part.precision)}." if part.diagnostics_total else "",
        "" if run.provenance.whole else "This run is not of the whole suite.",
        "This is the reference adapter, which is not ranked." if run.provenance.reference else "",
    ]
    return " ".join(filter(None, sentences))


def _matrix(run: Run) -> list[str]:
    formats = "; ".join(f"**{name}** is {format_name(name)}" for name in run.formats)
    if routes := shown_routes(run):
        only = [route_page(route, level=3) for route in routes.values() if len(routes) == 1]
        return ["### What each pair can carry", route_matrix(routes, run.formats), f"{formats}.", *only]
    pairs = pairs_by_formats(run)
    rows = [
        [f"**{client}**", *(_cell(pairs.get((client, p))) for p in run.formats)] for client in run.formats
    ]
    grades = "\n".join(f"- **{grade}**: {meaning}" for grade, meaning in GRADES.items())
    legend = f"{formats}. A pair in brackets passes one format through, and is not counted above."
    return [markdown_table(["client ↓ provider →", *run.formats], rows), legend, grades] if rows else []


def _cell(pair: Pair | None) -> str:
    if pair is None or pair.grade is None:
        return "-"
    text = f"{pair.grade} {percent(pair.score)}"
    if pair.coverage is not None and pair.coverage < 0.99:
        text += f", offers {percent(pair.coverage)}"
    return f"({text})" if pair.client == pair.provider else text


def _contract(run: Run) -> list[str]:
    rows = []
    for provider, results in grouped(contract_results(run), lambda result: result.provider).items():
        part = figures(results)
        shares = [percent(part.score), percent(part.coverage)]
        rows.append([markdown_text(provider), f"{part.held:,} of {part.scored:,}", *shares])
    return (
        ["### Contract", markdown_table(["Provider", "Hold", "Score", "Coverage"], sorted(rows))]
        if rows
        else []
    )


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
    blocks = ["### Bugs, worst first", markdown_table(["", "Harm", "Bug", "Seen in", "Example"], rows), harms]
    if len(run.bugs) > _MOST_LISTED:
        blocks.append(f"The results file has {counted(len(run.bugs) - _MOST_LISTED, 'lesser bug')}.")
    return blocks


def _provenance(run: Run) -> str:
    made = run.provenance
    return markdown_text(
        f"Run on {made.date} by wireproof {made.suite_version}, through the {made.driver} driver ({made.spec})."
    )
