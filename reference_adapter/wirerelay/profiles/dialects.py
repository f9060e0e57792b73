"""How each host that speaks OpenAI's formats takes a request. Replies are read in every dialect.

The facts are from each host's reference or source, recorded traffic, and the errors that its users report.
"""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wirerelay.model.names import Effort
from wirerelay.profiles.model import CAPABILITIES, PARAMETERS, UNKNOWN, Capability, Model, Parameter

DialectName = Literal[
    "openai",
    "compatible",
    "anthropic",
    "deepseek",
    "google",
    "groq",
    "llama.cpp",
    "mistral",
    "ollama",
    "openrouter",
    "vllm",
    "xai",
]


# OpenAI's fields that no other format has, and that few hosts take.
_OPENAIS_OWN = frozenset(
    {"logit_bias", "prediction", "audio", "moderation", "prompt_cache_retention", "prompt_cache_options"}
)


class Dialect(Struct, frozen=True, kw_only=True):
    """The defaults are what most compatible hosts take."""

    # Its models, by glob. One that is not here is looked up in the catalogue.
    models: dict[str, Model] = {}
    # What it refuses or ignores, whatever the model could do.
    lacks: frozenset[Capability | Parameter] = frozenset()
    takes_openai_requests: bool = False  # so one in its own format is passed on as it is
    lacks_fields: frozenset[str] = _OPENAIS_OWN  # if not, any other unknown field may be its own, and is kept

    limit_field: str = "max_tokens"
    seed_field: str = "seed"
    ranges: dict[str, tuple[float, float]] = {}  # where they are narrower than OpenAI's
    max_tools: int | None = None
    max_stops: int | None = None
    takes_blank_stops: bool = True
    has_top_k: bool = False
    has_user: bool = True
    has_stream_options: bool = True  # without them, a stream always ends with its usage
    has_account_settings: bool = False  # `store`, `metadata`, `prompt_cache_key` and `service_tier`
    tiers: dict[str, str] = {}  # its words for service tiers, if it has no account settings
    has_cache_key: bool = False  # `prompt_cache_key` alone
    has_cache_markers: bool = False
    searches: bool = False  # the host does, for any model

    call_id: re.Pattern[str] | None = None
    # The most that `tool_choice` can say: nothing, a mode, one tool's name, or a list of allowed tools.
    tool_choice: Literal["ignored", "mode", "name", "list"] = "name"
    has_parallel_switch: bool = True
    has_custom_tools: bool = True  # on Responses
    demands_parameters: bool = False  # of every function, even one that takes no arguments
    routes_tools: bool = True  # even to a model that calls functions only on another API

    has_developer_role: bool = False
    has_refusals: bool = False
    demands_input: bool = False  # some message that is not an empty text
    late_instructions: bool = True  # one after the start stays where it is
    one_instruction: bool = False  # chat templates look only at the first message
    text_roles: tuple[str, ...] = ()  # whose text must be one string
    user_follows_results: bool = True  # if not, the assistant must speak in between
    # How a final assistant's message is continued: as it is, with `prefix`, or as far as Claude does.
    prefill: Literal["plain", "prefix", "claude"] = "plain"

    takes_video: bool = True
    takes_gif: bool = True
    fetches_images: bool = True
    fetches_documents: bool = False
    has_detail: bool = True
    document_part: Literal["file", "document_url"] = "file"
    bare_audio: bool = False  # `input_audio` is the data itself

    # How reasoning is asked for: `reasoning_effort`; OpenRouter's `reasoning`; an effort beside `thinking.type`;
    # `thinking` with a budget; or an effort beside the chat template's `enable_thinking`.
    reasoning: Literal["effort", "object", "switch", "budget", "template"] = "effort"
    # Where earlier reasoning goes in an assistant's message. `content` is a part of the type `thinking`.
    thought_field: Literal["reasoning_content", "reasoning", "content"] | None = None
    demands_thoughts: bool = False  # the field, on every message with calls
    signature_fields: tuple[str, ...] = ()


_SIGNATURES = ("reasoning_details", "extra_content")  # a host that signed something takes it back
_ROLES = ("system", "user", "assistant", "tool")
_USUAL: tuple[Effort, ...] = ("low", "medium", "high")
_PENALTIES: frozenset[Parameter] = frozenset({"presence_penalty", "frequency_penalty"})
_LOGPROBS: frozenset[Parameter] = frozenset({"logprobs", "top_logprobs"})
_RARE: frozenset[Capability | Parameter] = frozenset({"verbosity", "web_search"})
_FILES: frozenset[Capability] = frozenset({"pdf_input", "audio_input", "video_input"})

_ANY = Model(capabilities=CAPABILITIES - {"image_output"}, efforts=_USUAL)
_PLAIN = Model(capabilities=_ANY.capabilities - {"reasoning"})
_THINKER = replace(_ANY, reasons_by_default=True, can_stop_reasoning=False)


def _without(model: Model, *capabilities: Capability) -> Model:
    return replace(model, capabilities=model.capabilities.difference(capabilities))


_DEEPSEEK = replace(
    _ANY,
    efforts=("low", "medium", "high", "xhigh", "max"),
    reasons_by_default=True,
    quirks=frozenset({"forces_without_reasoning"}),
)
_GROQ_TEXT = _without(_PLAIN, "image_input", "structured_final")
_GROK = replace(_THINKER, parameters=PARAMETERS - _PENALTIES - {"stop"})
_MISTRAL = _without(_PLAIN, "audio_input")
_LOCAL = Dialect(
    models={"*gpt-oss*": _THINKER, "*": _ANY},
    has_top_k=True,
    late_instructions=False,
    one_instruction=True,
    reasoning="template",
    lacks_fields=_OPENAIS_OWN - {"logit_bias"},
)
_XAI = Dialect(
    models={
        "grok-3-mini*": replace(_without(_GROK, "image_input"), efforts=("low", "high")),
        "grok-[23]*": _PLAIN,
        "*non-reasoning*": replace(_PLAIN, parameters=_GROK.parameters),
        **dict.fromkeys(("grok-4", "grok-4-*", "grok-4.20*", "grok-code*"), replace(_GROK, efforts=())),
        "grok-4.3*": replace(_GROK, can_stop_reasoning=True),
        "*": _GROK,
    },
    lacks=_RARE | {"audio_input", "video_input", "pdf_input"},
    limit_field="max_completion_tokens",
    ranges={"top_logprobs": (0, 8)},
    max_tools=200,
    max_stops=4,
    thought_field="reasoning_content",
)

_CHAT: dict[DialectName, Dialect] = {
    "openai": Dialect(
        takes_openai_requests=True,
        limit_field="max_completion_tokens",
        max_tools=128,
        max_stops=4,
        has_developer_role=True,
        has_refusals=True,
        tool_choice="list",
        has_account_settings=True,
        takes_video=False,
        routes_tools=False,
        signature_fields=_SIGNATURES,
    ),
    "compatible": Dialect(takes_openai_requests=True, signature_fields=_SIGNATURES),
    "openrouter": Dialect(
        takes_openai_requests=True,
        demands_input=True,
        has_cache_markers=True,
        has_top_k=True,
        fetches_documents=True,
        searches=True,
        reasoning="object",
        thought_field="reasoning",
        signature_fields=_SIGNATURES,
    ),
    "anthropic": Dialect(
        lacks=_RARE
        | _PENALTIES
        | _LOGPROBS
        | _FILES
        | {"seed", "candidates", "strict_tools", "json_mode", "structured_final"},
        ranges={"temperature": (0, 1)},
        has_user=False,
        call_id=re.compile(r"[a-zA-Z0-9_-]+"),
        late_instructions=False,  # it would hoist them
        takes_blank_stops=False,
        prefill="claude",
        has_detail=False,
        reasoning="budget",
    ),
    "deepseek": Dialect(
        models={
            "deepseek-chat": replace(_DEEPSEEK, reasons_by_default=False),
            "deepseek-reasoner": replace(
                _without(_DEEPSEEK, "forced_tool_choice"),
                parameters=PARAMETERS - _LOGPROBS,
                can_stop_reasoning=False,
            ),
            "*": _DEEPSEEK,
        },
        lacks=_RARE | _FILES | {"seed", "candidates", "structured_final", "image_input"},
        max_tools=128,
        max_stops=16,
        has_parallel_switch=False,
        text_roles=("system", "assistant", "tool"),
        reasoning="switch",
        thought_field="reasoning_content",
        demands_thoughts=True,
    ),
    "google": Dialect(
        lacks=_RARE | _PENALTIES | _LOGPROBS | {"seed", "pdf_input", "video_input"},
        max_stops=5,
        has_user=False,
        has_parallel_switch=False,
        late_instructions=False,
        one_instruction=True,
        has_detail=False,
        signature_fields=("extra_content",),
    ),
    "groq": Dialect(
        models={
            "*gpt-oss*": _without(_THINKER, "image_input"),
            "*qwen3*": replace(_without(_ANY, "structured_final"), efforts=(), reasons_by_default=True),
            "*compound*": _without(_GROQ_TEXT, "tools"),
            "*llama-4*": _PLAIN,
            "*kimi*": _without(_PLAIN, "image_input"),
            **dict.fromkeys(("llama*", "allam*", "deepseek*"), _GROQ_TEXT),
            "*": _ANY,
        },
        lacks=_RARE
        | _LOGPROBS
        | {"candidates", "structured_with_tools", "pdf_input", "audio_input", "video_input"},
        limit_field="max_completion_tokens",
        tiers={"flex": "flex"} | dict.fromkeys(("default", "standard", "on_demand"), "on_demand"),
        max_tools=128,
        max_stops=4,
        text_roles=_ROLES,
        thought_field="reasoning",
    ),
    "llama.cpp": replace(
        _LOCAL,
        lacks=_RARE | {"pdf_input", "video_input"},
        tool_choice="mode",
        thought_field="reasoning_content",
    ),
    "mistral": Dialect(
        models={
            "magistral*": replace(_without(_THINKER, "audio_input"), efforts=()),
            **dict.fromkeys(
                ("mistral-small-latest", "mistral-small-26*", "mistral-medium-latest", "mistral-medium-3?5*"),
                replace(_without(_ANY, "audio_input"), efforts=("high",)),
            ),
            "voxtral*": _without(_PLAIN, "image_input"),
            **dict.fromkeys(("codestral*", "mistral-vibe*"), _without(_MISTRAL, "image_input")),
            "*": _MISTRAL,
        },
        lacks=_RARE | _LOGPROBS | {"video_input"},
        seed_field="random_seed",
        ranges={"temperature": (0, 1.5)},
        has_user=False,
        has_stream_options=False,
        has_cache_key=True,
        call_id=re.compile(r"[a-zA-Z0-9]{9}"),
        late_instructions=False,
        user_follows_results=False,
        prefill="prefix",
        fetches_documents=True,
        document_part="document_url",
        bare_audio=True,
        thought_field="content",
    ),
    "ollama": replace(
        _LOCAL,
        lacks=_RARE | {"candidates", "strict_tools", "pdf_input", "video_input"},
        lacks_fields=_OPENAIS_OWN,
        has_top_k=False,
        has_user=False,
        tool_choice="ignored",
        has_parallel_switch=False,
        text_roles=_ROLES,  # it makes a message of each part, and a result then loses its call's id
        takes_gif=False,
        fetches_images=False,
        has_detail=False,
        reasoning="effort",
        thought_field="reasoning",
    ),
    "vllm": replace(_LOCAL, lacks=_RARE | {"pdf_input"}, thought_field="reasoning"),
    "xai": _XAI,
}
_RESPONSES: dict[DialectName, Dialect] = {
    "openrouter": Dialect(
        takes_openai_requests=True, has_account_settings=True, tool_choice="list", demands_parameters=True
    ),
    "xai": replace(
        _XAI,
        lacks=frozenset({"verbosity"}),
        has_cache_key=True,
        has_custom_tools=False,
    ),
}
# A host that is not listed for a format takes it as the format's maker does.
DIALECTS = {"chat": _CHAT, "responses": _RESPONSES}
OFFICIAL = _CHAT["openai"]


def find_dialect(name: DialectName, format: str, model: Model) -> Dialect:
    """The host's choice stands. A model that OpenAI does not serve makes its dialect no choice."""
    if name == "openai" and "compatible" not in model.quirks:
        return OFFICIAL
    return DIALECTS.get(format, {}).get("compatible" if name == "openai" else name, OFFICIAL)


def as_served(model: Model, dialect: Dialect) -> Model:
    """What is left of a model behind a host."""
    return replace(
        model,
        capabilities=model.capabilities - dialect.lacks,
        parameters=model.parameters - dialect.lacks,
        # A host that takes an effort for a model that has only a budget converts it.
        efforts=model.efforts or (_USUAL if model.budget or model is UNKNOWN else ()),
    )
