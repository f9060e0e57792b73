"""Models of other hosts that speak Chat Completions. Only what a recorded rejection shows is listed."""

from wireproof.profiles.models.table import Traits, by_family

_TEXT_ONLY = Traits(image_input=False, pdf_input=False, audio_input=False, video_input=False)
# 2e504bb10067, 6e184ec8bdb1, d73b93912f1d
_DEEPSEEK = _TEXT_ONLY.but(
    reasoning_content=True, reasons_by_default=True, forced_tool_choice_while_reasoning=False
)

FAMILIES = by_family(
    ("deepseek-v4-flash", _DEEPSEEK),
    ("deepseek-reasoner", _DEEPSEEK.but(logprobs=False)),  # 177d51ec20a0
    ("deepseek-r1-distill-llama-70b", _TEXT_ONLY),  # 4d19e5821129
    # 9f38010af35d, 8171b4730b2c, ca490d0b2193
    ("groq/compound-mini", _TEXT_ONLY.but(tools=False, json_schema=False)),
    ("llama-3.1-8b-instant", Traits(json_schema=False)),  # 833b4834c0f2
    ("ministral-3b-latest", Traits(logprobs=False)),  # c2e93c1ab4fe
    ("ministral-14b-2512", Traits(audio_input=False)),  # fbaa26a50608
    ("mistral-small-latest", Traits(logprobs=False, efforts=("none", "high"))),  # cfa76246f8af, cb7d98a99054
    ("mistral-vibe-cli-latest", Traits(image_input=False)),  # 712bb169c7b7
)
