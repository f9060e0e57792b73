"""`wireproof report`, `diff` and `bugs`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from wireproof.cli.common import open_run, progress_bar, say
from wireproof.cli.conclusion import DEFAULT_OUT
from wireproof.errors import SetupError
from wireproof.report.bugs import bug_markdown
from wireproof.report.difference import bugs_only_in, difference, difference_lines, is_sample, sample_lines


def report(
    results: Annotated[
        list[Path], Argument(metavar="RESULTS...", help="Results files, or the folders that hold them.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="Where the site goes.")] = Path("site"),
    issues: Annotated[str | None, Option(metavar="URL", help="Where readers can dispute a verdict.")] = None,
) -> None:
    """Make a static site of one or more runs, with badges and Markdown for each."""
    from wireproof.report.site.folder import write_site
    from wireproof.report.site.pages import site_files

    if issues is not None and not issues.startswith(("https://", "http://")):
        raise SetupError(f"--issues takes an address that starts with https://, not {issues!r}")
    with progress_bar("Writing the site") as progress:
        runs = []
        for path in results:
            runs.append(open_run(path))
            progress(len(runs), len(results) + 1)  # the last step is the writing
        write_site(site_files(runs, issues=issues), out)
    say(f"Site: {out / 'index.html'}")


def diff(
    old: Annotated[Path, Argument(metavar="OLD", help="A results file, or the folder that holds it.")],
    new: Annotated[Path, Argument(metavar="NEW", help="The same, of a later run.")],
    everything: Annotated[bool, Option("--all", help="List every result that differs.")] = False,
) -> None:
    """Show what broke and what was fixed between two runs. Exit 1 if something broke."""
    before, after = open_run(old), open_run(new)
    if before.provenance.dialect != after.provenance.dialect:
        hosts = " and ".join(run.provenance.dialect or "none" for run in (before, after))
        raise SetupError(f"{old} and {new} were run with different dialects: {hosts}")
    if is_sample(before) or is_sample(after):
        say("\n".join(sample_lines(before, after)))
        raise Exit(2 if after.unjudged else int(bool(bugs_only_in(after, before))))
    found = difference(before, after)
    if len(found.absent) == len(before.results):
        raise SetupError(f"{old} and {new} have no result in common")
    lines = difference_lines(before, after, found, everything=everything)
    say("\n".join(lines))
    broke = any(after.cases[result.case].graded for result in found.broke)
    raise Exit(2 if found.unjudged else int(broke))


def bugs(
    bug: Annotated[
        str | None, Argument(metavar="[BUG]", help="A bug's id, or its number in the list.")
    ] = None,
    results: Annotated[
        Path, Option(metavar="PATH", help="A results file, or the folder that holds it.")
    ] = DEFAULT_OUT,
) -> None:
    """List a run's bugs, worst first, or print one as an issue that is ready to file."""
    run = open_run(results)
    if bug is None:
        lines = [
            f"{number:>3}. {found.harm:9}  {found.title}  [{found.id}]"
            for number, found in enumerate(run.bugs, 1)
        ]
        say("\n".join(lines) or "No bugs.")
        return
    named = [found for number, found in enumerate(run.bugs, 1) if bug in (found.id, str(number))]
    if not named:
        raise SetupError(f"{results} has no bug {bug!r}; `wireproof bugs` lists them")
    say(bug_markdown(run, named[0]))


COMMANDS = [report, diff, bugs]
