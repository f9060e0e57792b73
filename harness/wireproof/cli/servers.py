"""`wireproof servers`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rich import box
from rich.table import Table
from typer import Argument, Option

from wireproof.cassettes.store import read_server, server_folders
from wireproof.cli.common import console, say
from wireproof.errors import SetupError
from wireproof.report.terminal import plain
from wireproof.suite.loading import bundled

if TYPE_CHECKING:
    from wireproof.cassettes.conformance import Standing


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
    lines: list[str] = []
    for name in server or folders:
        found = standings(read_server(folders[name]))
        lines += _provenance(name, found)
        for standing in found:
            valid, refused = f"{standing.valid}/{standing.replies}", f"{standing.refused}/{standing.probes}"
            table.add_row(plain(name), standing.format, valid, refused)
            if server:
                lines += _departures(standing)
    console.print(table)
    for line in lines:
        say(line)


def _provenance(name: str, found: list["Standing"]) -> Iterator[str]:
    made = {(r.version, r.model, r.reply, r.date) for standing in found for r in standing.recordings}
    for version, model, how, date in sorted(made):
        yield f"{name} {version}, model {model}: {how} {date}"


def _departures(standing: "Standing") -> Iterator[str]:
    details = defaultdict(list)
    for departure, count in standing.worst_first():
        details[departure.level, departure.rule].append(f"{departure.detail} ({count})")
    for (level, rule), each in details.items():
        yield f"  {standing.format} {level} {rule}: {', '.join(each)}"


COMMANDS = [servers]
