"""The `should` rules that bind a converter in a reply which it wrote itself.

`lint` only shows these, since a provider may outgrow its SDK and a host may have habits of its own. A converter
from another format has neither excuse. The case that enforces a rule gives it its full harm, and any other counts
it as cosmetic, so that one habit does not sink a pair.
"""

import re
from collections.abc import Collection

from msgspec.structs import replace

from wireproof.core.findings import Finding, without_format
from wireproof.formats.base.rules.replies import is_in_milliseconds
from wireproof.judge.diff import Diff
from wireproof.judge.verdicts import Judgement

HABIT = "the provider's own replies never do this"

_BINDING = frozenset(
    """
    schema.unknown-value schema.misspelt-field schema.expected-field
    reply-item-id-prefix reply-item-id-repeated reply-item-status reply-time reply-finish-reason reply-role
    reply-part-empty error-type error-class
    stream.done-missing stream.repeat-differs stream.part-order stream.event-name stream.end-status
    stream.created-repeated stream.after-end stream.late-block stream.metadata-early stream.block-index
    stream.block-left-open stream.annotation-missing stream.end-bare stream.sequence-number
    stream.item-overlap stream.finish-repeated
    """.split()  # noqa: SIM905
)
# Some of the provider's own replies lack these.
_OFTEN_MISSING = re.compile(r"\.(logprobs|annotations|signature)$|_details")
# Open Responses gives a host's own events and items its name as a prefix, as in `acme:trace_event`.
_EXTENSION = re.compile(r'found "[\w.-]+:[\w.]')
_MISSING_UNLESS_STORED = re.compile(r"\.(interaction\.id|interaction\.status|interaction_id)$")


def with_habits(judgement: Judgement, diff: Diff, enforces: Collection[str]) -> Judgement:
    """Where something else fails they are only shown, since a fault tends to break them too."""
    broken = [found for found in judgement.findings if _is_binding(found, diff, enforces)]
    if not (broken and judgement.holds):
        return judgement
    faults = [replace(found, level="must", verdict="invalid", subject=HABIT) for found in broken]
    others = [found for found in judgement.findings if not _is_binding(found, diff, enforces)]
    return replace(judgement, verdict="invalid", findings=faults + others)


def _is_binding(finding: Finding, diff: Diff, enforces: Collection[str]) -> bool:
    if finding.level != "should" or (name := without_format(finding.rule)) not in _BINDING:
        return False
    if name == "schema.unknown-value":
        return not (finding.path.endswith(".type") and _EXTENSION.search(finding.message))
    if name == "reply-time":  # a host's own may be passed on
        return not any(is_in_milliseconds(fact.value) for fact in diff.source.of("identity"))
    if name != "schema.expected-field":
        return True
    if finding.path.endswith(".sequence_number"):  # to leave the numbers out is no way around their rule
        return "stream.sequence-number" in map(without_format, enforces)
    is_stored = diff.request is not None and any(store.value for store in diff.request.of("state.store"))
    return not _OFTEN_MISSING.search(finding.path) and (
        is_stored or not _MISSING_UNLESS_STORED.search(finding.path)
    )
