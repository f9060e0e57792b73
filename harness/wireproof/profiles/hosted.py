"""The providers that `wireproof record` knows by name."""

from typing import NamedTuple


class Hosted(NamedTuple):
    url: str
    key_variables: tuple[str, ...]  # the first that is set wins, as in the SDK
    url_variable: str


HOSTED = {
    "openai": Hosted("https://api.openai.com", ("OPENAI_API_KEY",), "OPENAI_BASE_URL"),
    "anthropic": Hosted("https://api.anthropic.com", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL"),
    "gemini": Hosted(
        "https://generativelanguage.googleapis.com",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
    ),
}
