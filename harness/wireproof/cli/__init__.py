"""The `wireproof` command. Exit 0: all holds; 1: findings; 2: it could not run."""

import sys

import typer

from wireproof.cli import fuzz, init, payloads, provider, record, report, run
from wireproof.cli.common import errors
from wireproof.errors import SetupError
from wireproof.report.terminal import plain

app = typer.Typer(
    help="Find what a converter between LLM wire formats loses, offline and without keys.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (init, run, payloads, fuzz, report, record, provider):
    for command in module.COMMANDS:
        app.command()(command)


def main() -> None:
    try:
        app()
    except SetupError as error:
        errors.print(plain(f"wireproof: {error}"), soft_wrap=True)
        sys.exit(2)
