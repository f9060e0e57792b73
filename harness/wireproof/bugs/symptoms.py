"""What a finding is a sign of, whichever case, pair or format shows it."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from wireproof.bugs import crashes
from wireproof.core.findings import Finding
from wireproof.formats.registry import FORMATS
from wireproof.judge import subjects
from wireproof.judge.habits import HABIT
from wireproof.judge.harm import BESIDE_REFUSAL, NO_ANSWER, UNASKED
from wireproof.results import BY_CHANCE, FAILING, Evidence, Result, RuleInfo

VARIATION = "variation"  # stands for the rule of a bug that is named after one
FRAMING = "framing"  # stands for the rule of all that only an unusual framing of events shows
AS_IN = ", as in the case "  # follows the message of a crash, where another crash has the same
STRAY_CHOICE = "stray-choice"
LOST_CHOICE = "lost-choice"
UNJOINED = "messages-not-joined"
DOCUMENT_IN_PARTS = "a document given part by part"
_BLOCKED = "a blocked prompt is not shown as refused"
SAME_ID = "call-id-repeated"
FUNCTION_REFUSED = "invented-function-refused"
FORCED_TOOL_LOST = "forced-tool-lost"
_END_LOST = re.compile(
    r"lost\.stop\.|stream\.empty|changed\.stop\.state a (finished|reply that).* (never finished|failed)"
    rf"|changed\.stop\.state {subjects.SHOWN_EMPTY}"
)
_CONTENT_LOST = re.compile(r"(lost|changed)\.text |lost\.tool\.call ")
_CARRIED_ALONG = re.compile(rf"{_END_LOST.pattern}|{_CONTENT_LOST.pattern}|lost\.|invented\.|stream\.")
# A call that is split over choices has no arguments in one, and another choice's ending is read as its own.
STRAYS_ALONG = re.compile(
    rf"{_CARRIED_ALONG.pattern}|changed\.(tool\.call\.arguments|signature\.subject|stop\.state a finished) "
)
# In one output, the first of these only says again what the second does.
_SAID_TWICE = {
    r"result-unmatched": r"call-unanswered|lost\.state\.previous",
    r"(changed|invented)\.tool\.choice |tool-choice-unknown ": r"schema .*`tool_choice`",
    r"stream\.call-(index|unnamed) ": r"invented\.tool\.call ",
    r"schema has a wrong type or value in `(\w+\.content|content\.type)`": r"lost\.refusal",
    r"invented\.hosted\.tool ": r"schema .*`tools\.type`",
    r"invented\.hosted\.step ": r"lost\.refusal",
    r"lost\.instruction ": r"schema has a wrong type or value in `system`",
    r"model-result-name ": r"empty-name |changed\.tool\.result\.pairing ",
    r"lost\.tool\.result ": r"lost\.tool\.call ",
    rf"invented\.tool\.result\.value {subjects.PART_IN_WORDS}": r"lost\.hosted\.step",
    r"(lost|changed)\.text ": r"stream\.(block-not-started|delta-type) ",
    r"lost\.media .* in a tool result": rf"changed\.tool\.result\.value {subjects.PARTS_AS_JSON}",
    r"stream\.(unterminated|finish-missing|empty) ": (
        rf"changed\.stop\.state (.* never finished|a stream that broke off|{_BLOCKED})"
    ),
    r"schema lacks `(choices|candidates)`": rf"changed\.stop\.state {_BLOCKED}",
    r"changed\.stop\.state .* as ended for an unknown reason": r"schema .*(finish|stop)_reason`",
}
# A broken rule, and a change in the same output without which it would not apply.
_REFUSED_FOR = {
    (r"model-tools(-while-reasoning)? ", "invented.tool.definition"): FUNCTION_REFUSED,
    (r"schema lacks `(tools|function)\.name`", "lost.hosted.tool"): FUNCTION_REFUSED,
    (r"tool-choice-unknown ", "lost.tool.definition"): FORCED_TOOL_LOST,
}
# Each of these mild changes is one bug with the refusal that it sometimes brings, and is ranked by that.
AT_ITS_WORST = {"invented.tool.definition": FUNCTION_REFUSED, "lost.tool.definition": FORCED_TOOL_LOST}
ONE_DEFAULT = "several kinds of ending are shown as finished"
NEVER_FINISHED = "a reply that ended is shown as never finished"
STILL_AWAITING = "a reply that did not finish is shown as awaiting tools"
# A table of reasons goes wrong one entry at a time. These two come from code that does not look at the reason.
_ANY_REASON = {
    r"(?!a finished).* is shown as awaiting tools": STILL_AWAITING,
    r"(?!a failed).* is shown as never finished": NEVER_FINISHED,
}
_VAGUE = re.compile(
    r"(lost|changed|invented)\.(?!tool\.result\.value|stop\.state (a reply that ended is|a blocked|several)"
    rf"|\S+ ({subjects.ROUNDED}|{subjects.NO_ARGUMENTS}))|breaks-off|{STRAY_CHOICE}"
)
_VAGUE_NAMES = ("id", "index", "type", "name", "content")
FOREIGN_KEYWORD = "has a JSON Schema with a keyword or type that the provider does not take"
UNKNOWN_FIELDS = "has fields that its format does not define"
WRONG_VALUE = "has a wrong type or value in "
TOLD_BY_MESSAGE = ("crashed", "refused.needlessly")


class Symptom(NamedTuple):
    payload: str  # request, reply, any, contract or task. A response, a stream and an error are all replies
    rule: str  # without its format
    subject: str  # what tells apart the bugs that break one rule

    @property
    def name(self) -> str:
        return f"{self.rule} {self.subject}"


BREAKS_OFF = Symptom("reply", "breaks-off", "")


def symptoms_of(result: Result, rules: Mapping[str, RuleInfo]) -> dict[int, Symptom]:
    """Of each fault, by its position among the findings."""
    if not result.fails:
        return {}
    faults = ((at, found) for at, found in enumerate(result.findings) if found.verdict in FAILING)
    symptoms = {at: _symptom(result, found, rules.get(found.rule)) for at, found in faults}
    # What stands in a place that the format does not allow has no source either.
    places = {at: (result.findings[at].step, result.findings[at].path) for at in symptoms}
    misshapen = {places[at]: symptom for at, symptom in symptoms.items() if symptom.rule == "schema"}
    strangers = (at for at in places if symptoms[at].rule == "invented.unknown")
    symptoms |= {at: misshapen[places[at]] for at in strangers if places[at] in misshapen}
    by_variation: dict[str | None, dict[int, Symptom]] = {}
    for at, symptom in symptoms.items():
        by_variation.setdefault(result.findings[at].variation, {})[at] = symptom
    for together in by_variation.values():
        whole = _whole(together.values())
        carried = STRAYS_ALONG if whole and whole.rule == STRAY_CHOICE else _CARRIED_ALONG
        for at, symptom in together.items():
            is_carried = symptom.payload == "reply" and carried.match(symptom.name)
            symptoms[at] = whole if whole and is_carried else _cause(symptom, together.values())
    return symptoms


def _whole(symptoms: Collection[Symptom]) -> Symptom | None:
    """Each of these damages all that the reply held, whatever that was."""
    seen = {symptom.name for symptom in symptoms if symptom.payload == "reply"}
    if "invented.stop.state " in seen:
        return Symptom("reply", STRAY_CHOICE, "")
    if not any(map(_CONTENT_LOST.match, seen)):
        return None
    if "lost.stop.state " in seen:  # every choice has one
        # Where the choice that is left does not end either, the stream has stopped for all of them.
        unended = (symptom for symptom in symptoms if symptom.subject.endswith("never finished"))
        return next(unended, Symptom("reply", LOST_CHOICE, ""))
    return BREAKS_OFF if any(map(_END_LOST.match, seen)) else None


def _cause(symptom: Symptom, beside: Collection[Symptom]) -> Symptom:
    for (refusal, cause), name in _REFUSED_FOR.items():
        if re.match(refusal, symptom.name) and any(other.rule == cause for other in beside):
            return Symptom("request", name, "")
    causes = [cause for effect, cause in _SAID_TWICE.items() if re.match(effect, symptom.name)]
    return next((other for cause in causes for other in beside if re.match(cause, other.name)), symptom)


def _symptom(result: Result, finding: Finding, described: RuleInfo | None) -> Symptom:
    format, _, rest = finding.rule.partition(".")
    rule = rest.removeprefix("claude-") if format in FORMATS else finding.rule  # Converse's stricter twins
    phase = finding.phase or result.phase
    payload = phase if phase in ("request", "contract", "task") else "reply"
    # A format that tolerates a repeated id still refuses the second result for it.
    if rule == "result-unmatched" and any(f.rule == f"{format}.{SAME_ID}" for f in result.findings):
        rule = SAME_ID
    if mistake := _one_mistake(payload, finding.subject):
        return mistake
    if rule.startswith("schema.") or rule == "schema":
        return Symptom(payload, "schema", _misshapen(finding, payload) + " in an error" * (phase == "error"))
    if finding.subject in (BESIDE_REFUSAL, HABIT):
        return Symptom(payload, rule, "")
    # One warning would cover all the media that a target has no place for.
    subject = "" if finding.unavoidable and rule == "lost.media" else finding.subject or ""
    if rule == "changed.stop.state" and finding.path.endswith(".blockReason"):
        subject = _BLOCKED  # no table of reasons is asked, since the reply has no candidate
    elif rule == "changed.stop.state":
        subject = next((name for some, name in _ANY_REASON.items() if re.fullmatch(some, subject)), subject)
    if finding.subject:
        return Symptom(payload, rule, subject)
    if rule in TOLD_BY_MESSAGE and not (described and finding.message == described.summary):
        subject = crashes.in_general(finding.message, evidence_of(result, finding))
    elif rule == "task-failed" and "; it got HTTP " in finding.message:  # the refusal tells the causes apart
        subject = crashes.in_general(finding.message.partition("; ")[2], None)
    elif rule == "crashed":  # in traffic, whose text is not kept
        subject = finding.value or ""
    return Symptom(payload, rule, subject)


def _one_mistake(payload: str, subject: str | None) -> Symptom | None:
    """The subject tells the mistake, whichever rule it breaks."""
    return {
        BY_CHANCE: Symptom("any", "crashed", BY_CHANCE),
        NO_ANSWER: Symptom("reply", "no-answer", NO_ANSWER),
        UNASKED: Symptom("reply", "unasked", UNASKED),
        subjects.ROUNDED: Symptom("any", "changed.tool.call.arguments", subjects.ROUNDED),
        subjects.PARTS_AS_JSON: Symptom(payload, "changed.tool.result.value", subjects.PARTS_AS_JSON),
        subjects.DOCUMENT_TEXT: Symptom(payload, "lost.media", DOCUMENT_IN_PARTS),
    }.get(subject or "")


def evidence_of(result: Result, finding: Finding) -> Evidence | None:
    return result.other_steps.get(finding.step) if finding.step else result.evidence


def is_vague(symptom: Symptom) -> bool:
    """Many causes show so, and seeing it twice says little."""
    return _VAGUE.match(symptom.name) is not None or crashes.says_nothing(symptom.subject)


def _misshapen(finding: Finding, payload: str) -> str:
    keys = re.findall(r"\.([^.\[]+)", finding.path)
    if any(re.search("(?i)parameters|schema", key) for key in keys[:-1]):
        return FOREIGN_KEYWORD
    if finding.message.startswith("unknown field") and keys[:1] != ["tool_choice"]:
        return UNKNOWN_FIELDS  # one list of the fields to pass on mends them all
    if len(keys) > 1 and "[" not in finding.path and payload == "request":
        return f"has a malformed `{keys[0]}`"
    if keys and finding.message.startswith("a required field is missing"):
        return f"lacks `{'.'.join(keys[-2 if keys[-1] in _VAGUE_NAMES else -1 :])}`"
    return WRONG_VALUE + (f"`{'.'.join(keys[-2:])}`" if keys else "its body")
