"""Finds what is known of a model. Each provider's facts are data, by glob, and the first match wins."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from importlib import import_module

from wirerelay.capabilities.model import Model

_PROVIDERS = ("openai_models", "claude_models", "gemini_models")
# Many hosts serve any model in OpenAI's formats. In the others, only the maker's own facts mean anything.
_ONLY = {"messages": ("claude_models",), "gemini": ("gemini_models",), "interactions": ("gemini_models",)}


def find_model(name: str, own: Mapping[str, Model] | None = None, format: str | None = None) -> Model | None:
    """`own` describes further models, by glob, and is looked at first. `format` is the one it is asked in."""
    return (own and _match(name, own)) or _in_catalogue(name, format)


def _match(name: str, models: Mapping[str, Model]) -> Model | None:
    return next((model for glob, model in models.items() if fnmatchcase(name, glob)), None)


@lru_cache(maxsize=1024)
def _in_catalogue(name: str, format: str | None) -> Model | None:
    # Hosts write `models/gemini-2.5-pro`, `anthropic/claude-opus-4.1` and `ft:gpt-4.1:acme::id`.
    bare = name.lower().rpartition("/")[2].removeprefix("ft:").partition(":")[0]
    if bare.startswith("claude"):
        bare = bare.replace(".", "-")
    for provider in _ONLY.get(format or "", _PROVIDERS):
        if model := _match(bare, import_module(f"wirerelay.capabilities.{provider}").MODELS):
            return model
    return None
