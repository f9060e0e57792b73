"""Requests to and from generateContent."""

import json

import pytest

import wirerelay
from wirerelay import Options

HELLO = {"role": "user", "content": "Hello"}
CONTENTS = [{"role": "user", "parts": [{"text": "Hello"}]}]
TOOL = {"type": "function", "function": {"name": "look", "parameters": {"type": "object"}}}
PLACEHOLDER = "skip_thought_signature_validator"


def to_gemini(model="gemini-2.5-flash", options=None, messages=(HELLO,), **fields):
    request = {"model": model, "messages": messages, **fields}
    result = wirerelay.convert_request(request, source="chat", target="gemini", options=options)
    return json.loads(result.body), [found.code for found in result.diagnostics]


def to_chat(**fields):
    request = {"contents": CONTENTS, **fields}
    result = wirerelay.convert_request(request, source="gemini", target="chat", model="gpt-4.1")
    return json.loads(result.body), [found.path for found in result.diagnostics]


def step(*ids):
    calls = [{"id": id, "type": "function", "function": {"name": "look", "arguments": "{}"}} for id in ids]
    results = [{"role": "tool", "tool_call_id": id, "content": "seen"} for id in ids]
    return [{"role": "assistant", "tool_calls": calls}, *results]


def signatures(body):
    parts = [part for content in body["contents"] for part in content["parts"]]
    return [part.get("thoughtSignature") for part in parts if "functionCall" in part]


@pytest.mark.parametrize(
    ("model", "effort", "config", "is_adjusted"),
    [
        ("gemini-2.5-flash", "none", {"thinkingBudget": 0}, False),
        ("gemini-2.5-pro", "none", {"thinkingBudget": 128}, True),
        ("gemini-2.5-flash", "low", {"thinkingBudget": 2048}, False),
        ("gemini-2.5-flash", "max", {"thinkingBudget": 24576}, True),
        ("gemini-3-flash-preview", "none", {"thinkingLevel": "MINIMAL"}, True),
        ("gemini-3.7-flash", "minimal", {"thinkingLevel": "LOW"}, True),
        ("gemini-9", "medium", {"thinkingLevel": "MEDIUM"}, False),
        ("gemini-2.0-flash", "none", None, False),
        ("gemini-2.0-flash", "high", None, True),
    ],
)
def test_an_effort_is_fitted_to_the_model(model, effort, config, is_adjusted):
    body, codes = to_gemini(model, reasoning_effort=effort)
    assert body.get("generationConfig", {}).get("thinkingConfig") == config
    assert codes == ["reasoning_adjusted"] * is_adjusted


def test_the_placeholder_goes_on_the_first_call_of_each_step_of_the_current_turn():
    messages = [
        HELLO,
        *step("a"),
        {"role": "assistant", "content": "Done"},
        HELLO,
        *step("b", "c"),
        *step("d"),
    ]
    body, codes = to_gemini("gemini-3.5-flash", messages=messages, tools=[TOOL])
    assert signatures(body) == [None, PLACEHOLDER, None, PLACEHOLDER]
    assert codes == ["signature_missing"] * 2


def test_without_the_placeholder_a_missing_signature_is_still_reported():
    options = Options(gemini_placeholder_signature=False)
    body, codes = to_gemini("gemini-3.5-flash", options, [HELLO, *step("a")], tools=[TOOL])
    assert (signatures(body), codes) == ([None], ["signature_missing"])


def test_a_conversation_that_opens_with_a_call_gets_a_user_turn():
    body, codes = to_gemini(messages=step("a"), tools=[TOOL])
    assert [content["role"] for content in body["contents"]] == ["user", "model", "user"]
    assert codes == ["content_supplied"]


def test_the_host_sets_safety_thresholds_and_names_image_models():
    options = Options(gemini_safety={"HARM_CATEGORY_HARASSMENT": "OFF"}, gemini_image_models=("*-image",))
    body, _ = to_gemini("gemini-2.5-flash-image", options)
    assert body["safetySettings"] == [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "OFF"}]
    assert body["generationConfig"] == {"responseModalities": ["TEXT", "IMAGE"]}
    assert "generationConfig" not in to_gemini("gemini-2.5-flash", options)[0]


def test_search_joins_functions_only_on_models_that_mix_them():
    old, codes = to_gemini("gemini-2.5-flash", tools=[TOOL], web_search_options={})
    assert (len(old["tools"]), codes) == (1, ["hosted_web_search_omitted"])
    new, codes = to_gemini("gemini-3.5-flash", tools=[TOOL], web_search_options={})
    assert (new["tools"][1], codes) == ({"googleSearch": {}}, [])
    assert new["toolConfig"] == {"includeServerSideToolInvocations": True}


def test_a_url_needs_a_resolver_only_where_the_model_does_not_fetch_it():
    image = {"type": "image_url", "image_url": {"url": "https://example.com/cat.png"}}
    messages = [{"role": "user", "content": [image]}]
    body, _ = to_gemini("gemini-3.5-flash", messages=messages)
    assert body["contents"][0]["parts"][0]["fileData"]["fileUri"] == "https://example.com/cat.png"
    with pytest.raises(wirerelay.MediaError):
        to_gemini("gemini-2.0-flash", messages=messages)


def test_snake_case_is_read_and_a_loss_is_named_as_it_was_written():
    body, paths = to_chat(generation_config={"top_p": 0.5, "top_k": 4.0})
    assert (body["top_p"], paths) == (0.5, ["$.generation_config.top_k"])


def test_the_openapi_subset_becomes_json_schema():
    properties = {
        "type": {"type": "INTEGER", "format": "enum", "enum": ["1", "2"]},
        "min_items": {"type": "ARRAY", "min_items": "1", "items": {"type": "STRING", "nullable": True}},
    }
    parameters = {"type": "OBJECT", "properties": properties, "propertyOrdering": ["min_items", "type"]}
    body, _ = to_chat(tools=[{"functionDeclarations": [{"name": "look", "parameters": parameters}]}])
    assert list(body["tools"][0]["function"]["parameters"]["properties"].items()) == [
        ("min_items", {"type": "array", "minItems": 1, "items": {"type": ["string", "null"]}}),
        ("type", {"type": "integer", "enum": [1, 2]}),
    ]


@pytest.mark.parametrize(
    ("response", "text"),
    [
        ({"output": "seen"}, "seen"),
        ({"error": "gone"}, "Error: gone"),
        ({"output": 1, "error": None}, '{"output":1,"error":null}'),
    ],
)
def test_a_result_without_an_id_finds_its_call_by_name(response, text):
    call = {"functionCall": {"name": "look"}, "thoughtSignature": PLACEHOLDER}
    result = {"functionResponse": {"name": "look", "response": response}}
    body, paths = to_chat(contents=[*CONTENTS, {"role": "model", "parts": [call]}, {"parts": [result]}])
    _, asked, answered = body["messages"]
    assert (answered["tool_call_id"], answered["content"]) == (asked["tool_calls"][0]["id"], text)
    assert paths == []


def test_url_safe_base64_becomes_standard():
    body, _ = to_chat(contents=[{"parts": [{"inline_data": {"mime_type": "image/png", "data": "-_8"}}]}])
    assert body["messages"][0]["content"][0]["image_url"]["url"] == "data:image/png;base64,+/8="


@pytest.mark.parametrize(
    ("contents", "path"),
    [
        ([], "$.contents"),
        ([{"role": "narrator", "parts": [{"text": "Hello"}]}], "$.contents[0].role"),
        (
            [{"parts": [{"functionResponse": {"response": 1}}]}],
            "$.contents[0].parts[0].functionResponse.response",
        ),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_with_the_place(contents, path):
    with pytest.raises(wirerelay.PayloadError) as refusal:
        to_chat(contents=contents)
    assert refusal.value.path == path
