"""`wireproof run`, `merge` and `explain`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from wireproof.cli import common
from wireproof.cli.common import complain, console
from wireproof.cli.conclusion import DEFAULT_OUT, BaselineFile, Conclusion, Out, Update, exit_status
from wireproof.drivers.base import DEFAULT_TIMEOUT
from wireproof.drivers.choice import REFERENCE
from wireproof.errors import SetupError
from wireproof.report import explanation
from wireproof.results import Run
from wireproof.runner import merging, running
from wireproof.runner.playing import Detail
from wireproof.runner.selection import Selection, parse_pairs, parse_shard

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
    client: Annotated[
        list[str] | None,
        Option(metavar="NAME|FILE", help="Run a real client through the gateway, such as codex."),
    ] = None,
    model: common.Models = None,
    dialect: common.DialectName = None,
    out: Out = DEFAULT_OUT,
    baseline: BaselineFile = None,
    update_baseline: Update = False,
    shard: Annotated[
        str, Option(metavar="I/N", help="Run one share of the cases; `merge` joins them.")
    ] = "1/1",
    keep_text: Annotated[
        bool, Option("--keep-text", help="Keep the prompts of --traffic or --client in the results.")
    ] = False,
    jobs: Annotated[int | None, Option(min=1, help="Worker processes for a Python adapter.")] = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Grade an adapter. Without one, grade the reference."""
    selection = Selection(
        pairs=parse_pairs(pair or ()),
        globs=case or (),
        tags=tag or (),
        phases=phase or (),
        core=core,
        own_cases=cases or (),
        traffic=traffic or (),
        models=common.parse_models(model),
        dialect=common.parse_dialect(dialect),
        shard=parse_shard(shard),
        keeps_all=bool(baseline or update_baseline),
    )
    conclusion = Conclusion(out, baseline, update=update_baseline)
    if client:
        raise Exit(conclusion.conclude(_run_clients(adapter, client, selection, timeout, keep_text)))
    with common.progress_bar("Converting") as progress:
        detail = Detail(text=keep_text or not traffic)
        graded = running.run(adapter, selection, jobs=jobs, timeout=timeout, detail=detail, progress=progress)
    if not graded.results and selection.shard[1] == 1:
        raise SetupError("the cases that match need a connection, and the adapter is no gateway")
    status = conclusion.conclude(graded)
    for problem in selection.unreadable:
        complain(f"Not read: {problem}")
    raise Exit(status)


def _run_clients(
    adapter: str, names: list[str], selection: Selection, timeout: float, keep_text: bool
) -> Run:
    from wireproof.clients import running
    from wireproof.clients.file import load_client

    if selection.tags or selection.phases or selection.core or selection.own_cases or selection.traffic:
        raise SetupError("--client plays tasks and no cases: choose among them with --case and --pair")
    if selection.shard[1] > 1:
        raise SetupError("--client takes no --shard: give each machine its own --client or --pair")
    clients = [load_client(name.strip()) for written in names for name in written.split(",")]
    with common.progress_bar("Running clients") as progress:
        run = running.run(
            adapter, clients, selection, timeout=timeout, keep_text=keep_text, progress=progress
        )
    pinned = {client.name: client.file for client in clients}
    for found in run.provenance.clients:
        if (file := pinned[found.name]).version != found.version:
            complain(
                f"{file.title} is at {found.version}, and its file is for {file.version}: {file.install}"
            )
    return run


def merge(
    results: Annotated[list[Path], Argument(help="The shards' results files or folders.")],
    out: Out = DEFAULT_OUT,
    baseline: BaselineFile = None,
    update_baseline: Update = False,
) -> None:
    """Join the results of `run --shard` into one run's."""
    conclusion = Conclusion(out, baseline, update=update_baseline)
    raise Exit(conclusion.conclude(merging.merge([common.open_run(path) for path in results])))


def explain(
    case: Annotated[str, Argument(metavar="CASE", help="A case's id, or a glob.")],
    adapter: common.Adapter = REFERENCE,
    pair: common.Pairs = None,
    phase: common.Phases = None,
    cases: common.OwnCases = None,
    traffic: common.Traffic = None,
    model: common.Models = None,
    dialect: common.DialectName = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Run one case, and show its failures in full. If there are none, show what holds."""
    selection = Selection(
        pairs=parse_pairs(pair or ()),
        globs=[case],
        phases=phase or (),
        own_cases=cases or (),
        traffic=traffic or (),
        models=common.parse_models(model),
        dialect=common.parse_dialect(dialect),
    )
    with common.progress_bar("Converting") as progress:
        detail = Detail(everything=True)
        graded = running.run(adapter, selection, jobs=1, timeout=timeout, detail=detail, progress=progress)
    offered = [result for result in graded.results if result.verdict != "unsupported"]
    shown = [result for result in offered if not result.holds] or offered or graded.results
    for result in shown[:_MOST_EXPLAINED]:
        for step in (None, *result.other_steps):
            explanation.explain(graded, result.at_step(step), console)
    if len(shown) > _MOST_EXPLAINED:
        console.print(f"... and {len(shown) - _MOST_EXPLAINED} more; choose with --pair and --phase")
    raise Exit(exit_status(graded))


COMMANDS = [run, merge, explain]
