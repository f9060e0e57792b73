"""The `wireproof` command. Exit 0: all holds; 1: findings; 2: it could not run."""

import gc
import io
import signal
import sys
import traceback
from importlib.metadata import version
from typing import Annotated

import typer

from wireproof.cli import fuzz, init, payloads, provider, record, report, run, servers, watch
from wireproof.cli.common import complain
from wireproof.errors import SetupError

app = typer.Typer(
    help="Find what a converter between LLM wire formats loses, offline and without keys.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (init, run, watch, payloads, fuzz, report, record, servers, provider):
    for command in module.COMMANDS:
        app.command()(command)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"wireproof {version('wireproof')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal speaks UTF-8
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinds, as Ctrl-C does
    gc.set_threshold(20_000)  # cases and results only pile up, so the collector would walk them in vain
    try:
        app()
    except SetupError as error:
        complain(f"wireproof: {error}")
        sys.exit(2)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(f"wireproof: {place}{error.strerror or error}")
        sys.exit(2)
    except Exception:  # noqa: BLE001  A fault of the harness's must not read as the adapter's, which is 1.
        traceback.print_exc()
        sys.exit(2)
