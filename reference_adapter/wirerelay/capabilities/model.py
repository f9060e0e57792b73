"""What one model takes."""

from typing import Literal, get_args

from msgspec import Struct

from wirerelay.canonical.names import Effort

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
