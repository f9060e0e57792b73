"""Payloads are parsed alike in every legal framing, within limits, and no shape makes the judge raise."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from internals import (
    FORMATS,
    MAX_DEPTH,
    PHASES,
    VERDICTS,
    Payload,
    ServerSentEvents,
    Unreadable,
    compare,
    judge_refusal,
    paths,
)

STREAM = 'event: a\ndata: {"text": "one\u2028two"}\n\n: keep-alive\n\ndata: [DONE]\n\n'


@pytest.mark.parametrize(
    "framed",
    [
        STREAM,
        STREAM.replace("\n", "\r\n"),
        STREAM.replace("\n", "\r"),
        STREAM.replace("a: ", "a:"),
        f"\ufeff{STREAM}",
    ],
    ids=["LF", "CRLF", "CR", "no space", "BOM"],
)
def test_every_legal_framing_gives_the_same_events(framed):
    events = ServerSentEvents().events(framed.encode())
    assert [(event.name, event.data) for event in events] == [
        ("a", {"text": "one\u2028two"}),
        (None, "[DONE]"),
    ]


def test_a_lone_surrogate_reads_as_the_replacement_character():
    assert Payload(b'{"text": "\\ud83d"}').json == Payload({"text": "\ud83d"}).json == {"text": "\ufffd"}


@pytest.mark.parametrize("depth", [MAX_DEPTH + 2, 100_000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(Unreadable, match="nested deeper"):
        _ = Payload("[" * depth + "]" * depth).json


@given(st.lists(st.integers(0, 99) | st.text('ab$_-. /[]"\\', min_size=1)).map(tuple))
def test_a_shown_path_parses_back(path):
    assert paths.parse(paths.show(path)) == path


def _places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _places(value[key], (*path, key))


def _replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = _replaced(value[path[0]], path[1:], new)
    return copy


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_no_damage_to_a_real_payload_makes_the_judge_raise(traffic, data):
    """An adapter may put anything anywhere. That is a verdict on it, and never an error of ours."""
    format, target = data.draw(st.sampled_from(list(FORMATS))), data.draw(st.sampled_from(list(FORMATS)))
    exchange = traffic(format)[data.draw(st.integers(0, len(traffic(format)) - 1))]
    phase = data.draw(st.sampled_from(PHASES[:2]))
    payload = exchange["request"] if phase == "request" else exchange.get("response")
    if phase == "response" and exchange["stream"]:
        phase, payload = "stream", ServerSentEvents().data(exchange["sse"])
    payload = payload if isinstance(payload, list if phase == "stream" else dict) else {}
    places = list(_places(payload))[1:] or [("model",)]
    place = places[data.draw(st.integers(0, len(places) - 1))]
    junk = data.draw(st.sampled_from([None, 1, True, "x", [], {}, [1], [[]], [{}], {"a": []}, ["x"], -1.5]))
    damaged = _replaced(payload or {"model": 0}, place, junk)
    route = {"source": format, "phase": phase, "check_output": False, "diagnostics": [paths.show(place)]}
    assert compare(payload, json.dumps(damaged), target=format, **route).verdict in VERDICTS
    assert compare(damaged, payload, target=target, **route).verdict in VERDICTS
    assert judge_refusal(damaged, source=format, target=target, phase=phase).verdict in VERDICTS
