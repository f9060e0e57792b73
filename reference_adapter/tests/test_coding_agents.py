"""What Codex, Claude Code, Gemini CLI and opencode send, and return, that an SDK does not."""

import pytest
from internals import FORMATS, judge_signatures

import wireproof
import wirerelay

CLAUDE, GPT, GEMINI = "claude-haiku-4-5", "gpt-5.4", "gemini-3.1-flash-lite"
MODELS = {"chat": "gpt-5.2", "responses": GPT, "messages": CLAUDE, "gemini": GEMINI, "interactions": GEMINI}
SIGNATURE = "gAAAAARXFNS0NvTUJDQWdZQWlwQWRiT3RoZXI="
USAGE = {"input_tokens": 1, "output_tokens": 2}
# Each has two thoughts with one signature, and then a call.
REPLIES = {
    "messages": {
        "content": [
            *({"type": "thinking", "thinking": text, "signature": SIGNATURE} for text in ("One.", "Two.")),
            {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {}},
        ],
        "stop_reason": "tool_use",
        "usage": USAGE,
    },
    "responses": {
        "status": "completed",
        "output": [
            *(
                {"type": "reasoning", "id": id, "summary": [], "encrypted_content": SIGNATURE}
                for id in ("rs_1", "rs_2")
            ),
            {"type": "function_call", "call_id": "c1", "name": "f", "arguments": "{}"},
        ],
        "usage": USAGE,
    },
}


def convert(request, source, target, **more):
    return wirerelay.convert_request(
        request, source=source, target=target, **{"model": MODELS[target]} | more
    )


def judged(request, result, source, target):
    route = {"source": source, "target": target, "phase": "request", "model": result.model}
    return wireproof.compare(request, result.body, **route, diagnostics=result.diagnostics)


def second_turn(client, provider, *, standard, keep=lambda reply: reply):
    speaker = FORMATS[client].client
    request = speaker.filled(speaker.plain_request(["f"], stream=False), MODELS[client], stream=None)
    reply = wirerelay.convert_response(REPLIES[provider], request=convert(request, client, provider))
    return speaker.next_request(request, keep(reply.json), standard=standard)


@pytest.mark.parametrize("provider", REPLIES)
def test_a_signature_returns_through_a_gemini_client_that_drops_thoughts(provider):
    def without_thoughts(reply):
        content = reply["candidates"][0]["content"]
        content["parts"] = [part for part in content["parts"] if not part.get("thought")]
        return reply

    request = second_turn("gemini", provider, standard=True, keep=without_thoughts)
    upstream = convert(request, "gemini", provider).body
    assert (
        judge_signatures(REPLIES[provider], upstream, format=provider, phase="response").verdict == "faithful"
    )


@pytest.mark.parametrize(("client", "provider"), [(c, p) for c in MODELS for p in REPLIES if c != p])
@pytest.mark.parametrize("standard", [False, True])
def test_a_request_from_behind_a_gateway_holds_for_any_target(client, provider, standard):
    request = second_turn(client, provider, standard=standard)
    failing = [t for t in MODELS if not judged(request, convert(request, client, t), client, t).holds]
    assert failing == []


def test_a_task_that_openai_encrypted_is_refused():
    part = {"type": "encrypted_content", "encrypted_content": SIGNATURE}
    with pytest.raises(wirerelay.ConversionLossError, match="only OpenAI can read"):
        convert({"input": [{"type": "agent_message", "content": [part]}]}, "responses", "chat")


@pytest.mark.parametrize(("marker", "expected"), [({"encrypted": True}, []), ({}, None)])
def test_codex_is_told_that_arguments_are_not_encrypted(marker, expected):
    schema = {"type": "object", "properties": {"message": {"type": "string", **marker}}}
    tools = [
        {
            "type": "namespace",
            "name": "team",
            "tools": [{"type": "function", "name": "f", "parameters": schema}],
        }
    ]
    request = convert({"input": "Q", "tools": tools}, "responses", "messages")
    call = wirerelay.convert_response(REPLIES["messages"], request=request).json["output"][-1]
    assert call.get("encrypted_function_args") == expected


@pytest.mark.parametrize(
    ("limit", "target"),
    [
        *(
            ({"external_web_access": False}, target)
            for target in ("chat", "messages", "gemini", "interactions")
        ),
        *(({"filters": {"allowed_domains": ["example.org"]}}, target) for target in ("chat", "gemini")),
        ({"filters": {"allowed_domains": ["example.org"], "blocked_domains": ["a.example.org"]}}, "messages"),
    ],
)
def test_a_search_is_left_out_before_it_is_widened(limit, target):
    request = {"input": "Q", "max_output_tokens": 99, "tools": [{"type": "web_search", **limit}]}
    model = "local" if target == "chat" else MODELS[target]
    result = convert(request, "responses", target, model=model)
    assert b"earch" not in result.body
    assert judged(request, result, "responses", target).verdict == "declared"

    widened = convert(request | {"tools": [{"type": "web_search"}]}, "responses", target, model=model)
    route = {"source": "responses", "target": target, "phase": "request"}
    assert wireproof.compare(
        request, widened.body, **route, diagnostics=[{"path": "$.tools[0]"}]
    ).verdict in (
        "avoidable",
        "silent",
    )


USER = {"role": "user", "content": "Q"}


@pytest.mark.parametrize(
    ("format", "own", "model", "request_"),
    [
        (
            "messages",
            "claude-opus-4-8",
            "claude-sonnet-4-5",
            {
                "max_tokens": 100_000,
                "thinking": {"type": "adaptive"},
                "output_config": {"effort": "high"},
                "messages": [USER, {"role": "system", "content": "Be brief."}],
            },
        ),
        ("chat", "gpt-4.1", "gpt-5", {"messages": [USER], "max_tokens": 500, "temperature": 0.2}),
        ("responses", GPT, "gpt-4.1", {"input": "Q", "reasoning": {"effort": "high"}}),
        (
            "gemini",
            "gemini-3-pro-preview",
            "gemini-2.5-flash",
            {
                "contents": [{"role": "user", "parts": [{"text": "Q"}]}],
                "generationConfig": {"thinkingConfig": {"thinkingLevel": "HIGH"}},
            },
        ),
    ],
)
def test_a_request_is_fitted_to_the_model_that_replaces_the_clients(format, own, model, request_):
    def refusals(body):
        findings = wireproof.lint(body, format=format, phase="request", model=model)
        return [finding.rule for finding in findings if finding.level == "must"]

    request = FORMATS[format].client.filled(request_, own, stream=None)
    assert refusals(request)
    assert refusals(convert(request, format, format, model=model, client_model=own).body) == []


def test_a_replaced_model_leaves_the_rest_as_it_came():
    turn = {"role": "user", "content": [{"type": "text", "text": "Q", "new_field": 1}]}
    request = {"model": "claude-opus-4-8", "max_tokens": 9, "messages": [turn], "new_setting": True}
    result = convert(request, "messages", "messages")
    assert (result.json, result.diagnostics) == (request | {"model": CLAUDE}, [])


HOSTS = MODELS | {"chat": "gpt-4o-search-preview", "converse": "us.amazon.nova-2-lite-v1:0"}
FUNCTION, SEARCH = {"type": "function", "name": "f"}, {"type": "web_search"}
CALLED = [
    {"role": "user", "content": "Q"},
    {"type": "function_call", "call_id": "c1", "name": "f", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "c1", "output": "A"},
]


def allowing(*tools):
    return {"type": "allowed_tools", "mode": "auto", "tools": list(tools)}


@pytest.mark.parametrize("target", [name for name in HOSTS if name != "responses"])
@pytest.mark.parametrize(
    ("turns", "functions", "choice", "may_search"),
    [
        ("Q", [], "none", False),
        (CALLED, [FUNCTION], "none", False),
        ("Q", [FUNCTION], allowing(FUNCTION), False),
        ("Q", [FUNCTION], allowing(), False),
        ("Q", [FUNCTION], allowing(SEARCH), True),
    ],
)
def test_a_hosted_tool_that_the_choice_rules_out_cannot_run(turns, functions, choice, may_search, target):
    tools = [tool | {"strict": False} for tool in functions]
    tools += [SEARCH, {"type": "code_interpreter", "container": {"type": "auto"}}]
    request = {"input": turns, "max_output_tokens": 99, "tools": tools, "tool_choice": choice}
    result = wirerelay.convert_request(request, source="responses", target=target, model=HOSTS[target])
    if result.json.get("tool_choice") != {"type": "none"}:
        assert (
            b"_search" in result.body or b"Search" in result.body or b"grounding" in result.body
        ) == may_search
        assert b"code" not in result.body
    assert judged(request, result, "responses", target).holds


def test_a_gemini_clients_mode_leaves_its_search_alone():
    request = {
        "contents": [{"parts": [{"text": "Q"}]}],
        "tools": [{"googleSearch": {}}],
        "toolConfig": {"functionCallingConfig": {"mode": "NONE"}},
    }
    assert convert(request, "gemini", "interactions").json["tools"] == [{"type": "google_search"}]


def test_a_list_that_allows_only_a_missing_tool_allows_none():
    request = {"input": "Q", "tools": [FUNCTION], "tool_choice": allowing(FUNCTION | {"name": "gone"})}
    assert convert(request, "responses", "messages").json["tool_choice"] == {"type": "none"}


@pytest.mark.parametrize("target", ["chat", "messages"])
def test_types_in_capitals_are_converted_from_interactions_too(target):
    schema = {"type": "OBJECT", "properties": {"a": {"type": "STRING"}}, "required": ["a"]}
    request = {
        "input": "Q",
        "tools": [FUNCTION | {"parameters": schema}],
        "response_format": {"type": "text", "mime_type": "application/json", "schema": schema},
    }
    result = convert(request, "interactions", target)
    assert result.body.count(b'"type":"string"') == 2
    assert judged(request, result, "interactions", target).holds
