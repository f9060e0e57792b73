from typing import get_args

import pytest
from anthropic.types import Model as ClaudeModel
from google.genai._gaos.types.interactions.model import Model as GeminiModel
from internals import FORMATS, UNKNOWN, traits
from openai.types.shared import ResponsesModel


@pytest.mark.parametrize(
    ("format", "model", "family"),
    [
        ("chat", "gpt-4o-mini-2024-07-18", "gpt-4o-mini"),
        ("chat", "gpt-4o-2024-05-13", "gpt-4o-2024-05-13"),
        ("chat", "ft:gpt-4.1-2025-04-14:acme::a1", "gpt-4.1"),
        ("responses", "gpt-4-0613", "gpt-4"),
        ("messages", "claude-sonnet-4-0", "sonnet-4"),
        ("messages", "claude-sonnet-4-20250514", "sonnet-4"),
        ("messages", "claude-sonnet-4-5@20250929", "sonnet-4-5"),
        ("messages", "claude-3-5-haiku-latest", "3-5-haiku"),
        ("gemini", "models/gemini-2.0-flash-001", "2.0-flash"),
        ("gemini", "gemini-2.5-pro-preview-03-25", "2.5-pro"),
        ("interactions", "gemini-3-flash-preview", "3-flash"),
    ],
)
def test_family(format, model, family):
    """Dated and aliased names resolve to their family."""
    assert traits(format, model).family == family


@pytest.mark.parametrize(
    ("format", "model"),
    [
        ("chat", None),
        ("chat", "qwen3"),
        ("chat", "gpt-35-turbo"),
        ("chat", "gpt-7-audio"),
        ("chat", "openai/gpt-5"),
        ("chat", "claude-opus-4-8"),
        ("messages", "claude-2.1"),
        ("gemini", "gemini-5-flash-image"),
    ],
)
def test_unknown(format, model):
    """A model for another purpose, or a model behind another host, inherits nothing from a name that it resembles."""
    assert traits(format, model) == UNKNOWN


def test_api_version():
    """Anthropic's version 2026-10-21 takes sampling away from every model."""
    assert traits("messages", "claude-haiku-4-5", "2023-06-01").temperature is True
    assert traits("messages", "claude-haiku-4-5", "2026-10-21").temperature is False
    assert traits("messages", "claude-next", "2026-10-21").top_k is False


def test_format():
    """One model can take a thing through one format and not through another."""
    assert traits("chat", "gpt-4.1").web_search is False
    assert traits("responses", "gpt-4.1").web_search is True


def names_in(annotation):
    return (
        [annotation]
        if isinstance(annotation, str)
        else [n for a in get_args(annotation) for n in names_in(a)]
    )


SDK_MODELS = {
    "chat": names_in(ResponsesModel),
    "responses": names_in(ResponsesModel),
    "messages": names_in(ClaudeModel),
    "gemini": [name for name in names_in(GeminiModel) if name.startswith("gemini-")],
    "interactions": [name for name in names_in(GeminiModel) if name.startswith("gemini-")],
}


@pytest.mark.parametrize("format", SDK_MODELS)
def test_every_model_that_an_sdk_lists_has_a_row(format):
    known = {name: traits(format, name) for name in SDK_MODELS[format]}
    assert FORMATS[format].default_model in known
    assert [name for name, found in known.items() if found.inferred or not found.family] == []


@pytest.mark.parametrize(
    ("format", "model", "family"),
    [
        ("chat", "gpt-5.9", "gpt-5.6"),
        ("chat", "gpt-7", "gpt-6.3-astra"),
        ("responses", "gpt-6.4-luna", "gpt-6-luna"),
        ("responses", "gpt-7-sol-2027-05-01", "gpt-6.2-sol"),
        ("messages", "claude-opus-6", "opus-5-6"),
        ("messages", "claude-haiku-5-6-20270301", "haiku-5-5"),
        ("messages", "claude-sonnet-4-9", "sonnet-4-6"),
        ("gemini", "gemini-3.9-flash-preview", "3.8-flash"),
        ("interactions", "gemini-5-flash", "4-neon"),
    ],
)
def test_an_unlisted_model_is_taken_for_the_newest_of_its_family(format, model, family):
    found = traits(format, model)
    assert (found.family, found.inferred) == (family, True)
