"""Requests that go to Claude are fitted to the model, and each adjustment is reported."""

import json

import pytest

from wirerelay import Options, PayloadError, UnconvertibleError, convert_request
from wirerelay.capabilities import find_model

USER = {"role": "user", "content": "Hi"}
CALL = {"id": "c1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
LOOP = [
    USER,
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": "1"},
]


def tool(name="f", strict=None, **schema):
    parameters = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"], **schema}
    return {"type": "function", "function": {"name": name, "parameters": parameters, "strict": strict}}


def to_claude(model="claude-sonnet-4-5", options=None, **fields):
    request = {"model": model, "messages": [USER], "max_tokens": 20000, **fields}
    result = convert_request(request, source="chat", target="messages", options=options)
    return json.loads(result.body), [found.code for found in result.diagnostics]


def with_schema(schema, **fields):
    format = {"type": "json_schema", "json_schema": {"name": "n", "schema": schema}}
    return to_claude(response_format=format, **fields)


@pytest.mark.parametrize(
    ("option", "limit", "codes"),
    [(500, 500, []), (len, 17, []), (lambda model: None, 64000, ["claude_max_tokens_defaulted"])],
)
def test_a_missing_limit_comes_from_the_option_and_then_the_catalogue(option, limit, codes):
    body, found = to_claude(max_tokens=None, options=Options(claude_max_tokens=option))
    assert (body["max_tokens"], found) == (limit, codes)


def test_a_missing_limit_for_an_unknown_model_names_the_option():
    with pytest.raises(UnconvertibleError, match="claude_max_tokens"):
        to_claude("qwen3", max_tokens=None)


def test_the_catalogue_knows_dated_names_and_no_later_model():
    assert find_model("claude-sonnet-4-5-20250929") is find_model("anthropic/claude-sonnet-4.5")
    assert find_model("claude-opus-4-20250514").max_output_tokens == 32000
    assert find_model("claude-opus-4-9") is None


def test_an_effort_is_a_budget_for_older_models_and_adaptive_for_newer():
    assert to_claude(reasoning_effort="low")[0]["thinking"] == {"type": "enabled", "budget_tokens": 2048}
    body, codes = to_claude("claude-opus-4-7", reasoning_effort="xhigh")
    assert (body["thinking"], body["output_config"], codes) == ({"type": "adaptive"}, {"effort": "xhigh"}, [])


@pytest.mark.parametrize(
    ("limit", "fitted", "budget", "raised"), [(2000, 2000, 1600, False), (1024, 2048, 1024, True)]
)
def test_the_limit_is_raised_only_when_the_least_budget_does_not_fit(limit, fitted, budget, raised):
    body, codes = to_claude(reasoning_effort="high", max_tokens=limit)
    assert (body["max_tokens"], body["thinking"]["budget_tokens"]) == (fitted, budget)
    assert "claude_budget_adjusted" in codes
    assert ("claude_max_tokens_raised" in codes) is raised


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"tools": [tool()], "tool_choice": "required"}, "reasoning_adjusted"),
        ({"messages": [USER, {"role": "assistant", "content": "Well"}]}, "reasoning_adjusted"),
        ({"tools": [tool()], "messages": LOOP}, "signature_missing"),
    ],
)
def test_thinking_by_budget_gives_way_to_what_it_cannot_go_with(fields, code):
    body, codes = to_claude(reasoning_effort="low", **fields)
    assert "thinking" not in body
    assert codes == [code]


def test_a_finished_tool_loop_does_not_stop_thinking():
    messages = [*LOOP, {"role": "assistant", "content": "One"}, USER]
    assert "thinking" in to_claude(reasoning_effort="low", tools=[tool()], messages=messages)[0]


@pytest.mark.parametrize(
    ("model", "fields", "kept"),
    [
        ("claude-sonnet-4-0", {}, {"temperature": 0.5, "top_p": 0.5}),
        ("claude-sonnet-4-5", {}, {"temperature": 0.5}),
        ("claude-sonnet-4-5", {"reasoning_effort": "low"}, {"top_p": 0.95}),
        ("claude-sonnet-4-0", {"options": Options(anthropic_version="2026-10-21")}, {}),
        ("claude-opus-4-7", {}, {}),
    ],
)
def test_sampling_is_fitted_to_model_thinking_and_version(model, fields, kept):
    body, codes = to_claude(model, temperature=0.5, top_p=0.5, **fields)
    assert {name: body[name] for name in ("temperature", "top_p") if name in body} == kept
    assert codes.count("setting_omitted") == 2 - len(kept)


def test_a_prefill_is_trimmed_or_else_reported():
    messages = [USER, {"role": "assistant", "content": "Well "}]
    assert to_claude(messages=messages)[0]["messages"][-1]["content"] == [{"type": "text", "text": "Well"}]
    body, codes = to_claude("claude-sonnet-5", messages=messages)
    assert (body["messages"], codes) == ([USER], ["trailing_assistant_omitted"])


def test_a_blank_last_turn_does_not_make_a_prefill_of_the_answer_before():
    answer, blank = {"role": "assistant", "content": "Yes"}, {"role": "user", "content": " "}
    body, codes = to_claude(messages=[USER, answer, blank])
    assert (body["messages"][-1]["role"], codes) == ("user", ["content_supplied"])


@pytest.mark.parametrize(
    ("model", "after", "roles"),
    [
        ("claude-opus-4-8", [], ["user", "system"]),
        ("claude-opus-4-8", [USER], ["user"]),
        ("claude-sonnet-5", [], ["user"]),
    ],
)
def test_an_instruction_stays_one_only_where_the_model_takes_it(model, after, roles):
    body, _ = to_claude(model, messages=[USER, {"role": "system", "content": "Be brief"}, *after])
    assert [message["role"] for message in body["messages"]] == roles


def test_only_the_last_four_cache_markers_stay():
    parts = [{"type": "text", "text": text, "cache_control": {"type": "ephemeral"}} for text in "abcde"]
    body, codes = to_claude(messages=[{"role": "user", "content": parts}])
    assert [block["text"] for block in body["messages"][0]["content"] if "cache_control" in block] == [
        *"bcde"
    ]
    assert codes == ["cache_marker_omitted"]


def test_the_web_search_version_is_an_option():
    body, _ = to_claude(web_search_options={}, options=Options(claude_web_search="web_search_20260209"))
    assert body["tools"] == [{"type": "web_search_20260209", "name": "web_search"}]


def test_strict_tools_past_the_limit_are_offered_unenforced():
    body, codes = to_claude(tools=[tool(f"f{number}", strict=True) for number in range(21)])
    assert [said.get("strict") for said in body["tools"]] == [True] * 20 + [None]
    assert codes == ["strict_mode_omitted"]


@pytest.mark.parametrize(
    "child", [{"type": "integer", "minimum": 1}, {"$ref": "#"}, {"type": "object"}, True]
)
def test_a_tool_schema_that_cannot_be_enforced_stays_whole(child):
    offered = tool(strict=True, properties={"a": child})
    body, codes = to_claude(tools=[offered])
    assert body["tools"] == [{"name": "f", "input_schema": offered["function"]["parameters"]}]
    assert codes == ["strict_mode_omitted"]


def test_an_output_schema_loses_keywords_and_not_properties_of_the_same_name():
    body, codes = with_schema({"type": "object", "properties": {"minimum": {"type": "number", "minimum": 1}}})
    assert body["output_config"]["format"]["schema"] == {
        "type": "object",
        "properties": {"minimum": {"type": "number"}},
        "additionalProperties": False,
    }
    assert codes == ["schema_changed"]


@pytest.mark.parametrize(
    ("message", "path"),
    [
        ({"role": "tool", "content": "x"}, "$.messages[0].role"),
        ({"role": "user", "content": 1}, "$.messages[0].content"),
        (
            {"role": "user", "content": [{"type": "image", "source": {"type": "url"}}]},
            "$.messages[0].content[0].source",
        ),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_with_the_place(message, path):
    with pytest.raises(PayloadError) as refusal:
        convert_request({"model": "m", "messages": [message]}, source="messages", target="chat")
    assert refusal.value.path == path
