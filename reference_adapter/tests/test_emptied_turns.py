"""A user turn that says nothing in the target keeps its place, so that a prompt stays a prefix of the next."""

import pytest
from internals import FORMATS, judge_prefix

import wireproof
from wirerelay import Options, convert_request

VIDEO = {"type": "input_file", "filename": "a.mp4", "file_data": "data:video/mp4;base64,AAAAGGZ0eXA="}
EXCHANGE = [{"role": "user", "content": "Q"}, {"role": "assistant", "content": "A"}]


@pytest.mark.parametrize("target", ["chat", "messages", "gemini", "interactions"])
@pytest.mark.parametrize("before", [[], EXCHANGE], ids=["first", "later"])
@pytest.mark.parametrize("content", [[VIDEO], "", " "], ids=["video", "empty", "blank"])
def test_the_turn_stays_once_it_is_answered(target, before, content):
    model = FORMATS[target].default_model
    turns = [*before, {"role": "user", "content": content}]
    first, second = (
        convert_request(
            {"model": model, "instructions": "Be brief.", "input": items},
            source="responses",
            target=target,
            options=Options(loss_policy="allow"),
        ).body
        for items in (turns, [*turns, *reversed(EXCHANGE)])
    )
    assert judge_prefix(first, second, format=target).holds
    assert not [
        f for f in wireproof.lint(second, format=target, phase="request", model=model) if f.level == "must"
    ]
