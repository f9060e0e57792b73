"""Says what a difference is, in a message for one payload and in a subject that holds for many."""

from typing import Any

from wireproof.core.facts import KINDS, Fact, Media
from wireproof.formats.reading import Reading
from wireproof.judge.align.matching import substance_of
from wireproof.judge.align.outcome import due_state
from wireproof.judge.diff import Diff, Difference, once
from wireproof.judge.values import excerpt, strings_in

_REPLIES = {
    "completed": "a finished reply",
    "tools": "a reply that calls tools",
    "truncated": "a reply that hit its limit",
    "refused": "a refused reply",
    "paused": "a paused reply",
    "failed": "a failed reply",
    "unknown": "a reply that ended for an unknown reason",
    "cut": "a stream that broke off",
    "pending": "a reply that has not ended",
}
_ENDINGS = {
    "completed": "finished",
    "tools": "awaiting tools",
    "truncated": "cut at its limit",
    "unknown": "ended for an unknown reason",
    "cut": "never finished",
}
_MEDIA = {"image": "an image", "audio": "a sound", "video": "a video", "document": "a document"}
_COUNTED_APART = {"usage.input": "cached", "usage.output": "reasoning"}
# Under these kinds lie many fields, each with code of its own in a converter.
_KEYED = ("unknown", "setting.option", "hosted.option", "bookkeeping", "hint")


def explained(diff: Diff, found: Difference) -> tuple[Fact | None, str]:
    """Where the fact went, and what happened to it."""
    fact, counterpart, detail = found.fact, found.counterpart, found.detail
    if counterpart and not detail and fact.kind in _COUNTED_APART:
        detail = f"{_sum(fact, diff.source)} became {_sum(counterpart, diff.output)}"
    elif counterpart and not detail:
        detail = f"{excerpt(fact.value)} became {excerpt(counterpart.value)}"
    elif found.change == "lost" and not detail and (counterpart := _extensions(diff).get(substance_of(fact))):
        detail = (
            f"{excerpt(substance_of(fact))} arrives only in {diff.output.locate(counterpart.path)}, "
            f"a field that {diff.output.format} does not define and its clients do not read"
        )
    fate = "has no source" if found.change == "invented" else "is missing from the output"
    name = f" `{fact.key}`" if fact.key and (fact.key,) == fact.path[-1:] else ""
    return counterpart, f"{KINDS[fact.kind].noun}{name}: {detail or f'{excerpt(fact.value)} {fate}'}"


def subject_of(diff: Diff, found: Difference) -> str | None:
    """What tells apart the bugs that break one rule. It quotes nothing that a user wrote."""
    fact = found.fact
    if fact.kind == "stop.state" and found.change == "changed":
        ending = found.counterpart.value if found.counterpart else "failed"
        ending = "completed" if ending == "cut" and not diff.output.cut and diff.source.cut else ending
        return f"{_REPLIES[due_state(diff, fact)]} is shown as {_ENDINGS.get(ending, ending)}"
    if isinstance(media := fact.value, Media):
        place = (
            " in a tool result" if fact.role == "tool" else " in a reply" if fact.role == "assistant" else ""
        )
        return _MEDIA[media.modality] + (
            place or (" given by URL" if media.url else " given by file id" * bool(media.file_id))
        )
    if fact.kind in _KEYED and fact.path and isinstance(name := fact.path[-1], str):
        return f"the field `{name}`"
    return None


def _sum(count: Fact, reading: Reading) -> str:
    """A count with its arithmetic, where its format counts a share apart."""
    written: Any = reading.body
    for step in count.path:
        written = written.get(step, {}) if isinstance(written, dict) else written[step]
    if type(written) is not int or written == count.value:
        return f"{count.value} (`{count.path[-1]}`)"
    apart = f"{count.value - written} {_COUNTED_APART[count.kind]}, which {reading.format} counts apart"
    return f"{count.value} ({written} in `{count.path[-1]}` + {apart})"


@once
def _extensions(diff: Diff) -> dict[str, Fact]:
    return {text: fact for fact in diff.output.of("unknown") for text in strings_in(fact.value)}
