"""A sweep sends only what a real client or provider would."""

import json
import re

import pytest
from internals import generated_cases


@pytest.fixture(scope="module")
def swept():
    return [case for case in generated_cases() if case.id.startswith("fields/")]


@pytest.fixture(scope="module")
def requests(swept):
    return [case.request["responses"] for case in swept if case.id.startswith("fields/responses-request/")]


def test_a_field_of_few_words_has_no_made_up_one(requests):
    text = json.dumps(requests)
    assert re.findall(r'"(?:detail|status|return_token_budget)": "\w+_\d{4}A"', text) == []


def test_a_forced_tool_is_offered(requests):
    offered = {
        body["tool_choice"]["type"]: body["tools"][-1]["type"]
        for body in requests
        if isinstance(body.get("tool_choice"), dict)
    }
    assert offered["computer_use"] == "computer"
    assert all(offered[kind] == kind for kind in ("shell", "apply_patch", "programmatic_tool_calling"))


def test_a_blocked_prompt_has_no_key_for_candidates(swept):
    blocked = [case for case in swept if case.id.startswith("fields/gemini-reply/promptFeedback")]
    assert blocked
    assert not any("candidates" in case.response["gemini"] for case in blocked)
