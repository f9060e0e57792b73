"""The `should` rules that bind a converter in a reply which it wrote itself.

`lint` only shows these, since a provider may outgrow its SDK and a host may have habits of its own. A converter
from another format has neither excuse. The case that enforces a rule gives it its full harm, and any other counts
it as cosmetic, so that one habit does not sink a pair.
"""

import re

from msgspec.structs import replace

from wireproof.core.findings import Finding, without_format
from wireproof.formats.reading import Reading
from wireproof.judge.verdicts import Judgement

HABIT = "the provider's own replies never do this"

_BINDING = frozenset(
    """
    schema.unknown-value schema.misspelt-field schema.expected-field
    reply-item-id-prefix reply-item-id-repeated reply-time error-type error-class
    stream.done-missing stream.repeat-differs stream.part-order stream.event-name stream.end-status
    stream.created-repeated stream.after-end stream.late-block stream.metadata-early stream.block-index
    stream.block-left-open
    """.split()  # noqa: SIM905
)
# Some of the provider's own replies lack these.
_OFTEN_MISSING = re.compile(
    r"\.(sequence_number|logprobs|annotations|signature|tools|tool_choice|parallel_tool_calls)$|_details"
)
# Open Responses gives a host's own events and items its name as a prefix, as in `acme:trace_event`.
_EXTENSION = re.compile(r'found "[\w.-]+:[\w.]')
_MISSING_UNLESS_STORED = re.compile(r"\.(interaction\.id|interaction\.status|interaction_id)$")


def with_habits(judgement: Judgement, request: Reading | None) -> Judgement:
    """Where something else fails they are only shown, since a fault tends to break them too."""
    is_stored = request is not None and any(store.value for store in request.of("state.store"))
    broken = [found for found in judgement.findings if _is_binding(found, is_stored=is_stored)]
    if not (broken and judgement.holds):
        return judgement
    faults = [replace(found, level="must", verdict="invalid", subject=HABIT) for found in broken]
    others = [found for found in judgement.findings if not _is_binding(found, is_stored=is_stored)]
    return replace(judgement, verdict="invalid", findings=faults + others)


def _is_binding(finding: Finding, *, is_stored: bool) -> bool:
    if finding.level != "should" or (name := without_format(finding.rule)) not in _BINDING:
        return False
    if name == "schema.unknown-value":
        return not (finding.path.endswith(".type") and _EXTENSION.search(finding.message))
    if name != "schema.expected-field":
        return True
    return not _OFTEN_MISSING.search(finding.path) and (
        is_stored or not _MISSING_UNLESS_STORED.search(finding.path)
    )
