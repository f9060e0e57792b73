"""Recorded exchanges in place of cases. What is invalid at its source is counted and set aside."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from wireproof.errors import SetupError
from wireproof.formats.lint import lint
from wireproof.formats.names import Phase
from wireproof.suite import framing
from wireproof.suite.cases import DEFAULT_API_VERSION, Error, RecordedCase
from wireproof.suite.recordings import Recorded, read_recordings

# With these the provider refused the request itself, whether or not a rule knows why.
_REFUSED = (400, 404, 413, 422)


def traffic_cases(
    paths: Sequence[Path], set_aside: Counter[str], unreadable: list[str]
) -> Iterator[RecordedCase]:
    """A file that cannot be read is named in `unreadable`, and the rest go on."""
    seen: Counter[str] = Counter()
    for recorded in read_recordings(paths, set_aside, unreadable):
        seen[recorded.id] += 1
        case = as_case(
            recorded, f"traffic/{recorded.id}" + (f"~{seen[recorded.id]}" * (seen[recorded.id] > 1))
        )
        for phase in _invalid_phases(case, recorded):
            set_aside[f"invalid {phase}"] += 1
            setattr(case, phase, {})
        if case.request and recorded.status in _REFUSED:
            set_aside["request that the provider refused"] += 1
            case.request = {}
        yield case
    if not seen:
        raise SetupError(unreadable[0] if unreadable else f"{paths[0]}: holds no exchange of a known format")


def as_case(recorded: Recorded, case_id: str) -> RecordedCase:
    format = recorded.format
    case = RecordedCase(
        id=case_id,
        why="",
        models={format: recorded.model} if recorded.model else {},
        api_version=recorded.api_version or DEFAULT_API_VERSION,
        url_says_stream=format == "gemini" and "streamGenerateContent" in recorded.url,
    )
    if recorded.request is not None:
        case.request = {format: recorded.request}
    if recorded.status >= 400:
        case.error = {format: Error(recorded.status, recorded.reply, dict(recorded.reply_headers))}
    elif recorded.stream:
        case.stream = {format: recorded.reply}
    else:
        case.response = {format: recorded.reply}
    return case


def _invalid_phases(case: RecordedCase, recorded: Recorded) -> list[Phase]:
    invalid: list[Phase] = []
    reply: Phase = "error" if case.error else "stream" if case.stream else "response"
    phases: tuple[Phase, ...] = ("request", reply)
    for phase in phases:
        for format, variant in case.variants(phase).items():
            findings = lint(
                framing.as_sent(variant, format, phase),
                format=format,
                phase=phase,
                model=recorded.model,
                api_version=case.api_version,
            )
            if any(finding.level == "must" for finding in findings):
                invalid.append(phase)
    return invalid
