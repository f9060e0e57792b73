"""Thought signatures, and the dummies that Google documents for calls that never had one."""

from base64 import b64encode

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Result, Signature
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Turn

PLACEHOLDER = "skip_thought_signature_validator"
_WORDS = (PLACEHOLDER, "context_engineering_is_the_way_to_go")
# An SDK that takes a signature as bytes encodes the words.
_DUMMIES = frozenset({*_WORDS, *(b64encode(word.encode()).decode() for word in _WORDS)})


def signature_in(value: str | None, at: Path, job: Job) -> Signature | None:
    return Signature(job.source, value, at) if value and value not in _DUMMIES else None


def first_checked_turn(turns: list[Turn], job: Job) -> int:
    """The model checks the calls that follow the user's last own words. Past the end, if it checks none."""
    if "signed_calls" not in job.facts.quirks:
        return len(turns)
    for index in range(len(turns) - 1, -1, -1):
        if turns[index].role == "user" and type(turns[index].parts[0]) is not Result:
            return index
    return 0


def placeholder_for(call: Call, job: Job) -> str | None:
    """For an unsigned call that the model will check."""
    if job.options.gemini_placeholder_signature:
        job.report("signature_missing", call.at, "the call has no signature, so it carries the placeholder")
        return PLACEHOLDER
    job.report("signature_missing", call.at, "the call has no signature, and the model may refuse it")
    return None
