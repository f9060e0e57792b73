"""What the suite's cases leave out: the reference's own choices, and the corners of its encoders."""

import json

import pytest

from wirerelay.contract import Refusal

FORMATS = ["chat", "responses", "messages", "gemini", "interactions"]
OPTIONAL = {"type": "object", "properties": {"note": {"type": "string"}}}
ENDLESS = {"type": "object", "properties": {"next": {"$ref": "#"}}, "required": ["next"]}
PATTERN = {"type": "object", "properties": {"id": {"type": "string", "pattern": "^a"}}, "required": ["id"]}


def user(*parts):
    return [{"role": "user", "content": list(parts)}]


@pytest.mark.parametrize(
    ("format", "schema", "why"),
    [
        ("chat", OPTIONAL, "optional"),
        ("responses", {"type": "array", "items": {"type": "string"}}, "always an object"),
        ("messages", ENDLESS, "recursive"),
        ("gemini", ENDLESS, "cycle"),
        ("gemini", PATTERN, r"\$\.properties\.id\.pattern"),
    ],
)
def test_a_schema_outside_the_subset_is_refused_with_the_reason(prepare, format, schema, why):
    with pytest.raises(Refusal, match=f"unsupported_capability: `structured_final`.*{why}"):
        prepare(format, schema=schema, output_schema_id="s")


def test_a_property_may_be_named_like_a_keyword_and_an_optional_one_may_recur(prepare):
    schema = {"type": "object", "properties": {"pattern": {"$ref": "#"}}}
    body = json.loads(prepare("gemini", schema=schema, output_schema_id="s").body)
    assert body["generationConfig"]["responseJsonSchema"] == schema


@pytest.mark.parametrize(
    ("format", "model", "fields", "capability"),
    [
        ("chat", "gpt-4.1", {"toolset_id": "strict"}, "strict_tools"),
        ("chat", "gpt-4.1", {"generation": {"reasoning_effort": "low"}}, "reasoning"),
        ("chat", "gpt-4.1", {"required_capabilities": ["web_search"]}, "web_search"),
        ("chat", "o1-mini", {}, "instructions"),
        ("chat", "house-model", {}, "instructions"),
        (
            "gemini",
            "gemini-2.5-flash",
            {"toolset_id": "find", "output_schema_id": "s"},
            "structured_with_tools",
        ),
        ("messages", "claude-opus-4-8", {"messages": [{"role": "assistant", "content": "It is"}]}, "prefill"),
        (
            "messages",
            "claude-opus-5-5",
            {"toolset_id": "find", "generation": {"tool_choice": {"name": "find"}}},
            "forced_tool_choice",
        ),
        (
            "messages",
            "claude-opus-4-8",
            {"messages": user({"type": "image", "media_type": "image/tiff", "data": "AAAA"})},
            "image_input",
        ),
        (
            "chat",
            "gpt-4.1",
            {"messages": user({"type": "document", "url": "https://files.example/a.pdf"})},
            "pdf_input",
        ),
    ],
)
def test_the_refusal_names_the_missing_capability(prepare, format, model, fields, capability):
    with pytest.raises(Refusal) as refused:
        prepare(format, profile={"model": model}, **fields)
    assert (refused.value.code, refused.value.capability) == ("unsupported_capability", capability)


def test_a_declaration_cannot_give_a_known_model_what_it_lacks(prepare):
    with pytest.raises(Refusal, match="does not have it"):
        prepare(
            "chat", profile={"model": "gpt-4", "capabilities": ["structured_final"]}, output_schema_id="s"
        )


@pytest.mark.parametrize(
    ("format", "profile", "generation"),
    [
        ("responses", {}, {"seed": 1}),
        ("responses", {}, {"reasoning_effort": "max"}),
        ("responses", {}, {"reasoning_effort": "none"}),
        ("responses", {}, {"max_output_tokens": 1}),
        ("responses", {"max_output_tokens": 10**6}, {}),
        ("responses", {}, {"reasoning_budget": 2000}),
        ("interactions", {}, {"reasoning_budget": 2000}),
        ("messages", {}, {"reasoning_budget": 2000}),
        ("messages", {"model": "claude-sonnet-4-5"}, {"reasoning_effort": "low"}),
        ("gemini", {"model": "gemini-2.5-flash"}, {"reasoning_effort": "low"}),
        ("messages", {"model": "claude-sonnet-4-5"}, {"temperature": 1.5}),
        ("messages", {"model": "claude-sonnet-4-5"}, {"reasoning_budget": 9000}),
        ("messages", {"model": "claude-sonnet-4-5", "api_version": "2026-10-21"}, {"temperature": 0}),
        ("chat", {}, {"stop": list("abcde")}),
    ],
)
def test_a_parameter_is_never_rounded_or_dropped(prepare, format, profile, generation):
    with pytest.raises(Refusal, match="unsupported_parameter"):
        prepare(format, profile=profile, generation=generation)


@pytest.mark.parametrize(
    "fields",
    [
        {"messages": []},
        {"messages": [{"role": "user", "content": " "}]},
        {"messages": user({"type": "image", "media_type": "application/pdf", "data": "AAAA"})},
        {"messages": user({"type": "image"})},
        {"required_capabilities": ["structured_final"]},
        {"toolset_id": "find", "generation": {"tool_choice": {"name": "lose"}}},
    ],
)
def test_a_request_that_makes_no_sense_is_invalid(prepare, fields):
    with pytest.raises(Refusal, match="invalid_request"):
        prepare("chat", **fields)


def test_preferences_are_met_where_they_can_be_and_refused_only_if_required(prepare):
    attempt = prepare("messages", preferences={"caching": True, "latency_tier": "flex"})
    assert json.loads(attempt.body)["cache_control"] == {"type": "ephemeral"}
    assert [(found.code, found.path) for found in attempt.diagnostics] == [
        ("preference_unmet", "$.preferences.latency_tier")
    ]
    assert json.loads(prepare("chat", preferences={"latency_tier": "flex"}).body)["service_tier"] == "flex"
    with pytest.raises(Refusal, match="unsupported_capability"):
        prepare("messages", preferences={"latency_tier": "flex"}, required_capabilities=["latency_tier"])


def test_a_developer_message_keeps_its_role_unless_it_would_be_stored(prepare):
    messages = [{"role": "developer", "content": "Be brief."}, {"role": "user", "content": "Hello."}]
    assert json.loads(prepare("responses", messages=messages).body)["input"] == messages
    stored = prepare("responses", messages=messages, store=True)
    assert json.loads(stored.body)["instructions"] == "Route it.\n\nBe brief."
    assert [found.code for found in stored.diagnostics] == ["role_mapped"]


def test_a_models_name_stays_inside_its_step_of_the_path(prepare):
    attempt = prepare("gemini", profile={"model": "a/../b?c", "capabilities": []}, stream=True)
    assert attempt.path == "/v1/models/a%2F..%2Fb%3Fc:streamGenerateContent?alt=sse"


def test_stop_sequences_are_text_and_stay_out_of_the_audit(prepare):
    audit = prepare("chat", generation={"stop": ["Dear customer"]}).audit
    assert audit.parameters["stop"].set
    assert "Dear" not in audit.to_json()


@pytest.mark.parametrize("format", FORMATS)
def test_two_attempts_send_the_same_bytes_under_different_ids(prepare, format):
    first, second = (prepare(format, toolset_id="find", output_schema_id="s") for _ in range(2))
    assert first.body == second.body
    assert first.id != second.id
