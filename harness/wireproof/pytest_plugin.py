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
) -> Callable[..., None]:
    """A test function. The arguments are those of `wireproof run`; `cases` are globs."""
    from wireproof.errors import SetupError
    from wireproof.runner.baseline import Baseline, read_baseline
    from wireproof.runner.selection import Selection, parse_pairs
    from wireproof.runner.session import Session

    chosen = parse_pairs(_several(pairs))
    own = [Path(folder) for folder in _several(own_cases)]
    selection = Selection(chosen, _several(cases), _several(tags), core=core, own_cases=own)
    known = read_baseline(Path(baseline)) if baseline else Baseline()
    judge = _Expectations(known)
    tests = [
        pytest.param(task.only([exchange]), id="{}-{}:{}-{}".format(task.case.id, *exchange))
        for task in selection.tasks()
        for exchange in task.exchanges
    ]
    if not tests:
        raise ValueError("no case matches the selection")

    @pytest.mark.parametrize("exchange", tests)
    def test_conformance(
        exchange: "Task", wireproof_sessions: dict[str, Session], request: pytest.FixtureRequest
    ) -> None:
        if adapter not in wireproof_sessions:
            wireproof_sessions[adapter] = Session(adapter, chosen, timeout)
        try:
            judge.check(wireproof_sessions[adapter], exchange)
        except SetupError as error:
            # `pytest.exit` would lose the message in a worker of pytest-xdist.
            request.session.shouldstop = f"wireproof: {error}"
            raise pytest.fail.Exception(f"wireproof: {error}", pytrace=False) from None

    return test_conformance


def _several(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | Path) else list(given)


class _Expectations:
    def __init__(self, baseline: "Baseline") -> None:
        self._reasons, self._seen = baseline.reasons(), set(baseline.cases)

    def check(self, session: "Session", task: "Task") -> None:
        from rich.console import Console

        from wireproof.report.explanation import explain

        run = session.play(task)
        if not run.results:
            pytest.skip("only a gateway can be tested for this")
        result = run.results[0]
        reason = self._reasons.get(result.key)
        if reason and not result.fails and result.verdict != "harness-error":
            pytest.fail(f"this is {result.verdict} now: take it out of the baseline", pytrace=False)
        if result.verdict == "unsupported":
            pytest.skip("the adapter does not offer this")
        if result.fails:
            if reason or not run.cases[result.case].graded:
                pytest.xfail(reason or "the recorded server breaks its format")
            if self._seen and result.case not in self._seen:
                pytest.xfail("the case is newer than the baseline")
        if not result.holds:
            explain(run, result, Console(file=(text := io.StringIO())))
            pytest.fail(text.getvalue(), pytrace=False)
