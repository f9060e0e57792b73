"""Makes runs fit to commit: `python publish.py REPORTS RUN...` writes all that REPORTS holds.

A run that is in REPORTS already, and is not given again, stays.
"""

import re
import sys
import tempfile
from pathlib import Path

import msgspec
from installing import PEERS_FOLDER, setup_commands

from wireproof.cli.common import open_run
from wireproof.errors import SetupError
from wireproof.outputs import write_files
from wireproof.report.compact import compact
from wireproof.report.markdown import markdown_page
from wireproof.report.overview import folder_name, overview
from wireproof.report.routes import without_repeats
from wireproof.report.svg import matrix_picture
from wireproof.results import FILE_NAME, Run, results_file

PICTURED = "litellm"  # in the README


def without_local_paths(run: Run) -> Run:
    """A peer's tracebacks, in its log or its error replies, name the folders of the machine that ran it."""
    roots = {str(Path.cwd()), str(Path.home()), sys.base_prefix, tempfile.gettempdir()} - {"/"}
    anywhere = "|".join(re.escape(root) for root in sorted(roots, key=len, reverse=True))
    inside = r"[\w./-]*/(?:site-packages|node_modules|python3\.\d+|wireproof-\w+)"
    local = re.compile(rf"(?:{anywhere}){inside}/|{re.escape(str(Path.cwd()))}/")
    return msgspec.json.decode(local.sub("", msgspec.json.encode(run).decode()), type=Run)


def prepared(source: Path) -> Run:
    run = without_local_paths(open_run(source))
    made = run.provenance
    if not made.whole or not run.complete:
        raise SetupError(f"{source}: only a complete run of the whole suite is published")
    if not made.reference and Path(made.spec).parent != PEERS_FOLDER / run.adapter:
        raise SetupError(f"{source}: its adapter, {made.spec}, is not in {PEERS_FOLDER / run.adapter}")
    if made.clients and run.payloads:
        raise SetupError(f"{source}: it holds the clients' prompts; run them again without --keep-text")
    made.setup = setup_commands(run.adapter)
    return without_repeats(run)


def publish(sources: list[Path], reports: Path) -> None:
    runs = {path.parent.name: open_run(path) for path in sorted(reports.glob(f"*/{FILE_NAME}"))}
    files: dict[Path, bytes] = {}
    for run in map(prepared, sources):
        name = folder_name(run)
        runs[name] = run
        files[reports / name / FILE_NAME] = results_file(compact(run))
        files[reports / name / "matrix.md"] = markdown_page(run).encode()
        if name == PICTURED or (run.provenance.reference and name == run.adapter):
            picture = "routes.svg" if run.provenance.reference else "matrix.svg"
            files[reports / picture] = matrix_picture(run).encode()
    write_files(
        files | {reports / path: text.encode() for path, text in overview(list(runs.values())).items()}
    )


if __name__ == "__main__":
    try:
        publish([Path(given) for given in sys.argv[2:]], Path(sys.argv[1]))
    except SetupError as error:
        sys.exit(str(error))
