"""The pair's own matrix in the terminal."""

from collections.abc import Mapping

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wireproof.report.routes import ROUTE_GRADES, Route
from wireproof.report.summary import percent
from wireproof.report.terms import format_name
from wireproof.report.text import counted, visible

_COLOURS = {"lost": "red", "adapted": "cyan"}


def route_cell(route: Route, style: str) -> Text:
    return Text.assemble((f"{route.grade} {percent(route.reach)}", style), (f"\n{route.losses} lost", "dim"))


def route_legend(routes: Mapping[tuple[str, str], Route]) -> str:
    worst = max(routes.values(), key=lambda route: route.losses)
    return (
        f"{ROUTE_GRADES} The count is of the features that are lost whenever they are used.\n"
        f"`wireproof run --pair {worst.client}:{worst.provider}` names them for one pair.\n"
    )


def show_route(route: Route, console: Console) -> None:
    names = f"{format_name(route.client)} client, {format_name(route.provider)} provider"
    console.print(Text(visible(f"{names}: {route.grade} as a route"), "bold"), soft_wrap=True)
    console.print(
        f"The two formats can carry {percent(route.reach)} of {counted(route.cases, 'case')} in full."
    )
    for side in route.rows:
        table = Table(
            Column(f"In the {side}", ratio=2, overflow="fold"),
            Column("Fate", width=9),
            Column("Why, and the diagnostic's code", ratio=4, overflow="fold"),
            box=box.SIMPLE_HEAD,
            pad_edge=False,
            expand=True,
        )
        for row in route.changed(side):
            lines = (
                Text.assemble(visible(c.sentence), (visible(f" [{c.code}]") if c.code else "", "dim"))
                for c in row.changes
            )
            table.add_row(Text(row.name), Text(row.label, _COLOURS[row.fate]), Text("\n").join(lines))
        if table.rows:
            console.print(table)
        if kept := route.kept(side):
            console.print(Text.assemble((f"Kept in the {side}: ", "green"), "; ".join(kept), "\n"))
