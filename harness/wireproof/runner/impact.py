"""Which of an adapter's results a server's drift breaks."""

from collections.abc import Sequence

from wireproof.cassettes.recorder import Outcome
from wireproof.cassettes.replay import as_cases
from wireproof.results import Recording, Result
from wireproof.runner.session import Session
from wireproof.runner.tasks import Task
from wireproof.suite.cases import Case
from wireproof.suite.recordings import Recorded


def start(adapter: Session) -> None:
    """So that a mistake in its name is found before anything is spent."""
    adapter.play(Task(Case(why=""), []))


def broken_results(outcome: Outcome, adapter: Session) -> dict[str, list[str]]:
    """By the cassette's name: the results that fail on the new recording, and did not on the old."""
    broken = {}
    for each in outcome.drifted:
        name, recording = each.conversation.name, each.cassette.recording
        case_id = name if each.conversation.is_users else f"cassettes/{outcome.server}/{name}"
        known = {result.key for result in _failures(adapter, case_id, each.conversation.stored, recording)}
        broken[name] = [
            f"{result.key}: {result.verdict}" + (f", {result.cause.message}" if result.cause else "")
            for result in _failures(adapter, case_id, each.cassette.exchanges, recording)
            if result.key not in known
        ]
    return broken


def _failures(
    adapter: Session, case_id: str, exchanges: Sequence[Recorded], recording: Recording
) -> list[Result]:
    tasks = [Task(case, list(case.exchanges())) for case in as_cases(case_id, exchanges, recording)]
    return [result for task in tasks for result in adapter.play(task).results if result.fails]
