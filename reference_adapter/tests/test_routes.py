"""Routes, results, typed payloads, diagnostics and loss policies."""

import json
import subprocess
import sys

import pytest

import wirerelay
from wirerelay import ConversionLossError, Options, RouteError, convert_request, convert_response

HELLO = {"model": "claude-sonnet-4-5", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
ALLOW = Options(loss_policy="allow")
WARNED = {**HELLO, "seed": 7}
CHANGED = {**WARNED, "n": 2}


def places(result):
    return [(found.code, found.path) for found in result.diagnostics]


def test_the_exported_names():
    assert set(wirerelay.__all__) == {
        *("convert_request", "convert_response", "convert_error", "open_stream"),
        *("converters", "parse_model_name", "stop_state"),
        *("Options", "Suffixes", "Model", "Result", "RequestState", "Stream", "Diagnostic", "Stop", "Usage"),
        *("ConversionError", "ConversionLossError", "MediaError", "PayloadError", "RouteError"),
        "UnconvertibleError",
    }
    assert all(hasattr(wirerelay, name) for name in wirerelay.__all__)


def test_converting_loads_no_network_library_and_prints_nothing():
    script = """
import sys, wirerelay
wirerelay.open_stream(source="chat", target="messages").feed(b"data: {broken\\n\\n")
print(sorted({"socket", "ssl", "asyncio", "aiohttp", "wireproof"} & set(sys.modules)))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == ("[]\n", "")


def test_a_result_says_which_way_it_went():
    result = convert_request(
        {**HELLO, "stream": True}, source="chat", target="gemini", model="gemini-2.5-pro"
    )
    assert (result.source, result.target, result.converter) == ("chat", "gemini", "chat-gemini")
    assert result.steps == (("chat", "gemini"),)
    assert result.quality in ("good", "fair")
    assert (result.model, result.stream) == ("gemini-2.5-pro", True)
    assert result.json == json.loads(result.body)


def test_a_reply_has_usage_and_says_whether_it_was_a_stream(source, target, sample, relay_stream):
    whole = convert_response(sample(source, "response"), source=source, target=target)
    streamed = relay_stream(sample(source, "stream"), source=source, target=target)[1].result
    assert (whole.from_stream, streamed.from_stream) == (False, True)
    for result in (whole, streamed):
        assert (result.usage.input, result.usage.cache_read, result.usage.output) == (100, 40, 30)
        assert (result.usage.format, result.stop.state) == (source, "awaiting_tools")
        assert result.converter == f"{source}-{target}"


@pytest.mark.parametrize("route", [{"converter": "chat-gemini-messages"}, {"via": ["gemini"]}])
def test_a_detour_is_discouraged_in_every_phase(route, sample, relay_stream):
    route = route if "converter" in route else {"source": "chat", "target": "messages", **route}
    sse, stream = relay_stream(sample("chat", "stream"), **route)
    request, response = convert_request(HELLO, **route), convert_response(sample("chat", "response"), **route)
    for result in (request, response, stream.result):
        assert result.steps == (("chat", "gemini"), ("gemini", "messages"))
        assert (result.converter, result.quality) == ("chat-gemini-messages", "discouraged")
    assert request.json == HELLO
    assert response.json["stop_reason"] == "tool_use"
    assert sse.endswith(b'data: {"type":"message_stop"}\n\n')


def test_a_reply_goes_back_the_way_its_request_came(sample):
    request = convert_request(HELLO, converter="chat-responses-messages")
    assert (
        convert_response(sample("messages", "response"), request=request).converter
        == "messages-responses-chat"
    )
    assert wirerelay.open_stream(request=request.state).result.converter == "messages-responses-chat"
    with pytest.raises(RouteError, match="went from chat to messages"):
        convert_response(sample("gemini", "response"), source="gemini", request=request)


def test_every_listed_converter_can_be_chosen(sample):
    assert len(wirerelay.converters()) == 36
    for name in wirerelay.converters():
        assert convert_response(sample(name.split("-")[0], "response"), converter=name).converter == name


@pytest.mark.parametrize(
    ("route", "message"),
    [
        ({"target": "messages"}, "give `source`"),
        ({"source": "chat"}, "give `target`"),
        ({"source": "openai", "target": "messages"}, "unknown format 'openai'"),
        ({"converter": "chat-claude"}, "unknown converter"),
        ({"converter": "chat-messages", "target": "gemini"}, "does not go"),
        ({"source": "chat", "target": "messages", "via": ["gemini"] * 4}, "at most 3"),
    ],
)
def test_a_route_that_cannot_be_taken_is_explained(route, message):
    with pytest.raises(RouteError, match=message):
        convert_request(HELLO, **route)


def test_a_typed_payload_needs_no_source_and_converts_as_its_bytes_do(source, target, model, sample):
    request = convert_request(sample(source, "request"), source=source, target=target, model=model)
    onward = {"target": "chat", "model": "gpt-5.1"}
    typed, raw = (
        convert_request(request.value, **onward),
        convert_request(request.body, source=target, **onward),
    )
    assert (typed.source, typed.json["messages"][0]) == (target, {"role": "system", "content": "Be brief."})
    assert target == "chat" or typed.json == raw.json

    response = convert_response(sample(source, "response"), source=source, target=target)
    typed = convert_response(response.value, target="gemini")
    assert typed.json == convert_response(response.body, source=target, target="gemini").json


def test_a_payload_of_another_kind_or_format_is_refused():
    typed = convert_request(HELLO, source="chat", target="messages").value
    assert typed.max_tokens == 9
    with pytest.raises(RouteError, match="of the messages format, not chat"):
        convert_request(typed, source="chat", target="gemini")
    with pytest.raises(RouteError, match="not int"):
        convert_request(7, source="chat", target="gemini")


def test_plain_objects_text_and_bytes_convert_alike_and_are_not_changed(source, target, model, sample):
    data = sample(source, "request")
    plain = json.loads(data)
    compact = json.dumps(plain, separators=(",", ":"))
    forms = (plain, compact, compact.encode(), bytearray(compact.encode()))
    results = [convert_request(form, source=source, target=target, model=model).json for form in forms]
    assert results == [results[0]] * 4
    assert plain == json.loads(data)


def test_the_same_format_passes_on_every_byte(source, sample, relay_stream):
    for phase, convert in (("request", convert_request), ("response", convert_response)):
        data = (
            sample(source, phase)
            .replace(b'": {"', b'": {"novel": {}, "', 1)
            .replace(b"{", b'{"new": 1.10,', 1)
        )
        result = convert(data, source=source, target=source)
        assert (result.body, result.diagnostics) == (data, [])
    data = b'event: novel\ndata: {"type": "novel"}\n\n' + sample(source, "stream")
    sse, stream = relay_stream(data, source=source, target=source)
    assert (sse, stream.diagnostics) == (data, [])


def test_another_model_in_the_same_format_changes_only_the_name():
    data = b'{"model":"a","messages":[{"role":"user","content":"Hi"}],"new":[1.10,100000000000000000000001,null]}'
    assert convert_request(data, converter="chat-chat", model="b").body == data.replace(b'"a"', b'"b"')
    cut = convert_request(data.replace(b"Hi", b"\\ud83d"), converter="chat-chat", model="b")
    assert json.loads(cut.body)["messages"][0]["content"] == "\ud83d"


def test_a_diagnostic_has_its_code_path_severity_and_formats():
    (found,) = convert_request(WARNED, source="chat", target="messages").diagnostics
    assert (found.code, found.path, found.severity) == ("setting_omitted", "$.seed", "warning")
    assert (found.source, found.target) == ("chat", "messages")
    assert "seed" in found.message


def test_paths_keep_the_callers_snake_case():
    audio = {"inline_data": {"mime_type": "audio/wav", "data": "AAAA"}}
    payload = {
        "contents": [{"parts": [{"text": "Hi"}, audio]}],
        "generation_config": {"max_output_tokens": 9, "presence_penalty": 1, "new_knob": 1},
    }
    assert set(
        places(
            convert_request(payload, converter="gemini-messages", model="claude-sonnet-4-5", options=ALLOW)
        )
    ) == {
        ("unsupported_media_type", "$.contents[0].parts[1]"),
        ("setting_omitted", "$.generation_config.presence_penalty"),
        ("field_omitted", "$.generation_config.new_knob"),
    }


def test_paths_count_the_unknown_items_before_them():
    parts = [{"type": "hologram"}, {"type": "text", "text": "Hi", "cache_control": {"type": "ephemeral"}}]
    payload = {**HELLO, "messages": [{"role": "user", "content": parts}], "odd key": 1}
    assert set(places(convert_request(payload, converter="messages-gemini", options=ALLOW))) == {
        ("content_omitted", "$.messages[0].content[0]"),
        ("cache_marker_omitted", "$.messages[0].content[1].cache_control"),
        ("field_omitted", '$["odd key"]'),
    }


def test_a_loss_late_in_a_detour_names_its_step():
    (found,) = convert_request(WARNED, converter="chat-gemini-messages").diagnostics
    assert (found.source, found.target, found.path) == ("gemini", "messages", "$.generationConfig.seed")


@pytest.mark.parametrize(
    ("policy", "converted", "refused"),
    [
        ("allow", [HELLO, WARNED, CHANGED], []),
        ("safe", [HELLO, WARNED], [CHANGED]),
        ("strict", [HELLO], [WARNED]),
    ],
)
def test_a_loss_policy_refuses_with_the_diagnostics(policy, converted, refused):
    options = Options(loss_policy=policy)
    for payload in converted:
        assert convert_request(payload, converter="chat-messages", options=options).json == HELLO
    for payload in refused:
        with pytest.raises(ConversionLossError, match=policy) as refusal:
            convert_request(payload, converter="chat-messages", options=options)
        assert refusal.value.diagnostics == convert_request(payload, converter="chat-messages").diagnostics


def test_replies_complete_under_the_strictest_policy(sample, relay_stream):
    route = {"converter": "chat-messages", "options": Options(loss_policy="strict")}
    odd = (b'"content"', b'"novel": 1, "content"')
    whole = convert_response(sample("chat", "response").replace(*odd), **route)
    assert places(whole) == [("field_omitted", "$.choices[0].message.novel")]
    sse, stream = relay_stream(sample("chat", "stream").replace(*odd), **route)
    assert places(stream) == [("field_omitted", "$[1].choices[0].delta.novel")]
    assert b"message_stop" in sse
