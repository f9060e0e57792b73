"""`wireproof run` and `wireproof explain`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from wireproof.cli import common
from wireproof.cli.common import console, errors
from wireproof.drivers.base import DEFAULT_TIMEOUT
from wireproof.drivers.choice import REFERENCE
from wireproof.report import explanation
from wireproof.report.terminal import plain, show_run
from wireproof.results import Run, write_run
from wireproof.runner import running
from wireproof.runner.playing import Detail
from wireproof.runner.selection import Selection, parse_pairs

_MOST_EXPLAINED = 5


def run(
    adapter: common.Adapter = REFERENCE,
    pair: common.Pairs = None,
    case: common.Globs = None,
    tag: common.Tags = None,
    phase: common.Phases = None,
    core: common.Core = False,
    cases: common.OwnCases = None,
    traffic: common.Traffic = None,
    model: common.Models = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the results go.")] = Path("wireproof-out"),
    keep_text: Annotated[
        bool, Option("--keep-text", help="Keep the prompts of --traffic in the results.")
    ] = False,
    jobs: Annotated[int | None, Option(min=1, help="Worker processes for a Python adapter.")] = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Grade an adapter. Without one, grade the reference."""
    selection = Selection(
        parse_pairs(pair or ()),
        case or (),
        tag or (),
        phase or (),
        core,
        cases or (),
        traffic or (),
        common.parse_models(model),
    )
    with common.progress_bar("Converting") as progress:
        detail = Detail(text=keep_text or not traffic)
        graded = running.run(adapter, selection, jobs=jobs, timeout=timeout, detail=detail, progress=progress)
    path = write_run(graded, out)
    show_run(graded, console)
    for problem in selection.unreadable:
        errors.print(plain(f"Not read: {problem}"), soft_wrap=True)
    console.print(plain(f"Results: {path}"), soft_wrap=True)
    raise Exit(_exit_status(graded))


def explain(
    case: Annotated[str, Argument(metavar="CASE", help="A case's id, or a glob.")],
    adapter: common.Adapter = REFERENCE,
    pair: common.Pairs = None,
    phase: common.Phases = None,
    cases: common.OwnCases = None,
    traffic: common.Traffic = None,
    model: common.Models = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Run one case, and show its failures in full. If there are none, show what holds."""
    selection = Selection(
        parse_pairs(pair or ()),
        [case],
        phases=phase or (),
        own_cases=cases or (),
        traffic=traffic or (),
        models=common.parse_models(model),
    )
    graded = running.run(adapter, selection, jobs=1, timeout=timeout, detail=Detail(everything=True))
    offered = [result for result in graded.results if result.verdict != "unsupported"]
    shown = [result for result in offered if not result.holds] or offered or graded.results
    for result in shown[:_MOST_EXPLAINED]:
        explanation.explain(graded, result, console)
    if len(shown) > _MOST_EXPLAINED:
        console.print(f"... and {len(shown) - _MOST_EXPLAINED} more; choose with --pair and --phase")
    raise Exit(_exit_status(graded))


def _exit_status(graded: Run) -> int:
    if any(result.verdict == "harness-error" for result in graded.results):
        return 2
    return int(any(result.fails and graded.cases[result.case].graded for result in graded.results))
