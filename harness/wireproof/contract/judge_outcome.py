"""Is the outcome what the reply said, and is what was kept of it safe to keep?"""

import json
from collections.abc import Iterator
from itertools import dropwhile

from wireproof.contract import rules
from wireproof.contract.native_replies import Reply
from wireproof.contract.protocol import ContractResult, Outcome, Tokens
from wireproof.contract.rules import broken
from wireproof.contract.turns import PlayedTurn, texts_of
from wireproof.core.findings import Finding
from wireproof.formats.base.media import decode_base64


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
        *_unknown_counts(reply, answer, outcome),
        *_snapshot(played, answer),
        *_transcript(played, answer),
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
    if outcome.error and outcome.error.retryable not in (None, reply.retryable):
        message = "another attempt may succeed" if reply.retryable else "the same request would fail again"
        yield broken(rules.RETRY, "$.outcome.error.retryable", message)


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
    calls = [{"name": call.name, "arguments": call.arguments} for call in outcome.calls]
    withheld = [call | {"arguments": None} for call in reply.calls]
    if calls != reply.calls and (reply.arguments_valid or calls != withheld):
        yield broken(rules.OUTPUT, "$.outcome.calls", f"the calls to run are {json.dumps(reply.calls)}")


def _usage(played: PlayedTurn, reply: Reply, outcome: Outcome) -> Iterator[Finding]:
    if reply.usage is None or reply.usage.output is None:
        return
    billed = [before.reply.usage for before, _ in played.earlier if before.reply and before.reply.usage]
    billed.append(reply.usage)
    total = Tokens(sum(turn.input or 0 for turn in billed), sum(turn.output or 0 for turn in billed))
    for name, due in (("usage", reply.usage), ("conversation_usage", total)):
        if getattr(outcome, name) != due:
            message = f"the provider billed {due.input} input and {due.output} output tokens"
            yield broken(rules.USAGE, f"$.outcome.{name}", message)


def _unknown_counts(reply: Reply, answer: ContractResult, outcome: Outcome) -> Iterator[Finding]:
    if reply.usage is None or reply.usage.output is not None:
        return
    for path, count in (
        ("$.outcome.usage.output", outcome.usage and outcome.usage.output),
        ("$.audit.output_tokens", answer.audit.get("output_tokens")),
        ("$.otel", answer.otel.get("gen_ai.usage.output_tokens")),
    ):
        if count is not None:
            yield broken(
                rules.USAGE, path, f"the provider gave no count of the output, and it is called {count}"
            )


def _transcript(played: PlayedTurn, answer: ContractResult) -> Iterator[Finding]:
    if answer.transcript is None:
        return
    rest = json.dumps(answer.transcript)
    for turn in [*(before for before, _ in played.earlier), played]:
        asked = dropwhile(
            lambda message: message["role"] in ("system", "developer"), turn.request["messages"]
        )
        said = [text for message in asked for text in texts_of(message)]
        said += [call["name"] for call in turn.reply.calls] if turn.reply else []
        said += [turn.reply.text] if turn.reply and turn.reply.text else []
        for words in said:
            _, found, rest = rest.partition(json.dumps(words)[1:-1])
            if not found:
                yield broken(rules.TRANSCRIPT, "$.transcript", f"{words!r} is missing, or out of its place")
                return


def _snapshot(played: PlayedTurn, answer: ContractResult) -> Iterator[Finding]:
    due, refusal = played.turn.snapshot_refusal, answer.snapshot_refusal
    if due and (answer.snapshot or not refusal or refusal.code != due):
        yield broken(rules.SNAPSHOT_SEALED, "$.snapshot", f"the snapshot is not refused with {due}")
    if answer.snapshot:
        readable = json.dumps(answer.snapshot).encode()
        readable += decode_base64(answer.snapshot["sealed"])  # base64 hides nothing
        if any(text.encode() in readable for text in played.texts()):
            yield broken(rules.SNAPSHOT_SEALED, "$.snapshot", "the conversation can be read without the key")
