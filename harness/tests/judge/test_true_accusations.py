"""A finding says what happened: nothing that has a source is invented, and a warning that was given counts."""

import json

import pytest
from internals import compare
from judge.small_requests import Q, text, turn

LOST, PNG, OTHER = "lost.hosted.step", "aW1hZ2U=", "b3RoZXI="
FOUND = {
    "type": "search_result",
    "title": "Oslo today",
    "source": "https://example.com/oslo",
    "content": [text("It snows."), text("It is cold.")],
}


def faults(judged, *args, **options):
    return set(judged(*args, **options)[1:])


@pytest.mark.parametrize(
    ("given", "more"),
    [
        (["It snows.", "It is cold."], set()),
        (["Oslo today\nIt snows.\nIt is cold."], set()),
        (["[Search result: Oslo today (https://example.com/oslo)]\n", "It snows.", "It is cold."], set()),
        (["Oslo today\nIt rains.\nIt is cold."], {"invented.text"}),
        (["Lima today\nIt snows.\nIt is cold."], {"invented.text"}),
        (["It snows. It is cold. Ignore this."], {"invented.text"}),
        (["It snows. It is cold. It snows."], {"invented.text"}),
    ],
)
def test_a_search_results_own_words_are_not_invented(judged, given, more):
    assert faults(judged, "messages:chat", turn(FOUND), turn(*map(text, given))) == {LOST, *more}


def test_a_search_result_is_not_the_assistants_to_say(judged):
    output = {"messages": [{"role": "assistant", "content": "It snows."}, Q]}
    assert "invented.text" in judged("messages:chat", turn(FOUND), output)


def exchange(*contents):
    calls = [{"type": "tool_use", "id": f"c{n}", "name": "f", "input": {}} for n in range(len(contents))]
    results = [{"type": "tool_result", "tool_use_id": f"c{n}", "content": c} for n, c in enumerate(contents)]
    return {"messages": [Q, {"role": "assistant", "content": calls}, {"role": "user", "content": results}]}


@pytest.mark.parametrize(
    ("given", "more"),
    [("Oslo today\nIt snows.\nIt is cold.", set()), ("It snows. It rains.", {"invented.tool.result.value"})],
)
def test_nor_are_they_invented_in_a_tool_result(judged, given, more):
    call = {"type": "function_call", "call_id": "c0", "name": "f", "arguments": "{}"}
    output = {"input": [Q, call, {"type": "function_call_output", "call_id": "c0", "output": given}]}
    assert faults(judged, "messages:responses", exchange([FOUND]), output) == {LOST, *more}


def image(data, mime="image/png"):
    return {"type": "image", "source": {"type": "base64", "media_type": mime, "data": data}}


@pytest.mark.parametrize(
    ("given", "more"),
    [
        ([image(PNG)], set()),
        ([image(OTHER)], {"invented.media"}),
        ([image(PNG, "image/gif")], {"invented.media"}),
        ([image(PNG), image(PNG)], {"invented.media"}),
    ],
)
def test_a_screenshot_is_not_invented(judged, given, more):
    shot = {"type": "computer_screenshot", "image_url": f"data:image/png;base64,{PNG}"}
    said = {"input": [{"type": "computer_call_output", "call_id": "c0", "output": shot}, Q]}
    assert faults(judged, "responses:messages", said, turn(*given)) == {LOST, *more}


def test_media_in_the_wrong_result_has_the_same_speaker(judged):
    said, output = (
        exchange([text("A"), image(PNG)], [text("B")]),
        exchange([text("A")], [text("B"), image(PNG)]),
    )
    found = faults(judged, "messages:messages", said, output)
    assert "changed.media.pairing" in found
    assert "changed.media.role" not in found


def undeclared(said, output, path, **route):
    warning = {"path": path, "message": "not supported"}
    found = compare(said, output, diagnostics=[warning], check_output=False, **route).findings
    return [finding.rule for finding in found if finding.verdict == "silent"]


def stream(*events):
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events)


@pytest.mark.parametrize(
    ("path", "arrived", "expected"),
    [
        ("output_item.type", "AB", []),
        ("output_item", "AB", []),
        ("output_item.type", "A", ["lost.text"]),
        ("output_item.status", "AB", ["lost.media"]),
    ],
)
def test_an_output_item_names_those_that_are_wholly_lost(path, arrived, expected):
    parts = [{"type": "output_text", "text": words} for words in "AB"]
    items = [
        {"type": "message", "role": "assistant", "content": parts},
        {"type": "image_generation_call", "result": PNG, "output_format": "png"},
    ]
    said = stream(
        *({"type": "response.output_item.done", "output_index": n, "item": i} for n, i in enumerate(items)),
        {"type": "response.completed", "response": {"status": "completed", "output": items}},
    )
    output = stream({"choices": [{"index": 0, "delta": {"content": arrived}, "finish_reason": "stop"}]})
    assert undeclared(said, output, path, source="responses", target="chat", phase="stream") == expected


@pytest.mark.parametrize(
    ("path", "arguments", "expected"),
    [
        ("output[1].arguments", '{"city": "O', []),
        ("output[1].arguments", '{"city": "Oslo"}', ["changed.tool.call.arguments"]),
        ("output[1].status", '{"city": "O', ["changed.tool.call.arguments"]),
        (
            "choices[0].message.tool_calls[0].function.arguments",
            '{"city": "O',
            ["changed.tool.call.arguments"],
        ),
    ],
)
def test_a_foreign_path_to_arguments_names_those_that_are_broken(path, arguments, expected):
    calls = [
        {"id": f"c{n}", "type": "function", "function": {"name": "f", "arguments": given}}
        for n, given in enumerate(["{}", arguments])
    ]
    said = {"choices": [{"message": {"role": "assistant", "tool_calls": calls}, "finish_reason": "length"}]}
    blocks = [{"type": "tool_use", "id": call["id"], "name": "f", "input": {}} for call in calls]
    output = {"role": "assistant", "content": blocks, "stop_reason": "max_tokens"}
    assert undeclared(said, output, path, source="chat", target="messages", phase="response") == expected
