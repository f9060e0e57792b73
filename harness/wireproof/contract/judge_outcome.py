"""Is the outcome what the reply said, and is what was kept of it safe to keep?"""

import json
from base64 import urlsafe_b64decode
from collections.abc import Iterator
from contextlib import suppress

from wireproof.contract import rules
from wireproof.contract.native_replies import Reply
from wireproof.contract.protocol import ContractResult, Outcome, Tokens
from wireproof.contract.rules import broken
from wireproof.contract.turns import PlayedTurn
from wireproof.core.findings import Finding


def judge_outcome(played: PlayedTurn, answer: ContractResult) -> list[Finding]:
    reply, outcome = played.reply, answer.outcome
    if reply is None:
        return []
    if outcome is None:
        return [broken(rules.PROTOCOL, "$.outcome", "a call with a reply gets an outcome", "invalid")]
    return [
        *_stop(reply, outcome),
        *_output(played, reply, outcome),
        *_usage(played, reply, outcome),
        *_snapshot(played, answer),
    ]


def _stop(reply: Reply, outcome: Outcome) -> Iterator[Finding]:
    if outcome.state != reply.state:
        message = (
            f"the reply is {reply.state} ({reply.raw_stop or reply.error}), and is called {outcome.state}"
        )
        yield broken(rules.STOP_STATE, "$.outcome.state", message)
    if reply.raw_stop and outcome.raw_stop != reply.raw_stop:
        yield broken(rules.STOP_STATE, "$.outcome.raw_stop", f"the provider's word is {reply.raw_stop}")
    if reply.error and (outcome.error and outcome.error.code) != reply.error:
        rule = rules.HANDLE if reply.error == "handle_not_found" else rules.STOP_STATE
        yield broken(rule, "$.outcome.error", f"the error is not called {reply.error}")


def _output(played: PlayedTurn, reply: Reply, outcome: Outcome) -> Iterator[Finding]:
    if played.request.get("output_schema_id"):
        if outcome.output != reply.output:
            message = f"the output is {json.dumps(outcome.output)}, and should be {json.dumps(reply.output)}"
            yield broken(rules.OUTPUT, "$.outcome.output", message)
        if reply.state == "completed" and bool(outcome.output_errors) != (reply.output is None):
            message = "there are errors exactly when the output breaks its schema"
            yield broken(rules.OUTPUT, "$.outcome.output_errors", message)
    if reply.text is not None and outcome.text != reply.text:
        yield broken(rules.OUTPUT, "$.outcome.text", f"the reply's text is {reply.text!r}")
    if [{"name": call.name, "arguments": call.arguments} for call in outcome.calls] != reply.calls:
        yield broken(rules.OUTPUT, "$.outcome.calls", f"the calls to run are {json.dumps(reply.calls)}")


def _usage(played: PlayedTurn, reply: Reply, outcome: Outcome) -> Iterator[Finding]:
    if reply.usage is None:
        return
    billed = [before.reply.usage for before, _ in played.earlier if before.reply and before.reply.usage]
    billed.append(reply.usage)
    total = Tokens(sum(turn.input for turn in billed), sum(turn.output for turn in billed))
    for name, due in (("usage", reply.usage), ("conversation_usage", total)):
        if getattr(outcome, name) != due:
            message = f"the provider billed {due.input} input and {due.output} output tokens"
            yield broken(rules.USAGE, f"$.outcome.{name}", message)


def _snapshot(played: PlayedTurn, answer: ContractResult) -> Iterator[Finding]:
    due, refusal = played.turn.snapshot_refusal, answer.snapshot_refusal
    if due and (answer.snapshot or not refusal or refusal.code != due):
        yield broken(rules.SNAPSHOT_SEALED, "$.snapshot", f"the snapshot is not refused with {due}")
    if answer.snapshot:
        readable = json.dumps(answer.snapshot).encode()
        with suppress(ValueError):  # base64 hides nothing
            readable += urlsafe_b64decode(answer.snapshot["sealed"] + "==")
        if any(text.encode() in readable for text in played.texts()):
            yield broken(rules.SNAPSHOT_SEALED, "$.snapshot", "the conversation can be read without the key")
