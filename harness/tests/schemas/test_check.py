"""The schema layer names one field for one mistake, and takes what the providers take."""

import pytest
from internals import FORMATS, PHASES, check, shapes
from internals import schemas_catalogue as catalogue

USER = {"role": "user", "content": "Hi"}
CONTENTS = [{"role": "user", "parts": [{"text": "Hi"}]}]
REQUESTS = {
    "chat": {"model": "m", "messages": [USER]},
    "responses": {"model": "m", "input": [USER]},
    "messages": {"model": "m", "max_tokens": 9, "messages": [USER]},
    "gemini": {"contents": CONTENTS},
    "interactions": {"model": "m", "input": "Hi"},
    "converse": {"messages": [{"role": "user", "content": [{"text": "Hi"}]}]},
}
CHUNK = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
IMAGE = {"type": "image_url", "image_url": {"url": "https://example.com/a.png"}}
GOOGLE_ERROR = {"error": {"code": 429, "message": "Slow down", "status": "RESOURCE_EXHAUSTED"}}
OPENAI_ERROR = {"error": {"message": "Slow down", "type": "rate_limit_error", "param": None, "code": None}}
ANTHROPIC_ERROR = {"type": "error", "error": {"type": "rate_limit_error", "message": "Slow down"}}


def found(format, phase, data):
    return [(finding.level, finding.path) for finding in check(format, phase, data)]


def chunk(**choice):
    return CHUNK | {"choices": [{"index": 0, "delta": {}} | choice]}


def block_start(**block):
    return {"type": "content_block_start", "index": 0, "content_block": block}


def declaration(**parameters):
    return {"tools": [{"functionDeclarations": [{"name": "f", "parameters": parameters}]}]}


@pytest.mark.parametrize(
    ("format", "change", "path"),
    [
        *[(format, {"config": {}}, "$.config") for format in FORMATS if format != "converse"],
        ("converse", {"system": [{"text": "a", "cachePoint": {"type": "default"}}]}, "$.system[0]"),
        ("converse", {"system": [{"type": "image_url"}]}, "$.system[0]"),
        ("converse", {"system": [{"text": None}]}, "$.system[0]"),
        ("converse", {"system": [{"cachePoint": {}}]}, "$.system[0].cachePoint.type"),
        ("chat", {"messages": [USER | {"role": "model"}]}, "$.messages[0].role"),
        ("chat", {"messages": [{"content": "Hi"}]}, "$.messages[0].role"),
        ("chat", {"messages": [{"role": "tool", "content": "4"}]}, "$.messages[0].tool_call_id"),
        ("chat", {"messages": [{"role": "system", "content": [IMAGE]}]}, "$.messages[0].content[0].type"),
        ("chat", {"tools": [{"function": {"name": "f"}}]}, "$.tools[0].type"),
        ("chat", {"tool_choice": "any"}, "$.tool_choice"),
        ("chat", {"max_tokens": "9"}, "$.max_tokens"),
        ("chat", {"max_tokens": True}, "$.max_tokens"),
        ("responses", {"input": [USER | {"role": "tool"}]}, "$.input[0].role"),
        ("responses", {"input": [{"call_id": "c", "output": "4"}]}, "$.input[0].type"),
        ("responses", {"input": [USER | {"content": [{"type": "text"}]}]}, "$.input[0].content[0].type"),
        ("responses", {"input": [USER | {"tool_calls": []}]}, "$.input[0].tool_calls"),
        ("messages", {"messages": [USER | {"role": "tool"}]}, "$.messages[0].role"),
        ("messages", {"messages": [USER | {"content": [IMAGE]}]}, "$.messages[0].content[0].type"),
        ("messages", {"messages": [USER | {"name": "Ann"}]}, "$.messages[0].name"),
        ("messages", {"tools": [{"name": "f"}]}, "$.tools[0].input_schema"),
        ("messages", {"stop_sequences": "END"}, "$.stop_sequences"),
        ("messages", {"betas": []}, "$.betas"),
        ("gemini", {"generation_config": {"max_tokens": 9}}, "$.generation_config.max_tokens"),
        ("gemini", {"generationConfig": {"topK": "many"}}, "$.generationConfig.topK"),
        ("gemini", {"contents": {"parts": "Hi"}}, "$.contents.parts"),
        (
            "gemini",
            declaration(type=["string", "null"]),
            "$.tools[0].functionDeclarations[0].parameters.type",
        ),
        (
            "gemini",
            declaration(type="object", additionalProperties=False),
            "$.tools[0].functionDeclarations[0].parameters.additionalProperties",
        ),
        ("interactions", {"input": [{"type": "function_result", "result": "4"}]}, "$.input[0].call_id"),
    ],
)
def test_one_mistake_in_a_request_fails_one_field(format, change, path):
    assert found(format, "request", REQUESTS[format] | change) == [("must", path)]


@pytest.mark.parametrize(
    ("format", "change"),
    [
        *[(format, {}) for format in FORMATS],
        ("converse", {"system": [{"text": "a", "cachePoint": None}], "toolConfig": None}),
        ("chat", {"tools": None, "max_tokens": 9.0}),
        ("responses", {"input": [{"role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]}]}),
        ("responses", {"input": [{"id": "msg_1"}], "tools": [{"type": "function", "name": "f"}]}),
        ("messages", {"temperature": 1, "top_p": 0.5, "top_k": 4}),
        ("messages", {"tools": [{"name": "f", "input_schema": {"type": "object", "$defs": {}}}], "top_k": 1}),
        ("gemini", {"contents": {"parts": {"inline_data": {"mimeType": "image/png", "data": ""}}}}),
        ("gemini", {"generation_config": {"thinkingConfig": {"thinking_level": "low"}, "seed": "7"}}),
        ("gemini", declaration(type="object", properties={"snake_name": {"type": "STRING"}})),
        ("interactions", {"input": [{"type": "function_result", "call_id": "c", "result": {"sum": 4}}]}),
    ],
)
def test_what_the_provider_takes_is_clean(format, change):
    assert found(format, "request", REQUESTS[format] | change) == []


def test_a_field_that_the_provider_ignores_is_only_shown():
    request = REQUESTS["chat"] | {"messages": [USER | {"cache_control": {}}]}
    assert found("chat", "request", request) == [("should", "$.messages[0].cache_control")]


@pytest.mark.parametrize(
    ("format", "event", "findings"),
    [
        ("chat", chunk(finish_reason="error"), [("must", "$.choices[0].finish_reason")]),
        ("chat", chunk(finish_reason="end_turn"), [("must", "$.choices[0].finish_reason")]),
        ("chat", chunk(delta={"role": "model"}), [("must", "$.choices[0].delta.role")]),
        ("chat", chunk(delta={"tool_calls": [{}]}), [("must", "$.choices[0].delta.tool_calls[0].index")]),
        ("chat", chunk() | {"object": "chat.completion"}, [("must", "$.object")]),
        (
            "chat",
            chunk(delta={"reasoning_content": "Hm"}),
            [("note", "$.choices[0].delta.reasoning_content")],
        ),
        ("chat", chunk() | {"service_tier": "new"}, [("should", "$.service_tier")]),
        ("chat", CHUNK, [("must", "$.choices")]),
        ("chat", CHUNK | {"obfuscation": "x"}, []),
        ("chat", OPENAI_ERROR, []),
        ("chat", {"error": "Slow down"}, [("must", "$.error")]),
        ("responses", {"type": "response.new_thing"}, [("should", "$.type")]),
        ("responses", {"delta": "Hi"}, [("must", "$.type")]),
        ("responses", {"type": "error"} | OPENAI_ERROR, []),
        ("responses", {"type": "error", "message": "Slow down"}, [("should", "$.sequence_number")]),
        ("messages", block_start(type="text"), [("must", "$.content_block.text")]),
        ("messages", block_start(type="text", text=None), [("must", "$.content_block.text")]),
        ("messages", block_start(type="hologram"), [("should", "$.content_block.type")]),
        ("messages", {"type": "message_delta", "delta": {}}, [("must", "$.usage")]),
        ("messages", {"type": "ping"}, []),
        ("messages", ANTHROPIC_ERROR, []),
        ("gemini", {"candidates": [{"finishReason": "length"}]}, [("must", "$.candidates[0].finishReason")]),
        ("gemini", {"candidates": {}}, [("must", "$.candidates")]),
        ("gemini", {"error": {"code": 500}}, [("must", "$.error.message")]),
        ("gemini", GOOGLE_ERROR, []),
        ("interactions", {"event_type": "step.stop"}, [("must", "$.index")]),
        ("interactions", {"event_type": "step.new"}, [("should", "$.event_type")]),
    ],
)
def test_an_event_fails_only_where_a_client_would(format, event, findings):
    assert found(format, "stream", event) == findings


@pytest.mark.parametrize(
    ("format", "own", "foreign"),
    [
        ("chat", OPENAI_ERROR, GOOGLE_ERROR),
        ("responses", OPENAI_ERROR, {"detail": "Slow down"}),
        ("messages", ANTHROPIC_ERROR, OPENAI_ERROR),
        ("gemini", GOOGLE_ERROR, ANTHROPIC_ERROR),
        (
            "interactions",
            {"error": {"code": "quota_exceeded", "message": "Slow down"}},
            {"error": "Slow down"},
        ),
    ],
)
def test_an_error_needs_its_own_envelope(format, own, foreign):
    assert found(format, "error", own) == []
    assert "must" in dict(found(format, "error", foreign))


def test_a_finding_has_the_events_index_and_a_plain_message():
    (finding,) = check("messages", "stream", block_start(type="text", text=4), at=(3,))
    assert (finding.rule, finding.path) == ("messages.schema", "$[3].content_block.text")
    assert finding.message == "expected a string, found an integer"
    assert finding.rule in {rule.id for rule in catalogue()}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("odd", ["\ud800", 10**5000, float("inf"), [[]], {"\ud800": {}}, None], ids=type)
def test_odd_json_is_judged_without_an_exception(format, odd):
    keys = ["type", "event_type", "model", "object", "error", "input", "messages", "contents", "seed"]
    for phase in PHASES:
        for data in [odd, *({key: odd} for key in keys), *({key: [{"type": odd}]} for key in keys)]:
            for finding in check(format, phase, data):
                assert (finding.path + finding.message).isascii()


def test_a_lone_surrogate_in_text_is_valid():
    assert found("chat", "request", {"model": "m", "messages": [USER | {"content": "\ud800"}]}) == []


def test_a_schema_nested_to_the_payload_limit_is_walked():
    schema = {"oops": 1}
    for _ in range(120):
        schema = {"items": schema}
    ((level, path),) = found("gemini", "request", REQUESTS["gemini"] | declaration(**schema))
    assert (level, path[-5:]) == ("must", ".oops")


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("is_request", [True, False])
def test_every_correction_names_something_in_the_derived_schema(format, is_request):
    assert shapes(format, is_request=is_request).stale == []
