"""`wireproof record`."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from wireproof.cassettes.replay import OWN_FOLDER
from wireproof.cassettes.servers import Server, find_server, with_keys
from wireproof.cassettes.store import read_server
from wireproof.cli import common
from wireproof.cli.common import say
from wireproof.drivers.base import DEFAULT_TIMEOUT
from wireproof.errors import SetupError
from wireproof.formats.dialects import shipped_names
from wireproof.formats.registry import PAIRS, Format
from wireproof.outputs import write_files
from wireproof.profiles.hosted import COMPATIBLE, HOSTED
from wireproof.report.text import counted

if TYPE_CHECKING:
    from wireproof.cassettes.planning import Selection
    from wireproof.cassettes.recorder import Mode, Outcome, Recorder

_OUTPUT_LIMIT = 2048  # room for a short answer after a reasoning model's usual thinking


def record(
    server: Annotated[
        list[str] | None,
        Argument(
            metavar="[SERVER]...",
            help="openai, anthropic, gemini, a dialect such as deepseek, or any name with --base-url. "
            "By default, each of the first three whose key is set.",
        ),
    ] = None,
    check: Annotated[bool, Option("--check", help="Compare with the cassettes, and write nothing.")] = False,
    stale: Annotated[bool, Option("--stale", help="Compare, and write only what drifted.")] = False,
    probe: Annotated[
        bool, Option("--probe", help="Draft the server's dialect file, or compare the server with its file.")
    ] = False,
    dialect: common.DialectName = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="List the calls and their cost, and make none.")
    ] = False,
    vcr: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Refresh your own vcrpy cassettes in place.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="Where the server is.")] = None,
    key_env: Annotated[
        str | None, Option(metavar="VARIABLE", help="The variable that holds its key.")
    ] = None,
    model: Annotated[str | None, Option(metavar="NAME", help="In place of each cassette's model.")] = None,
    server_version: Annotated[str | None, Option(metavar="TEXT", help="For the provenance.")] = None,
    authored: Annotated[
        bool, Option("--authored", help="The server is a mock: label its replies so.")
    ] = False,
    format: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only this format. Other servers' default is chat.")
    ] = None,
    case: common.Globs = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="GLOB", help="Not the cases with such an id.")
    ] = None,
    cases: common.OwnCases = None,
    tag: common.Tags = None,
    core: common.Core = False,
    max_calls: Annotated[int | None, Option(min=0, help="Stop after so many calls.")] = None,
    max_output_tokens: Annotated[
        int, Option(min=0, help="The limit for a request that sets none; 0 adds none.")
    ] = _OUTPUT_LIMIT,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write the drift as Markdown.")] = None,
    adapter: Annotated[
        str | None, Option("--adapter", metavar="ADAPTER", help="Say which of its results the drift breaks.")
    ] = None,
    folder: Annotated[Path, Option("--dir", metavar="DIR", help="The cassettes.")] = OWN_FOLDER,
    timeout: Annotated[float, Option(min=0.1, help="Seconds that one call may take.")] = 300,
) -> None:
    """Record a server's replies as cassettes, or check it for drift."""
    from wireproof.cassettes.planning import Selection, from_probes
    from wireproof.cassettes.recorder import Recorder

    if (base_url or key_env) and len(server or ()) != 1:
        raise SetupError("name the one server that --base-url or --key-env is for: wireproof record NAME ...")
    if check and stale:
        raise SetupError("--check writes nothing and --stale writes what drifted: give one of them")
    if vcr and (cases or tag or core):
        raise SetupError("--cases, --tag and --core choose cases; choose among --vcr files with --case")
    if (probe or dialect) and len(server or ()) != 1:
        raise SetupError("name the one server that --probe or --dialect is for: wireproof record NAME ...")
    if probe and any((check, stale, vcr, case, exclude, cases, tag, core, report, adapter)):
        raise SetupError(
            "--probe sends its own requests and keeps no cassette: leave out the options for those"
        )
    mode: Mode = "check" if check else "stale" if stale else "record"
    formats = [common.parse_format(name) for name in format or ()]
    selection = Selection(formats, case or (), exclude or (), tag or (), core, cases or ())
    recorders = []
    for name in _server_names(server, dry_run=dry_run):
        found = find_server(name, os.environ, base_url=base_url, key_variable=key_env, needs_key=not dry_run)
        version = server_version or ("hosted" if _is_hosted(found) else "unknown")
        found = replace(found, version=version, model=model, authored=authored)
        found = _with_dialect(found, dialect, formats, probe=probe)
        recorders.append(
            Recorder(found, from_probes(found, selection, max_output_tokens), "check", folder / name)
            if probe
            else _recorder(found, selection, mode, folder / name, vcr or (), max_output_tokens)
        )
    _name_untouched(recorders)
    recorders = [recorder for recorder in recorders if recorder.conversations]
    if not recorders:
        is_from_cases = vcr or mode == "record"
        raise SetupError(
            "nothing matches the selection"
            if is_from_cases
            else f"{folder}: no cassette matches; record first"
        )
    if dry_run:
        for recorder in recorders:
            _show_cost(recorder)
        return
    if probe:
        from wireproof.cassettes.client import CallLimit
        from wireproof.cli import record_probe

        raise Exit(int(record_probe.probe(recorders[0], CallLimit(max_calls), timeout)))
    outcomes = _run(recorders, max_calls, timeout, adapter, report)
    if any(outcome.failed or outcome.stopped for outcome in outcomes):
        raise Exit(2)
    raise Exit(int(check and any(outcome.drifted for outcome in outcomes)))


def _with_dialect(server: Server, written: str | None, formats: Sequence[Format], *, probe: bool) -> Server:
    """A server has the shipped dialect of its name. A provider's own format comes before that."""
    is_asked = probe or written is not None
    if written is None and server.name in shipped_names() and (probe or server.name not in HOSTED):
        written = server.name
    dialect = common.parse_dialect(written, *(formats if probe else ()))
    if dialect and is_asked:
        server = replace(server, formats=list(dialect.endpoints))
    return replace(server, dialect=dialect)


def _recorder(
    server: Server, selection: "Selection", mode: "Mode", folder: Path, vcr: Sequence[Path], limit: int
) -> "Recorder":
    from wireproof.cassettes.planning import from_cases, from_cassettes
    from wireproof.cassettes.recorder import Recorder
    from wireproof.cassettes.vcr_files import VcrFiles

    if vcr:
        files = VcrFiles(vcr, server)
        return Recorder(server, files.conversations(selection, limit), mode, folder, files)
    plan = from_cases if mode == "record" else from_cassettes
    return Recorder(server, plan(server, selection, read_server(folder), limit), mode, folder)


def _name_untouched(recorders: Sequence["Recorder"]) -> None:
    untouched = [recorder.vcr_files.untouched() for recorder in recorders if recorder.vcr_files]
    for name, why in untouched[0].items() if untouched else ():
        if all(name in others for others in untouched):
            say(f"{name}: left as it is: {why}")


def _show_cost(recorder: "Recorder") -> None:
    from wireproof.cassettes.cost import estimates

    server, conversations = recorder.server, recorder.remaining()
    calls = [call for conversation in conversations for call in estimates(conversation, server)]
    for call in calls:
        output = "no limit" if call.output_tokens is None else f"at most {call.output_tokens:,}"
        price = "" if call.price is None else f", ${call.price:.4f}"
        say(f"  {call.name}: {call.model}, about {call.input_tokens:,} tokens in, {output} out{price}")
    sent, output_tokens = sum(c.input_tokens for c in calls), sum(c.output_tokens or 0 for c in calls)
    parts = [
        f"{counted(len(conversations), 'cassette')}, at most {counted(len(calls), 'call')}",
        f"about {sent:,} tokens in, at most {output_tokens:,} out",
    ]
    if prices := [call.price for call in calls if call.price is not None]:
        parts.append(f"up to about ${sum(prices):.2f}")
    if unpriced := sorted({call.model for call in calls if call.price is None}):
        parts.append(f"no price is known for {', '.join(unpriced)}")
    if unlimited := sum(call.output_tokens is None for call in calls):
        parts.append(f"plus the output of {counted(unlimited, 'call')} with no limit")
    say(f"{server.name}: {'; '.join(parts)}")


def _run(
    recorders: Sequence["Recorder"],
    max_calls: int | None,
    timeout: float,
    adapter: str | None,
    report: Path | None,
) -> list["Outcome"]:
    from wireproof.cassettes.client import CallLimit, Client
    from wireproof.cli import record_summary as summary
    from wireproof.runner import impact
    from wireproof.runner.session import Session

    limit, outcomes, pages = CallLimit(max_calls), [], []
    with ExitStack() as stack:
        session = stack.enter_context(closing(Session(adapter, PAIRS, DEFAULT_TIMEOUT))) if adapter else None
        if session:
            impact.start(session)
        for recorder in recorders:
            client = stack.enter_context(closing(Client(recorder.server, limit, timeout=timeout)))
            with common.progress_bar(recorder.server.name) as progress:
                outcome = recorder.run(client, progress)
            broken = impact.broken_results(outcome, session) if session else None
            for line in summary.lines(outcome, broken):
                say(line)
            if outcome.stopped and outcome.mode != "check":
                left = len(recorder.conversations) - len(outcome.results)
                say(f"The old cassettes are as they were. Run again to go on with the other {left}.")
            outcomes.append(outcome)
            pages.append(summary.markdown(outcome, broken))
    if report:
        write_files({report: "\n".join(pages).encode()})
    return outcomes


def _server_names(given: list[str] | None, *, dry_run: bool) -> list[str]:
    names = list(dict.fromkeys(given or with_keys(os.environ) or (HOSTED if dry_run else ())))
    if not names:
        variables = ", ".join(hosted.key_variables[-1] for hosted in HOSTED.values())
        raise SetupError(f"set one of {variables}, or name a server and give its --base-url")
    return names


def _is_hosted(server: Server) -> bool:
    hosted = (HOSTED | COMPATIBLE).get(server.name)
    return hosted is not None and server.base_url.startswith(hosted.url)


COMMANDS = [record]
