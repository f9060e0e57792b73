"""What `run` and `merge` do with their results: write them, show them, and choose the exit status."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from wireproof.cli.common import console, say
from wireproof.errors import SetupError
from wireproof.report.junit import junit
from wireproof.report.markdown import markdown
from wireproof.report.terminal import show_run
from wireproof.results import Run, write_run
from wireproof.runner import baseline as baselines
from wireproof.runner.baseline import Baseline, Standing

Out = Annotated[Path, Option(metavar="DIR", help="Where results.json, matrix.md and junit.xml go.")]
BaselineFile = Annotated[
    Path | None, Option("--baseline", metavar="FILE", help="Known failures, which do not fail.")
]
Update = Annotated[bool, Option("--update-baseline", help="Make the baseline match this run.")]

DEFAULT_OUT = Path("wireproof-out")
DEFAULT_BASELINE = Path("wireproof-baseline.toml")
_MOST_LISTED = 20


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
        path = write_run(run, self._out)
        (self._out / "matrix.md").write_text(markdown(run), encoding="utf-8")
        show_run(run, console)
        if not run.provenance.shard and all(result.verdict == "unsupported" for result in run.results):
            raise SetupError("nothing was graded: the adapter offers none of what was selected")
        status, excused = exit_status(run), {}
        if self._path and self._baseline is not None:
            whole = run.provenance.whole and not run.provenance.shard
            if self._update and status != 2:
                self._baseline = baselines.updated(run, self._baseline, whole=whole)
                baselines.write_baseline(self._baseline, self._path)
            standing = baselines.standing(run, self._baseline, whole=whole)
            _show(standing, self._path)
            excused = self._baseline.reasons() | {
                r.key: "newer than the baseline" for r in standing.newer_cases
            }
            status = status if status == 2 else int(not standing.matches)
        (self._out / "junit.xml").write_bytes(junit(run, excused))
        say(f"Results: {path}")
        return status


def _check_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not nearest.is_dir():
        raise SetupError(f"{nearest}: not a folder")
    if not os.access(nearest, os.W_OK):
        raise SetupError(f"{nearest}: no permission to write there")


def exit_status(run: Run) -> int:
    if any(result.verdict == "harness-error" for result in run.results):
        return 2
    return int(any(baselines.counts_against(run, result) for result in run.results))


def _show(standing: Standing, path: Path) -> None:
    say(f"\nBaseline {path}: {len(standing.known):,} known failures")
    for title, keys in (
        ("New failures", [result.key for result in standing.new]),
        ("Stale entries, which no longer fail; --update-baseline removes them", standing.stale),
        (
            "Failures of cases newer than the baseline, which do not count",
            [r.key for r in standing.newer_cases],
        ),
    ):
        if keys:
            say(f"{title} ({len(keys):,}):", "bold")
            more = ["..."] if len(keys) > _MOST_LISTED else []
            say("\n".join(f"  {key}" for key in keys[:_MOST_LISTED] + more))
