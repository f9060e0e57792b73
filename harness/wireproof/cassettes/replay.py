"""The shipped cassettes as cases. Nothing here can reach a network: the replies come from the files."""

from collections.abc import Sequence

from wireproof.cassettes.store import Cassette, read_cassette, server_folders
from wireproof.suite import traffic
from wireproof.suite.cases import RecordedCase
from wireproof.suite.loading import bundled, case_files, matches
from wireproof.suite.recordings import Recorded


def cassette_cases(globs: Sequence[str] = ()) -> list[RecordedCase]:
    """One case for each exchange. A second turn has its cassette's id with `~2` after it."""
    cases = []
    for folder in server_folders(bundled("cassettes")):
        for name, path in case_files(folder):
            ids = [f"cassettes/{folder.name}/{name}{turn}" for turn in ("", "~2")]
            if any(matches(case_id, globs) for case_id in ids):
                cassette = read_cassette(path, name, trusted=True)
                cases += [
                    _case(case_id, cassette, exchange)
                    for case_id, exchange in zip(ids, cassette.exchanges, strict=False)
                    if matches(case_id, globs)
                ]
    return cases


def _case(case_id: str, cassette: Cassette, exchange: Recorded) -> RecordedCase:
    case = traffic.as_case(exchange, case_id)
    case.recording = recording = cassette.recording
    case.why = (
        f"This is what {recording.server} really sends."
        if recording.reply == "recorded"
        else "This reply is authored: no real server sent it."
    )
    if exchange.status in traffic.REFUSED or traffic.broken_rules(exchange, "request"):
        case.request = {}
    case.departs = traffic.broken_rules(exchange, traffic.reply_phase(exchange))
    case.feature, case.graded = ("dialects", False) if case.departs else ("cassettes", True)
    return case
