"""Streams: framing, timing, endings, options and memory."""

import codecs
import json
import logging
import re
import tracemalloc

import pytest

from wirerelay import Options, convert_request, convert_response, open_stream

FRAMINGS = {
    "crlf": lambda sse: sse.replace(b"\n", b"\r\n"),
    "cr": lambda sse: sse.replace(b"\n", b"\r"),
    "bom": lambda sse: codecs.BOM_UTF8 + sse,
    "no space": lambda sse: sse.replace(b"data: ", b"data:"),
    "comments": lambda sse: sse.replace(b"data: ", b": wait\nid: 1\nretry: 5\ndata: "),
    "no names": lambda sse: re.sub(rb"event: .*\n", b"", sse),
    "several data lines": lambda sse: sse.replace(b'data: {"', b'data: {\ndata: "'),
    "no last blank line": bytes.rstrip,
}


@pytest.fixture(autouse=True)
def _still_clock(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1760000000.0)


def each_byte(data):
    return [data[at : at + 1] for at in range(len(data))]


def each_event(sse):
    return [event + b"\n\n" for event in sse.split(b"\n\n") if event]


def test_byte_by_byte_gives_what_the_whole_does(source, target, sample, relay_stream):
    sse, route = sample(source, "stream"), {"source": source, "target": target}
    assert relay_stream(*each_byte(sse), **route)[0] == relay_stream(sse, **route)[0]


@pytest.mark.parametrize("framing", FRAMINGS)
def test_every_framing_gives_the_same_events(source, framing, sample, relay_stream):
    route = {"source": source, "target": "chat" if source != "chat" else "messages"}
    expected, framed = (
        relay_stream(sample(source, "stream"), **route)[0],
        FRAMINGS[framing](sample(source, "stream")),
    )
    assert relay_stream(framed, **route)[0] == expected
    assert relay_stream(*each_byte(framed), **route)[0] == expected


def test_geminis_json_array_is_read_too(target, sample, relay_stream, events_of):
    sse = sample("gemini", "stream").replace(b"first.", rb"} \" \\")
    array = b"[%b]" % b",\r\n".join(event.removeprefix(b"data: ") for event in each_event(sse))
    route = {"source": "gemini", "target": target}
    expected = events_of(relay_stream(sse, **route)[0])
    assert events_of(relay_stream(array, **route)[0]) == expected
    assert events_of(relay_stream(*each_byte(array), **route)[0]) == expected


def test_each_delta_leaves_with_the_event_that_brought_it(source, target, sample):
    stream, waiting = open_stream(source=source, target=target), ["Two cities.", "Köln ☀ ", "first."]
    for event in each_event(sample(source, "stream")):
        sent = stream.feed(event).decode()
        if waiting and waiting[0] in event.decode():
            assert waiting.pop(0) in sent
    assert waiting == []


def test_plain_events_in_give_plain_events_out(source, target, sample, relay_stream, events_of):
    sse, route = sample(source, "stream").replace(b'": ', b'":'), {"source": source, "target": target}
    stream = open_stream(**route)
    sent = [out for event in events_of(sse) for out in stream.feed_event(event)] + stream.finish_events()
    assert sent == events_of(relay_stream(sse, **route)[0])


def test_typed_events_in_give_typed_events_out(target, sample, events_of):
    there, back = open_stream(source="gemini", target=target), open_stream(source=target, target="gemini")
    typed = [
        convert_response(chunk, converter="gemini-gemini").value
        for chunk in events_of(sample("gemini", "stream"))
    ]
    for stream in (there, back):
        typed = [out for event in typed for out in stream.feed_event(event)] + stream.finish_events()
        assert not any(isinstance(event, dict) for event in typed)
    parts = [part for chunk in typed for part in chunk.candidates[0].content.parts]
    assert "".join(part.text or "" for part in parts if not part.thought) == "Köln ☀ first."
    assert (back.stop.state, back.usage.output) == ("awaiting_tools", 30)


def test_a_stream_that_is_cut_anywhere_before_its_stop_ends_in_a_failure(
    source, target, sample, relay_stream
):
    sse = sample(source, "stream")
    for length in range(0, sse.rindex(b"Rome"), 331):
        sent, stream = relay_stream(sse[:length], source=source, target=target)
        assert stream.stop.state == "failed"
        assert "stream_cut" in {found.code for found in stream.diagnostics}
        assert b"ended before the reply was complete" in sent


def test_fail_sends_the_targets_error_and_nothing_follows(source, target, sample, relay_stream):
    stream = open_stream(source=source, target=target)
    sent = stream.feed(b"".join(each_event(sample(source, "stream"))[:3]))
    sent += stream.fail('Reset\n\ndata: "x" \ud83d', status=503)
    assert (stream.feed(sample(source, "stream")), stream.finish(), stream.fail()) == (b"", b"", b"")
    assert rb"Reset\n\ndata: \"x\"" in sent
    as_read = relay_stream(sent, source=target, target=target)[1]
    assert (as_read.stop.state, as_read.diagnostics) == ("failed", [])


def test_a_failure_in_the_same_format_continues_the_responses_stream(sample, events_of):
    stream = open_stream(converter="responses-responses")
    events = events_of(stream.feed(b"".join(each_event(sample("responses", "stream"))[:3])) + stream.fail())
    assert [event["sequence_number"] for event in events] == list(range(len(events)))
    assert [event["type"] for event in events].count("response.created") == 1
    assert {event["response"]["id"] for event in events if "response" in event} == {"resp_1"}


def test_nothing_follows_finish(source, target, sample, relay_stream):
    stream = relay_stream(sample(source, "stream"), source=source, target=target)[1]
    assert (stream.feed(sample(source, "stream")), stream.finish(), stream.fail()) == (b"", b"", b"")
    assert stream.stop.state == "awaiting_tools"


def test_the_host_chooses_the_id_and_the_model(source, target, sample, relay_stream):
    route = {
        "source": source,
        "target": target,
        "options": Options(reply_id="own-id", reply_model="own-model"),
    }
    whole = convert_response(sample(source, "response"), **route).body
    for sent in (whole, relay_stream(sample(source, "stream"), **route)[0]):
        assert set(re.findall(rb'"model(?:Version)?": ?"([^"]*)"', sent)) == {b"own-model"}
        assert b'"own-id"' in sent


@pytest.mark.parametrize(
    ("asked", "option", "sent"),
    [(True, None, True), (False, None, False), (False, True, True), (True, False, False)],
)
def test_a_chat_client_gets_usage_as_it_asked_unless_the_host_says(asked, option, sent, sample, relay_stream):
    payload = {
        **json.loads(sample("chat", "request")),
        "stream": True,
        "stream_options": {"include_usage": asked},
    }
    request = convert_request(payload, converter="chat-gemini")
    sse, stream = relay_stream(
        sample("gemini", "stream"), request=request, options=Options(include_usage=option)
    )
    assert (b"total_tokens" in sse, stream.usage.total) == (sent, 130)


@pytest.mark.parametrize("numbered", [True, False])
def test_sequence_numbers_are_an_option(numbered, sample, relay_stream, events_of):
    options = Options(sequence_numbers=numbered)
    events = events_of(relay_stream(sample("chat", "stream"), converter="chat-responses", options=options)[0])
    assert [event.get("sequence_number") for event in events] == [
        n if numbered else None for n in range(len(events))
    ]


def test_diagnostics_can_be_read_mid_stream_also_those_without_an_event(sample, caplog):
    first, *rest = each_event(sample("messages", "stream"))
    stream = open_stream(converter="messages-chat")
    stream.feed(first)
    assert stream.feed(b'data: {"type": "novel"}\n\n' * 2) == b""
    assert (stream.usage.input, stream.stop) == (100, None)
    with caplog.at_level(logging.WARNING, "wirerelay"):
        assert b"cannot be read" in stream.feed(b"data: {broken\n\n")
    found = [(found.code, found.path) for found in stream.diagnostics]
    assert found == [("event_omitted", "$[1]"), ("event_unreadable", "$[3]")]
    assert "event 3 of a messages stream cannot be read" in caplog.text
    assert stream.feed(b"".join(rest)) + stream.finish() == b""


@pytest.mark.parametrize("word", [b"first.", b"Two cities."])
def test_memory_does_not_grow_with_the_stream(source, target, word, sample):
    repeats_text = target == "responses" != source
    is_carried = target == "gemini" and source in ("chat", "messages")  # on the next call, with its signature
    repeats_thought = (target == "chat" != source or is_carried) and word == b"Two cities."
    events = each_event(sample(source, "stream"))
    at = next(index for index, event in enumerate(events) if word in event)
    delta, stream = events[at].replace(word, b"x" * 500), open_stream(source=source, target=target)
    stream.feed(b"".join(events[:at]) + delta)
    tracemalloc.start()
    for _ in range(400):
        stream.feed(delta)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < (500_000 if repeats_text or repeats_thought else 20_000)


def test_a_whole_reply_in_place_of_a_stream_is_converted_or_fails(source, sample, relay_stream):
    sse, stream = relay_stream(sample(source, "response"), source=source, target="responses")
    assert b"first." in sse or stream.stop.state == "failed"


def test_a_host_that_passes_events_can_fail_the_stream():
    (event,) = open_stream(converter="chat-messages").fail_events("Reset.", status=429)
    assert event == {"type": "error", "error": {"type": "rate_limit_error", "message": "Reset."}}


@pytest.mark.parametrize(
    "choices",
    [
        [{"delta": {"refusal": "No."}}, {"delta": {"audio": {"id": "audio_1", "expires_at": 5}}}],
        [{"delta": {"content": "Well."}, "finish_reason": "stop"}, {"delta": {"refusal": "No."}}],
    ],
    ids=["ended by its audio", "after the finish reason"],
)
@pytest.mark.parametrize(
    ("target", "ending"),
    [("messages", b'"stop_reason":"refusal"'), ("converse", b'"stopReason":"content_filtered"')],
)
def test_a_refusal_never_ends_as_a_plain_answer(choices, target, ending):
    events = [json.dumps({"choices": [{"index": 0, **choice}]}) for choice in choices]
    stream = open_stream(source="chat", target=target)
    sent = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
    assert ending in stream.feed(sent.encode()) + stream.finish()
