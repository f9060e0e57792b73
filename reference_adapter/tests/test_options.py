"""Media, and the options that belong to one provider."""

import pytest

from wirerelay import MediaError, Options, UnconvertibleError, convert_request, convert_response

CLAUDE = "claude-sonnet-4-5"
HELLO = {"model": CLAUDE, "messages": [{"role": "user", "content": "Hi"}]}
URL = "https://example.com/report.pdf"
LINKED = {
    "model": "gpt-5.1",
    "input": [{"role": "user", "content": [{"type": "input_file", "file_url": URL}]}],
}


def send(payload, route, model=None, **options):
    return convert_request(payload, converter=route, model=model, options=Options(**options))


def codes(result):
    return [found.code for found in result.diagnostics]


def test_a_url_that_the_target_will_not_fetch_goes_through_the_resolver():
    result = send(
        LINKED, "responses-chat", resolve_media={URL: ("application/pdf; q=1", b"%PDF")}.__getitem__
    )
    assert (
        result.json["messages"][0]["content"][0]["file"]["file_data"]
        == "data:application/pdf;base64,JVBERg=="
    )


def test_a_url_that_the_target_fetches_is_left_to_it():
    result = send(LINKED, "responses-messages", CLAUDE, resolve_media=pytest.fail)
    assert result.json["messages"][0]["content"][0]["source"] == {"type": "url", "url": URL}


@pytest.mark.parametrize(
    ("resolver", "message"),
    [
        (None, "set Options.resolve_media"),
        ({}.__getitem__, "the resolver failed"),
        (lambda url: b"%PDF", "the resolver failed"),
        (lambda url: ("application/pdf", "text"), "the resolver failed"),
    ],
)
def test_without_a_working_resolver_the_error_names_the_part(resolver, message):
    with pytest.raises(MediaError, match=message) as refusal:
        send(LINKED, "responses-chat", resolve_media=resolver)
    assert refusal.value.path == "$.input[0].content[0]"


def test_audio_reaches_gemini_and_is_reported_for_claude():
    parts = [
        {"type": "text", "text": "Hi"},
        {"type": "input_audio", "input_audio": {"data": "AAAA", "format": "wav"}},
    ]
    payload = {**HELLO, "max_tokens": 9, "messages": [{"role": "user", "content": parts}]}
    heard = send(payload, "chat-gemini", "gemini-2.5-flash").json["contents"][0]["parts"][1]
    assert heard == {"inlineData": {"mimeType": "audio/wav", "data": "AAAA"}}
    assert codes(
        convert_request(payload, converter="chat-messages", options=Options(loss_policy="allow"))
    ) == ["unsupported_media_type"]


def test_a_generated_image_reaches_the_client_or_is_reported(target):
    content = {"role": "model", "parts": [{"inlineData": {"mimeType": "image/png", "data": "iVBORw0KGgo="}}]}
    reply = {"candidates": [{"content": content, "finishReason": "STOP"}]}
    result = convert_response(reply, source="gemini", target=target)
    assert (b"iVBORw0KGgo=" in result.body) == (target != "messages")
    assert ("error" in {found.severity for found in result.diagnostics}) == (target == "messages")


@pytest.mark.parametrize(
    ("option", "limit", "reported"),
    [
        (777, 777, []),
        ({CLAUDE: 888}.get, 888, []),
        ({}.get, 64000, ["claude_max_tokens_defaulted"]),
        (None, 64000, ["claude_max_tokens_defaulted"]),
    ],
)
def test_claudes_limit_comes_from_the_host_or_else_the_catalogue(option, limit, reported):
    result = send(HELLO, "chat-messages", claude_max_tokens=option)
    assert (result.json["max_tokens"], codes(result)) == (limit, reported)


def test_with_no_limit_from_anywhere_the_request_is_refused():
    with pytest.raises(UnconvertibleError, match="claude_max_tokens"):
        send(HELLO, "chat-messages", "house-model")


def test_a_final_assistant_turn_is_reported_where_the_model_refuses_it():
    payload = {
        **HELLO,
        "max_tokens": 9,
        "messages": [*HELLO["messages"], {"role": "assistant", "content": "Well"}],
    }
    assert codes(send(payload, "chat-messages")) == []
    assert codes(send(payload, "chat-messages", "claude-opus-4-6")) == ["trailing_assistant_omitted"]


def test_anthropics_version_decides_on_sampling():
    payload = {**HELLO, "max_tokens": 9, "temperature": 0.5}
    assert send(payload, "chat-messages").json["temperature"] == 0.5
    later = send(payload, "chat-messages", anthropic_version="2026-10-21")
    assert ("temperature" in later.json, codes(later)) == (False, ["setting_omitted"])


@pytest.mark.parametrize("client", ["chat", "gemini"])
def test_geminis_safety_and_image_options_apply_to_any_client(client, sample):
    options = {"gemini_safety": {"HARM_CATEGORY_HARASSMENT": "OFF"}, "gemini_image_models": ["*-image"]}
    sent = send(sample(client, "request"), f"{client}-gemini", "gemini-2.5-flash-image", **options).json
    assert sent["safetySettings"] == [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "OFF"}]
    assert sent["generationConfig"]["responseModalities"] == ["TEXT", "IMAGE"]
    other = send(sample(client, "request"), f"{client}-gemini", "gemini-2.5-flash", **options).json
    assert "responseModalities" not in other["generationConfig"]


def test_the_openrouter_dialect_keeps_budgets_and_cache_markers(sample):
    result = send(sample("messages", "request"), "messages-chat", chat_dialect="openrouter")
    assert result.json["reasoning"]["max_tokens"] == 3000
    assert result.json["messages"][0]["content"][0]["cache_control"] == {"type": "ephemeral"}
    assert result.diagnostics == []


@pytest.mark.parametrize("wanted", [True, False])
def test_earlier_reasoning_goes_back_as_reasoning_content_on_request(wanted):
    said = [{"type": "thinking", "thinking": "Hm.", "signature": ""}, {"type": "text", "text": "Yes."}]
    turns = [*HELLO["messages"], {"role": "assistant", "content": said}, *HELLO["messages"]]
    sent = send(
        {**HELLO, "messages": turns}, "messages-chat", "deepseek-chat", chat_reasoning_content=wanted
    ).json
    assert sent["messages"][1].get("reasoning_content") == ("Hm." if wanted else None)


def test_options_are_read_from_plain_data():
    fields = {
        "suffixes": {"claude": True},
        "models": {"house-*": {"max_output_tokens": 5}},
        "claude_max_tokens": None,
    }
    for options in (Options.from_fields(fields), Options(**fields)):
        sent = convert_request(HELLO, converter="chat-messages", model="house-1", options=options).json
        assert (options.suffixes.claude, sent["max_tokens"]) == (True, 5)
