"""What each of OpenAI's models takes. Its quirks:

- `chat_web_search`: it searches on Chat, where no other model does. `web_search` is about Responses.
- `chat_tools_without_effort`: on Chat, function tools rule out every effort but `none`.
- `chat_tools_without_reasoning`: the same, and the default effort too, so `none` must be said.
- `no_chat_tools`: it calls functions only on Responses.
- `reasoning_content`: it wants its earlier reasoning back in that field. DeepSeek's models, which speak Chat.
- `forces_without_reasoning`: it can be made to call a tool only while it does not reason.
- `compatible`: it is served by a host that knows only `system` and `max_tokens`.
"""

from msgspec.structs import replace

from wirerelay.model.names import Effort
from wirerelay.profiles.model import PARAMETERS, Capability, Model

_TEXT: frozenset[Capability] = frozenset({"instructions", "mid_conversation_system", "prefill"})
_TOOLS: frozenset[Capability] = _TEXT | {"tools", "forced_tool_choice", "strict_tools"}
_JSON: frozenset[Capability] = frozenset({"json_mode", "structured_final", "structured_with_tools"})
_VISION: frozenset[Capability] = frozenset({"image_input", "pdf_input"})
_FULL: frozenset[Capability] = _TOOLS | _JSON | _VISION | {"web_search"}

_CLASSIC = PARAMETERS - {"top_k", "verbosity"}
_GPT_4O = Model(capabilities=_FULL, parameters=_CLASSIC, max_output_tokens=16384)
_DEEPSEEK = Model(
    capabilities=_TOOLS - {"forced_tool_choice"} | {"json_mode", "reasoning"},
    parameters=_CLASSIC - {"candidates", "logprobs", "top_logprobs"},
    efforts=("low", "medium", "high", "xhigh", "max"),
    reasons_by_default=True,
    quirks=frozenset({"reasoning_content", "compatible"}),
)
_GPT_4 = Model(capabilities=_TOOLS, parameters=_CLASSIC, max_output_tokens=8192)
_TURBO = Model(capabilities=_TOOLS | {"json_mode"}, parameters=_CLASSIC, max_output_tokens=4096)
_AUDIO = Model(
    capabilities=_TOOLS | {"audio_input", "pdf_input"},
    parameters=_CLASSIC - {"logprobs", "top_logprobs"},
    max_output_tokens=16384,
)
_SEARCH = Model(
    capabilities=_TEXT | {"web_search", "structured_final", "image_input"},
    parameters=frozenset(),
    max_output_tokens=16384,
    quirks=frozenset({"chat_web_search"}),
)

_USUAL: tuple[Effort, ...] = ("low", "medium", "high")
_O_SERIES = Model(
    capabilities=_FULL | {"reasoning"},
    parameters=frozenset({"seed", "candidates"}),
    max_output_tokens=100_000,
    efforts=_USUAL,
    reasons_by_default=True,
    can_stop_reasoning=False,
    sampling_while_reasoning=False,
)
_O_EARLY = replace(_O_SERIES, capabilities=frozenset({"reasoning", "prefill"}), efforts=())
_O1 = replace(
    _O_SERIES,
    capabilities=_O_SERIES.capabilities - {"web_search"},
    parameters=_O_SERIES.parameters | {"stop"},
)
_CODEX = replace(_O_SERIES, max_output_tokens=128_000)
_GPT_5 = replace(_CODEX, parameters=_CODEX.parameters | {"verbosity"}, efforts=("minimal", *_USUAL))
_GPT_5_1 = replace(
    _GPT_5,
    parameters=PARAMETERS - {"top_k", "stop"},
    efforts=_USUAL,
    reasons_by_default=False,
    can_stop_reasoning=True,
)
_GPT_5_2 = replace(_GPT_5_1, efforts=(*_USUAL, "xhigh"))
_GPT_5_4 = replace(_GPT_5_2, quirks=frozenset({"chat_tools_without_effort"}))
_GPT_5_5 = replace(_GPT_5_4, reasons_by_default=True)
_GPT_5_6 = replace(
    _GPT_5_5, efforts=(*_USUAL, "xhigh", "max"), quirks=frozenset({"chat_tools_without_reasoning"})
)
_ASTRA = replace(
    _GPT_5_6, parameters=_GPT_5.parameters, can_stop_reasoning=False, quirks=frozenset({"no_chat_tools"})
)

_FAMILIES: dict[str, Model] = {
    "gpt-6-astra gpt-6.[23]-astra gpt-6.[12]-sol": _ASTRA,
    "gpt-6-sol gpt-6-luna gpt-6.1-terra": _GPT_5_6,
    "gpt-5.6 gpt-5.6-sol gpt-5.6-terra gpt-5.6-luna": _GPT_5_6,
    "gpt-5.5": _GPT_5_5,
    "gpt-5.4 gpt-5.4-mini gpt-5.4-nano": _GPT_5_4,
    "gpt-5.2": _GPT_5_2,
    "gpt-5.1 gpt-5.1-mini": _GPT_5_1,
    "gpt-5 gpt-5-mini gpt-5-nano": _GPT_5,
    "gpt-5.[245]-pro": replace(_GPT_5, efforts=("medium", "high", "xhigh")),
    "gpt-5-pro": replace(_GPT_5, efforts=("high",), max_output_tokens=272_000),
    "gpt-5.1-codex-max gpt-5.[23]-codex": replace(_CODEX, efforts=(*_USUAL, "xhigh")),
    "gpt-5-codex gpt-5.1-codex gpt-5.1-codex-mini": _CODEX,
    "gpt-5.[123]-chat-latest": replace(_O_SERIES, efforts=("medium",), max_output_tokens=16384),
    "gpt-5-search-api gpt-4o-search-preview gpt-4o-mini-search-preview": _SEARCH,
    "o3 o3-pro o4-mini codex-mini-latest": _O_SERIES,
    "o3-mini": replace(_O1, capabilities=_O1.capabilities - _VISION),
    "o1 o1-pro": _O1,
    "o1-mini": replace(_O_EARLY, max_output_tokens=65536),
    "o1-preview": replace(_O_EARLY, max_output_tokens=32768),
    "gpt-audio gpt-audio-mini gpt-4o-audio-preview gpt-4o-mini-audio-preview": _AUDIO,
    "gpt-4.1 gpt-4.1-mini": replace(_GPT_4O, max_output_tokens=32768),
    "gpt-4.1-nano": replace(_GPT_4O, capabilities=_FULL - {"web_search"}, max_output_tokens=32768),
    "gpt-4o-2024-05-13 gpt-4-turbo gpt-4-vision-preview": replace(
        _TURBO, capabilities=_TURBO.capabilities | {"image_input"}
    ),
    "gpt-4o gpt-4o-mini gpt-4.5-preview gpt-5-chat-latest": _GPT_4O,
    "chatgpt-4o-latest": replace(_GPT_4O, capabilities=_TEXT | {"json_mode", "image_input"}),
    "gpt-4-turbo-preview gpt-4-????-preview gpt-3.5-turbo gpt-3.5-turbo-1106 gpt-3.5-turbo-0125": _TURBO,
    "gpt-3.5-turbo-0[36]?? gpt-3.5-turbo-16k gpt-3.5-turbo-16k-0613": replace(_GPT_4, max_output_tokens=4096),
    "gpt-4 gpt-4-0[36]1[34] gpt-4-32k gpt-4-32k-0[36]1[34]": _GPT_4,
    "deepseek-reasoner deepseek-v4-flash deepseek-v4-pro": _DEEPSEEK,
}

# Each name stands for its dated snapshots too.
MODELS: dict[str, Model] = {
    name + date: model
    for names, model in _FAMILIES.items()
    for name in names.split()
    for date in ("", "-20??-??-??")
}

NEWEST: dict[str, Model] = {
    "gpt-[5-9]*-luna*": _GPT_5_6,
    "gpt-[5-9]*-terra*": _GPT_5_6,
    "gpt-5.*": _GPT_5_6,
    "gpt-[6-9]*": _ASTRA,
    "o[1-9]": _O_SERIES,
    "o[1-9]-*": _O_SERIES,
}
