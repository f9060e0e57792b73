"""The pair's own matrix as Markdown."""

from collections.abc import Callable, Mapping, Sequence

from wireproof.report.bugs import markdown_title
from wireproof.report.routes import ROUTE_GRADES, Route
from wireproof.report.summary import percent
from wireproof.report.terms import FATE_MEANINGS, format_name
from wireproof.report.text import counted, markdown_table, markdown_text


def route_matrix(
    routes: Mapping[tuple[str, str], Route],
    formats: Sequence[str],
    link: Callable[[Route], str] | None = None,
) -> str:
    def cell(route: Route | None) -> str:
        if route is None:
            return "-"
        text = f"{route.grade} {percent(route.reach)}"
        return f"{f'[{text}]({link(route)})' if link else text}, {route.losses} lost"

    rows = [[f"**{client}**", *(cell(routes.get((client, p))) for p in formats)] for client in formats]
    legend = f"{ROUTE_GRADES} The count is of the features that are lost whenever they are used."
    return f"{markdown_table(['client ↓ provider →', *formats], rows)}\n\n{legend}"


def route_page(route: Route, *, level: int = 1) -> str:
    client, provider = (markdown_text(format_name(name)) for name in (route.client, route.provider))
    blocks = [
        f"{'#' * level} What is lost from {client} to {provider}",
        f"The client speaks {client}, and the provider {provider}. The route is **{route.grade}**: the two can "
        f"carry {percent(route.reach)} of {counted(route.cases, 'case')} in full. This is what the reference "
        "adapter does, and the codes are those of its diagnostics.",
        " ".join(f"**{fate.capitalize()}**: {meaning}" for fate, meaning in FATE_MEANINGS.items())
        + " **Sometimes**: It depends on the value, the model or the rest of the request.",
    ]
    for side in route.rows:
        rows = [
            [
                "" if number else markdown_title(row.name),
                change.fate if number else f"**{row.label}**",
                markdown_title(f"`{change.code}`") if change.code else "",
                markdown_title(change.sentence),
                markdown_text(change.case),
            ]
            for row in route.changed(side)
            for number, change in enumerate(row.changes)
        ]
        blocks.append(f"{'#' * level}# In the {side}")
        blocks += [markdown_table(["Feature", "Fate", "Diagnostic", "Why", "Case"], rows)] if rows else []
        blocks.append(f"**Kept:** {' · '.join(map(markdown_title, route.kept(side))) or '-'}")
    return "\n\n".join(blocks)
