"""What one model takes, and the rate of exchange between a reasoning effort and a budget."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from wirerelay.model.names import EFFORTS, Effort

Capability = Literal[
    "tools",
    "forced_tool_choice",
    "strict_tools",
    "json_mode",  # JSON output without a schema
    "structured_final",  # a final answer that is held to a schema
    "structured_with_tools",
    "image_input",
    "pdf_input",
    "audio_input",
    "video_input",
    "image_output",
    "web_search",
    "reasoning",
    "instructions",
    "mid_conversation_system",
    "prefill",
]
Parameter = Literal[
    "temperature",
    "top_p",
    "top_k",
    "seed",
    "stop",
    "presence_penalty",
    "frequency_penalty",
    "candidates",
    "logprobs",
    "top_logprobs",
    "verbosity",
]
CAPABILITIES: frozenset[Capability] = frozenset(get_args(Capability))
PARAMETERS: frozenset[Parameter] = frozenset(get_args(Parameter))
BUDGETS: dict[Effort, int] = {
    "minimal": 1024,
    "low": 2048,
    "medium": 8192,
    "high": 16384,
    "xhigh": 24576,
    "max": 32768,
}


class Model(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    capabilities: frozenset[Capability] = frozenset()
    parameters: frozenset[Parameter] = PARAMETERS  # as far as its format has a field for them
    max_output_tokens: int | None = None
    efforts: tuple[Effort, ...] = ()  # least first
    budget: tuple[int, int] | None = None  # the least and the greatest thinking budget
    reasons_by_default: bool = False
    can_stop_reasoning: bool = True
    sampling_while_reasoning: bool = True
    quirks: frozenset[str] = frozenset()  # each provider's catalogue explains its own


# A conversion gives a model that nobody has described the benefit of the doubt. The contract does not.
UNKNOWN = Model(capabilities=CAPABILITIES - {"mid_conversation_system", "image_output"})


def effort_for(budget: int) -> Effort:
    """The greatest effort that the budget pays for, from low to high: the efforts that every model has."""
    return "high" if budget >= BUDGETS["high"] else "medium" if budget >= BUDGETS["medium"] else "low"


def nearest_effort(effort: Effort, offered: Sequence[Effort]) -> Effort:
    """Of two that are equally near, the lesser. An empty offer leaves the effort as it is."""
    rank = EFFORTS.index(effort)
    return min(offered, key=lambda other: abs(EFFORTS.index(other) - rank), default=effort)
