"""What each Claude model takes. The quirks:

- `adaptive`: takes `thinking.type: adaptive`. A model with a `budget` takes `enabled`.
- `one_sampler`: takes `temperature` or `top_p`, and not both.
- `interleaves`: under the interleaved-thinking beta, its budget may exceed the output limit.
- `hides_thoughts`: its thinking has no text unless `display` asks for it.
- `top_efforts_think`: takes `xhigh` and `max` only while thinking.
- `between_tools`: cannot stop thinking, but can keep it to the time between tool calls.
"""

from msgspec.structs import replace

from wirerelay.profiles.model import Model

_CLAUDE_3 = Model(
    capabilities=frozenset({"tools", "forced_tool_choice", "image_input", "instructions", "prefill"}),
    parameters=frozenset({"temperature", "top_p", "top_k", "stop"}),
    max_output_tokens=4096,
)
_CLAUDE_3_5 = replace(
    _CLAUDE_3, capabilities=_CLAUDE_3.capabilities | {"pdf_input", "web_search"}, max_output_tokens=8192
)
_SONNET_3_7 = replace(
    _CLAUDE_3_5,
    capabilities=_CLAUDE_3_5.capabilities | {"reasoning"},
    max_output_tokens=64_000,
    budget=(1024, 63_999),
    sampling_while_reasoning=False,
)
_SONNET_4 = replace(_SONNET_3_7, quirks=frozenset({"interleaves"}))
_OPUS_4 = replace(_SONNET_4, max_output_tokens=32_000, budget=(1024, 31_999))
_CLAUDE_4_5 = replace(
    _SONNET_4,
    capabilities=_SONNET_4.capabilities | {"strict_tools", "structured_final", "structured_with_tools"},
    quirks=frozenset({"one_sampler", "interleaves"}),
)
_HAIKU_4_5 = replace(_CLAUDE_4_5, quirks=frozenset({"one_sampler"}))
_OPUS_4_1 = replace(_CLAUDE_4_5, max_output_tokens=32_000, budget=(1024, 31_999))
_OPUS_4_5 = replace(_CLAUDE_4_5, efforts=("low", "medium", "high"))
_SONNET_4_6 = replace(
    _CLAUDE_4_5,
    capabilities=_CLAUDE_4_5.capabilities - {"prefill"},
    efforts=("low", "medium", "high", "max"),
    quirks=frozenset({"one_sampler", "adaptive", "interleaves"}),
)
_OPUS_4_6 = replace(
    _SONNET_4_6,
    max_output_tokens=128_000,
    budget=(1024, 127_999),
    quirks=_SONNET_4_6.quirks - {"interleaves"},
)
_OPUS_4_7 = replace(
    _OPUS_4_6,
    parameters=frozenset({"stop"}),
    efforts=("low", "medium", "high", "xhigh", "max"),
    budget=None,
    quirks=frozenset({"adaptive", "hides_thoughts"}),
)
_OPUS_4_8 = replace(_OPUS_4_7, capabilities=_OPUS_4_7.capabilities | {"mid_conversation_system"})
_SONNET_5 = replace(_OPUS_4_7, reasons_by_default=True)
_OPUS_5 = replace(_OPUS_4_8, reasons_by_default=True)
_HAIKU_5_5 = replace(_OPUS_5, max_output_tokens=64_000, quirks=_OPUS_5.quirks | {"top_efforts_think"})
_FABLE_5 = replace(_OPUS_5, can_stop_reasoning=False)
_OPUS_5_5 = replace(_FABLE_5, capabilities=_FABLE_5.capabilities - {"forced_tool_choice"})
_SONNET_5_5 = replace(_OPUS_5_5, quirks=_OPUS_5_5.quirks | {"top_efforts_think", "between_tools"})

_BY_NAME = {
    "claude-3-haiku": _CLAUDE_3,
    "claude-3-sonnet": _CLAUDE_3,
    "claude-3-opus": _CLAUDE_3,
    "claude-3-5-haiku": _CLAUDE_3_5,
    "claude-3-5-sonnet": _CLAUDE_3_5,
    "claude-3-7-sonnet": _SONNET_3_7,
    "claude-sonnet-4": _SONNET_4,
    "claude-sonnet-4-0": _SONNET_4,
    "claude-opus-4": _OPUS_4,
    "claude-opus-4-0": _OPUS_4,
    "claude-opus-4-1": _OPUS_4_1,
    "claude-haiku-4-5": _HAIKU_4_5,
    "claude-sonnet-4-5": _CLAUDE_4_5,
    "claude-opus-4-5": _OPUS_4_5,
    "claude-sonnet-4-6": _SONNET_4_6,
    "claude-opus-4-6": _OPUS_4_6,
    "claude-opus-4-7": _OPUS_4_7,
    "claude-opus-4-8": _OPUS_4_8,
    "claude-sonnet-5": _SONNET_5,
    "claude-opus-5": _OPUS_5,
    "claude-fable-5": _FABLE_5,
    "claude-mythos-5": _FABLE_5,
    "claude-fable-5-[12]": _OPUS_5_5,
    "claude-mythos-5-[12]": _OPUS_5_5,
    "claude-haiku-5-5": _HAIKU_5_5,
    "claude-sonnet-5-5": _SONNET_5_5,
    "claude-opus-5-5": _OPUS_5_5,
    # The SDK names these two, and no page describes them yet.
    "claude-sonnet-5-6": _SONNET_5_5,
    "claude-opus-5-6": _OPUS_5_5,
}

# Each name alone, with a date as Anthropic or Vertex AI writes it, or as an alias.
MODELS: dict[str, Model] = {
    name + tail: model for name, model in _BY_NAME.items() for tail in ("", "[-@]20??????", "-latest")
}

NEWEST: dict[str, Model] = {
    "claude-haiku-*": _HAIKU_5_5,
    "claude-sonnet-*": _SONNET_5_5,
    "claude-[!0-3]*": _OPUS_5_5,
}
