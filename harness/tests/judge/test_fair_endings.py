"""Refusals, pauses and errors that a client can live with, each beside a neighbour that it cannot."""

import json
from dataclasses import replace

import pytest
from flaws.playing import play_one
from internals import PythonDriver, compare

from wirerelay.conformance import adapter as reference

FAITHFUL = ("faithful",)


def refusing(reason, content=None):
    return {"choices": [{"message": {"content": content, "refusal": "No."}, "finish_reason": reason}]}


def explained(*texts, reason="refusal", explanation="No."):
    return {
        "content": [{"type": "text", "text": text} for text in texts],
        "stop_reason": reason,
        "stop_details": {"type": "refusal", "explanation": explanation},
    }


@pytest.mark.parametrize("reason", ["stop", "length"])
@pytest.mark.parametrize("texts", [[], ["No."], ["N", "o."]])
def test_a_refusal_may_be_an_explanation_with_or_without_a_text(judged, reason, texts):
    assert judged("chat:messages", refusing(reason), explained(*texts), "response") == FAITHFUL


def test_an_answer_with_the_same_words_is_not_taken_for_the_refusal(judged):
    assert judged("chat:messages", refusing("stop", "No."), explained("No."), "response") == FAITHFUL


@pytest.mark.parametrize(
    ("reason", "output", "rule"),
    [
        ("stop", explained("Here is the recipe."), "invented.text"),
        ("stop", explained("No.", "No."), "invented.text"),
        ("stop", explained("No.", reason="end_turn"), "changed.stop.state"),
        ("length", explained(reason="max_tokens"), "lost.refusal"),
        ("length", explained(explanation="Declined."), "lost.refusal"),
    ],
)
def test_an_explanation_excuses_nothing_else(judged, reason, output, rule):
    assert judged("chat:messages", refusing(reason), output, "response") == ("silent", rule)


def ending(format, reason):
    return {
        "gemini": {"candidates": [{"finishReason": reason}]},
        "interactions": {"status": reason, "steps": []},
        "messages": {"content": [], "stop_reason": reason},
        "chat": {"choices": [{"message": {}, "finish_reason": reason}]},
    }[format]


@pytest.mark.parametrize(
    ("pair", "said", "shown", "verdict"),
    [
        ("gemini:messages", "CONTINUATION", "max_tokens", "faithful"),
        ("gemini:messages", "CONTINUATION", "pause_turn", "faithful"),
        ("interactions:chat", "requires_continuation", "length", "faithful"),
        ("gemini:messages", "CONTINUATION", "end_turn", "silent"),
        ("gemini:gemini", "CONTINUATION", "MAX_TOKENS", "silent"),
        ("interactions:gemini", "requires_continuation", "MAX_TOKENS", "silent"),
        ("messages:chat", "pause_turn", "length", "silent"),
    ],
)
def test_a_pause_at_a_limit_may_be_shown_as_the_limit(judged, pair, said, shown, verdict):
    source, target = pair.split(":")
    assert judged(pair, ending(source, said), ending(target, shown), "response")[0] == verdict


def calls_then_error(*arguments):
    calls = (
        {"index": index, "id": f"c{index}", "function": {"name": "f", "arguments": text}}
        for index, text in enumerate(arguments)
    )
    chunks = [{"choices": [{"index": 0, "delta": {"tool_calls": [call]}}]} for call in calls]
    return [*chunks, {"error": {"message": "Oops."}}]


@pytest.mark.parametrize(("first", "is_lost"), [("", False), ("{}", True), ('{"a": 1}', True)])
def test_a_call_whose_arguments_had_not_begun_is_half_made(judged, first, is_lost):
    found = judged("chat:gemini", calls_then_error(first, "{"), [{"error": {"message": "Oops."}}], "stream")
    assert ("lost.tool.call" in found) == is_lost


def test_a_call_whose_arguments_had_not_begun_is_given_none(judged):
    found = judged("chat:chat", calls_then_error("", "{"), calls_then_error('{"a": 1}', "{"), "stream")
    assert "changed.tool.call.arguments" in found


def test_a_split_turn_is_taken_by_the_provider_and_an_unanswered_call_is_not():
    call = {"id": "c1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    words, calls = {"role": "assistant", "content": "Wait."}, {"role": "assistant", "tool_calls": [call]}
    asked = {"role": "user", "content": "Go."}
    judgement = compare(
        {"model": "gpt-4.1", "messages": [asked, words | calls]},
        {"model": "gpt-4.1", "messages": [asked, words, calls]},
        source="chat",
        target="chat",
        phase="request",
        enforces=["chat.turn-split"],
    )
    harms = {found.rule: found.harm for found in judgement.findings if found.harm}
    assert harms == {"chat.turn-split": "degrades", "chat.call-unanswered": "breaks"}


class Denying(PythonDriver):
    """Answers a request that has `field` as a gateway that refuses it would."""

    def __init__(self, field, status):
        super().__init__(reference)
        self.field, self.status = field, status

    async def exchange(self, request, *script):
        trace = await super().exchange(request, *script)
        if self.field in json.loads(request.body):
            trace.upstream = replace(trace.upstream, body=None, refusal="Not found.", status=self.status)
        return trace


@pytest.mark.parametrize(
    ("case", "pair", "field", "status", "verdict"),
    [
        ("thread-continues", "messages:messages", "thread", 404, "unsupported"),
        ("unknown-previous-response", "responses:responses", "previous_response_id", 403, "unsupported"),
        ("unknown-previous-response", "responses:chat", "previous_response_id", 404, "declared"),
        ("thread-continues", "messages:messages", "thread", 400, "avoidable"),
        ("thread-starts", "messages:messages", "thread", 404, "avoidable"),
    ],
)
def test_a_gateway_may_deny_state_that_it_never_issued(case, pair, field, status, verdict):
    result = play_one(Denying(field, status), f"state/{case}", (*pair.split(":"), "request"))
    assert result.verdict == verdict


def test_a_gateway_may_not_deny_the_id_of_its_own_reply():
    gateway, exchange = Denying("previous_response_id", 404), ("responses", "responses", "response")
    result = play_one(gateway, "state/round-trip-handle-after-text", exchange)
    assert [found.rule for found in result.faults] == ["refused.needlessly"]


class Paging(PythonDriver):
    """Answers with this in place of the converted error."""

    def __init__(self, body, status, content_type):
        super().__init__(reference)
        self.page = {"body": body, "status": status, "headers": {"content-type": content_type}}

    async def exchange(self, *arguments):
        trace = await super().exchange(*arguments)
        return replace(trace, downstream=replace(trace.downstream, **self.page))


@pytest.mark.parametrize(
    ("case", "client", "status", "content_type", "harm"),
    [
        ("empty-body", "chat", 503, "application/json", "cosmetic"),
        ("empty-body", "gemini", 503, "text/html", "cosmetic"),
        ("rate-limited", "chat", 429, "text/html", "degrades"),
        ("empty-body", "gemini", 503, "application/json; charset=utf-8", "breaks"),
        ("empty-body", "chat", 200, "application/json", "breaks"),
    ],
)
def test_an_error_that_is_not_json_is_rated_as_clients_take_it(case, client, status, content_type, harm):
    result = play_one(Paging(b"", status, content_type), f"errors/{case}", (client, "messages", "error"))
    assert [found.harm for found in result.findings if found.rule == "unreadable"] == [harm]
