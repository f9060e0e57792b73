"""`wireproof record --probe`: drafts an unknown server's dialect file, or compares a known one with its file."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path

from wireproof.cassettes.behaviour import error_message, is_served
from wireproof.cassettes.client import CallLimit, Client
from wireproof.cassettes.dialect_draft import draft
from wireproof.cassettes.dialect_drift import differences
from wireproof.cassettes.probes import FEATURE, PLAIN
from wireproof.cassettes.recorder import Outcome, Recorder
from wireproof.cli.common import progress_bar, say
from wireproof.errors import SetupError
from wireproof.formats.dialects import Dialect
from wireproof.formats.registry import Format
from wireproof.outputs import write_files
from wireproof.report.text import counted
from wireproof.suite.recordings import Recorded

_Answers = dict[Format, dict[str, Recorded]]


def probe(recorder: Recorder, limit: CallLimit, timeout: float) -> bool:
    """Whether the server has drifted from its file."""
    server, path = recorder.server, Path(f"{recorder.server.name}.toml")
    if not server.dialect and path.exists():
        raise SetupError(f"{path} exists: compare the server with it by --dialect {path}, or move it away")
    with closing(Client(server, limit, timeout=timeout)) as client, progress_bar(server.name) as progress:
        outcome = recorder.run(client, progress)
    answers = _answers(outcome)
    sent = counted(sum(map(len, answers.values())), "probe")
    if server.dialect:
        drifted = _report(server.name, server.dialect, answers)
        say(f"{server.name}: {sent}; {counted(drifted, 'difference')} from the dialect {server.dialect.spec}")
    else:
        made = outcome.results[0].cassette.recording
        origin = " ".join(word for word in (made.server, made.version, "on", made.date) if word != "unknown")
        write_files({path: draft(server.name, answers, origin).encode(errors="replace")})
        say(f"{server.name}: {sent}; drafted {path}. Use it with --dialect {path}")
        drifted = 0
    if outcome.failed:
        first = outcome.failed[0]
        unanswered = ", ".join(result.conversation.name for result in outcome.failed)
        raise SetupError(f"{server.name}: nothing is known of {unanswered}: {first.failure}")
    return bool(drifted)


def _answers(outcome: Outcome) -> _Answers:
    """The features come last: what is said of all unknown fields decides what must be said of one."""
    if outcome.stopped:
        raise SetupError(f"{outcome.server}: {outcome.stopped}")
    answers: _Answers = defaultdict(dict)
    for result in sorted(outcome.results, key=lambda each: each.conversation.case_id.startswith(FEATURE)):
        exchanges, name = result.cassette.exchanges, result.conversation.case_id
        if name == PLAIN and (result.failure or not is_served(exchanges[0])):
            why = result.failure or error_message(exchanges[0])
            raise SetupError(f"{outcome.server}: a plain request gets no reply: {why}")
        if not result.failure:
            answers[exchanges[0].format][name] = exchanges[0]
    return answers


def _report(server: str, dialect: Dialect, answers: _Answers) -> int:
    shown_by = defaultdict(list)
    for format, own in answers.items():
        for name in own:
            for difference in differences(dialect, name, own):
                shown_by[f"{format}: {difference.what}"].append(name)
    for what, names in shown_by.items():
        say(f"{server} {what} (probe {names[0]})")
    return len(shown_by)
