"""Finds what is known of a model. Each provider's facts are data, by glob, and the first match wins."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from types import ModuleType

from wirerelay.profiles.dialects import OFFICIAL, Dialect
from wirerelay.profiles.model import UNKNOWN, Model

# A last word such as `-thinking`, `[1m]` or a date. A short number is part of the version.
_VARIANT = re.compile(r"(.+?)(?:-20\d\d-\d\d-\d\d|\[\w+\]|[-@](?!\d\d?$)[^-@\[]+)")
_ALIAS = re.compile(r"(.+?)(?:-latest|(?:-|\[-@\])20[?-]+)")
# Bedrock writes `us.anthropic.claude-haiku-4-5-20251001-v1:0`.
_ON_BEDROCK = re.compile(r"(?:[a-z-]+\.)?(?:anthropic|amazon|meta|mistral|deepseek)\.(.+?)(?:-v\d+)?")
_LONGEST_NAME = 128


def find_model(name: str, own: Mapping[str, Model] | None = None, format: str | None = None) -> Model | None:
    """`own` describes further models, by glob, and is looked at first. `format` is the one it is asked in."""
    return (own and _match(name, own)) or _in_catalogue(name, format)


def profile_of(name: str, own: Mapping[str, Model], format: str, dialect: Dialect = OFFICIAL) -> Model:
    """For a conversion. A model that is not listed is the one it is a variant of, or its family's newest."""
    model = (own and _match(name, own)) or (dialect.models and _match(name.lower(), dialect.models))
    return model or _in_catalogue(name, format) or _by_kin(name, format) or UNKNOWN


def _match(name: str, models: Mapping[str, Model]) -> Model | None:
    return next((model for glob, model in models.items() if fnmatchcase(name, glob)), None)


def _bare(name: str) -> str:
    # Hosts write `models/gemini-2.5-pro`, `anthropic/claude-opus-4.1` and `ft:gpt-4.1:acme::id`.
    bare = name.lower().rpartition("/")[2].removeprefix("ft:").partition(":")[0]
    if hosted := _ON_BEDROCK.fullmatch(bare):
        bare = hosted[1]
    return bare.replace(".", "-") if bare.startswith("claude") else bare


def listed(format: str | None) -> dict[str, Model]:
    """The catalogue by glob, without the dated and `-latest` names of a model that is listed by its own."""
    models = {glob: model for provider in _providers(format) for glob, model in provider.MODELS.items()}
    return {
        glob: model
        for glob, model in models.items()
        if not ((alias := _ALIAS.fullmatch(glob)) and models.get(alias[1]) is model)
    }


def _providers(format: str | None) -> tuple[ModuleType, ...]:
    from wirerelay.profiles import (  # late, which keeps `import wirerelay` quick
        bedrock,
        claude,
        gemini,
        openai,
    )

    # Many hosts serve any model in OpenAI's formats. In the others, only the maker's own models mean anything.
    only = {
        "messages": (claude,),
        "gemini": (gemini,),
        "interactions": (gemini,),
        "converse": (claude, bedrock),
    }
    return only.get(format or "", (openai, claude, gemini))


def _look_up(bare: str, format: str | None, *, newest: bool = False) -> Model | None:
    for provider in _providers(format):
        if model := _match(bare, provider.NEWEST if newest else provider.MODELS):
            return model
    return None


@lru_cache(maxsize=1024)
def _in_catalogue(name: str, format: str | None) -> Model | None:
    return _look_up(_bare(name), format)


@lru_cache(maxsize=1024)
def _by_kin(name: str, format: str) -> Model | None:
    stem = bare = _bare(name)[:_LONGEST_NAME]
    while variant := _VARIANT.fullmatch(stem):
        if model := _look_up(stem := variant[1], format):
            return model
    return _look_up(bare, format, newest=True)
