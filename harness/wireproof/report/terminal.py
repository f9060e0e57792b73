"""A run in the terminal: the matrix, then the bugs."""

from collections.abc import Mapping
from textwrap import indent

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wireproof.report.bugs import example_of, extent, gain, wording
from wireproof.report.clients import Standing, client_runs
from wireproof.report.figures import contract_results, figures, grouped
from wireproof.report.route_terminal import route_cell, route_legend, show_route
from wireproof.report.routes import shown_routes
from wireproof.report.summary import (
    adapter_title,
    incompleteness,
    percent,
    rerun_command,
    verdict_counts,
)
from wireproof.report.text import counted, shortened, visible
from wireproof.results import Bug, Pair, Result, Run

_COLOURS = {"good": "green", "fair": "yellow", "discouraged": "red"}
_HARM_STYLES = {
    "breaks": "red",
    "corrupts": "red",
    "degrades": "yellow",
    "miscounts": "yellow",
    "cosmetic": "dim",
}
_STANDINGS: dict[Standing, tuple[str, str]] = {
    "works": ("works", "green"),
    "works with losses": ("losses", "yellow"),
    "fails": ("fails", "red"),
    "not judged": ("not judged", "dim"),
}
_MOST_DETAILED = 10
_MOST_UNJUDGED = 10
_LONGEST_MESSAGE = 300
_INDENT = " " * 16


def plain(text: str, style: str = "") -> Text:
    """Neither markup nor an escape sequence in a payload or a message is acted on."""
    return Text(visible(text), style)


def show_run(run: Run, console: Console, *, with_bugs: bool = True) -> None:
    contract = grouped(contract_results(run), lambda result: result.provider)
    if run.provenance.clients:
        _show_clients(run, console)
    elif not contract or any(pair.coverage is not None for pair in run.pairs):
        _show_matrix(run, console)
    if contract:
        tallies = ((name, figures(contract[name])) for name in contract)
        held = ", ".join(f"{name} {tally.held}/{tally.scored}" for name, tally in tallies)
        console.print(f"Contract results that hold: {held}\n", soft_wrap=True)
    if with_bugs:
        _show_bugs(run, console)
    for result in run.unjudged[:_MOST_UNJUDGED]:
        show_faults(run, result, console)
    verdicts = verdict_counts(run.results)
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.items())
    console.print(plain(f"{sum(verdicts.values()):,} results: {counts}"), soft_wrap=True)
    if not run.complete:
        console.print(plain(incompleteness(run), "bold"), soft_wrap=True)
    if run.set_aside:
        aside = ", ".join(f"{reason} ({count:,})" for reason, count in run.set_aside.items())
        console.print(plain(f"Set aside: {aside}"), soft_wrap=True)


def show_faults(run: Run, result: Result, console: Console) -> None:
    console.print(plain(f"  {result.key}"), soft_wrap=True)
    for found in result.faults:
        step = f" ({found.step})" if found.step else ""
        text = f"    {wording(run, found)}{step}  [{found.rule}]"
        console.print(plain(text), soft_wrap=True)
    console.print(plain(f"    {rerun_command(run, result)}", "dim"), soft_wrap=True)


def _show_clients(run: Run, console: Console) -> None:
    for client, runs in grouped(client_runs(run), lambda each: each.client).items():
        title = plain(f"{client.title} {client.version} through {adapter_title(run)}", "bold")
        table = Table("provider:", title=title, box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 1, 0, 0))
        for each in runs:
            table.add_column(each.provider)
        for tasks in zip(*(each.tasks for each in runs), strict=True):
            table.add_row(plain(tasks[0].name), *(Text(*_STANDINGS[task.standing]) for task in tasks))
        console.print(table)
        for each in runs:
            for task in each.failed:
                bugs = "".join(f" (bug {run.bugs.index(bug) + 1})" for bug in task.bugs)
                console.print(plain(f"  {task.name} on {each.provider}: {task.reason}{bugs}"), soft_wrap=True)
    console.print()


def _show_matrix(run: Run, console: Console) -> None:
    routes = shown_routes(run)
    if len(routes) == 1:
        show_route(next(iter(routes.values())), console)
    elif routes:
        cells = {key: route_cell(route, _COLOURS[route.grade]) for key, route in routes.items()}
        console.print(_matrix(run, "What each pair can carry", cells))
        console.print(plain(route_legend(routes)))
    else:
        console.print(_matrix(run, adapter_title(run), {(p.client, p.provider): _cell(p) for p in run.pairs}))
    if routes:
        say = f"{adapter_title(run)}, the reference adapter, holds every result that is scored."
        console.print(plain(say), soft_wrap=True)


def _matrix(run: Run, title: str, cells: Mapping[tuple[str, str], Text]) -> Table:
    table = Table(
        Column("provider:\nclient", no_wrap=True),
        *run.formats,
        title=plain(title, "bold"),
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )
    for client in run.formats:
        table.add_row(client, *(cells.get((client, provider), Text("-", "dim")) for provider in run.formats))
    return table


def _cell(pair: Pair) -> Text:
    if pair.grade is None:
        return Text("-", "dim")
    style = "dim" if pair.client == pair.provider else _COLOURS[pair.grade]
    cell = Text(f"{pair.grade} {percent(pair.score)}", style)
    if pair.coverage is not None and pair.coverage < 1:
        cell.append(f"\noffers {percent(pair.coverage)}", "dim")
    return cell


def bug_line(run: Run, bug: Bug) -> Text:
    number = plain(f"{run.bugs.index(bug) + 1:>3}. ", "dim")
    return number + plain(f"{bug.harm:9}  ", _HARM_STYLES[bug.harm]) + plain(bug.title, "bold")


def _show_bugs(run: Run, console: Console) -> None:
    """Every bug is named, and the worst have an example."""
    if not run.bugs:
        return
    harms = ", ".join(f"{len(bugs)} {harm}" for harm, bugs in grouped(run.bugs, lambda bug: bug.harm).items())
    console.print(plain(f"{counted(len(run.bugs), 'bug')}, worst first: {harms}\n", "bold"), soft_wrap=True)
    for bug in run.bugs[:_MOST_DETAILED]:
        result, findings = example_of(run, bug)
        console.print(bug_line(run, bug), soft_wrap=True)
        lines = [
            shortened(wording(run, findings[0]), _LONGEST_MESSAGE),
            f"Seen in {extent(bug)}. {gain(bug)}",
        ]
        console.print(plain(indent("\n".join(lines), _INDENT)), soft_wrap=True)
        console.print(plain(f"{_INDENT}{rerun_command(run, result)}\n", "dim"), soft_wrap=True)
    for bug in run.bugs[_MOST_DETAILED:]:
        console.print(bug_line(run, bug), soft_wrap=True)
    console.print(
        "\n" * (len(run.bugs) > _MOST_DETAILED) + "`wireproof bugs NUMBER` prints one as an issue to file."
    )
