"""Reads a results file that may have been edited, merged or written by another program."""

from pathlib import Path

from wireproof.errors import SetupError
from wireproof.results import Run, read_run, withhold_grades


def read_whole_run(path: Path) -> Run:
    """Like `read_run`, and every case and payload that a result names is in the file."""
    run = read_run(path)
    seen: set[str] = set()
    for result in run.results:
        if result.key in seen:
            raise SetupError(f"{path}: the result {result.key!r} occurs twice")
        seen.add(result.key)
        if result.case not in run.cases:
            raise SetupError(f"{path}: `cases` lacks {result.case!r}, which a result names")
        for key in result.payload_keys:
            if key not in run.payloads:
                raise SetupError(f"{path}: `payloads` lacks {key!r}, which {result.key!r} names")
    return withhold_grades(run)
