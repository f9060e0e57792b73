"""For generated cases: models that refuse what the default ones take, one for each provider format."""

_FORMATS = ("chat", "responses", "messages", "gemini", "interactions")
_LINEUPS = {
    "oldest": "gpt-4-turbo gpt-4-turbo claude-3-haiku-20240307 gemini-2.0-flash gemini-2.0-flash",
    "first-reasoners": "o3-mini o3-mini claude-3-7-sonnet-20250219 gemini-2.5-pro gemini-2.5-pro",
    "small": "gpt-5-nano gpt-5-nano claude-opus-4-5 gemini-2.5-flash-lite gemini-2.5-flash-lite",
    "recent": "gpt-5.4 gpt-5.5 claude-opus-4-8 gemini-3.1-pro-preview gemini-3.1-pro-preview",
    "newest": "gpt-5.6 gpt-5.6 claude-sonnet-5-5 gemini-3.6-flash gemini-3.6-flash",
    "always-reasoning": "gpt-6-astra gpt-6-astra claude-opus-5-5 gemini-4-argon gemini-4-argon",
    "unlisted": "qwen3-32b qwen3-32b glm-4.6 gemma-3-27b-it gemma-3-27b-it",
    "narrow": "o1-mini gpt-4o-2024-05-13 claude-3-5-haiku-20241022 gemini-2.5-flash gemini-2.5-flash",
}
_ON_BEDROCK = {
    "oldest": "anthropic.claude-3-haiku-20240307-v1:0",
    "first-reasoners": "us.anthropic.claude-3-7-sonnet-20250219-v1:0",
    "small": "us.amazon.nova-micro-v1:0",
    "recent": "global.anthropic.claude-opus-4-8",
    "newest": "us.amazon.nova-2-lite-v1:0",
    "always-reasoning": "openai.gpt-oss-120b-1:0",
    "unlisted": "qwen.qwen3-32b-v1:0",
    "narrow": "us.meta.llama4-maverick-17b-instruct-v1:0",
}
LINEUPS = {
    name: dict(zip(_FORMATS, models.split(), strict=True), converse=_ON_BEDROCK[name])
    for name, models in _LINEUPS.items()
}
