import pytest
from internals import schemas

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


@pytest.mark.parametrize(
    "item",
    [
        {
            "type": "code_interpreter_call",
            "id": "ci_1",
            "container_id": "c",
            "code": "1",
            "status": "completed",
        },
        {
            "type": "computer_call_output",
            "call_id": "c1",
            "output": {"type": "input_image", "image_url": "https://example.com/a.png", "detail": "original"},
        },
    ],
)
def test_a_hosted_item_as_clients_send_it_is_valid(item):
    body = {"model": "m", "previous_response_id": "resp_1", "input": [item]}
    assert wireproof.lint(body, format="responses", phase="request") == []


def test_only_a_chunk_of_filter_results_may_lack_its_object():
    """Azure opens a stream with one, and the SDK passes over it."""
    blank = {"id": "", "object": "", "created": 0, "model": "", "choices": []}

    def failing(chunk):
        return [finding.path for finding in schemas.check("chat", "stream", chunk) if finding.level == "must"]

    assert failing(blank | {"prompt_filter_results": [{"prompt_index": 0}]}) == []
    assert failing(blank) == ["$.object"]
