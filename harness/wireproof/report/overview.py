"""The Markdown that leads through a folder of published runs, each in a folder of its adapter's name."""

from collections.abc import Sequence

from wireproof.report.bugs import markdown_title
from wireproof.report.figures import translation
from wireproof.report.route_markdown import route_matrix, route_page
from wireproof.report.routes import Route, routes
from wireproof.report.summary import adapter_kind, adapter_title, grade_counts
from wireproof.report.terms import GRADES, MEANINGS, format_name
from wireproof.report.text import markdown_table, markdown_text
from wireproof.results import Run


def overview(runs: Sequence[Run]) -> dict[str, str]:
    """Contents by path."""
    blocks, pages = ["# Reports"], {}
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
            table = markdown_table(["Adapter", "Pairs that it translates", "Bugs", "The worst"], rows)
            blocks += [f"### {title}", MEANINGS[kind], table]
    blocks.append("\n".join(f"- **{grade}**: {meaning}" for grade, meaning in GRADES.items()))
    return pages | {"README.md": "\n\n".join(blocks) + "\n"}


def _path(route: Route) -> str:
    return f"pairs/{route.client}-{route.provider}.md"


def _row(run: Run) -> list[str]:
    return [
        f"[{markdown_text(adapter_title(run))}]({run.adapter}/matrix.md)",
        grade_counts(translation(run)) or "none",
        str(len(run.bugs)),
        markdown_title(run.bugs[0].title) if run.bugs else "",
    ]
