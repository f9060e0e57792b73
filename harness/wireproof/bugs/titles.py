"""A symptom's name in plain words."""

import re
from collections.abc import Iterable

from wireproof.bugs import crashes
from wireproof.bugs.symptoms import (
    AS_IN,
    FORCED_TOOL_LOST,
    FRAMING,
    FUNCTION_REFUSED,
    LOST_CHOICE,
    SAME_ID,
    STRAY_CHOICE,
    TOLD_BY_MESSAGE,
    UNJOINED,
    WRONG_VALUE,
    Symptom,
)
from wireproof.core.facts import KINDS
from wireproof.core.findings import Finding
from wireproof.judge import subjects
from wireproof.judge.harm import CHANGES, NO_ANSWER, UNASKED
from wireproof.results import BY_CHANCE, Evidence

_OUTCOMES = {
    "lost": "is dropped",
    "changed": "is changed",
    "invented": "is invented",
    "order": "is moved out of order",
    "role": "is given to another speaker",
    "pairing": "is not tied to its own call",
    "issuer": "is sent to a provider that did not issue it",
    "subject": "is attached to another part",
    "copy": "is sent back on a second part too",
    "shape": "changes its kind",
}
_NAMED = {
    FORCED_TOOL_LOST: "A tool is dropped, so that a request which forces it is refused",
    "blank-turn": "A turn in the converted request is empty, or only white space",
    "no-contents": "The converted request has no turn, as when the client gave only instructions",
    SAME_ID: "Two tool calls in the converted request have the same id",
    FUNCTION_REFUSED: "A tool that is no function is sent as one, which some models refuse",
    STRAY_CHOICE: "A part of the reply is put in a choice of its own, which clients do not read",
    UNJOINED: "Messages of one role in a row are not joined, so the provider refuses the request",
    FRAMING: "A stream is misread where its events are framed in a less usual way",
    "breaks-off": "A reply loses its ending, and content with it",
    LOST_CHOICE: "One of a reply's choices is dropped, or mixed into another",
    "changed.tool.call.id": "A tool call in a reply has the id of an earlier call, of that reply or before it",
    "changed.error.status.cause": "An error in a stream loses its cause, or is given another",
    "changed.text.place": "Words in a {payload} are moved behind the call that they announce",
    "changed.signature.call": "A signature is sent back on another call than the one that it signed",
    "invented.citation.copy": "A citation is given twice",
    "changed.media.label": "Speech is labelled with a type that its bytes do not have",
    "invented.stop.sequence.reason": "A stop sequence is reported that the client did not set",
    "reply-item-status": "An item's status contradicts how the reply ended",
    "changed.tool.call.integer": "An integer argument is written with a fraction",
    "changed.tool.schema.required": "`required` does not follow a renamed property",
    "lost.search.result.pages": "A web search is shown as having found nothing",
    "invented.search.result.pages": "A web search lists a page that the provider did not name",
    "crashed": "The adapter crashes on a {payload}",
    "refused.needlessly": "A {payload} that could be converted is refused",
    "changed.prefix": "A longer conversation changes the start of the prompt, so caching fails",
    "changed.bytes-on-repeat": "The same request is converted differently each time, so caching fails",
    "diagnostic.misplaced": "A diagnostic points at a field that does not exist",
    "changed.text.prefill": "The user's last turn is dropped, so the model continues its previous answer",
    **dict.fromkeys(
        ("changed.hosted.search.choice", "changed.hosted.tool.choice"),
        "The model may use a hosted tool that the client's tool choice forbids",
    ),
    "diagnostic.untrue": "A diagnostic reports a loss that did not happen",
    "stream.call-renamed": "Two streamed calls share an index, or one call's id or name is sent again",
    "stream.held-back": "Text is held back until the stream ends",
    "stream.disconnect-not-passed-on": "The provider goes on generating after the client hangs up",
    "stream.depends-on-cuts": "A stream's result depends on where its bytes are cut",
    "stream.differs-from-response": "A stream says something else than the same reply unstreamed",
    "lost.header": "A header that switches a feature on is dropped",
    "lost.token-count": "The token counter gives no count",
    "task-failed": "A client cannot finish its task",
    "unreadable": "The converted {payload} cannot be read",
}
# These subjects say what happened, and not only to what.
_TITLES = {
    NO_ANSWER: "A provider's response without an answer brings a crash or a malformed reply, and no error",
    UNASKED: "A reply is mishandled that this client cannot ask for, such as one with speech or log probabilities",
    BY_CHANCE: "The adapter crashes now and then, on a payload that passes when it is sent again",
    subjects.ROUNDED: "A large integer in a tool call's arguments is rounded",
    subjects.NO_ARGUMENTS: "A call without arguments in a {payload} is given something other than `{{}}`",
    subjects.BROKEN_ARGUMENTS: "Arguments in a {payload} that are not JSON are replaced without notice",
    subjects.CALL_BY_ITS_RESULT: "Calls that have a message each are moved up to their results without notice",
    subjects.NAMELESS: "A call without a name is given one without notice",
    subjects.PARTS_AS_JSON: "A tool result's list of parts is sent as JSON text, in place of what the parts hold",
    subjects.PART_IN_WORDS: "A part of a tool result is put into words without notice",
    subjects.STOPGAP_RESULT: "An unanswered call is given an empty or failed result without notice",
}
_MOST_FIELDS = 4


def title_of(symptom: Symptom, summary: str, *, unavoidable: bool) -> str:
    """`summary` is that of the rule."""
    payload, rule, subject = symptom
    if subject in _TITLES:
        return _TITLES[subject].format(payload=payload)
    if rule in _NAMED:
        return _NAMED[rule].format(payload=payload) + (f": {subject}" if subject else "")
    if rule == "schema":
        return f"The converted {payload} {subject}"
    change, _, kind = rule.partition(".")
    kind, aspect = (kind, "") if kind in KINDS else kind.rpartition(".")[::2]
    if change not in CHANGES or kind not in KINDS:
        breaker = "An answer" if payload == "contract" else f"The converted {payload}"
        return f"{breaker} breaks the rule: {summary.rstrip('.')}"
    if kind == "stop.state" and subject:
        title = subject
    elif kind.startswith("usage.") and change != "invented":
        title = (
            f"The count of {KINDS[kind].noun} in a {payload} is {'dropped' if change == 'lost' else 'wrong'}"
        )
    else:
        part = f"'s {aspect}" if aspect and aspect not in _OUTCOMES else ""
        thing = (subject or f"the {KINDS[kind].noun}") + part
        outcome = _OUTCOMES.get(aspect) or _OUTCOMES[change]
        outcome = outcome.replace("is", "are", 1) if re.search("[^su]s$", thing) else outcome
        title = f"{thing} {outcome}" if subject else f"{thing} in a {payload} {outcome}"
    return (
        title[0].upper()
        + title[1:]
        + (
            " without notice, where the target may have no place for it"
            * (unavoidable and change != "invented")
        )
    )


def with_all_fields(symptom: Symptom, beside: Iterable[Symptom]) -> Symptom:
    """What spoils one field often spoils several."""
    if symptom.rule != "schema":
        return symptom
    faults = list(dict.fromkeys(s.subject for s in (symptom, *beside) if s.rule == "schema"))[:_MOST_FIELDS]
    wrong = [fault.removeprefix(WRONG_VALUE) for fault in faults if fault.startswith(WRONG_VALUE)]
    others = [fault for fault in faults if not fault.startswith(WRONG_VALUE)]
    return symptom._replace(subject=", and ".join(others + [WRONG_VALUE + ", ".join(wrong)] * bool(wrong)))


def as_in(symptom: Symptom, example: Finding, evidence: Evidence | None) -> Symptom:
    """For a title, since the values that grouping leaves out of a message often name the field."""
    if symptom.rule not in TOLD_BY_MESSAGE or "…" not in symptom.subject:
        return symptom
    place = "".join(symptom.subject.partition(AS_IN)[1:])
    return symptom._replace(subject=crashes.quoted(example.message, evidence) + place)
