"""Makes runs fit to commit: `python publish.py REPORTS RUN...` writes each to a folder of its adapter's name."""

import re
import sys
import tempfile
from pathlib import Path

import msgspec

from wireproof.errors import SetupError
from wireproof.report.compact import compact
from wireproof.report.markdown import markdown_page
from wireproof.report.svg import matrix_picture
from wireproof.results import Run, read_run, write_run

PICTURED = "litellm"  # in the README


def without_local_paths(run: Run) -> Run:
    """A peer's tracebacks, in its log or its error replies, name the folders of the machine that ran it."""
    roots = {str(Path.cwd()), str(Path.home()), sys.base_prefix, tempfile.gettempdir()} - {"/"}
    anywhere = "|".join(re.escape(root) for root in sorted(roots, key=len, reverse=True))
    inside = r"[\w./-]*/(?:site-packages|node_modules|python3\.\d+|wireproof-\w+)"
    local = re.compile(rf"(?:{anywhere}){inside}/|{re.escape(str(Path.cwd()))}/")
    return msgspec.json.decode(local.sub("", msgspec.json.encode(run).decode()), type=Run)


def publish(source: Path, reports: Path) -> None:
    run = without_local_paths(read_run(source))
    if not run.provenance.whole:
        raise SetupError(f"{source}: only a run of the whole suite is published")
    folder = reports / run.adapter
    write_run(compact(run), folder)
    (folder / "matrix.md").write_text(markdown_page(run), encoding="utf-8")
    if run.adapter == PICTURED:
        (reports / "matrix.svg").write_text(matrix_picture(run), encoding="utf-8")


if __name__ == "__main__":
    try:
        for given in sys.argv[2:]:
            publish(Path(given), Path(sys.argv[1]))
    except SetupError as error:
        sys.exit(str(error))
