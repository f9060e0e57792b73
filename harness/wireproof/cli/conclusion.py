"""What `run` and `merge` do with their results: write them, show them, and choose the exit status."""

import os
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from typer import Option

from wireproof.cli.common import console, say
from wireproof.errors import SetupError
from wireproof.outputs import write_files
from wireproof.report.bugs import bugs_in
from wireproof.report.junit import junit
from wireproof.report.markdown import markdown
from wireproof.report.terminal import bug_line, show_faults, show_run
from wireproof.report.text import counted
from wireproof.results import FILE_NAME, Run, results_file
from wireproof.runner import baseline as baselines
from wireproof.runner.baseline import Baseline, Standing

Out = Annotated[Path, Option(metavar="DIR", help="Where results.json, matrix.md and junit.xml go.")]
BaselineFile = Annotated[
    Path | None, Option("--baseline", metavar="FILE", help="Known failures, which do not fail.")
]
Update = Annotated[bool, Option("--update-baseline", help="Make the baseline match this run.")]

DEFAULT_OUT = Path("wireproof-out")
DEFAULT_BASELINE = Path("wireproof-baseline.toml")


class Conclusion:
    """It checks the baseline and the folder when it is made, so that a mistake does not cost a whole run."""

    def __init__(self, out: Path, baseline: Path | None, *, update: bool) -> None:
        self._out, self._update = out, update
        self._path = baseline or (DEFAULT_BASELINE if update else None)
        self._baseline = None
        if self._path:
            is_first = update and not self._path.exists()
            self._baseline = Baseline() if is_first else baselines.read_baseline(self._path)
        _check_writable(out)
        if self._path and update:
            _check_writable(self._path.parent)

    def conclude(self, run: Run) -> int:
        status, files = exit_status(run), {}
        is_empty = not run.provenance.shard and all(result.verdict == "unsupported" for result in run.results)
        standing, excused = None, {}
        if self._path and self._baseline is not None:
            made = run.provenance
            whole = made.whole and not (made.shard or made.dialect or made.clients)
            if self._update and status != 2 and not is_empty:
                self._baseline = baselines.updated(run, self._baseline, whole=whole)
                files[self._path] = baselines.baseline_file(self._baseline)
            standing = baselines.standing(run, self._baseline, whole=whole)
            excused = standing.known | {
                result.key: "newer than the baseline" for result in standing.newer_cases
            }
            status = status if status == 2 else int(not standing.matches)
        files[self._out / FILE_NAME] = results_file(run)
        files[self._out / "matrix.md"] = markdown(run).encode()
        files[self._out / "junit.xml"] = junit(run, excused)
        write_files(files)
        show_run(run, console, with_bugs=standing is None)
        if is_empty:
            raise SetupError("nothing was graded: the adapter offers none of what was selected")
        if self._path and standing:
            _show(run, standing, self._path)
        say(f"Results: {self._out / FILE_NAME}")
        return status


def _check_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not nearest.is_dir():
        raise SetupError(f"{nearest}: not a folder")
    if not os.access(nearest, os.W_OK):
        raise SetupError(f"{nearest}: no permission to write there")


def exit_status(run: Run) -> int:
    if run.unjudged:
        return 2
    return int(any(baselines.counts_against(run, result) for result in run.results))


def _show(run: Run, standing: Standing, path: Path) -> None:
    say(f"\nBaseline {path}: {counted(len(standing.known), 'known failure')}")
    if standing.unpinned:
        say(
            f"{standing.unpinned:,} of them name no finding, and would hide a new one; --update-baseline adds those"
        )
    for title, results in (
        ("Failures of cases or variations newer than the baseline, which do not count", standing.newer_cases),
        ("New failures", standing.new),
    ):
        if results:
            say(f"\n{title} ({len(results):,}):", "bold")
        for bug in bugs_in(run, results):
            console.print(bug_line(run, bug), soft_wrap=True)
            for result in results:
                if findings := [fault for fault in result.faults if fault.bug == bug.id]:
                    show_faults(run, replace(result, findings=findings), console)
    if standing.stale:
        say(
            f"\nStale entries, which no longer fail; --update-baseline removes them ({len(standing.stale):,}):",
            "bold",
        )
        say("\n".join(f"  {baselines.entry_text(*entry)}" for entry in standing.stale))
