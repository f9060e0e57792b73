"""A run in the terminal: the matrix, then failures by cause."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wireproof.report.figures import contract_results, figures, grouped
from wireproof.report.summary import (
    Cause,
    adapter_title,
    causes,
    incompleteness,
    pairs_by_formats,
    percent,
    rerun_command,
    verdict_counts,
)
from wireproof.report.text import visible
from wireproof.results import Pair, Result, Run

_COLOURS = {"good": "green", "fair": "yellow", "discouraged": "red"}
_MOST_CAUSES = 25


def plain(text: str, style: str = "") -> Text:
    """Neither markup nor an escape sequence in a payload or a message is acted on."""
    return Text(visible(text), style)


def show_run(run: Run, console: Console, *, failures: Iterable[Result]) -> None:
    """`failures` are the results whose causes are listed."""
    contract = grouped(contract_results(run), lambda result: result.provider)
    if not contract or any(pair.coverage is not None for pair in run.pairs):
        console.print(_matrix(run))
    if contract:
        tallies = ((name, figures(contract[name])) for name in contract)
        held = ", ".join(f"{name} {tally.held}/{tally.scored}" for name, tally in tallies)
        console.print(f"Contract results that hold: {held}\n", soft_wrap=True)
    found = causes(failures)
    for cause in found[:_MOST_CAUSES]:
        _show_cause(run, cause, console)
    if len(found) > _MOST_CAUSES:
        console.print(f"... and {len(found) - _MOST_CAUSES} rarer causes in the results file\n")
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in verdict_counts(run.results).items())
    console.print(plain(f"{len(run.results):,} results: {counts}"), soft_wrap=True)
    if not run.complete:
        console.print(plain(incompleteness(run), "bold"), soft_wrap=True)
    if run.set_aside:
        aside = ", ".join(f"{reason} ({count:,})" for reason, count in run.set_aside.items())
        console.print(plain(f"Set aside: {aside}"), soft_wrap=True)


def show_faults(run: Run, result: Result, console: Console) -> None:
    console.print(plain(f"  {result.key}"), soft_wrap=True)
    for found in result.faults:
        step = f" ({found.step})" if found.step else ""
        text = f"    {found.verdict} {found.rule} at {found.path}{step}: {found.message}"
        console.print(plain(text), soft_wrap=True)
    console.print(plain(f"    {rerun_command(run, result)}", "dim"), soft_wrap=True)


def _matrix(run: Run) -> Table:
    pairs = pairs_by_formats(run)
    title = plain(adapter_title(run), "bold")
    table = Table(
        Column("provider:\nclient", no_wrap=True),
        *run.formats,
        title=title,
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )
    for client in run.formats:
        table.add_row(client, *(_cell(pairs.get((client, provider))) for provider in run.formats))
    return table


def _cell(pair: Pair | None) -> Text:
    if pair is None or pair.grade is None:
        return Text("-", "dim")
    cell = Text(f"{pair.grade} {percent(pair.score)}", _COLOURS[pair.grade])
    if pair.coverage is not None and pair.coverage < 1:
        cell.append(f"\nof {percent(pair.coverage)}", "dim")
    return cell


def _show_cause(run: Run, cause: Cause, console: Console) -> None:
    example = cause.results[0]
    pairs = list(dict.fromkeys(result.pair for result in cause.results))
    where = ", ".join(pairs) if len(pairs) <= 4 else f"{len(pairs)} pairs"
    console.print(
        plain(f"{len(cause.results):>5} {cause.verdict}  {cause.rule}", "bold")
        + plain(f"  in {where}", "dim")
    )
    if example.cause:
        console.print(plain(f"      {example.cause.path}: {example.cause.message}"), soft_wrap=True)
    console.print(plain(f"      {rerun_command(run, example)}\n", "dim"), soft_wrap=True)
