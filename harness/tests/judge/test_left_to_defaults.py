"""What a converter supplies, or leaves to the provider's default, must suit what the client sent."""

from base64 import b64encode

import pytest
from judge.small_requests import ASKED, HOLDS, Q, contents, faults, may_refuse

PDF, JPEG = (b64encode(start).decode() for start in (b"%PDF-1.4\n", b"\xff\xd8\xff\xe0"))
MISTYPED = ("changed.media.type",)
PRO = "gemini-3.1-pro-preview"


@pytest.mark.parametrize(
    ("kind", "data", "mime", "expected"),
    [
        ("document", PDF, "application/pdf", HOLDS),
        ("document", PDF, "application/octet-stream", MISTYPED),
        ("document", "AAAA", "application/octet-stream", HOLDS),
        ("document", "AAAA", "document/pdf", MISTYPED),
        ("image", JPEG, "image/png", HOLDS),
        ("image", JPEG, "application/octet-stream", MISTYPED),
    ],
)
def test_a_type_that_is_supplied_fits_the_bytes(kind, data, mime, expected):
    said = {"input": [{"type": kind, "data": data}, {"type": "text", "text": "Q"}], "store": False}
    output = contents({"inlineData": {"mimeType": mime, "data": data}})
    assert faults("interactions:gemini", said, output, declared=False) == expected


@pytest.mark.parametrize(
    ("model", "thinking", "expected"),
    [
        (PRO, {}, ("lost.reasoning.mode",)),
        (PRO, {"thinkingLevel": "LOW"}, HOLDS),
        (PRO, {"thinkingBudget": 128}, HOLDS),
        ("gemini-3.1-flash-lite", {}, HOLDS),
    ],
)
def test_no_reasoning_is_not_left_to_a_default_of_much(model, thinking, expected):
    said = {"messages": [Q], "reasoning_effort": "none"}
    output = {"contents": [ASKED], "generationConfig": {"thinkingConfig": thinking}}
    assert faults("chat:gemini", said, output, model=model) == expected
    assert may_refuse("chat:gemini", said, model)


@pytest.mark.parametrize(
    ("model", "expected"), [("gemini-2.5-flash-image", ("lost.setting.modalities",)), (PRO, HOLDS)]
)
def test_a_model_that_draws_can_be_asked_to(model, expected):
    said = {"input": "Q", "response_format": [{"type": "image"}], "store": False}
    assert faults("interactions:gemini", said, {"contents": [ASKED]}, model=model) == expected
