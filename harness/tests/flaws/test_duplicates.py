"""Findings that one fix clears in real adapters are one bug, under a title that says what happens."""

import pytest
from internals import Finding, PythonDriver, Selection, assess, run
from msgspec.structs import replace

from wirerelay.conformance import adapter

PAIRS = [("chat", "gemini"), ("chat", "messages")]


@pytest.fixture(scope="module")
def titles():
    """Of the bugs in a run whose failures have these findings, the first in one pair and the second in another."""
    passed = run(PythonDriver(adapter), Selection(PAIRS, ["tools/reply-one-call"]))
    streams = [result for result in passed.results if result.phase == "stream"]

    def titles(*failures):
        results = [
            replace(result, verdict="silent", findings=list(findings))
            for result, findings in zip(streams, failures, strict=False)
        ]
        return [bug.title for bug in assess(replace(passed, results=results), PAIRS).bugs]

    return titles


def found(rule, message="", path="$", **more):
    return Finding(rule, "must", path, message, verdict="silent", **more)


def shown(subject, **more):
    return found("changed.stop.state", subject=subject, **more)


ONE_BUG = {
    "Cannot read properties of null or undefined (reading '0')": [
        [found("crashed", "HTTP 500: Cannot read properties of null (reading '0') at parse")],
        [found("crashed", "HTTP 500: Cannot read properties of undefined (reading '0') at parse")],
    ],
    "choices.delta.index": [
        [found("crashed", "ValidationError: choices.0.delta.index is None")],
        [found("crashed", "ValidationError: choices.1.delta.index is None", variation="choices-reversed")],
    ],
    "ValueError: messages: unknown role 'developer'": [
        [found("refused.needlessly", "ValueError: messages[0]: unknown role 'developer'")],
        [found("refused.needlessly", "ValueError: messages[2]: unknown role 'developer'")],
    ],
    "create() got an unexpected keyword argument '": [
        [found("crashed", "TypeError: create() got an unexpected keyword argument 'seed'")],
        [found("crashed", "TypeError: create() got an unexpected keyword argument 'user'")],
    ],
    "HTTP 500: It went wrong": [
        [found("crashed", 'HTTP 500: {"status":"failure","message":"It went wrong"}')]
    ],
    "did not finish is shown as awaiting tools": [
        [shown("a refused reply is shown as awaiting tools")],
        [shown("a reply that hit its limit is shown as awaiting tools")],
    ],
    "ended is shown as never finished": [
        [shown("a refused reply is shown as never finished"), found("chat.stream.unterminated")],
        [shown("a finished reply is shown as never finished"), found("chat.stream.finish-missing")],
    ],
    "framed in a less usual way": [
        [found("lost.text", variation="data-lines")],
        [found("chat.stream.not-json", variation="id-lines")],
    ],
    "name in a reply is changed": [
        [
            found("gemini.empty-name", variation="name-then-id", phase="request"),
            found("changed.tool.call.name", variation="name-then-id"),
        ]
    ],
    "text-in-block-start": [
        [
            found("lost.text", variation="text-in-block-start"),
            found("changed.text.spacing", variation="cut-at-edges + text-in-block-start"),
        ]
    ],
    "calls tools is shown as finished": [
        [
            shown("a reply that calls tools is shown as finished"),
            shown("a reply that calls tools is shown as finished", variation="stop-after-calls"),
        ]
    ],
    "have the same id": [
        [
            found("chat.result-unmatched", phase="request"),
            Finding("chat.call-id-repeated", "should", "$", ""),
        ],
        [found("messages.call-id-repeated", phase="request")],
    ],
    "choices is dropped": [[found("lost.text"), found("lost.stop.state")]],
    "has the id of an earlier call": [[found("changed.tool.call.id")]],
}


@pytest.mark.parametrize("words", ONE_BUG)
def test_what_one_fix_clears_is_one_bug(titles, words):
    [title] = titles(*ONE_BUG[words])
    assert words in title


def test_a_missing_signature_does_not_follow_from_a_misplaced_result(titles):
    findings = [
        found(rule, phase="request") for rule in ("changed.tool.result.pairing", "gemini.signature-missing")
    ]
    assert len(titles(findings)) == 2


def test_a_bug_that_breaks_is_not_named_after_a_mild_loss_elsewhere(titles):
    dropped = found("lost.tool.choice", phase="request")
    misshapen = found("messages.schema", path="$.tool_choice", phase="request")
    assert titles([dropped], [misshapen]) == [
        "The converted request has a wrong type or value in `tool_choice`"
    ]
