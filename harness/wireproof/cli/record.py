"""`wireproof record` and `wireproof servers`."""

import os
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from rich import box
from rich.table import Table
from typer import Argument, Exit, Option

from wireproof.cassettes.servers import HOSTED, Server, find_server, with_keys
from wireproof.cassettes.store import read_server, server_folders
from wireproof.cli import common
from wireproof.cli.common import console
from wireproof.errors import SetupError
from wireproof.report.terminal import plain
from wireproof.suite.loading import bundled


def record(
    server: Annotated[
        list[str] | None,
        Argument(
            metavar="[SERVER]...",
            help="openai, anthropic, gemini, or any name with --base-url. By default, each one whose key is set.",
        ),
    ] = None,
    check: Annotated[bool, Option("--check", help="Compare with the cassettes, and write nothing.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Count the calls, and make none.")] = False,
    base_url: Annotated[str | None, Option(metavar="URL", help="Where the server is.")] = None,
    key_env: Annotated[
        str | None, Option(metavar="VARIABLE", help="The variable that holds its key.")
    ] = None,
    model: Annotated[str | None, Option(metavar="NAME", help="In place of each case's model.")] = None,
    server_version: Annotated[str | None, Option(metavar="TEXT", help="For the provenance.")] = None,
    authored: Annotated[
        bool, Option("--authored", help="The server is a mock: label its replies so.")
    ] = False,
    format: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only this format. Other servers' default is chat.")
    ] = None,
    case: common.Globs = None,
    tag: common.Tags = None,
    core: common.Core = False,
    max_calls: Annotated[int | None, Option(min=0, help="Stop after so many calls.")] = None,
    folder: Annotated[Path, Option("--dir", metavar="DIR", help="The cassettes.")] = Path("cassettes"),
    timeout: Annotated[float, Option(min=0.1, help="Seconds that one call may take.")] = 300,
) -> None:
    """Record a server's replies as cassettes, or check it for drift."""
    from wireproof.cassettes.jobs import Check, Filters, Record
    from wireproof.cassettes.sending import Budget, Sender

    if (base_url or key_env) and len(server or ()) != 1:
        raise SetupError("name the one server that --base-url or --key-env is for: wireproof record NAME ...")
    names = list(dict.fromkeys(server or with_keys(os.environ) or (HOSTED if dry_run else ())))
    if not names:
        variables = ", ".join(hosted.key_variables[-1] for hosted in HOSTED.values())
        raise SetupError(f"set one of {variables}, or name a server and give its --base-url")
    filters = Filters([common.parse_format(name) for name in format or ()], case or (), tag or (), core)
    jobs = []
    for name in names:
        found = find_server(name, os.environ, base_url=base_url, key_variable=key_env, needs_key=not dry_run)
        version = server_version or ("hosted" if _is_hosted(found) else "unknown")
        found = replace(found, version=version, model=model, authored=authored)
        jobs.append((Check if check else Record)(found, filters, folder))
    if not any(job.scenes for job in jobs):
        raise SetupError(
            f"{folder}: no cassette matches; record first" if check else "nothing matches the selection"
        )
    budget, has_drift = Budget(max_calls), False
    for job in (job for job in jobs if job.scenes):
        name = job.server.name
        if dry_run:
            _say(f"{name}: {len(job.scenes)} cassettes, at most {job.calls()} calls")
            continue
        with common.progress_bar(name) as progress:
            changes = job.run(Sender(job.server, budget, timeout=timeout), progress)
        for change in changes:
            _say(f"{name} {change}")
        done = "checked" if check else f"written to {folder / name}"
        _say(
            f"{name}: {len(job.scenes)} cassettes {done}; "
            + (f"changes: {len(changes)}" if changes else "no drift")
        )
        has_drift |= bool(changes)
    raise Exit(int(check and has_drift))


def servers(
    server: Annotated[
        list[str] | None, Argument(metavar="[SERVER]...", help="List the departures of these.")
    ] = None,
    folder: Annotated[
        Path | None, Option("--dir", metavar="DIR", help="Your cassettes, in place of the shipped ones.")
    ] = None,
) -> None:
    """Show how well each recorded server keeps to the formats."""
    from wireproof.cassettes.conformance import standings

    root = folder or bundled("cassettes")
    folders = {path.name: path for path in server_folders(root)}
    if not folders or set(server or ()) - set(folders):
        raise SetupError(f"{root}: holds cassettes of {', '.join(folders) or 'no server'}")
    table = Table("server", "format", "valid replies", "invalid requests refused", box=box.SIMPLE_HEAD)
    lines = []
    for name in server or folders:
        found = standings(read_server(folders[name]))
        made = {(r.version, r.model, r.reply, r.date) for standing in found for r in standing.recordings}
        lines += [
            f"{name} {version}, model {model}: {how} {date}" for version, model, how, date in sorted(made)
        ]
        for standing in found:
            valid, refused = f"{standing.valid}/{standing.replies}", f"{standing.refused}/{standing.probes}"
            table.add_row(plain(name), standing.format, valid, refused)
            details = defaultdict(list)
            for departure, count in standing.worst_first() if server else ():
                details[departure.level, departure.rule].append(f"{departure.detail} ({count})")
            lines += [
                f"  {standing.format} {level} {rule}: {', '.join(each)}"
                for (level, rule), each in details.items()
            ]
    console.print(table)
    for line in lines:
        _say(line)


def _is_hosted(server: Server) -> bool:
    return server.name in HOSTED and server.base_url.startswith(HOSTED[server.name].url)


def _say(line: str) -> None:
    console.print(plain(line), soft_wrap=True)


COMMANDS = [record, servers]
