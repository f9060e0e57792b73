"""The providers that `wireproof record` knows by name."""

from typing import NamedTuple


class Hosted(NamedTuple):
    url: str
    key_variables: tuple[str, ...]  # the first that is set wins, as in the SDK
    url_variable: str = ""
    signing_name: str = ""  # the service's in AWS's signatures, which may take the place of a key


HOSTED = {
    "openai": Hosted("https://api.openai.com", ("OPENAI_API_KEY",), "OPENAI_BASE_URL"),
    "anthropic": Hosted("https://api.anthropic.com", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL"),
    "gemini": Hosted(
        "https://generativelanguage.googleapis.com",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
    ),
    "bedrock": Hosted(
        "https://bedrock-runtime.us-east-1.amazonaws.com",
        ("AWS_BEARER_TOKEN_BEDROCK",),
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
        "bedrock",
    ),
}

# The hosts of shipped dialects. `anthropic` is above, and the others run where their user starts them.
COMPATIBLE = {
    "deepseek": Hosted("https://api.deepseek.com", ("DEEPSEEK_API_KEY",)),
    "google": Hosted(
        "https://generativelanguage.googleapis.com/v1beta/openai", HOSTED["gemini"].key_variables
    ),
    "groq": Hosted("https://api.groq.com/openai/v1", ("GROQ_API_KEY",)),
    "mistral": Hosted("https://api.mistral.ai/v1", ("MISTRAL_API_KEY",)),
    "openrouter": Hosted("https://openrouter.ai/api/v1", ("OPENROUTER_API_KEY",)),
    "xai": Hosted("https://api.x.ai/v1", ("XAI_API_KEY",)),
}
