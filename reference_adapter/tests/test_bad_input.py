"""Whatever is wrong with a payload or an argument, the host gets a `ConversionError` and nothing else."""

import codecs
import json
from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st
from relay_internals import check_limits

import wirerelay
from wirerelay import ConversionError, Options, PayloadError, RequestState, Suffixes

LIMIT = 64 * 1024 * 1024
HELLO = {"model": "gpt-5.1", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
FORMATS = ("chat", "responses", "messages", "gemini", "interactions")
HOLE = "\0hole"
ODD_VALUES = [b"null", b"true", b"-1", b"1.5", b'""', b'"?"', b"[]", b"{}", b"[null]", b"[{}]", b'"\\ud83d"']
ODD_VALUES += [b"1e999", b"9" * 30, b"9" * 5000, b'"\xff"']


def convert(phase, payload, source, target):
    if phase == "request":
        options = wirerelay.Options(loss_policy="allow")
        return wirerelay.convert_request(
            payload, source=source, target=target, model="claude-sonnet-4-5", options=options
        )
    return wirerelay.convert_response(payload, source=source, target=target)


def with_holes(value):
    """Each value that has `HOLE` in one place, and is otherwise the same."""
    places = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for place, item in places:
        for changed in (HOLE, *with_holes(item)):
            copy = value.copy()
            copy[place] = changed
            yield copy


def fill(value, filling):
    return json.dumps(value).encode().replace(json.dumps(HOLE).encode(), filling)


def nested(levels):
    return b'{"a":' * levels + b"1" + b"}" * levels


@pytest.mark.parametrize("phase", ["request", "response"])
@pytest.mark.parametrize(
    "payload", [b"", b"{", b"[]", b"null", b'"text"', b"{} {}", b"\xff\xfe", b"<html>", b'{"model": NaN}']
)
def test_what_is_not_a_json_object_is_refused_at_the_root(source, phase, payload):
    for target in FORMATS:
        with pytest.raises(PayloadError) as refusal:
            convert(phase, payload, source, target)
        assert refusal.value.path == "$"


@pytest.mark.parametrize(
    ("source", "payload", "path"),
    [
        ("chat", {"messages": [{"role": "user", "content": 7}]}, "$.messages[0].content"),
        ("messages", {"messages": [], "max_tokens": "9"}, "$.max_tokens"),
        ("responses", {"input": [{"type": "novel"}, {"role": "user", "content": 7}]}, "$.input[1].content"),
        ("gemini", {"contents": [], "generation_config": {"top_k": []}}, "$.generation_config.top_k"),
        ("interactions", {"input": 7}, "$.input"),
    ],
)
def test_a_wrong_shape_is_refused_at_its_path_as_the_caller_wrote_it(source, payload, path, target):
    with pytest.raises(PayloadError) as refusal:
        convert("request", payload, source, target)
    assert refusal.value.path == path


@pytest.mark.parametrize("phase", ["request", "response"])
def test_an_odd_value_in_any_place_converts_to_json_or_is_refused_with_a_path(source, phase, sample):
    unexplained = []
    for place, holed in enumerate(with_holes(json.loads(sample(source, phase)))):
        for number, odd in enumerate(ODD_VALUES):
            payload = fill(holed, odd)
            try:
                result = convert(phase, payload, source, FORMATS[(place + number) % 5])
            except ConversionError as error:
                unexplained += [] if error.path else [payload]
            else:
                assert isinstance(json.loads(result.body.decode(), parse_int=str), dict)
    assert not unexplained


def test_an_odd_value_in_any_event_never_makes_a_stream_raise(source, sample, events_of, relay_stream):
    events = events_of(sample(source, "stream"))
    framed = [b"data: %b\n\n" % json.dumps(event).encode() for event in events]
    turn = 0
    for index, event in enumerate(events):
        before, after = b"".join(framed[:index]), b"".join(framed[index + 1 :])
        for holed in with_holes(event):
            for _ in range(4):
                turn += 1
                odd = b"data: %b\n\n" % fill(holed, ODD_VALUES[turn % len(ODD_VALUES)])
                sse, stream = relay_stream(before, odd, after, source=source, target=FORMATS[turn // 16 % 5])
                assert stream.result.target == source or events_of(sse)
                assert stream.stop is not None


def test_an_odd_value_in_an_error_still_gives_the_client_an_error(source, target, sample):
    for holed in with_holes(json.loads(sample(source, "error"))):
        for odd in ODD_VALUES:
            result = wirerelay.convert_error(fill(holed, odd), source=source, target=target)
            assert 400 <= result.status < 600
            assert "error" in json.loads(result.body, parse_int=str)


@pytest.mark.parametrize("phase", ["request", "response"])
def test_a_lone_surrogate_in_any_text_converts(source, target, phase, sample):
    payload = sample(source, phase)
    for word in (b"Oslo", b"brief", b"Snow", b"Yes", b"Rome", b"cities", b"first", b"weather", b"call_"):
        payload = payload.replace(word, word + b"\\ud83d")
    for form in (payload, json.loads(payload), json.dumps(json.loads(payload), ensure_ascii=False)):
        result = convert(phase, form, source, target)
        if source != target:
            assert "Rome\ufffd" in json.dumps(json.loads(result.body), ensure_ascii=False)
            assert "lone_surrogate_replaced" in {found.code for found in result.diagnostics}


def test_a_lone_surrogate_in_a_stream_converts(source, target, sample, relay_stream):
    damaged = sample(source, "stream").replace(b"first", b"first\\ud83d").replace(b"Rome", b"Rome\\udc00")
    sse, stream = relay_stream(damaged, source=source, target=target)
    assert stream.stop.state == "awaiting_tools"
    assert ("first\\ud83d" if source == target else "first\ufffd") in sse.decode()


def test_a_lone_surrogate_only_in_arguments_or_a_schema_converts(source, target, sample):
    for word in (b'"Oslo', b'"required": ["city'):
        payload = sample(source, "request").replace(word, word + b"\\ud83d")
        assert b"weather" in convert("request", payload, source, target).body


@pytest.mark.parametrize("phase", ["request", "response"])
def test_a_bom_and_crlf_change_nothing(source, target, phase, sample):
    clean = convert(phase, sample(source, phase), source, target)
    saved = convert(phase, codecs.BOM_UTF8 + sample(source, phase).replace(b"\n", b"\r\n"), source, target)
    assert json.loads(saved.body.decode()).keys() == clean.json.keys()
    assert saved.diagnostics == clean.diagnostics
    assert phase == "response" or saved.json == clean.json


@pytest.mark.parametrize("phase", ["request", "response"])
def test_a_payload_past_64_mib_is_refused(phase):
    with pytest.raises(PayloadError, match="64 MiB"):
        convert(phase, bytes(LIMIT + 1), "chat", "messages")


@pytest.mark.parametrize("opening", [b"data: ", b'[{"text": "'])
def test_an_event_past_64_mib_fails_the_stream(opening, relay_stream):
    sse, stream = relay_stream(opening, *[b"x" * (LIMIT // 2)] * 3, source="gemini", target="chat")
    assert b"64 MiB" in sse
    assert stream.stop.state == "failed"


def test_128_levels_convert_and_129_are_refused(target):
    payload = {**HELLO, "tools": [{"name": "f", "input_schema": HOLE}]}
    assert convert("request", fill(payload, nested(125)), "messages", target).body
    for levels in (126, 100_000):
        with pytest.raises(PayloadError, match="128 levels"):
            convert("request", fill(payload, nested(levels)), "messages", target)


def test_brackets_in_text_are_not_nesting():
    payload = {**HELLO, "messages": [{"role": "user", "content": "[{" * 300}]}
    assert convert("request", payload, "chat", "messages").json["messages"] == payload["messages"]


@pytest.mark.parametrize("target", ["messages", "gemini", "interactions"])
@pytest.mark.parametrize(
    "arguments", [nested(200), nested(100_000), b'{"a": NaN}', b'{"a": 1', b"[1]"], ids=lambda text: len(text)
)
def test_arguments_that_are_no_usable_object_are_replaced_and_reported(arguments, target, sample):
    reply = json.loads(sample("chat", "response"))
    reply["choices"][0]["message"]["tool_calls"][0]["function"]["arguments"] = arguments.decode()
    result = convert("response", reply, "chat", target)
    assert "tool_arguments_replaced" in {found.code for found in result.diagnostics}
    assert b"Rome" in result.body


def test_a_schema_that_refers_to_itself_converts(target):
    schema = {
        "type": "object",
        "properties": {"a": {"$ref": "#/$defs/a"}},
        "$defs": {"a": {"$ref": "#/$defs/a"}},
    }
    payload = {**HELLO, "tools": [{"name": "walk", "strict": True, "input_schema": schema}]}
    assert b"walk" in convert("request", payload, "messages", target).body


def test_plain_objects_that_are_not_json_are_refused():
    circular = {}
    circular["self"] = circular
    for value in (object(), circular, {(1, 2): 3}):
        with pytest.raises(PayloadError):
            convert("request", {**HELLO, "metadata": value}, "chat", "messages")


@pytest.mark.parametrize(
    "wrong",
    [
        {"source": 7},
        {"source": ["chat"]},
        {"target": b"chat"},
        {"via": 7},
        {"via": [["chat"]]},
        {"converter": 7},
        {"model": 7},
        {"model": "gpt-\ud83d"},
        {"options": {"loss_policy": "safe"}},
    ],
    ids=ascii,
)
def test_a_wrong_argument_to_a_request_is_refused(wrong):
    with pytest.raises(ConversionError):
        wirerelay.convert_request(HELLO, **{"source": "chat", "target": "messages", **wrong})


@pytest.mark.parametrize(
    "wrong", [{"request": b"{}"}, {"request": RequestState(())}, {"options": "safe"}], ids=str
)
def test_a_wrong_argument_to_a_reply_is_refused(wrong, sample):
    with pytest.raises(ConversionError):
        wirerelay.convert_response(sample("chat", "response"), source="chat", target="messages", **wrong)
    with pytest.raises(ConversionError):
        wirerelay.open_stream(source="chat", target="messages", **wrong)


@pytest.mark.parametrize("piece", [7, None, {}])
def test_a_stream_is_fed_bytes(piece):
    with pytest.raises(ConversionError):
        wirerelay.open_stream(source="chat", target="messages").feed(piece)


def test_a_status_is_a_number():
    with pytest.raises(ConversionError):
        wirerelay.convert_error(b"{}", source="chat", target="messages", status="429")


@pytest.mark.parametrize(
    "fields",
    [
        {"loss_policy": "lax"},
        {"chat_dialect": "open-router"},
        {"claude_max_tokens": "4096"},
        {"claude_max_tokens": -1},
        {"gemini_image_models": "gemini-*"},
        {"gemini_safety": ["OFF"]},
        {"models": {"mine": 7}},
        {"suffixes": True},
        {"resolve_media": "https://example.com"},
        {"reply_id": 7},
        {"reply_model": "\ud83d"},
        {"anthropic_version": None},
    ],
    ids=ascii,
)
def test_a_wrong_option_is_refused_by_name_when_it_is_set(fields):
    with pytest.raises(ConversionError, match=next(iter(fields))):
        Options(**fields)
    with pytest.raises(ConversionError, match=next(iter(fields))):
        Options.from_fields(fields)


@pytest.mark.parametrize(
    "fields", [{"budget_share": 1}, {"budget_share": "half"}, {"keep_effort": "gemini-*"}]
)
def test_a_wrong_suffix_option_is_refused_by_name(fields):
    with pytest.raises(ConversionError, match=next(iter(fields))):
        Suffixes(**fields)


@pytest.mark.parametrize(
    "stored",
    [
        b"",
        b"{}",
        b'{"steps": [], "version": 2}',
        b'{"steps": [{"model": "\xff"}]}',
        "\ud83d",
        None,
        nested(9999),
    ],
    ids=lambda stored: ascii(stored)[:30],
)
def test_what_is_not_a_stored_state_is_refused(stored):
    with pytest.raises(PayloadError):
        RequestState.from_json(stored)


@pytest.mark.parametrize("level", ['["]",', r'["\"]",', r'["\\","]}",', '["[",'])
def test_brackets_in_strings_do_not_hide_nesting(level):
    def request(depth):
        return '{"model": "m", "messages": [], "x": ' + level * depth + "0" + "]" * depth + "}"

    assert wirerelay.convert_request(request(127), source="chat", target="chat").body
    for depth in (128, 900):
        with pytest.raises(wirerelay.PayloadError, match="nested deeper"):
            wirerelay.convert_request(request(depth), source="chat", target="chat")


def test_a_small_event_is_held_to_the_nesting_limit_too(relay_stream):
    event = b'data: {"choices": [], "x": ' + b"[" * 200 + b"]" * 200 + b"}\n\n"
    _, stream = relay_stream(event, source="chat", target="messages")
    assert "nested deeper" in stream.diagnostics[0].message


@given(st.lists(st.text('[]{}"\\/nu\n\x01é', max_size=6), min_size=1, max_size=5), st.integers(120, 136))
def test_the_nesting_limit_is_exact_whatever_strings_hold(texts, depth):
    value = "x" * 5000
    for level in range(depth):
        text = texts[level % len(texts)]
        value = [text, value, text] if level % 2 else {text: value}
    with pytest.raises(wirerelay.PayloadError) if depth > 128 else nullcontext():
        check_limits(json.dumps(value).encode())


TOOL_USE = {"type": "tool_use", "id": "c", "name": "f"}


def objects(depth):
    return {"a": objects(depth - 1)} if depth > 1 else {"text": "]}"}


@pytest.mark.parametrize(
    ("source", "above", "holding"),
    [
        ("chat", 1, lambda deep: {"messages": [], "metadata": deep}),
        ("chat", 1, lambda deep: {"messages": [], "unknown": deep}),
        ("chat", 3, lambda deep: {"messages": [], "functions": [{"name": "f", "parameters": deep}]}),
        ("messages", 3, lambda deep: {"messages": [], "tools": [{"name": "f", "cache_control": deep}]}),
        (
            "messages",
            5,
            lambda deep: {"messages": [{"role": "user", "content": [TOOL_USE | {"input": deep}]}]},
        ),
        ("responses", 3, lambda deep: {"input": [{"type": "unknown", "field": deep}]}),
        ("gemini", 5, lambda deep: {"contents": [{"parts": [{"toolResponse": deep}]}]}),
        ("interactions", 3, lambda deep: {"input": [{"type": "function_result", "result": deep}]}),
    ],
)
def test_a_long_request_is_held_to_the_exact_nesting_limit_in_every_kind_of_field(source, above, holding):
    def convert(depth):
        request = holding(objects(depth - above)) | {"model": "m" * 5000}
        return wirerelay.convert_request(request, source=source, target=source)

    assert convert(128).body
    with pytest.raises(wirerelay.PayloadError, match="nested deeper"):
        convert(129)


ANSWER = {"type": "text", "text": "Mild."}
STRAY_RESULT = {"type": "tool_result", "tool_use_id": "toolu_1", "content": "Snow."}


@pytest.mark.parametrize("target", ["chat", "responses", "gemini", "interactions", "converse"])
@pytest.mark.parametrize(
    ("odd", "path"), [({"content": [ANSWER, STRAY_RESULT]}, "$.content[1]"), ({"usage": []}, "$.usage")]
)
def test_an_odd_part_of_a_reply_is_declared_and_does_not_cost_the_answer(target, odd, path):
    reply = {"id": "msg_1", "model": "m", "role": "assistant", "content": [ANSWER], "stop_reason": "end_turn"}
    result = wirerelay.convert_response(reply | odd, source="messages", target=target)
    assert b"Mild." in result.body
    assert b"Snow." not in result.body
    assert path in [diagnostic.path for diagnostic in result.diagnostics]
