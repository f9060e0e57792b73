"""A long payload is pruned only where it must be, and converts as a short one does."""

import json

import pytest

from wirerelay import PayloadError, convert_request

LONG = "word " * 2000
CONVERSATIONS = {"chat": "messages", "messages": "messages", "responses": "input"}


def converted(source, text, turn=None, **fields):
    turns = [{"role": "user", "content": text}, *([turn] if turn else [])]
    body = {"first": 1, "model": "m", CONVERSATIONS[source]: turns, **fields, "last": [2]}
    result = convert_request(json.dumps(body), source=source, target="gemini")
    return result.body.replace(text.encode(), b""), result.diagnostics


@pytest.mark.parametrize("source", CONVERSATIONS)
@pytest.mark.parametrize(
    "turn",
    [None, {"role": "user", "content": "Go on", "mood": "calm"}, {"role": "user", "content": "half \ud83d"}],
)
def test_length_changes_neither_the_body_nor_the_diagnostics(source, turn):
    body, diagnostics = converted(source, LONG, turn)
    assert (body, diagnostics) == converted(source, "Hello", turn)
    assert {"$.first", "$.last"} <= {found.path for found in diagnostics}


def test_a_client_tools_call_is_rewritten_though_its_item_parses():
    call = {"type": "shell_call", "call_id": "call_1"}
    body, diagnostics = converted("responses", LONG, call)
    assert (body, diagnostics) == converted("responses", "Hello", call)
    assert "tool_as_function" in {found.code for found in diagnostics}


def test_a_list_that_is_spared_is_still_held_to_the_depth_limit():
    schema = json.loads('{"a":' * 200 + "1" + "}" * 200)
    with pytest.raises(PayloadError, match="nested deeper"):
        converted("messages", LONG, tools=[{"name": "deep", "input_schema": schema}])
