import pytest

import wireproof

USER = {"role": "user", "content": "Hi"}
GLOBAL_CACHE = {"type": "text", "text": "Hi", "cache_control": {"type": "ephemeral", "scope": "global"}}
SHELL_OUTPUT = {"type": "local_shell_call_output", "id": "lsho_1", "call_id": "c1", "output": "ok"}


@pytest.mark.parametrize(
    ("format", "body"),
    [
        ("messages", {"model": "m", "max_tokens": 9, "messages": [USER], "system": [GLOBAL_CACHE]}),
        ("responses", {"model": "m", "previous_response_id": "resp_1", "input": [SHELL_OUTPUT]}),
        (
            "gemini",
            {"contents": [{"parts": [{"text": "Hi"}]}], "generationConfig": {"_responseJsonSchema": {}}},
        ),
    ],
)
def test_a_field_that_only_the_wire_has_is_valid(format, body):
    assert wireproof.lint(body, format=format, phase="request") == []
