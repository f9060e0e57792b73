"""Recorded exchanges in place of cases. What is invalid at its source is counted and set aside."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from wireproof.core.findings import Finding
from wireproof.core.phases import Phase
from wireproof.errors import SetupError
from wireproof.formats.dialects import Dialect, DialectLike, served
from wireproof.formats.lint import lint
from wireproof.formats.registry import FORMATS
from wireproof.suite.cases import DEFAULT_API_VERSION, Error, RecordedCase
from wireproof.suite.framing import as_sent
from wireproof.suite.recordings import Recorded, read_recordings

# With these the provider refused the request itself, whether or not a rule knows why.
REFUSED = (400, 404, 413, 422)
# A client behind a gateway returns what it was given, and that may have no signature.
_OF_SIGNATURES = (".thinking-unsigned", ".signature-missing")
_MOST_NAMED = 5


def traffic_cases(
    paths: Sequence[Path], set_aside: Counter[str], unreadable: list[str], dialect: Dialect | None = None
) -> Iterator[RecordedCase]:
    """A file that cannot be read is named in `unreadable`, and the rest go on.

    With `dialect`, a recording whose URL tells no host is taken for one of that host.
    """
    seen: Counter[str] = Counter()
    for recorded in read_recordings(paths, set_aside, unreadable):
        seen[recorded.id] += 1
        if dialect and (recorded.dialect not in (None, dialect.name) or not served(dialect, recorded.format)):
            set_aside["call to another provider"] += 1
            continue
        host = dialect or recorded.dialect
        repeat = f"~{seen[recorded.id]}" if seen[recorded.id] > 1 else ""
        case = as_case(recorded, f"traffic/{recorded.id}{repeat}")
        for phase in ("request", reply_phase(recorded)):
            broken = broken_rules(recorded, phase, host) if case.variants(phase) else []
            if broken := [rule for rule in broken if not rule.endswith(_OF_SIGNATURES)]:
                set_aside[f"{phase} that breaks {broken[0]}"] += 1
                setattr(case, phase, {})
        if case.request and recorded.status in REFUSED:
            set_aside["request that the provider refused"] += 1
            case.request = {}
        if dialect or (host and case.request and broken_rules(recorded, "request")):
            case.providers = [recorded.format]  # no other is owed what only this host takes
        yield case
    if not seen:
        counts = ", ".join(f"{count} {why}" for why, count in set_aside.items())
        nothing = f"{', '.join(map(str, paths))}: holds no exchange of a known format"
        more = [f"and {len(unreadable) - _MOST_NAMED} more"] if len(unreadable) > _MOST_NAMED else []
        causes = "; ".join(unreadable[:_MOST_NAMED] + more)
        raise SetupError(causes or nothing + (f"; set aside: {counts}" if counts else ""))


def as_case(recorded: Recorded, case_id: str) -> RecordedCase:
    format = recorded.format
    case = RecordedCase(
        id=case_id,
        why="",
        source=recorded.place,
        models={format: recorded.model} if recorded.model else {},
        api_version=recorded.api_version or DEFAULT_API_VERSION,
        headers={"anthropic-beta": ",".join(recorded.betas)} if recorded.betas else {},
        url_says_stream=_url_says_stream(recorded),
        dialects={format: recorded.dialect} if recorded.dialect else {},
    )
    if recorded.request is not None:
        case.request = {format: recorded.request}
    if recorded.reply is not None:
        phase = reply_phase(recorded)
        error = Error(recorded.status, recorded.reply, dict(recorded.reply_headers))
        setattr(case, phase, {format: error if phase == "error" else recorded.reply})
    return case


def reply_phase(recorded: Recorded) -> Phase:
    return "error" if recorded.status >= 400 else "stream" if recorded.stream else "response"


def findings(recorded: Recorded, phase: Phase, dialect: DialectLike = None) -> list[Finding]:
    payload = recorded.request if phase == "request" else recorded.reply
    return lint(
        as_sent(payload, recorded.format, phase),
        format=recorded.format,
        phase=phase,
        model=recorded.model,
        api_version=recorded.api_version or DEFAULT_API_VERSION,
        betas=recorded.betas,
        stream=_url_says_stream(recorded) or None,
        dialect=dialect,
    )


def broken_rules(recorded: Recorded, phase: Phase, dialect: DialectLike = None) -> list[str]:
    return sorted({finding.rule for finding in findings(recorded, phase, dialect) if finding.level == "must"})


def _url_says_stream(recorded: Recorded) -> bool:
    return FORMATS[recorded.format].http.asks_to_stream(recorded.path, {})
