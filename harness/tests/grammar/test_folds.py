"""A stream folds into what its server meant."""

import pytest
from internals import fold, framing, load_cases

from wireproof import compare, lint


def chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}


END = (chunk({}, "tool_calls"), "[DONE]")


def call_stream(*functions, end=END):
    first, *rest = ({"index": 0, "function": function} for function in functions)
    opening = {"role": "assistant", "tool_calls": [first | {"id": "call_1", "type": "function"}]}
    return [chunk(opening), *(chunk({"tool_calls": [call]}) for call in rest), *end]


def with_arguments(*fragments, **more):
    return call_stream({"name": "f"}, *({"arguments": fragment} for fragment in fragments), **more)


def choice_of(stream):
    return fold(stream, format="chat")["choices"][0]


def function_of(stream):
    (call,) = choice_of(stream)["message"]["tool_calls"]
    assert call.keys() == {"id", "type", "function"}
    return call["function"]


@pytest.mark.parametrize("names", [("get_", "weather"), ("get_weather",) * 3, ("get_weather", "")])
def test_a_name_in_fragments_or_repeated_is_one_name(names):
    assert function_of(call_stream(*({"name": name} for name in names)))["name"] == "get_weather"


@pytest.mark.parametrize(
    "fragments", [('{"city"', '{"city":"Os', '{"city":"Oslo"}'), ('{"city":', '"Oslo"}', '{"city":"Oslo"}')]
)
def test_restated_arguments_are_read_once_and_are_invalid_as_an_output(fragments):
    stream = with_arguments(*fragments)
    assert function_of(stream)["arguments"] == '{"city":"Oslo"}'
    assert [found.rule for found in lint(stream, format="chat", phase="stream") if found.level == "must"] == [
        "chat.stream.arguments-restated"
    ]
    plain = with_arguments('{"city":"Oslo"}')
    assert compare(plain, stream, source="chat", target="chat", phase="stream").verdict == "invalid"


@pytest.mark.parametrize("fragments", [('{"a":', '{"a":1}', "}"), ('{"a":', '{"a":1')])
def test_fragments_that_only_begin_alike_are_joined(fragments):
    assert function_of(with_arguments(*fragments))["arguments"] == "".join(fragments)


@pytest.mark.parametrize(
    ("arguments", "end", "reason"),
    [("{}", ["[DONE]"], "tool_calls"), ("{}", [], None), ("{", ["[DONE]"], None)],
)
def test_only_a_whole_call_and_done_imply_the_finish_reason(arguments, end, reason):
    assert choice_of(with_arguments(arguments, end=end)).get("finish_reason") == reason


@pytest.mark.parametrize("case", load_cases(globs=["streaming/split-surrogate-*"]), ids=lambda case: case.id)
def test_a_surrogate_pair_split_over_deltas_is_one_character(case):
    for format, events in case.stream.items():
        for stream in (events, framing.as_sent(events, format, "stream")):
            folded = str(fold(stream, format=format))
            assert "\U0001f600" in folded, format
            assert "\ufffd" not in folded, format


def test_halves_of_different_strings_are_not_joined():
    message = choice_of([chunk({"content": "a\ud83d"}), chunk({"refusal": "\ude00b"})])["message"]
    assert (message["content"], message["refusal"]) == ("a\ufffd", "\ufffdb")


def test_gemini_joins_the_pieces_of_a_call_and_keeps_the_next_call_apart():
    def piece(path, **value):
        return {"functionCall": {"willContinue": True, "partialArgs": [{"jsonPath": path, **value}]}}

    parts = [
        {"functionCall": {"name": "find", "willContinue": True}, "thoughtSignature": "c2ln"},
        piece("$.place['a b']", stringValue="Os"),
        piece("$.place['a b']", stringValue="lo"),
        piece("$.days[0].n", numberValue=0),
        piece("$.note", nullValue="NULL_VALUE"),
        {"functionCall": {}},
        {"functionCall": {"name": "clear", "args": {}}},
    ]
    events = [{"candidates": [{"content": {"parts": [part]}}]} for part in parts]
    arguments = {"place": {"a b": "Oslo"}, "days": [{"n": 0}], "note": None}
    assert fold(events, format="gemini")["candidates"][0]["content"]["parts"] == [
        {"functionCall": {"name": "find", "args": arguments}, "thoughtSignature": "c2ln"},
        parts[-1],
    ]
