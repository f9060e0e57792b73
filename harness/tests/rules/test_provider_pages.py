"""Where a rule's edge lies, as the providers' pages draw it."""

import pytest

from wireproof import compare, lint

from .examples import PLAIN
from .examples.parts import STRING, assistant, closed, user

INTERLEAVED = "interleaved-thinking-2025-05-14"
LARGE_BUDGET = {"model": "claude-sonnet-4-6", "thinking": {"type": "enabled", "budget_tokens": 8000}}
TOOLS = {"tools": [{"type": "function", "function": {"name": "f"}}]}


def refusals(format, fields, **context):
    findings = lint(PLAIN[format] | fields, format=format, phase="request", **context)
    return {finding.rule.partition(".")[2] for finding in findings if finding.level == "must"}


@pytest.mark.parametrize("betas", [INTERLEAVED, f"a-2025-01-01, {INTERLEAVED}", [INTERLEAVED]])
def test_interleaved_thinking_lifts_the_limit_on_a_budget_except_on_opus_4_6(betas):
    assert refusals("messages", LARGE_BUDGET) == {"budget-above-limit"}
    assert refusals("messages", LARGE_BUDGET, betas=betas) == set()
    assert refusals("messages", LARGE_BUDGET, betas=betas, model="claude-opus-4-6") == {"budget-above-limit"}


def test_compare_sees_betas():
    body = PLAIN["messages"] | LARGE_BUDGET
    route = {"source": "messages", "target": "messages", "phase": "request"}
    assert compare(body, body, **route).verdict == "invalid"
    assert compare(body, body, **route, betas=INTERLEAVED).verdict == "faithful"


def test_enabled_thinking_with_a_prefill_is_served():
    fields = {
        "thinking": {"type": "enabled", "budget_tokens": 1024},
        "messages": [user("Hi"), assistant("So")],
    }
    assert refusals("messages", fields) == set()


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({"oneOf": [STRING]}, {"strict-keyword"}),
        ({"not": STRING}, {"strict-keyword"}),
        ({"type": "string", "minLength": 1}, {"strict-string-length"}),
        ({"anyOf": [STRING], "properties": {}}, {"strict-any-of"}),
        ({"anyOf": [STRING], "description": "A name."}, set()),
        ({"const": {"a": 1}}, {"strict-enum"}),
        ({"enum": ["a", 1, None]}, set()),
        ({"type": "string", "pattern": "(?<=a)b"}, {"strict-pattern"}),
        ({"type": "string", "pattern": r"(a)\1"}, {"strict-pattern"}),
        ({"type": "string", "pattern": r"\(?=[\b(?!]\\b(?:a)"}, set()),
    ],
)
def test_anthropics_schema_subset_binds_outputs_and_strict_tools_only(schema, expected):
    tool = {"name": "f", "input_schema": closed(a=schema)}
    output = {"format": {"type": "json_schema", "schema": closed(a=schema)}}
    assert refusals("messages", {"output_config": output}) == expected
    assert refusals("messages", {"tools": [tool | {"strict": True}]}) == expected
    assert refusals("messages", {"tools": [tool]}) == set()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"model": "gpt-6-astra", "temperature": 0}, {"model-temperature"}),
        ({"model": "gpt-6.1-sol", "reasoning_effort": "none"}, {"model-effort"}),
        ({"model": "gpt-6.1-sol", **TOOLS}, {"model-tools"}),
        ({"model": "gpt-6-luna", **TOOLS}, {"model-tools-while-reasoning"}),
        ({"model": "gpt-6-luna", "reasoning_effort": "none", "temperature": 0, **TOOLS}, set()),
    ],
)
def test_gpt_6_in_chat(fields, expected):
    assert refusals("chat", fields) == expected


@pytest.mark.parametrize(
    ("model", "uri", "expected"),
    [
        ("gemini-2.5-flash", "https://example.com/a.png", set()),
        ("gemini-2.0-flash", "https://example.com/a.png", {"model-fetches-urls"}),
        ("gemini-2.0-flash", "https://www.youtube.com/watch?v=a", set()),
        ("gemini-2.0-flash", "https://generativelanguage.googleapis.com/v1beta/files/a", set()),
    ],
)
def test_gemini_fetches_urls_except_in_the_2_0_family(model, uri, expected):
    contents = [{"role": "user", "parts": [{"fileData": {"fileUri": uri}}]}]
    assert refusals("gemini", {"contents": contents}, model=model) == expected


def test_a_ref_in_a_result_may_name_one_of_its_parts():
    part = {"inlineData": {"mimeType": "image/png", "data": "SGk=", "displayName": "a.png"}}
    result = {"name": "f", "response": {"image": {"$ref": "a.png"}}, "parts": [part]}
    contents = [
        *PLAIN["gemini"]["contents"],
        {"role": "model", "parts": [{"functionCall": {"name": "f"}}]},
        {"role": "user", "parts": [{"functionResponse": result}]},
    ]
    assert "result-ref" not in refusals("gemini", {"contents": contents})


@pytest.mark.parametrize(
    ("model", "expected"),
    [("gpt-5.2", set()), ("openai/gpt-5.2", set()), ("qwen3", {"call-arguments-unparsed"})],
)
def test_only_openai_takes_past_arguments_that_are_not_json(model, expected):
    call = {"id": "c", "type": "function", "function": {"name": "f", "arguments": '{"shelf": "B'}}
    result = {"role": "tool", "tool_call_id": "c", "content": "No."}
    messages = [user("Hi"), {"role": "assistant", "tool_calls": [call]}, result]
    assert refusals("chat", {"model": model, "messages": messages}) == expected


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "array", "items": STRING, "contains": STRING},
        closed(b=STRING) | {"minProperties": 1},
        closed(b=STRING) | {"maxProperties": 1},
    ],
)
@pytest.mark.parametrize(("model", "expected"), [("gpt-5.2", {"strict-keyword"}), ("qwen3-32b", set())])
def test_openais_own_strict_mode_refuses_further_keywords(schema, model, expected):
    tool = {"type": "function", "function": {"name": "f", "strict": True, "parameters": closed(a=schema)}}
    assert refusals("chat", {"model": model, "tools": [tool]}) == expected
