"""Whether a fact that the target has no place for can arrive all the same, by an allowed adaptation.

This decides only whether a whole payload may be refused, and a pair's reach. Each check names its adaptation.
"""

from math import inf

from wireproof.core.facts import Fact
from wireproof.judge.adaptations import applying
from wireproof.judge.align.signatures import is_wrapped
from wireproof.judge.diff import Diff, Difference, once
from wireproof.judge.support import request
from wireproof.judge.support.model import (
    SAFE_OUTPUT_LIMIT,
    Check,
    final_assistant_turn,
    has,
    highest_limit,
    lies_in,
    may_reason,
)
from wireproof.judge.support.reasoning import LEAST_BUDGET
from wireproof.judge.support.schemas import takes_output_schema


def is_carried(diff: Diff, fact: Fact) -> object:
    """`diff` has no output."""
    if applying(diff, Difference("lost", fact), "allowed"):
        return True
    checks = _IN_REQUEST if diff.route.is_request else _IN_REPLY
    if fact.kind in checks and checks[fact.kind](diff, fact):
        return True
    return diff.route.is_request and request.has_a_place(_with_the_rest(diff), fact)


@once
def _with_the_rest(diff: Diff) -> Diff:
    """Some facts have a place only beside others, as a cache marker does. Here those have arrived."""
    partner = {fact: fact for fact in diff.source.facts}
    return Diff(diff.route, diff.source, diff.source, is_refusal=True, partner=partner)


def _late_instruction(diff: Diff, fact: Fact) -> object:
    """`note-in-place`. Between a call and its result there is no place for a note."""
    ranks = diff.source.ranks
    is_late = any(ranks[text] < ranks[fact] for text in diff.source.of("text"))
    results = (result for result in diff.source.of("tool.result") if result.owner)
    return is_late and not any(
        ranks[result.owner or result] < ranks[fact] < ranks[result] for result in results
    )


def _strict_tool(diff: Diff, _: Fact) -> object:
    """`strict-as-validated`."""
    validates = "tool.validated" in diff.route.target.provider_kinds and not diff.route.hosted
    return validates and has(diff, lambda model: model.json_schema)


def _strict_output(diff: Diff, _: Fact) -> object:
    """`schema-enforced`, in the formats that have no switch for it."""
    schema = diff.source.first("output.schema")
    has_switch = "output.strict" in diff.route.target.request_kinds or diff.route.hosted
    return schema and not has_switch and takes_output_schema(diff, schema)


def _size(diff: Diff, size: Fact) -> object:
    """`effort-for-budget`, for a size that is neither the least nor the most."""
    model, limit = diff.route.model, diff.source.first("setting.max_tokens")
    if not model or diff.route.hosted or len(diff.source.of("reasoning.effort", "reasoning.budget")) > 1:
        return False
    if any(mode.value == "off" for mode in diff.source.of("reasoning.mode")) or not may_reason(diff):
        return False
    if size.kind == "reasoning.budget":
        has_range = {"low", "high"} <= {*(model.efforts or ())}
        return lies_in(size, LEAST_BUDGET, inf) and has_range and not model.budget_range
    has_room = not limit or lies_in(limit, SAFE_OUTPUT_LIMIT, inf)
    return size.value in ("low", "medium", "high") and model.budget_range and not model.efforts and has_room


def _switch(diff: Diff, mode: Fact) -> object:
    """`switch-implied`. The size answers for itself."""
    return mode.value != "off" and diff.source.of("reasoning.effort", "reasoning.budget")


def _limit_while_reasoning(diff: Diff, limit: Fact) -> object:
    """Claude wants its limit above its budget, and a converter that chooses the budget can see to that."""
    budget = diff.source.first("reasoning.budget")
    least = budget.value + 1 if budget and lies_in(budget, 0, inf) else SAFE_OUTPUT_LIMIT
    return lies_in(limit, max(least, LEAST_BUDGET + 1), highest_limit(diff))


def _own_reasoning(diff: Diff, fact: Fact) -> object:
    """Claude takes back what it signed, on whichever platform, before the words or calls of an earlier turn."""
    route, ranks = diff.route, diff.source.ranks
    if not (route.same_signer and not route.same_issuer and route.model and route.model.takes_budget):
        return False
    spoken = diff.source.of("text", "tool.call", "tool.result")
    after = next((part for part in spoken if ranks[part] > ranks[fact]), None)
    if not (after and fact.role == after.role == "assistant") or after in final_assistant_turn(diff):
        return False
    signed = (each for each in diff.source.of("signature") if each is fact or each.key == fact.value)
    return any(not is_wrapped(each.value) for each in signed)


def _signature(diff: Diff, fact: Fact) -> object:
    """`signature-carrier`. Of a Chat message's standard fields, only a call's id comes back."""
    source = diff.source
    if fact.owner and source.event_of(fact.owner) < source.event_of(fact):
        return False  # what it signs has been passed on
    return diff.route.target.has_signatures or source.first("tool.call")


_IN_REQUEST: dict[str, Check] = {
    "instruction": _late_instruction,
    "signature": _own_reasoning,
    "reasoning.text": _own_reasoning,
    "tool.result.error": lambda diff, fact: True,  # `error-as-text`
    "tool.strict": _strict_tool,
    "output.strict": _strict_output,
    "setting.stream": lambda diff, fact: True,  # `stream-in-url`
    "setting.max_tokens": _limit_while_reasoning,
    "reasoning.mode": _switch,
    "reasoning.effort": _size,
    "reasoning.budget": _size,
}
_IN_REPLY: dict[str, Check] = {
    "signature": _signature,
    "usage.tool_input": lambda diff, fact: True,  # `tool-tokens-as-input`
}
