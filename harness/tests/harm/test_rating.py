"""Every finding has a harm, which depends on what was lost and where."""

import json
from pathlib import Path

import pytest
from internals import HARMS, KINDS, Finding, Rule, catalogue, harm, harm_of
from internals import RULES as CONTRACT_RULES
from internals import rules as runner_rules

import wireproof

REPORTS = sorted((Path(__file__).parents[3] / "reports").glob("*/results.json"))
ASK = {"model": "gpt-4.1", "messages": [{"role": "user", "content": "Hello"}]}


def rated(rule, message="", *, phase="request", target="chat", path="$", verdict="silent"):
    return harm_of(Finding(rule, "must", path, message, verdict=verdict), phase=phase, target=target)


def test_every_kind_of_fact_has_a_harm():
    for change in ("lost", "changed", "invented"):
        assert {rated(f"{change}.{kind}") for kind in KINDS} == set(HARMS) - {"breaks"}


def test_every_rule_of_the_runner_and_the_contract_is_rated_by_name():
    own = [rule for rule in vars(runner_rules).values() if isinstance(rule, Rule)]
    assert own
    assert {rule.id for rule in (*own, *CONTRACT_RULES.values())} <= set(harm._BY_RULE)


def test_a_request_that_the_provider_refuses_breaks():
    refused = [rule for rule in catalogue() if rule.id.endswith((".schema", "-range", ".call-unanswered"))]
    assert {rated(rule.id, target=rule.id.partition(".")[0], path="$.model") for rule in refused} == {
        "breaks"
    }


@pytest.mark.parametrize("file", REPORTS, ids=lambda file: file.parent.name)
def test_every_published_finding_can_be_rated(file):
    findings = [
        found for result in json.loads(file.read_bytes())["results"] for found in result.get("findings", ())
    ]
    assert {rated(rule) for rule in {found["rule"] for found in findings}} <= set(HARMS)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("lost.instruction", "corrupts"),
        ("lost.tool.result.error", "corrupts"),
        ("changed.reasoning.text.role", "corrupts"),
        ("lost.reasoning.text", "degrades"),
        ("lost.citation", "degrades"),
        ("lost.tool.schema", "degrades"),
        ("lost.signature", "degrades"),
        ("gemini.signature-missing", "breaks"),
        ("changed.signature.issuer", "breaks"),
        ("changed.usage.input", "miscounts"),
        ("invented.usage.unasked", "cosmetic"),
    ],
)
def test_differences_are_weighed_by_what_the_user_loses(rule, expected):
    assert rated(rule) == expected


def test_a_reused_call_id_breaks_where_the_provider_refuses_it():
    assert rated("changed.tool.call.id", verdict="invalid") == "breaks"
    assert rated("changed.tool.call.id") == "corrupts"


def test_a_field_that_a_reply_can_do_without_is_needed_in_the_next_request():
    fault = {"rule": "chat.schema", "message": "a required field is missing", "path": "$.model"}
    assert rated(**fault, phase="response", target="chat") == "cosmetic"
    assert rated(**fault, phase="response", target="messages") == "breaks"


def test_the_same_fault_is_harmless_in_an_http_error_and_breaks_a_stream():
    error = {"error": {"code": "404", "message": "Gone", "status": "NOT_FOUND"}}
    assert [found.harm for found in wireproof.lint(error, format="gemini", phase="error")] == ["cosmetic"]
    assert [found.harm for found in wireproof.lint([error], format="gemini", phase="stream")] == ["breaks"]


def test_compare_gives_a_harm_to_the_findings_that_decide():
    request = ASK | {"user": "u1", "messages": [{"role": "system", "content": "Be brief."}, *ASK["messages"]]}
    judgement = wireproof.compare(request, ASK, source="chat", target="chat", phase="request")
    assert [(found.rule, found.harm) for found in judgement.findings] == [
        ("lost.instruction", "corrupts"),
        ("lost.metadata.user", None),
    ]


def test_empty_arguments_break_the_client_that_parses_them():
    use = {"type": "tool_use", "id": "a1", "name": "now", "input": {}}
    call = {"id": "a1", "type": "function", "function": {"name": "now", "arguments": ""}}
    judgement = wireproof.compare(
        {"role": "assistant", "content": [use], "stop_reason": "tool_use"},
        {
            "choices": [
                {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}
            ]
        },
        source="messages",
        target="chat",
        phase="response",
    )
    assert ("changed.tool.call.arguments", "breaks") in [
        (found.rule, found.harm) for found in judgement.findings
    ]
