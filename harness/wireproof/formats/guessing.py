"""Tells a payload's format and phase, for the commands that take a bare file."""

from wireproof.core.payload import Payload
from wireproof.core.phases import Phase
from wireproof.formats.lint import lint
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format

# The field that each format's payloads have.
_REQUESTS: dict[str, tuple[Format, ...]] = {
    "messages": ("chat", "messages"),
    "contents": ("gemini",),
    "input": ("responses", "interactions"),
}
_REPLIES: dict[str, tuple[Format, ...]] = {
    "choices": ("chat",),
    "candidates": ("gemini",),
    "promptFeedback": ("gemini",),
    "steps": ("interactions",),
    "event_type": ("interactions",),
    "output": ("responses",),
    "response": ("responses",),
    "content": ("messages",),
    "message": ("messages",),
}
_FAMILIES: dict[str, Format] = {"claude": "messages", "gemini": "interactions"}


def guess(payload: Payload, format: Format | None, phase: Phase | None) -> tuple[Format | None, Phase]:
    """What is given stands. Raises `Unreadable` if the payload is needed, and is not JSON or a stream."""
    if format and phase:
        return format, phase
    is_object = (payload.text or "").lstrip().startswith("{")
    events = [] if is_object else FORMATS["chat"].framing.events(payload)
    first = events[0].data if events else payload.json
    fields = first if isinstance(first, dict) else {}
    replies = next((formats for name, formats in _REPLIES.items() if name in fields), ())
    requests = next((formats for name, formats in _REQUESTS.items() if name in fields), ())
    if phase is None:
        is_error = bool(fields.get("error")) and not replies
        phase = "stream" if not is_object else "error" if is_error else "response" if replies else "request"
    candidates = FORMATS if phase == "error" else requests if phase == "request" else replies
    if format or len(candidates) < 2:
        return format or next(iter(candidates), None), phase
    family = _FAMILIES.get(str(fields.get("model")).partition("-")[0])
    return min(candidates, key=lambda name: (_misfit(payload, name, phase), name != family)), phase


def _misfit(payload: Payload, format: Format, phase: Phase) -> int:
    """How much of the payload is foreign to the format. A rule of a provider's says nothing of that."""
    wrong = [finding for finding in lint(payload, format=format, phase=phase) if ".schema" in finding.rule]
    return len(wrong) + len(read(payload, format=format, phase=phase).of("unknown", "hosted.step"))
