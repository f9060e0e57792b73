"""Tells a payload's format and phase, for the commands that take a bare file."""

from collections.abc import Iterable
from contextlib import suppress

from wireproof.core.payload import Payload, Unreadable
from wireproof.core.phases import Phase
from wireproof.formats.lint import lint
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format


def guess(payload: Payload, format: Format | None, phase: Phase | None) -> tuple[Format | None, Phase]:
    """What is given stands. Raises `Unreadable` if the payload is needed, and is not JSON or a stream."""
    if format and phase:
        return format, phase
    is_object = _is_object(payload)
    first = payload.json if is_object else _first_event(payload, [format] if format else FORMATS)
    fields = first if isinstance(first, dict) else {}
    replies = [name for name, wire in FORMATS.items() if fields.keys() & wire.reply_fields]
    requests = [name for name, wire in FORMATS.items() if wire.request_field in fields]
    if phase is None:
        is_error = bool(fields.get("error")) and not replies
        phase = "stream" if not is_object else "error" if is_error else "response" if replies else "request"
    candidates = FORMATS if phase == "error" else requests if phase == "request" else replies
    if format or len(candidates) < 2:
        return format or next(iter(candidates), None), phase
    family = str(fields.get("model")).partition("-")[0]
    foreign = {name: wire.model_family != family for name, wire in FORMATS.items()}
    return min(candidates, key=lambda name: (_misfit(payload, name, phase), foreign[name])), phase


def _is_object(payload: Payload) -> bool:
    try:
        return (payload.text or "").lstrip().startswith("{")
    except Unreadable:  # a binary stream, or nothing that can be read
        return False


def _first_event(stream: Payload, formats: Iterable[Format]) -> object:
    for format in formats:
        with suppress(Unreadable):
            if events := FORMATS[format].framing.data(stream):
                return events[0]
    return stream.json


def _misfit(payload: Payload, format: Format, phase: Phase) -> int:
    """How much of the payload is foreign to the format. A rule of a provider's says nothing of that."""
    wrong = [finding for finding in lint(payload, format=format, phase=phase) if ".schema" in finding.rule]
    return len(wrong) + len(read(payload, format=format, phase=phase).of("unknown", "hosted.step"))
