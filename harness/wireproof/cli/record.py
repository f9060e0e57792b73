"""`wireproof record`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from wireproof.cassettes.servers import HOSTED, Server, find_server, with_keys
from wireproof.cli import common
from wireproof.cli.common import say
from wireproof.errors import SetupError

if TYPE_CHECKING:
    from wireproof.cassettes.jobs import Check, Record
    from wireproof.cassettes.sending import Sender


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
    names = _server_names(server, dry_run=dry_run)
    filters = Filters([common.parse_format(name) for name in format or ()], case or (), tag or (), core)
    jobs = []
    for name in names:
        found = find_server(name, os.environ, base_url=base_url, key_variable=key_env, needs_key=not dry_run)
        version = server_version or ("hosted" if _is_hosted(found) else "unknown")
        found = replace(found, version=version, model=model, authored=authored)
        jobs.append((Check if check else Record)(found, filters, folder))
    jobs = [job for job in jobs if job.scenes]
    if not jobs:
        raise SetupError(
            f"{folder}: no cassette matches; record first" if check else "nothing matches the selection"
        )
    if dry_run:
        for job in jobs:
            say(f"{job.server.name}: {len(job.scenes)} cassettes, at most {job.calls()} calls")
        return
    budget, has_drift = Budget(max_calls), False
    for job in jobs:
        done = "checked" if check else f"written to {folder / job.server.name}"
        has_drift |= _run(job, Sender(job.server, budget, timeout=timeout), done)
    raise Exit(int(check and has_drift))


def _server_names(given: list[str] | None, *, dry_run: bool) -> list[str]:
    names = list(dict.fromkeys(given or with_keys(os.environ) or (HOSTED if dry_run else ())))
    if not names:
        variables = ", ".join(hosted.key_variables[-1] for hosted in HOSTED.values())
        raise SetupError(f"set one of {variables}, or name a server and give its --base-url")
    return names


def _run(job: "Check | Record", sender: "Sender", done: str) -> bool:
    """Whether the server has drifted."""
    name = job.server.name
    with common.progress_bar(name) as progress:
        changes = job.run(sender, progress)
    for change in changes:
        say(f"{name} {change}")
    drift = f"changes: {len(changes)}" if changes else "no drift"
    say(f"{name}: {len(job.scenes)} cassettes {done}; {drift}")
    return bool(changes)


def _is_hosted(server: Server) -> bool:
    return server.name in HOSTED and server.base_url.startswith(HOSTED[server.name].url)


COMMANDS = [record]
