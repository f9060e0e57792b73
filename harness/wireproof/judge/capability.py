"""Decides what a target can express, from its capabilities and the model's traits. The adapter has no voice.

The answer is yes only where that is known. A no and a doubt have the same effect: neither makes a declared
loss `avoidable`.
"""

from collections.abc import Callable

from wireproof.judge.align import calls, hosted, outcome
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.support import reasoning, recasting, reply, request
from wireproof.judge.support.request import SEARCH_LIMITS
from wireproof.judge.support.schemas import could_keep_keyword, takes_root


def can_express(diff: Diff, found: Difference) -> bool:
    """Whether a converter could have avoided a difference."""
    check = _BY_RULE.get(found.rule) or _BY_RULE.get(f"*.{found.aspect}")
    if check and (answer := check(diff, found)) is not None:
        return bool(answer)
    if found.change == "invented":
        return False
    if not diff.route.is_request:
        return bool(reply.has_a_place(diff, found.fact))
    return bool(request.has_a_place(diff, found.fact) or reasoning.has_another_size(diff, found.fact))


def _changed_stop(diff: Diff, found: Difference) -> object:
    """Every format has some way to claim neither success nor a refusal."""
    return not found.counterpart or found.counterpart.value in ("completed", "tools", "refused") or None


def _changed_run(diff: Diff, found: Difference) -> object:
    what = (
        found.counterpart and diff.route.cross_format and hosted.run_change(found.fact, found.counterpart)[0]
    )
    return {"code": True, "success": True, "language": False, "files": False}.get(str(what))


def _changed_citation(diff: Diff, found: Difference) -> object:
    return (
        diff.route.cross_format and found.counterpart and hosted.same_document(found.fact, found.counterpart)
    ) or None


def _changed_arguments(diff: Diff, found: Difference) -> object:
    schemas = diff.source.of("tool.schema")
    tool = (schema for schema in schemas if schema.owner and schema.owner.value.name == found.fact.value.name)
    if not all(takes_root(diff, schema) for schema in tool):
        return False  # they follow the schema, which had to change
    return (
        False if calls.wants_custom(diff, found.fact) and calls.free_text(found.fact.value) is None else None
    )


def _changed_type(_: Diff, found: Difference) -> object:
    """A text may have to pass for another kind of text, and never for a PDF or an image."""
    before, after = (fact and fact.value.mime for fact in (found.fact, found.counterpart))
    return (before and after and before.startswith("text/") and not after.startswith("text/")) or None


def _widened_fetching(diff: Diff, found: Difference) -> object:
    return (
        found.fact.key in ("allowed_domains", "blocked_domains") and found.fact.owner in diff.partner
    ) or None


def _changed_size(diff: Diff, found: Difference) -> object:
    return reasoning.overshoots(diff, found.fact, found.counterpart) or None


def _lost_size(diff: Diff, found: Difference) -> object:
    return reasoning.leaves_much(diff, found.fact) or None


def _stop_sequence(diff: Diff, found: Difference) -> object:
    return found.fact is outcome.owed_stop_sequence(diff) or None


# Differences that the fact alone does not decide. None leaves it to the fact.
_BY_RULE: dict[str, Callable[[Diff, Difference], object]] = {
    **dict.fromkeys(
        ("lost.tool.schema", "changed.tool.schema", "lost.output.schema", "changed.output.schema"),
        could_keep_keyword,
    ),
    **dict.fromkeys(("lost.stop.sequence", "changed.stop.sequence"), _stop_sequence),
    # A permission is never widened: the search could have been left out.
    **{f"lost.{kind}": lambda diff, found: found.fact.owner in diff.partner for kind in SEARCH_LIMITS},
    "lost.hosted.option": _widened_fetching,
    "lost.media": recasting.document,
    "lost.hosted.step": recasting.step,
    "lost.hosted.tool": recasting.tool,
    "lost.setting.stop": lambda diff, found: request.takes_some_stop_sequence(diff, found.fact) or None,
    "lost.reasoning.effort": _lost_size,
    "lost.reasoning.mode": _lost_size,
    "changed.reasoning.effort": _changed_size,
    "changed.reasoning.mode": _changed_size,
    "changed.stop.state": _changed_stop,
    "changed.hosted.step": _changed_run,
    "changed.media.type": _changed_type,
    # Whatever can be asked to show reasoning can be left unasked.
    "changed.reasoning.display": lambda diff, found: found.fact.value is False or None,
    "changed.citation.document": _changed_citation,
    "changed.tool.call.arguments": _changed_arguments,
    "changed.tool.result.pairing": lambda diff, found: None if found.fact.owner in diff.partner else False,
    "changed.instruction.role": lambda diff, found: False if found.beside else None,  # a note with no marker
    "changed.instruction.order": lambda diff, found: None,  # unlike other parts, it may have no place there
    "lost.signature": lambda diff, found: diff.client_echoes_carrier,
    "invented.setting.max_tokens": lambda diff, found: diff.route.target.requires_output_limit,
    "invented.stop.sequence": lambda diff, found: (
        diff.route.target.reports_stop_sequence and diff.route.cross_format
    ),
    # Nothing calls for these.
    **dict.fromkeys(
        [
            "*.order",
            "*.place",
            "*.choice",
            "*.prefill",
            "*.required",
            "*.branches",
            "*.pages",
            "*.rate",
            "*.integer",
            "changed.citation.title",
            "invented.search.result.pairing",
            "changed.hosted.tool.arguments",
            "changed.hosted.step.arguments",
            "changed.hosted.step.output",
            "changed.hosted.step.pairing",
            "changed.tool.call.id",
            "changed.tool.call.shape",
            "invented.tool.strict_default",
            "invented.instruction",
            "invented.text",
            "invented.tool.result.value",
        ],
        lambda diff, found: True,
    ),
}
