"""The rules that take more than two payloads to check."""

import re

from msgspec.structs import replace

from wireproof import judge
from wireproof.contract import rules as contract
from wireproof.core.findings import Rule
from wireproof.judge import Judgement, Verdict

CRASHED = Rule(
    "crashed",
    "must",
    "The adapter converts a valid payload or refuses it.",
    "Its exception, hang or server error.",
)
UNSTABLE = Rule(
    "changed.bytes-on-repeat",
    "must",
    "The same request gives the same bytes each time.",
    "Providers cache prompts by exact prefix.",
)
HELD_BACK = Rule(
    "stream.held-back",
    "must",
    "Text reaches the client without waiting for the rest of the stream.",
    "The provider waited after its first text, and the client saw none of it.",
)
KEPT_CONNECTION = Rule(
    "stream.disconnect-not-passed-on",
    "must",
    "When the client hangs up, the provider's connection is closed.",
    "A provider generates and bills until it is.",
)
LOST_HEADER = Rule(
    "lost.header",
    "must",
    "A header that switches a feature on reaches a provider of the client's own format.",
    "The headers that the stand-in provider received.",
)
NO_COUNT = Rule(
    "lost.token-count",
    "must",
    "The token counter answers with a count, or refuses.",
    "The official SDKs read the count from one field.",
)
CUTS_MATTER = Rule(
    "stream.depends-on-cuts",
    "must",
    "A stream converts to the same reply wherever its bytes are cut.",
    "A network delivers bytes in pieces of any size.",
)
UNLIKE_RESPONSE = Rule(
    "stream.differs-from-response",
    "must",
    "A converted stream folds to the conversion of the same reply as a response.",
    "A client may ask for either.",
)
TASK_FAILED = Rule(
    "task-failed",
    "must",
    "A real client finishes its task through the gateway.",
    "It finishes the same task without one.",
)
HARNESS_ERROR = Rule(
    "harness-error", "must", "The harness could not judge this.", "Our fault, not the adapter's."
)

_RULES = {
    rule.id: rule
    for rule in (
        CRASHED,
        UNSTABLE,
        HELD_BACK,
        KEPT_CONNECTION,
        LOST_HEADER,
        NO_COUNT,
        CUTS_MATTER,
        UNLIKE_RESPONSE,
        TASK_FAILED,
        HARNESS_ERROR,
    )
}


def describe(rule_id: str) -> Rule:
    """Any rule that a result can name."""
    return _RULES.get(rule_id) or contract.RULES.get(rule_id) or judge.describe(rule_id)


def broken(
    rule: Rule, verdict: Verdict, message: str | None = None, *, subject: str | None = None
) -> Judgement:
    value = kind_of_crash(message) if verdict == "crashed" and message else None
    finding = replace(rule.at((), message), side="output", verdict=verdict, value=value, subject=subject)
    return Judgement(verdict, [finding])


def kind_of_crash(message: str) -> str:
    """The exception's class, the HTTP status or the like. The rest may differ from run to run."""
    return "-".join(re.findall(r"[A-Za-z]+|(?<=HTTP )\d+", message.partition(":")[0])[:3])
