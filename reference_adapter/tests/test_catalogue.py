"""What is known of models, and how requests are fitted to them."""

import json
import re
from typing import get_args

import pytest
from anthropic.types import Model as ClaudeModel
from google.genai._gaos.types.interactions.model import Model as GeminiModel
from openai.types.shared import ChatModel
from relay_internals import UNKNOWN, profile_of

from wirerelay import MediaError, Options, convert_request
from wirerelay.capabilities import find_model

HELLO = [{"role": "user", "content": "Hi"}]
TOOLS = [{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}]
# Google lists these too, though they hold no conversation or are other products.
NOT_FOR_CHAT = re.compile("gemma|lyria|transcribe|robotics|omni")
LISTED = [*get_args(ChatModel), *get_args(get_args(ClaudeModel)[0]), *get_args(get_args(GeminiModel)[0])]


def from_chat(target, model, options=None, **fields):
    request = {"messages": HELLO} | fields
    return convert_request(request, source="chat", target=target, model=model, options=options)


def test_every_model_that_a_pinned_sdk_lists_is_in_the_catalogue():
    assert len(LISTED) > 100
    assert [name for name in LISTED if not NOT_FOR_CHAT.search(name) and not find_model(name)] == []


@pytest.mark.parametrize(
    ("name", "format", "like"),
    [
        ("claude-opus-7", "messages", "claude-opus-5-6"),
        ("claude-opus-4-9-20270101", "messages", "claude-opus-5-6"),
        ("claude-sonnet-6-1", "messages", "claude-sonnet-5-6"),
        ("claude-sonnet-4-5-20250929-thinking", "messages", "claude-sonnet-4-5"),
        ("claude-sonnet-4-6[1m]", "messages", "claude-sonnet-4-6"),
        ("gpt-7", "responses", "gpt-6.3-astra"),
        ("gpt-6.1-terra-healthcare", "chat", "gpt-6.1-terra"),
        ("gpt-4o-mini-acme-2025-01-01", "chat", "gpt-4o-mini"),
        ("gemini-5-pro", "gemini", "gemini-4-hydrogen"),
    ],
)
def test_an_unlisted_model_is_taken_for_its_nearest_kin(name, format, like):
    assert profile_of(name, {}, format) == find_model(like)


@pytest.mark.parametrize("name", ["qwen3", "gpt-oss-120b", "olmo-2"])
def test_a_model_of_no_known_family_gets_the_benefit_of_the_doubt(name):
    assert profile_of(name, {}, "chat") is UNKNOWN


@pytest.mark.parametrize("model", ["gpt-6-astra", "gpt-6.1-sol"])
def test_astra_and_later_sol_always_reason_and_call_no_tools_on_chat(model):
    sent = from_chat("responses", model, temperature=0.2, reasoning_effort="none", tools=TOOLS).json
    assert (sent["reasoning"], "temperature" in sent, len(sent["tools"])) == ({"effort": "low"}, False, 1)
    result = convert_request(sent, source="responses", target="chat")
    assert "tools" not in result.json
    assert "tool_omitted" in [found.code for found in result.diagnostics]


def test_gemini_fetches_urls_itself_but_for_the_2_0_family():
    image = {"type": "image_url", "image_url": {"url": "https://example.com/a.png"}}
    messages = [{"role": "user", "content": [image]}]
    assert b"fileUri" in from_chat("gemini", "gemini-2.5-flash", messages=messages).body
    with pytest.raises(MediaError):
        from_chat("gemini", "gemini-2.0-flash", messages=messages)


@pytest.mark.parametrize(
    ("model", "beta", "budget"),
    [
        ("claude-sonnet-4-6", "interleaved-thinking-2025-05-14", 9000),
        ("claude-sonnet-4-6", "", 3200),
        ("claude-opus-4-6", "interleaved-thinking-2025-05-14", 3200),
    ],
)
def test_a_budget_passes_the_limit_only_where_thinking_is_interleaved(model, beta, budget):
    fields = {"max_tokens": 4000, "reasoning": {"max_tokens": 9000}, "tools": TOOLS}
    sent = from_chat("messages", model, Options(anthropic_beta=beta), **fields).json
    assert sent["thinking"]["budget_tokens"] == budget


def enforced_by_claude(field):
    schema = {"type": "object", "properties": {"x": field}, "required": ["x"]}
    output = {"type": "json_schema", "json_schema": {"name": "o", "schema": schema}}
    result = from_chat("messages", "claude-opus-5-5", max_tokens=9, response_format=output)
    sent = result.json.get("output_config")
    return sent and sent["format"]["schema"]["properties"]["x"], {found.code for found in result.diagnostics}


TEXT = {"type": "string"}
CLOSED = {"type": "object", "properties": {"a": TEXT, "b": TEXT}, "additionalProperties": False}


@pytest.mark.parametrize(
    ("field", "sent"),
    [
        (TEXT | {"pattern": "^(?!x)"}, TEXT),
        (TEXT | {"pattern": r"\bx"}, TEXT),
        (TEXT | {"pattern": r"(a)\1"}, TEXT),
        (TEXT | {"minLength": 1, "not": {"const": "x"}}, TEXT),
        ({"type": "array", "items": TEXT, "enum": [["a"]]}, {"type": "array", "items": TEXT}),
        (TEXT | {"oneOf": [{"format": "date"}]}, {"anyOf": [TEXT | {"format": "date"}]}),
        (
            CLOSED | {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]},
            {"anyOf": [CLOSED | {"required": ["a"]}, CLOSED | {"required": ["b"]}]},
        ),
        ({"allOf": [TEXT, {"anyOf": [{"const": "a"}]}]}, {"anyOf": [TEXT | {"const": "a"}]}),
    ],
)
def test_an_output_schema_is_cut_to_claudes_subset(field, sent):
    assert enforced_by_claude(field) == (sent, {"schema_changed"})


def test_marks_that_only_look_like_lookaround_stay():
    field = TEXT | {"pattern": r"\(?=[(?!]\\b"}
    assert enforced_by_claude(field) == (field, set())


def test_a_schema_that_no_cut_makes_enforceable_is_left_out():
    doubling = TEXT
    for _ in range(30):
        doubling = {"type": "object", "properties": {"a": doubling}, "anyOf": [{"required": ["a"]}, {}]}
    for field in ({"$ref": "https://example.com/s"}, {"allOf": [TEXT, {"type": "null"}]}, doubling):
        assert enforced_by_claude(json.loads(json.dumps(field))) == (None, {"structured_output_omitted"})
