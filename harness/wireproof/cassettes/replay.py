"""Cassettes as cases. Nothing here can reach a network: the replies come from the files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wireproof.cassettes.store import cassette_files, read_cassette, server_folders
from wireproof.formats import dialects
from wireproof.results import Recording
from wireproof.suite import traffic
from wireproof.suite.cases import RecordedCase
from wireproof.suite.loading import bundled, matches
from wireproof.suite.recordings import Recorded

OWN_FOLDER = Path("cassettes")  # where `wireproof record` writes by default


def cassette_cases(globs: Sequence[str] = ()) -> list[RecordedCase]:
    """The shipped cassettes and those in the working folder, which take the place of any with the same name."""
    shipped = bundled("cassettes")
    files = {
        (folder.name, name): (path, root == shipped)
        for root in dict.fromkeys([shipped, OWN_FOLDER.resolve()])
        for folder in server_folders(root)
        for name, path in cassette_files(folder)
    }
    cases = []
    for (server, name), (path, is_shipped) in files.items():
        if any(matches(f"cassettes/{server}/{name}{turn}", globs) for turn in ("", "~2")):
            cassette = read_cassette(path, name, trusted=is_shipped)
            found = as_cases(f"cassettes/{server}/{name}", cassette.exchanges, cassette.recording)
            cases += [case for case in found if matches(case.id, globs)]
    return cases


def as_cases(name: str, exchanges: Sequence[Recorded], recording: Recording) -> list[RecordedCase]:
    """One case for each exchange. A second turn has `~2` after its name."""
    return [
        _case(name + f"~{turn}" * (turn > 1), recording, exchange)
        for turn, exchange in enumerate(exchanges, 1)
    ]


def _case(case_id: str, recording: Recording, exchange: Recorded) -> RecordedCase:
    host = (
        dialects.served(recording.server, exchange.format)
        if recording.server in dialects.shipped_names()
        else None
    )
    case = traffic.as_case(replace(exchange, dialect=host.name if host else None), case_id)
    case.recording = recording
    case.why = (
        f"This is what {recording.server} really sends."
        if recording.reply == "recorded"
        else "This reply is authored: no real server sent it."
    )
    if exchange.status in traffic.REFUSED or traffic.broken_rules(exchange, "request"):
        case.request = {}
    case.departs = traffic.broken_rules(exchange, traffic.reply_phase(exchange), host)
    case.feature, case.graded = ("dialects", False) if case.departs else ("cassettes", True)
    return case
