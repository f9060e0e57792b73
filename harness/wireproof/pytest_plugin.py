"""Turns the suite into a project's own tests:

    from wireproof.pytest_plugin import conformance

    test_conformance = conformance("my_package.adapter:adapter", baseline="wireproof-baseline.toml")

Each result is one test, so `-k` selects them and pytest-xdist spreads them.
"""

import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from wireproof.results import Run
    from wireproof.runner.baseline import Baseline
    from wireproof.runner.session import Session
    from wireproof.runner.tasks import Task

# pytest loads this module for every project on the machine, so the harness is imported only when it is used.


@pytest.fixture(scope="session")
def wireproof_sessions() -> Iterator[dict[str, "Session"]]:
    """The adapters that have been started, which last as long as the test run."""
    sessions: dict[str, Session] = {}
    yield sessions
    for session in sessions.values():
        session.close()


def conformance(
    adapter: str,
    *,
    pairs: Sequence[str] = (),
    cases: Sequence[str] = (),
    tags: Sequence[str] = (),
    core: bool = False,
    own_cases: Sequence[str | Path] = (),
    baseline: str | Path | None = None,
    timeout: float = 30,
    dialect: str | Path | None = None,
) -> Callable[..., None]:
    """A test function. The arguments are those of `wireproof run`; `cases` are globs."""
    from wireproof.errors import SetupError
    from wireproof.runner.baseline import Baseline, read_baseline
    from wireproof.runner.selection import Selection, parse_pairs
    from wireproof.runner.session import Session
    from wireproof.runner.tasks import models_in
    from wireproof.suite.hosting import load_dialect

    host = load_dialect(dialect) if dialect else None
    at, session = (f"@{host.name}", f"{adapter} {host.spec}") if host else ("", adapter)
    own = [Path(folder) for folder in _several(own_cases)]
    selection = Selection(
        parse_pairs(_several(pairs)), _several(cases), _several(tags), core=core, own_cases=own, dialect=host
    )
    known = read_baseline(Path(baseline)) if baseline else Baseline()
    tasks = list(selection.tasks())
    tests = [
        pytest.param(task.only([exchange]), id="{}-{}:{}{at}-{}".format(task.case.id, *exchange, at=at))
        for task in tasks
        for exchange in task.exchanges
    ]
    if not tests:
        raise ValueError("no case matches the selection")

    @pytest.mark.parametrize("exchange", tests)
    def test_conformance(
        exchange: "Task", wireproof_sessions: dict[str, Session], request: pytest.FixtureRequest
    ) -> None:
        if session not in wireproof_sessions:
            wireproof_sessions[session] = Session(adapter, selection.pairs, timeout, host, models_in(tasks))
        try:
            _check(wireproof_sessions[session].play(exchange), known)
        except SetupError as error:
            # `pytest.exit` would lose the message in a worker of pytest-xdist.
            request.session.shouldstop = f"wireproof: {error}"
            raise pytest.fail.Exception(f"wireproof: {error}", pytrace=False) from None

    return test_conformance


def _several(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | Path) else list(given)


def _check(run: "Run", baseline: "Baseline") -> None:
    from rich.console import Console

    from wireproof.report.explanation import explain
    from wireproof.runner.baseline import entry_text, standing

    if not run.results:
        pytest.skip("only a gateway can be tested for this, or only an adapter that names the format")
    result, found = run.results[0], standing(run, baseline, whole=False)
    if found.new or run.unjudged:
        news, text = (found.new or run.unjudged)[0], io.StringIO()
        for step in dict.fromkeys(fault.step for fault in news.faults):
            explain(run, news.at_step(step), Console(file=text))
        pytest.fail(text.getvalue(), pytrace=False)
    if found.stale:
        entries = "\n".join(entry_text(*entry) for entry in found.stale)
        pytest.fail(f"this is {result.verdict} now: take it out of the baseline\n{entries}", pytrace=False)
    if result.verdict == "unsupported":
        pytest.skip(result.reason or "")
    if found.newer_cases:
        pytest.xfail("the case is newer than the baseline")
    if result.fails:
        pytest.xfail(found.known.get(result.key, "the recorded server breaks its format"))
