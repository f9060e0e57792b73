"""OpenAI's models.

Sources: the recorded rejections cited below (a refused effort lists the model's own levels), the field
notes in the SDK's `completion_create_params.py` and `shared/reasoning.py`, and developers.openai.com's
model pages and guide to GPT-6.
"""

import re

from wireproof.profiles.models import compatible
from wireproof.profiles.models.table import UNKNOWN, Traits, by_family, efforts, listed_or_newest

_TEXT = Traits(
    temperature=True,
    top_p=True,
    temperature_with_top_p=True,
    top_k=False,
    penalties=True,
    stop_sequences=True,
    logprobs=True,
    several_candidates=True,
    max_tokens_field=True,
    system_messages=True,
    mid_conversation_system=True,
    prefill=True,
    tools=True,
    forced_tool_choice=True,
    json_mode=True,
    json_schema=False,  # f77ce63b7884
    tools_with_json=True,
    audio_input=False,  # 4296fd40a83a
    video_input=False,  # 53aed19193ad
    reasons=False,  # c83f90c95394
    reasons_by_default=False,
    reasoning_off=True,
    efforts=(),
    takes_budget=False,
    demands_signatures=False,
)
_OMNI = _TEXT.but(json_schema=True, image_input=True, pdf_input=True, web_search=True)
# 174409ceceeb, 3c9e6d86eebe, 283794a5d7b3, c95e4e78fe77
_AUDIO = _TEXT.but(audio_input=True, image_input=False, json_mode=False, logprobs=False, tools_with_json=None)
# 2e10c189d804, 3674788de64d, b3adb5395732, 1485f4650220, a95c719ab4f1
_SEARCH = Traits(
    web_search=True,
    stop_sequences=False,
    logprobs=False,
    tools=False,
    json_mode=False,
    pdf_input=False,
    audio_input=False,
    video_input=False,
)
# 342b9b0be186, 69889103bb31, 7085f8c9bcbe, 28449d7682ae, 47b0689e307e
_ALWAYS_REASONS = _OMNI.but(
    temperature=False,
    top_p=False,
    temperature_with_top_p=False,
    penalties=False,
    stop_sequences=False,
    logprobs=False,
    several_candidates=None,
    max_tokens_field=False,
    reasons=True,
    reasons_by_default=True,
    reasoning_off=False,
    efforts=efforts("low", "high"),
    sampling_while_reasoning=False,
    tools_while_reasoning=True,
    forced_tool_choice_while_reasoning=True,
)
_SPECIALIST = _ALWAYS_REASONS.but(stop_sequences=None, web_search=None, json_schema=None)
# Effort defaults to `none`, at which sampling and log probabilities work. OpenAI's guide to these models
# allows them at no other: vercel/ai#10932, langgenius/dify-official-plugins#2821.
_REASONS_ON_REQUEST = _ALWAYS_REASONS.but(
    documented_output=128_000,  # facbddcee495
    temperature=True,
    top_p=True,
    temperature_with_top_p=True,
    penalties=None,
    stop_sequences=None,
    logprobs=True,
    reasons_by_default=False,
    reasoning_off=True,
    efforts=efforts("none", "xhigh", without="minimal"),
)
# Effort defaults to `medium`, at which both are refused (889cbd0588f1). No record shows them at `none`.
_REASONS_UNLESS_TOLD = _REASONS_ON_REQUEST.but(
    temperature=None,
    top_p=None,
    temperature_with_top_p=None,
    logprobs=None,
    reasons_by_default=True,
)
_GPT_5_6 = _REASONS_UNLESS_TOLD.but(stop_sequences=False, efforts=efforts("none", "max", without="minimal"))
_GPT_6_ALWAYS_REASONS = _ALWAYS_REASONS.but(efforts=efforts("low", "max"))

_FAMILIES = by_family(
    ("gpt-3.5-turbo gpt-3.5-turbo-16k gpt-4 gpt-4-32k", _TEXT.but(json_mode=None, image_input=False)),
    ("gpt-4-turbo-preview gpt-4-0125-preview gpt-4-1106-preview", _TEXT),
    ("gpt-4-turbo", _TEXT.but(image_input=True)),
    ("gpt-4o gpt-4o-mini gpt-4.1 gpt-4.1-mini", _OMNI),
    ("gpt-4.1-nano gpt-4.5-preview", _OMNI.but(web_search=None)),
    ("gpt-4o-2024-05-13", _OMNI.but(json_schema=False, web_search=None)),
    ("gpt-5-chat-latest", Traits(reasons=False, efforts=(), audio_input=False, video_input=False)),
    ("gpt-audio gpt-audio-mini gpt-4o-audio-preview gpt-4o-mini-audio-preview", _AUDIO),
    ("gpt-4o-search-preview gpt-4o-mini-search-preview", _SEARCH),
    ("gpt-5-search-api", Traits(web_search=True)),
    # aca3e592bd62, and github.com/567-labs/instructor/issues/1311 for tools
    (
        "o1-mini",
        Traits(
            system_messages=False, mid_conversation_system=False, reasons=True, tools=False, image_input=False
        ),
    ),
    # openai-node's note on `reasoning_effort` gives the default of every model before gpt-5.1.
    ("o3 o4-mini", _ALWAYS_REASONS.but(default_effort="medium")),
    ("o3-mini", _SPECIALIST.but(stop_sequences=True, json_schema=True, image_input=False, pdf_input=None)),
    ("o1 o1-pro o3-pro gpt-5-codex gpt-5.1-codex gpt-5.1-codex-mini", _SPECIALIST),
    ("o3-deep-research o4-mini-deep-research", Traits(reasons=True, web_search=True)),
    (
        "gpt-5 gpt-5-mini gpt-5-nano",
        _ALWAYS_REASONS.but(efforts=efforts("minimal", "high"), default_effort="medium"),
    ),
    ("gpt-5-pro", _SPECIALIST.but(efforts=("high",))),
    ("gpt-5.1-codex-max gpt-5.2-codex gpt-5.3-codex", _SPECIALIST.but(efforts=efforts("low", "xhigh"))),
    ("gpt-5.2-pro gpt-5.4-pro gpt-5.5-pro", _SPECIALIST.but(efforts=efforts("medium", "xhigh"))),
    ("gpt-5.1-chat-latest gpt-5.2-chat-latest gpt-5.3-chat-latest", _SPECIALIST.but(efforts=("medium",))),
    ("gpt-5.1", _REASONS_ON_REQUEST.but(efforts=efforts("none", "high", without="minimal"))),
    ("gpt-5.2 gpt-5.4 gpt-5.4-mini gpt-5.4-nano", _REASONS_ON_REQUEST),
    ("gpt-5.5", _REASONS_UNLESS_TOLD),
    # Listed by the SDK for one trade or one product. No source says what they refuse.
    ("gpt-4-vision-preview chatgpt-4o-latest computer-use-preview o1-preview codex-mini-latest", UNKNOWN),
    ("gpt-5.1-mini gpt-daybreak-blue-latest gpt-daybreak-red-latest gpt-rosalind-research", UNKNOWN),
    ("gpt-5.6-cyber gpt-6-cyber gpt-6-rosalind", Traits(reasons=True)),
    ("gpt-5.6 gpt-5.6-sol gpt-5.6-terra gpt-5.6-luna gpt-6-sol gpt-6-luna gpt-6.1-terra", _GPT_5_6),
    ("gpt-6.1-sol gpt-6.2-sol gpt-6-astra gpt-6.2-astra gpt-6.3-astra", _GPT_6_ALWAYS_REASONS),
)

# Facts that only one rule needs, by family.
CHAT_ONLY = frozenset({"gpt-5-search-api", "gpt-4o-search-preview", "gpt-4o-mini-search-preview"})
NEEDS_AUDIO = frozenset({"gpt-4o-audio-preview", "gpt-4o-mini-audio-preview"})
NEEDS_RESEARCH_TOOL = frozenset({"o3-deep-research", "o4-mini-deep-research"})
NO_REASONING_MODE = frozenset(family for family in _FAMILIES if family.startswith(("gpt-5.4", "gpt-5.5")))
REASONING_MUST_BE_OFF_FOR_TOOLS = frozenset(
    family for family in _FAMILIES if family.startswith(("gpt-5.6", "gpt-6"))
)
NO_REASONING_ACROSS_TURNS = frozenset({"o3"})

_NO_CHAT_TOOLS_WHILE_REASONING = ("gpt-5.4", "gpt-5.5", "gpt-5.6", "gpt-6")  # 87301ca704e7
_CHAT_OUTPUT_LIMITS = {
    **dict.fromkeys(("gpt-4-turbo", "gpt-4o-2024-05-13"), 4096),
    **dict.fromkeys(("gpt-4o", "gpt-4o-mini"), 16_384),
    **dict.fromkeys(("gpt-4.1", "gpt-4.1-mini", "gpt-4.1-nano"), 32_768),
    **dict.fromkeys(("o1", "o3", "o3-mini", "o4-mini"), 100_000),
    **dict.fromkeys(("gpt-5", "gpt-5-mini", "gpt-5-nano"), 128_000),
}
_EDITION = re.compile(r"-(\d{4}-\d\d-\d\d|\d{4}|law|healthcare)$")
_VERSIONED = re.compile(r"gpt-(?P<major>[5-9])(?:\.(?P<minor>\d\d?))?(?:-(?P<tier>.+))?")
_FINE_TUNED = re.compile(r"^ft:([^:]+):.*")


def _lookup(name: str) -> Traits:
    base = _FINE_TUNED.sub(r"\1", name)
    return _FAMILIES.get(base) or listed_or_newest(_EDITION.sub("", base), _FAMILIES, _VERSIONED)


def is_openai(model: str) -> bool:
    """Also behind a router's prefix, as in `openai/gpt-5.4`."""
    return _lookup(model.lower().rpartition("/")[2]).family is not None


def in_chat(name: str) -> Traits:
    traits = _lookup(name)
    if traits.family is None:
        return compatible.FAMILIES.get(name, UNKNOWN)
    if traits.family.startswith(_NO_CHAT_TOOLS_WHILE_REASONING):
        traits = traits.but(tools_while_reasoning=False)
    if traits.tools_while_reasoning is False and traits.reasoning_off is False:
        traits = traits.but(tools=False, forced_tool_choice=False, tools_with_json=False)
    traits = traits.but(output_limit=_CHAT_OUTPUT_LIMITS.get(traits.family or ""))
    return traits.but(web_search=traits.family in CHAT_ONLY)  # aa80ce26cf19


def in_responses(name: str) -> Traits:
    traits = _lookup(name)
    if traits.family is None:
        return traits
    return traits.but(penalties=None, stop_sequences=False, several_candidates=False, audio_input=False)
