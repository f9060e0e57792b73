"""Google's models.

Sources: the recorded exchanges cited below, and ai.google.dev's pages on thinking, thought signatures, file
input and Gemini 4.
"""

import re

from wireproof.profiles.models.table import UNKNOWN, Traits, by_family, efforts, listed_or_newest

_ANY = Traits(
    temperature=True,
    top_p=True,
    temperature_with_top_p=True,
    top_k=True,
    stop_sequences=True,
    system_messages=True,
    mid_conversation_system=False,
    tools=True,
    forced_tool_choice=True,
    web_search=True,
    json_mode=True,
    json_schema=True,
    image_input=True,
    pdf_input=True,
    audio_input=True,
    video_input=True,
)
_GEMINI_2 = _ANY.but(
    prefill=True,
    tools_with_json=False,  # 0a91777c4182
    reasons=False,
    reasons_by_default=False,
    reasoning_off=True,
    efforts=(),
    demands_signatures=False,
)
_THINKING = _ANY.but(
    documented_output=65_535,  # one less on Vertex than on the Gemini API
    fetches_urls=True,
    reasons=True,
    reasons_by_default=True,
    takes_budget=True,
    sampling_while_reasoning=True,
    tools_while_reasoning=True,
    forced_tool_choice_while_reasoning=True,
)
_GEMINI_2_5 = _THINKING.but(
    prefill=True,
    tools_with_json=False,
    tools_with_search=False,
    result_media=False,
    reasoning_off=True,
    efforts=(),
    demands_signatures=False,
)
_GEMINI_3 = _THINKING.but(
    tools_with_json=True,
    tools_with_search=True,
    reasoning_off=False,
    efforts=efforts("minimal", "high"),
    demands_signatures=True,
    part_resolution=True,
)
# 09e7ac546b07, 96ec8f53c9b6
_GEMINI_3_6 = _GEMINI_3.but(prefill=False, several_candidates=False)
_GEMINI_3_7 = _GEMINI_3.but(efforts=efforts("low", "high"))
# Sampling settings are ignored, so they are neither refused nor worth keeping. Argon maps a budget to a level.
_GEMINI_4 = _GEMINI_3_7.but(
    temperature=None,
    top_p=None,
    temperature_with_top_p=None,
    top_k=None,
    penalties=False,
    several_candidates=False,
    prefill=False,
    takes_budget=None,
)

_FAMILIES = by_family(
    ("1.5-flash 1.5-pro", _GEMINI_2.but(web_search=None)),
    ("2.0-flash 2.0-flash-lite", _GEMINI_2.but(web_search=None, fetches_urls=False)),
    # b2d10de1b4ec, 682f1a8f0889
    ("2.0-flash-preview-image-generation", Traits(tools=False, json_mode=False, json_schema=False)),
    ("2.5-pro", _GEMINI_2_5.but(reasoning_off=False, budget_range=(128, 32768))),
    # f0dbd60d1276
    ("2.5-flash", _GEMINI_2_5.but(budget_range=(1, 24576), penalties=False, several_candidates=True)),
    # 74dd3ddd0422
    ("2.5-flash-lite", _GEMINI_2_5.but(budget_range=(512, 24576), reasons_by_default=False, logprobs=False)),
    ("3-flash 3.5-flash-lite", _GEMINI_3),
    ("3-pro", _GEMINI_3.but(efforts=None)),
    # Vertex AI's guide to 3.5 Flash lists the default levels.
    ("3.1-pro", _GEMINI_3.but(efforts=efforts("low", "high"), default_effort="high", logprobs=False)),
    # Documented as always thinking, yet a budget of 0 is accepted. 322921903ed7 is through an alias.
    ("3.1-flash-lite 3.5-flash", _GEMINI_3.but(reasoning_off=None, logprobs=False)),
    ("3.6-flash", _GEMINI_3_6),
    ("3.7-flash 3.8-flash", _GEMINI_3_7),
    ("4-argon", _GEMINI_4),
    ("4-carbon 4-hydrogen helium", _GEMINI_4.but(efforts=None)),
    ("4-neon", _GEMINI_4.but(efforts=efforts("low", "xhigh"))),
    # Listed by the SDK for images, speech, video or robots. No source says what they refuse.
    ("2.5-flash-image 3-pro-image 3.1-flash-image 3.1-flash-lite-image", Traits(image_output=True)),
    ("nano-banana-2.1 nano-banana-3 omni-flash omni-1.1-flash omni-1.2-flash", UNKNOWN),
    ("3.8-flash-tts 3.8-flash-lite-tts 3.5-transcribe transcribe-1 robotics-er-1.6 robotics-er-2", UNKNOWN),
    ("3.1-flash-tts", Traits(reasons=False)),  # 29b8b90d4283
    # An alias moves, so it has only what held for each model that it has named.
    ("flash-latest flash-lite-latest pro-latest", _THINKING.but(reasons_by_default=None, logprobs=False)),
)

# Facts that only one rule needs, by family.
# The refusal of 3.5-flash-lite is among the receipts of lm15-dev/lm15-contract.
REFUSES_ZERO_BUDGET = frozenset({"2.5-pro", "3-pro", "3.1-pro", "3.5-flash-lite"})
SPEECH_ONLY = frozenset({"3.1-flash-tts"})
NO_BACKGROUND = frozenset({"2.5-flash"})

_NAME = re.compile(r"(?:models/)?gemini-(.+?)(-\d{3}|-(?:preview|exp)(?:-\d\d-\d{2,4}|-customtools)?)?")
_VERSIONED = re.compile(r"(?P<major>[3-9])(?:\.(?P<minor>\d\d?))?(?:-(?P<tier>.+))?")


def in_generate_content(name: str) -> Traits:
    match = _NAME.fullmatch(name)
    return listed_or_newest(match[1], _FAMILIES, _VERSIONED) if match else UNKNOWN


def in_interactions(name: str) -> Traits:
    traits = in_generate_content(name)
    if traits.family is None:
        return traits
    return traits.but(
        # Deprecated, and said to be absent from v1.
        temperature=None,
        top_p=None,
        temperature_with_top_p=None,
        top_k=False,
        penalties=False,
        logprobs=False,
        several_candidates=False,
        mid_conversation_system=None,
        prefill=None,
        tools_with_json=traits.tools_with_json or None,
        takes_budget=False,
        budget_range=None,
        # Here 2.5 models take a level too, and nothing turns thinking off.
        efforts=traits.efforts or None,
        reasoning_off=None if traits.reasons and traits.reasoning_off else traits.reasoning_off,
    )
