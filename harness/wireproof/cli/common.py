"""What several commands share."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from typer import Argument, Option

from wireproof.bugs import assess
from wireproof.errors import SetupError
from wireproof.formats.dialects import Dialect, resolve
from wireproof.formats.registry import FORMATS, Format
from wireproof.report.integrity import read_whole_run
from wireproof.report.terminal import plain
from wireproof.results import Run
from wireproof.suite.hosting import load_dialect


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """The reader has seen enough, as with `| head`. The command finishes, and keeps its exit status."""
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


console = _Console(highlight=False, emoji=False)
errors = _Console(stderr=True, highlight=False, emoji=False)

Adapter = Annotated[
    str, Argument(metavar="[ADAPTER]", help="module:attr, file.py:attr, an entry point, or a .toml file.")
]
Pairs = Annotated[
    list[str] | None, Option("--pair", metavar="CLIENT:PROVIDER", help="Only this pair; * is any format.")
]
Globs = Annotated[list[str] | None, Option("--case", metavar="GLOB", help="Only the cases with such an id.")]
Tags = Annotated[list[str] | None, Option("--tag", help="Only the cases with this tag, such as claude-code.")]
Phases = Annotated[
    list[str] | None, Option("--phase", help="Only request, response, stream, error or contract.")
]
Core = Annotated[bool, Option("--core", help="Only the core cases.")]
OwnCases = Annotated[list[Path] | None, Option("--cases", metavar="DIR", help="Add your own cases.")]
Traffic = Annotated[
    list[Path] | None, Option("--traffic", metavar="PATH", help="Recorded exchanges, in place of cases.")
]
Models = Annotated[
    list[str] | None,
    Option("--model", metavar="FORMAT=NAME", help="A provider's model, where a case names none."),
]
DialectName = Annotated[
    str | None,
    Option("--dialect", metavar="NAME|FILE", help="The provider's host, such as deepseek, or a .toml file."),
]
Timeout = Annotated[float, Option(min=0.1, help="Seconds after which an exchange counts as hung.")]


def say(text: str, style: str = "") -> None:
    """Prints the text as it is, and leaves the wrapping of lines to the terminal."""
    console.print(plain(text, style), soft_wrap=True)


def complain(text: str) -> None:
    errors.print(plain(text), soft_wrap=True)


def open_run(path: Path) -> Run:
    """A file without bugs, or whose results were since cut down, is assessed as it is read."""
    run = read_whole_run(path)
    failing = {result.key: result for result in run.results if result.fails}
    named = {fault.bug for result in failing.values() for fault in result.faults}
    shown = (
        bug.example in failing and bug.id in {fault.bug for fault in failing[bug.example].faults}
        for bug in run.bugs
    )
    if named != {bug.id for bug in run.bugs} or not all(shown):
        return assess(run, [(pair.client, pair.provider) for pair in run.pairs])
    return run


def parse_format(name: str) -> Format:
    if name not in FORMATS:
        raise SetupError(f"unknown format {name!r}: use one of {', '.join(FORMATS)}")
    return name


def parse_dialect(written: str | None, *formats: Format) -> Dialect | None:
    """It must serve each of `formats`."""
    dialect = None if written is None else load_dialect(written)
    for format in formats:
        try:
            resolve(dialect, format)
        except ValueError as error:
            raise SetupError(str(error)) from None
    return dialect


def parse_models(written: Sequence[str] | None) -> dict[Format, str]:
    pairs = [text.partition("=") for text in written or ()]
    if not all(model for _, _, model in pairs):
        raise SetupError("write --model as FORMAT=NAME, such as messages=claude-opus-4-7")
    return {parse_format(format): model for format, _, model in pairs}


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], object]]:
    """Shown on a terminal only, and gone afterwards."""
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
