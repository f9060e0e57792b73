"""What a finding does to the user. It is told from the finding alone, so stored results can be rated too."""

from collections.abc import Callable

from msgspec.structs import replace

from wireproof.core.findings import Finding, Harm
from wireproof.formats.lint import UNREADABLE, harm_of_fault
from wireproof.formats.registry import FORMATS, Format
from wireproof.judge.habits import HABIT
from wireproof.judge.subjects import (
    CALL_BY_ITS_RESULT,
    EVENT_PASSED_ON,
    PART_IN_WORDS,
    REFUSAL_IN_WORDS,
    STOPGAP_RESULT,
)
from wireproof.judge.verdicts import Judgement

CHANGES = ("lost", "changed", "invented")
# The subject of a crash on a request that its own provider refuses, or of its fault passed on.
# The call had to fail, and only the reason is lost.
IN_PLACE_OF_REFUSAL = "it is invalid, and should be refused with a reason"
# Likewise, of any other rule that its conversion breaks. Valid requests may show the same bug.
BESIDE_REFUSAL = "the request was invalid before"
OF_INVALID_REQUESTS = (IN_PLACE_OF_REFUSAL, BESIDE_REFUSAL)
# The subject of a crash or a malformed output, for a response such as an error under status 200.
NO_ANSWER = "the provider's reply had no answer either"
# The subject of any fault with a reply that providers send only when asked, where the client cannot ask.
UNASKED = "a reply that this client cannot ask for"
# The subjects of an HTTP error that is not JSON, on which clients still raise by its status.
ERROR_NOT_JSON = "an error that is not JSON"
PAGE_PASSED_ON = "an error that was not JSON when it came"
# These are done without notice, but say nothing untrue.
_MAKESHIFTS = (PART_IN_WORDS, REFUSAL_IN_WORDS, STOPGAP_RESULT, CALL_BY_ITS_RESULT)

# By kind of fact. `usage` covers `usage.input`, and the longest name wins.
_KINDS: dict[Harm, str] = {
    "corrupts": "instruction text refusal transcript media state.previous stop.state tool.call tool.result",
    "degrades": """
        billing_line participant media.detail media.name reasoning signature citation search logprobs tool hosted
        setting output state.store cache service_tier metadata hint stop.sequence stop.reason error bookkeeping unknown
    """,
    "miscounts": "usage",
    "cosmetic": "identity output.name usage.unasked",
}

# By rule. These go before the kinds.
_RULES: dict[Harm, str] = {
    "breaks": """
        crashed task-failed refused.needlessly lost.token-count
        changed.signature.issuer changed.signature.subject changed.tool.call.shape
        contract.protocol contract.needless-refusal contract.endpoint contract.handle contract.native-replay
    """,
    "corrupts": """
        stream.depends-on-cuts stream.differs-from-response changed.reasoning.text.role
        contract.fails-closed contract.valid-request contract.carried-whole contract.roles contract.stop-state
        contract.output-checked contract.snapshot-sealed contract.audit-private contract.storage
        contract.transcript
    """,
    "degrades": """
        changed.prefix changed.bytes-on-repeat lost.header stream.held-back changed.instruction.order
        changed.instruction.role changed.text.fragments changed.text.place
        contract.refusal-code contract.schema-enforced contract.parameters contract.reported
        contract.audit-record contract.audit-digests contract.telemetry contract.retry
    """,
    "miscounts": "stream.disconnect-not-passed-on contract.usage",
    # The last is no fault of the adapter's.
    "cosmetic": "invented.citation.title invented.citation.copy diagnostic.misplaced diagnostic.untrue harness-error",
}

_BY_SUBJECT: dict[str | None, Harm] = {
    **dict.fromkeys((*OF_INVALID_REQUESTS, *_MAKESHIFTS, EVENT_PASSED_ON, NO_ANSWER), "degrades"),
    ERROR_NOT_JSON: "degrades",
    PAGE_PASSED_ON: "cosmetic",
    UNASKED: "cosmetic",
}
_BY_KIND = {name: harm for harm, names in _KINDS.items() for name in names.split()}
_BY_RULE = {name: harm for harm, names in _RULES.items() for name in names.split()}


def harm_of(finding: Finding, *, phase: str, target: str) -> Harm:
    """`target` is the format of the output."""
    prefix, _, subject = finding.rule.partition(".")
    if finding.subject in _BY_SUBJECT:
        return _BY_SUBJECT[finding.subject]
    if finding.rule in _BY_RULE:
        return _BY_RULE[finding.rule]
    if prefix == "adapted" or finding.subject == HABIT:
        return "cosmetic"
    if prefix not in CHANGES:
        # A reply's result may name a rule of the provider's, which the request of its next turn broke.
        return harm_of_fault(finding, phase if prefix == target else "request")
    is_unparsable = subject == "tool.call.arguments" and phase != "request" and "not JSON" in finding.message
    if finding.verdict == "invalid" or is_unparsable:
        return "breaks"
    while subject and subject not in _BY_KIND:
        subject = subject.rpartition(".")[0]
    return _BY_KIND[subject]


def rated_as(subject: str, judgement: Judgement, *, only: tuple[str, ...] = ()) -> Judgement:
    """For a subject that settles the harm of every fault, or `only` of those with these verdicts."""
    return _rated(
        subject, judgement, lambda found: found.level == "must" and (not only or found.verdict in only)
    )


def with_error_page_rated(
    judgement: Judgement, *, target: Format, status: int, content_type: str, is_passed_on: bool
) -> Judgement:
    """Of an HTTP error as the client got it. `is_passed_on` says that its body is the provider's own."""
    if status < 400 or (FORMATS[target].harms.trusts_error_type and "application/json" in content_type):
        return judgement
    subject = PAGE_PASSED_ON if is_passed_on else ERROR_NOT_JSON
    return _rated(
        subject, judgement, lambda found: found.rule == UNREADABLE.id and found.message.startswith("not JSON")
    )


def _rated(subject: str, judgement: Judgement, applies: Callable[[Finding], bool]) -> Judgement:
    findings = [
        replace(found, subject=subject, harm=_BY_SUBJECT[subject]) if applies(found) else found
        for found in judgement.findings
    ]
    return replace(judgement, findings=findings)


def with_harms(judgement: Judgement, *, phase: str, target: str) -> Judgement:
    findings = [
        replace(found, harm=harm_of(found, phase=phase, target=target)) if found.level == "must" else found
        for found in judgement.findings
    ]
    return replace(judgement, findings=findings)
