"""What Amazon's own models take on Bedrock. The quirks:

- `nova`: takes `topK` and `reasoningConfig` among the additional fields, cache points but for tools, and S3 locations.
"""

from msgspec.structs import replace

from wirerelay.profiles.model import Model

_TITAN = Model(parameters=frozenset({"temperature", "top_p", "stop"}), max_output_tokens=4096)
_MICRO = Model(
    capabilities=frozenset({"tools", "forced_tool_choice", "instructions", "prefill"}),
    parameters=frozenset({"temperature", "top_p", "top_k", "stop"}),
    max_output_tokens=10_000,
    quirks=frozenset({"nova"}),
)
_NOVA = replace(_MICRO, capabilities=_MICRO.capabilities | {"image_input", "pdf_input", "video_input"})
_NOVA_2 = replace(
    _NOVA,
    capabilities=_NOVA.capabilities | {"reasoning", "web_search"},
    max_output_tokens=65_535,
    efforts=("low", "medium", "high"),
)

MODELS: dict[str, Model] = {
    "titan-text-*": _TITAN,
    "nova-micro": _MICRO,
    "nova-lite": _NOVA,
    "nova-pro": _NOVA,
    "nova-premier": replace(_NOVA, max_output_tokens=32_000),
    "nova-2-lite": _NOVA_2,
}
NEWEST: dict[str, Model] = {"nova-*": _NOVA_2}
