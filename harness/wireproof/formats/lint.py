"""Is a payload valid in its format?"""

from wireproof.formats import rules
from wireproof.formats.findings import Finding, Rule
from wireproof.formats.interactions.fold import SNAPSHOT_AGREES
from wireproof.formats.names import check_format
from wireproof.formats.payload import Payload, Unreadable
from wireproof.formats.reading import read
from wireproof.formats.responses.fold import SNAPSHOTS_AGREE

UNREADABLE = Rule("unreadable", "must", "A payload is JSON, and a stream is SSE.", "RFC 8259")


def lint(
    payload: object,
    *,
    format: str,
    phase: str,
    model: str | None = None,
    api_version: str | None = None,
    status: int | None = None,
    stream: bool | None = None,
) -> list[Finding]:
    given, name = Payload.of(payload), check_format(format)
    try:
        conflicts = read(given, format=name, phase=phase).conflicts
        if phase == "request":
            return rules.check_request(name, given.json, model=model, api_version=api_version, stream=stream)
        if phase == "stream":
            return rules.check_stream(name, given.events) + conflicts
        return rules.check_response(name, given.json) if phase == "response" else []
    except Unreadable as error:
        return [UNREADABLE.at((), str(error))]


def catalogue() -> list[Rule]:
    return [UNREADABLE, SNAPSHOTS_AGREE, SNAPSHOT_AGREES, *rules.catalogue()]
