"""What a finding is a sign of, whichever case, pair or format shows it, and its name in plain words."""

import re
from collections.abc import Mapping
from textwrap import shorten
from typing import NamedTuple

from wireproof.core.facts import KINDS
from wireproof.core.findings import Finding
from wireproof.formats.registry import FORMATS
from wireproof.results import FAILING, Evidence, Result, RuleInfo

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
    "stray-choice": "A part of the reply is put in a choice of its own, which clients do not read",
    "breaks-off": "A reply breaks off, and the rest of it is lost",
    "crashed": "The adapter crashes on a {payload}",
    "refused.needlessly": "A valid {payload} is refused",
    "changed.prefix": "A longer conversation changes the start of the prompt, so caching fails",
    "changed.bytes-on-repeat": "The same request is converted differently each time, so caching fails",
    "stream.held-back": "Text is held back until the stream ends",
    "stream.disconnect-not-passed-on": "The provider goes on generating after the client hangs up",
    "stream.depends-on-cuts": "A stream's result depends on where its bytes are cut",
    "stream.differs-from-response": "A stream says something else than the same reply unstreamed",
    "lost.header": "A header that switches a feature on is dropped",
    "lost.token-count": "The token counter gives no count",
    "task-failed": "A client cannot finish its task",
    "unreadable": "The converted {payload} cannot be read",
}
_END_LOST = re.compile(
    r"lost\.stop\.|stream\.empty|changed\.stop\.state a (finished|reply that).* (never finished|failed)"
)
_CONTENT_LOST = re.compile(r"(lost|changed)\.text |lost\.tool\.call ")
_CARRIED_ALONG = re.compile(rf"{_END_LOST.pattern}|{_CONTENT_LOST.pattern}|lost\.|invented\.|stream\.")
_VAGUE_NAMES = ("id", "index", "type", "name", "content")
UNKNOWN_FIELDS = "has fields that its format does not define"
_PARTICULARS = re.compile(
    r"""(?<!\w)(?:'[^']*'|"[^"]*"|`[^`]*`)|(?<!HTTP )\b\d[\w.-]*|\[\d+\]|\w+\(\)|[{\[].*""", re.DOTALL
)
_BARE_ERROR = re.compile(r"KeyError|IndexError|AttributeError|'NoneType' object")
_LONGEST_MESSAGE = 90


class Symptom(NamedTuple):
    payload: str  # request, reply, contract or task. A response, a stream and an error are all replies
    rule: str  # without its format
    subject: str  # what tells apart the bugs that break one rule


def symptoms_of(result: Result, rules: Mapping[str, RuleInfo]) -> dict[int, Symptom]:
    """Of each fault, by its position among the findings."""
    faults = (
        (at, found) for at, found in enumerate(result.findings) if result.fails and found.verdict in FAILING
    )
    symptoms = {at: _symptom(result, found, rules.get(found.rule)) for at, found in faults}
    seen = {
        f"{symptom.rule} {symptom.subject}" for symptom in symptoms.values() if symptom.payload == "reply"
    }
    # Each of these damages all that the reply held, whatever that was.
    if "invented.stop.state " in seen:
        whole = Symptom("reply", "stray-choice", "")
    elif any(map(_END_LOST.match, seen)) and any(map(_CONTENT_LOST.match, seen)):
        whole = Symptom("reply", "breaks-off", "")
    else:
        return symptoms
    return {
        at: whole if s.payload == "reply" and _CARRIED_ALONG.match(f"{s.rule} {s.subject}") else s
        for at, s in symptoms.items()
    }


def _symptom(result: Result, finding: Finding, described: RuleInfo | None) -> Symptom:
    format, _, rest = finding.rule.partition(".")
    rule = rest if format in FORMATS else finding.rule
    phase = finding.phase or result.phase
    payload = phase if phase in ("request", "contract", "task") else "reply"
    if rule.startswith("schema.") or rule == "schema":
        return Symptom(payload, "schema", _misshapen(finding, payload) + " in an error" * (phase == "error"))
    # One warning would cover all the media that a target has no place for.
    subject = "" if finding.unavoidable and rule == "lost.media" else finding.subject or ""
    if finding.subject:
        return Symptom(payload, rule, subject)
    if rule in ("crashed", "refused.needlessly") and not (described and finding.message == described.summary):
        subject = _in_general(finding.message, result.evidence)
    elif rule == "task-failed" and "; it got HTTP " in finding.message:  # the refusal tells the causes apart
        subject = _in_general(finding.message.partition("; ")[2], None)
    elif rule == "crashed":  # in traffic, whose text is not kept
        subject = finding.value or ""
    return Symptom(payload, rule, subject)


def is_vague(symptom: Symptom) -> bool:
    """Many causes show so, and seeing it twice says little."""
    return (
        symptom.rule.startswith((*_CHANGES, "breaks-off", "stray-choice"))
        or "ValidationError" in symptom.subject
    )


def title_of(symptom: Symptom, summary: str, *, unavoidable: bool) -> str:
    """`summary` is that of the rule."""
    payload, rule, subject = symptom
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
        + (" without notice, where the target has no place for it" * (unavoidable and change != "invented"))
    )


def _misshapen(finding: Finding, payload: str) -> str:
    keys = re.findall(r"\.([^.\[]+)", finding.path)
    if any(re.search("(?i)parameters|schema", key) for key in keys[:-1]):
        return "has a JSON Schema with a keyword or type that the provider does not take"
    if finding.message.startswith("unknown field"):
        return UNKNOWN_FIELDS  # one list of the fields to pass on mends them all
    if len(keys) > 1 and "[" not in finding.path and payload == "request":
        return f"has a malformed `{keys[0]}`"
    if keys and finding.message.startswith("a required field is missing"):
        return f"lacks `{'.'.join(keys[-2 if keys[-1] in _VAGUE_NAMES else -1 :])}`"
    return "has a wrong type or value in " + (f"`{'.'.join(keys[-2:])}`" if keys else "its body")


def _in_general(message: str, evidence: Evidence | None) -> str:
    """A message without the values of one input. One that any line of code can raise keeps them, and gets its place."""
    if _BARE_ERROR.search(message):
        functions = re.findall(r"^\S+:\d+ in (\S+)$", evidence.log or "", re.MULTILINE) if evidence else []
        return shorten(message, _LONGEST_MESSAGE, placeholder=" …") + "".join(
            f", in {name}" for name in functions[-1:]
        )
    message = re.sub(r"\d+ validation errors? for \w+", "invalid", message)
    first_sentence = re.split(r"\. (?=[A-Z])", re.sub(r"\[(\w+)\]", r"\1:", message))[0]
    return shorten(_PARTICULARS.sub("…", first_sentence), _LONGEST_MESSAGE, placeholder=" …")
