"""Plays a contract case's turns until one fails."""

import json
import re
import traceback
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from wireproof import results
from wireproof.contract import rules
from wireproof.contract.cases import ContractCase, load_case
from wireproof.contract.judge_audit import Attempt, judge_audit
from wireproof.contract.judge_outcome import judge_outcome
from wireproof.contract.judge_request import judge_request
from wireproof.contract.protocol import ContractResult, Refusal
from wireproof.contract.rules import broken
from wireproof.contract.turns import PlayedTurn, prepare_turn
from wireproof.core.findings import Finding
from wireproof.core.payload import Payload, Unreadable
from wireproof.drivers.base import Driver, Output
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS, OPT_IN, Format
from wireproof.judge import VERDICTS, Judgement
from wireproof.runner.playing import Detail, Played, record, unplayed
from wireproof.runner.rules import CRASHED
from wireproof.runner.steps import Step, Unsupported
from wireproof.runner.tasks import Task
from wireproof.runner.trial import Memo
from wireproof.suite.loading import CONTRACT_FOLDER, bundled, case_files, matches


@dataclass(frozen=True)
class ContractTask(Task):
    async def play(self, index: int, driver: Driver, detail: Detail, memo: Memo) -> Played:
        exchange = self.exchanges[index]
        if exchange[1] in OPT_IN and not any(driver.offers(client, exchange[1]) for client in FORMATS):
            return Played(None, {})
        result = results.Result(self.case.id, *exchange, "unsupported", [])
        try:
            return record(result, [await _play(self.case, exchange[1], driver)], detail).masked(driver.mask)
        except SetupError:
            raise
        except Unsupported as reason:
            result.reason = str(reason)
            return Played(result, {})
        except Exception:  # noqa: BLE001  Our own fault must cost one result, and must not pass for the adapter's.
            return unplayed(self.case.id, exchange, "harness-error", traceback.format_exc(limit=-3), detail)


def contract_tasks(globs: Sequence[str] = ()) -> list[Task]:
    files = (
        (f"{CONTRACT_FOLDER}/{name}", path) for name, path in case_files(bundled("cases") / CONTRACT_FOLDER)
    )
    cases = [load_case(path, case_id) for case_id, path in files if matches(case_id, globs)]
    return [ContractTask(case, [(results.CONTRACT, p, "contract") for p in case.providers]) for case in cases]


async def _play(case: ContractCase, provider: Format, driver: Driver) -> Step:
    earlier: list[tuple[PlayedTurn, ContractResult]] = []
    attempts: list[Attempt] = []
    turns = case.turns(provider)
    for number, turn in enumerate(turns, 1):
        played = prepare_turn(case, turn, provider, earlier)
        source = json.dumps(played.call).encode()
        output = await driver.contract(json.loads(source))
        answer, findings = _judge(played, output, attempts)
        if answer and answer.outcome and answer.outcome.state != "failed":
            earlier = [*played.earlier, (played, answer)]
            if not findings and number < len(turns):
                findings = _lacks_to_continue(answer, turns[number].given)
        step = Step(
            _judgement(findings, output), source, output, f"turn {number}" if len(turns) > 1 else None
        )
        if answer is None or findings:
            break
        attempts.append((played, answer.audit))
    return step


def _judgement(findings: list[Finding], output: Output) -> Judgement:
    for verdict in VERDICTS:
        if any(finding.verdict == verdict for finding in findings):
            return Judgement(verdict, findings)
    return Judgement("declared" if output.diagnostics else "faithful")


def _judge(
    played: PlayedTurn, output: Output, attempts: list[Attempt]
) -> tuple[ContractResult | None, list[Finding]]:
    if output.unsupported:
        raise Unsupported(output.unsupported)
    if output.crash is not None:
        return None, [broken(CRASHED, "$", output.crash, "crashed")]
    if output.body is None:
        return None, [
            broken(rules.PROTOCOL, "$", "a refusal is returned with its code, not raised", "invalid")
        ]
    try:
        answer = msgspec.convert(Payload(output.body).json, ContractResult)
    except (Unreadable, msgspec.ValidationError) as error:
        return None, [broken(rules.PROTOCOL, "$", f"the answer cannot be read: {error}", "invalid")]
    output.diagnostics = [results.Diagnostic(d.code, d.path, d.message) for d in answer.diagnostics]
    if answer.refusal:
        output.diagnostics.append(results.Diagnostic(answer.refusal.code, "", answer.refusal.message))
        return answer, _judge_refusal(played, answer.refusal)
    return answer, _judge_attempt(played, answer, attempts)


def _judge_refusal(played: PlayedTurn, refusal: Refusal) -> list[Finding]:
    turn = played.turn
    if turn.refusal is None:
        message = f"refused with {refusal.code}: {refusal.message}"
        return [broken(rules.NEEDLESS_REFUSAL, "$.refusal", message, "avoidable")]
    if refusal.code != turn.refusal:
        message = f"the code is {refusal.code}, and the cause is {turn.refusal}"
        return [broken(rules.REFUSAL_CODE, "$.refusal.code", message, "invalid")]
    # One is to be in `capability`. For the others, the message will do.
    named = {refusal.capability, *refusal.capabilities, *re.findall(r"\w+", refusal.message)}
    is_explained = refusal.capability in turn.missing and refusal.message.strip()
    if unnamed := [name for name in turn.missing if not (is_explained and name in named)]:
        message = f"the refusal does not name `{unnamed[0]}` and say why it is missing"
        return [broken(rules.REFUSAL_CODE, "$.refusal.capability", message, "invalid")]
    return []


def _judge_attempt(played: PlayedTurn, answer: ContractResult, attempts: list[Attempt]) -> list[Finding]:
    assert answer.request is not None
    turn = played.turn
    is_reported = turn.may_report and any(turn.may_report in d.path + d.message for d in answer.diagnostics)
    if turn.refusal and not is_reported:
        due = f"{turn.refusal} ({', '.join(turn.missing)})" if turn.missing else turn.refusal
        message = f"a request was prepared, where the answer is the refusal {due}"
        return [broken(rules.BY_REFUSAL[turn.refusal], "$.request", message)]
    codes = {diagnostic.code for diagnostic in answer.diagnostics}
    return [
        *judge_request(played, answer.request, turn.may_report),
        *(
            broken(rules.REPORTED, "$.diagnostics", f"there is no {c}")
            for c in turn.diagnostics
            if c not in codes
        ),
        *judge_outcome(played, answer),
        *judge_audit(played, answer, attempts),
    ]


def _lacks_to_continue(answer: ContractResult, needed: Sequence[str]) -> list[Finding]:
    return [
        broken(rules.NEEDLESS_REFUSAL, f"$.{name}", f"there is no {name} to continue from", "avoidable")
        for name in needed
        if getattr(answer, name) is None
    ]
