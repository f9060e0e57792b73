"""The Markdown that leads through a folder of published runs, each in a folder of its own."""

from collections.abc import Sequence

from wireproof.report.bugs import markdown_title
from wireproof.report.clients import clients_table
from wireproof.report.figures import grouped, translation
from wireproof.report.route_markdown import route_matrix, route_page
from wireproof.report.routes import Route, routes
from wireproof.report.summary import adapter_kind, adapter_title, dialect_title, grade_counts
from wireproof.report.terms import GRADES, MEANINGS, format_name
from wireproof.report.text import markdown_table, markdown_text
from wireproof.results import Run

_COLUMNS = ["Adapter", "Pairs that it translates", "Bugs", "The worst"]


def folder_name(run: Run) -> str:
    made = run.provenance
    name = f"{run.adapter.replace(' ', '-')}-clients" if made.clients else run.adapter
    return f"{name}-on-{made.dialect}" if made.dialect else name


def overview(runs: Sequence[Run]) -> dict[str, str]:
    """Contents by path."""
    blocks, pages = ["# Reports"], {}
    of_clients = sorted((run for run in runs if run.provenance.clients), key=adapter_title)
    runs = [run for run in runs if not run.provenance.clients]
    hosted = grouped((run for run in runs if run.provenance.dialect), dialect_title)
    runs = [run for run in runs if not run.provenance.dialect]
    for run in runs:
        if found := routes(run):
            formats = "; ".join(f"**{name}** is {format_name(name)}" for name in run.formats)
            blocks += ["## What each pair can carry", route_matrix(found, run.formats, _path), f"{formats}."]
            pages = {_path(route): f"{route_page(route)}\n" for route in found.values()}
    blocks += [
        "## Adapters",
        "They offer different pairs, so they are in alphabetical order. A pair that passes one format through "
        "is not counted.",
    ]
    for kind, title in (("gateway", "Gateways"), ("library", "Libraries"), ("reference", "Reference")):
        if rows := [_row(run) for run in sorted(runs, key=adapter_title) if adapter_kind(run) == kind]:
            blocks += [f"### {title}", MEANINGS[kind], markdown_table(_COLUMNS, rows)]
    for host, own in sorted(hosted.items()):
        table = markdown_table(_COLUMNS, [_row(run) for run in sorted(own, key=adapter_title)])
        blocks += [
            f"### On {markdown_text(str(host))}",
            "Each is set up for this host, and judged by its dialect.",
            table,
        ]
    blocks.append("\n".join(f"- **{grade}**: {meaning}" for grade, meaning in GRADES.items()))
    if of_clients:
        links = (f"[{markdown_text(adapter_title(run))}]({folder_name(run)}/matrix.md)" for run in of_clients)
        blocks += ["## Real clients", *clients_table(of_clients), f"The bugs: {', '.join(links)}."]
    return pages | {"README.md": "\n\n".join(blocks) + "\n"}


def _path(route: Route) -> str:
    return f"pairs/{route.client}-{route.provider}.md"


def _row(run: Run) -> list[str]:
    return [
        f"[{markdown_text(adapter_title(run))}]({folder_name(run)}/matrix.md)",
        grade_counts(translation(run)) or "none",
        str(len(run.bugs)),
        markdown_title(run.bugs[0].title) if run.bugs else "",
    ]
