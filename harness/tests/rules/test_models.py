import pytest

from wireproof.formats.models import UNKNOWN, traits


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
        ("chat", "gpt-5.9"),
        ("chat", "openai/gpt-5"),
        ("chat", "claude-opus-4-8"),
        ("responses", "gpt-6-sol"),
        ("messages", "claude-opus-5-6"),
        ("messages", "claude-sonnet-4-9"),
        ("gemini", "gemini-2.5-flash-image"),
        ("interactions", "gemini-5-flash"),
    ],
)
def test_unknown(format, model):
    """A newer family, or a model behind another host, inherits nothing from a name that it resembles."""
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
