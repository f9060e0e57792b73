"""An unknown field sends a request down the slow road of parsing, which must lead to the same place."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wirerelay import Options, convert_request

ASK = {"role": "user", "content": "Hi"}
CALL = {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"}
AGENT = {"type": "agent_message", "content": [{"type": "input_text", "text": "Tests pass."}]}
ARGUMENTS = r'{"n": 1.10, "big": 1e400, "s": "K\u00f6ln \/"}'
REQUESTS = [
    *(
        (path.name.partition(".")[0], path.read_text("utf-8"))
        for path in sorted(Path(__file__).parent.glob("samples/*.request.*"))
    ),
    ("responses", json.dumps({"input": [ASK, AGENT]})),
    (
        "responses",
        json.dumps(
            {"input": [ASK, CALL, {"type": "apply_patch_call_output", "call_id": "c", "output": "ok"}]}
        ),
    ),
    (
        "gemini",
        '{"contents": [{"role": "model", "parts": [{"functionCall": {"name": "f", "args": '
        + ARGUMENTS
        + "}}]}]}",
    ),
    ("interactions", '{"input": [{"type": "function_call", "name": "f", "arguments": ' + ARGUMENTS + "}]}"),
]
NAMES = st.sampled_from(["output", "item", "response", "type"]) | st.from_regex(
    r"x_[a-z]{1,8}", fullmatch=True
)
VALUES = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(NAMES, inner),
    max_leaves=4,
)


def convert(text, source, target):
    options = Options(loss_policy="allow", claude_max_tokens=9)
    result = convert_request(text, source=source, target=target, model="m", options=options)
    return json.loads(result.body), set(result.diagnostics)


@pytest.mark.parametrize(("format", "text"), REQUESTS, ids=range(len(REQUESTS)))
@settings(max_examples=15, deadline=None, derandomize=True)
@given(name=NAMES, value=VALUES)
def test_an_unrelated_field_never_changes_a_conversion(format, text, name, value):
    extended = f'{{"{name}": {json.dumps(value)}, {text.lstrip()[1:]}'
    for target in {"chat", "responses", "messages", "gemini", "interactions"} - {format}:
        body, diagnostics = convert(text, format, target)
        other_body, other_diagnostics = convert(extended, format, target)
        assert other_body == body
        assert {found for found in other_diagnostics if found.path != f"$.{name}"} == diagnostics


def test_another_agents_message_is_kept():
    body, _ = convert(json.dumps({"input": [AGENT]}), "responses", "chat")
    assert body["messages"] == [{"role": "user", "content": "Tests pass."}]
