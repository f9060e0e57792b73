"""What a finding is a sign of, whichever case, pair or format shows it, and its name in plain words."""

import re
from typing import NamedTuple

from wireproof.core.facts import KINDS
from wireproof.core.findings import Finding
from wireproof.formats.registry import FORMATS
from wireproof.results import Result

_CHANGES = ("lost", "changed", "invented")
_OUTCOMES = {
    "lost": "is dropped",
    "changed": "is changed",
    "invented": "is invented",
    "order": "is moved out of order",
    "role": "is given to another speaker",
    "pairing": "is attached to the wrong call",
    "issuer": "is sent to a provider that did not issue it",
    "subject": "is attached to another part",
    "shape": "changes its kind",
}
_NAMED = {
    "crashed": "The adapter crashes",
    "refused.needlessly": "A valid {payload} is refused",
    "changed.prefix": "A longer conversation changes the start of the prompt, so caching fails",
    "changed.bytes-on-repeat": "The same request is converted differently each time, so caching fails",
    "stream.held-back": "Text is held back until the stream ends",
    "stream.disconnect-not-passed-on": "The provider goes on generating after the client hangs up",
    "stream.depends-on-cuts": "A stream's result depends on where its bytes are cut",
    "stream.differs-from-response": "A stream says something else than the same reply unstreamed",
    "lost.header": "A header that switches a feature on is dropped",
    "lost.token-count": "The token counter gives no count",
    "unreadable": "The converted {payload} cannot be read",
}
_SHAPE_FAULTS = {"a required field is missing": "lacks {}", "unknown field": "has the unknown field {}"}
_PARTICULARS = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|\b\w*\d[\w.-]*""")


class Symptom(NamedTuple):
    payload: str  # request, reply or contract. A response, a stream and an error are all replies
    rule: str  # without its format
    subject: str  # what tells apart the bugs that break one rule
    unavoidable: bool


def symptom_of(result: Result, finding: Finding, summary: str) -> Symptom:
    format, _, rest = finding.rule.partition(".")
    rule = rest if format in FORMATS else finding.rule
    phase = finding.phase or result.phase
    payload = phase if phase in ("request", "contract") else "reply"
    if rule.startswith("schema.") or rule == "schema":
        return Symptom(payload, "schema", _misshapen(finding), False)
    subject = finding.subject or ""
    if rule in ("crashed", "refused.needlessly") and finding.message != summary:
        subject = _in_general(finding.message)
    elif rule == "crashed":  # in traffic, whose text is not kept
        subject = finding.value or ""
    return Symptom(payload, rule, subject, finding.unavoidable)


def title_of(symptom: Symptom, summary: str) -> str:
    """`summary` is that of the rule."""
    payload, rule, subject, unavoidable = symptom
    if rule in _NAMED:
        return _NAMED[rule].format(payload=payload) + (f": {subject}" if subject else "")
    if rule == "schema":
        return f"The converted {payload} {subject}"
    change, _, kind = rule.partition(".")
    kind, aspect = (kind, "") if kind in KINDS else kind.rpartition(".")[::2]
    if change not in _CHANGES or kind not in KINDS:
        breaker = "An answer" if payload == "contract" else f"The converted {payload}"
        return f"{breaker} breaks the rule: {summary.rstrip('.')}"
    if kind == "stop.state" and subject:
        title = subject
    elif kind.startswith("usage.") and change != "invented":
        title = f"The count of {KINDS[kind].noun} is {'dropped' if change == 'lost' else 'wrong'}"
    else:
        part = f"'s {aspect}" if aspect and aspect not in _OUTCOMES else ""
        thing = subject or f"the {payload}'s {KINDS[kind].noun}"
        title = f"{thing}{part} {_OUTCOMES.get(aspect) or _OUTCOMES[change]}"
        title = re.sub(r"(?<=[^'su]s) is ", " are ", title, count=1) if not subject else title
    return title[0].upper() + title[1:] + (" without notice; the target has no place for it" * unavoidable)


def _misshapen(finding: Finding) -> str:
    keys = re.findall(r"\.([^.\[]+)", finding.path)
    field = f"`{keys[-1]}`" if keys else "a value"
    wording = next((text for start, text in _SHAPE_FAULTS.items() if finding.message.startswith(start)), None)
    place = f"`{'.'.join(keys[-2:])}`" if keys else "its body"
    return wording.format(field) if wording else f"has a wrong type or value in {place}"


def _in_general(message: str) -> str:
    """A crash's message without the values of one input."""
    status = re.match(r"HTTP \d+", message)
    rest = message[status.end() :] if status else message
    general = _PARTICULARS.sub(
        lambda found: found[0] if re.fullmatch(r".\w+.", found[0]) and not found[0][0].isalnum() else "…",
        rest,
    )
    return ((status[0] if status else "") + general)[:100]
