"""Holds one conversion against another: there and back, a stream against its response, a stream cut otherwise."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from itertools import cycle
from typing import Any

from msgspec.structs import replace

from wireproof import judge
from wireproof.core.facts import KINDS, USAGE_COUNTS, is_about
from wireproof.core.findings import Finding, Rule
from wireproof.core.payload import shared
from wireproof.drivers.base import ClientRequest, Driver, Output, ProviderReply, Script, Trace
from wireproof.formats.reading import read
from wireproof.formats.registry import Format
from wireproof.judge.adaptations import ADAPTATIONS
from wireproof.judge.values import excerpt, frozen
from wireproof.runner import rules
from wireproof.runner.replies import play_reply
from wireproof.runner.steps import Step, Unsupported
from wireproof.runner.trial import Trial

_BROKEN = ("crashed", "invalid", "silent")


async def play_relations(trial: Trial, steps: Sequence[Step]) -> list[Step]:
    """`steps` are those played so far. A conversion that is wrong by itself is not held against another."""
    case, first = trial.case, steps[0]
    if first.output.body is None or any(step.judgement.verdict in _BROKEN for step in steps):
        return []
    further: list[Step] = []
    if trial.phase == "request" and case.there_and_back and not case.count_tokens:
        further += await _there_and_back(trial, first)
    if trial.phase == "stream" and case.cuts:
        further += await _cut_otherwise(trial, steps)
    if trial.phase == "stream" and case.stream_matches_response and trial.provider in case.response:
        further += await _against_response(trial, first)
    return further


async def _there_and_back(trial: Trial, there: Step) -> list[Step]:
    if there.output.body is None or not trial.driver.offers(trial.provider, trial.client):
        return []
    sent = trial.client_request(trial.case.request[trial.client], stream=None)
    home = dataclasses.replace(trial, client=trial.provider, provider=trial.client, host=None)
    client_request = home.client_request(trial.payload(there.output.body).json, stream=None)
    client_request = dataclasses.replace(client_request, stream=sent.stream)
    output = (await trial.driver.exchange(client_request)).upstream
    if output.unsupported:
        return []
    back = home.judge_request(client_request, output, "the way back")
    if output.body is None or back.judgement.verdict in _BROKEN:
        return [back] if back.judgement.verdict in _BROKEN else []
    route: dict[str, Any] = trial.route(sent) | {"target": trial.client, "model": client_request.model}
    route["dialect"] = None
    whole = judge.compare(sent.body, output.body, **route, check_output=False)
    excused = _not_expected_back(there) + _not_expected_back(back)
    findings = [
        finding
        for finding in whole.findings
        if finding.verdict == "silent" and finding.side == "source" and not is_about(_kind(finding), excused)
    ]
    return (
        [Step(judge.Judgement("silent", findings), sent.body, output, "there and back")] if findings else []
    )


def _kind(finding: Finding) -> str:
    """That of the fact in a rule such as `changed.tool.call.name`."""
    rest = finding.rule.partition(".")[2]
    return max((kind for kind in KINDS if is_about(rest, [kind])), key=len, default=rest)


def _not_expected_back(step: Step) -> list[str]:
    kinds: list[str] = []
    for finding in step.judgement.findings:
        if finding.declared:
            kinds.append(_kind(finding))
        if adaptation := ADAPTATIONS.get(finding.rule.removeprefix("adapted.")):
            kinds += adaptation.one_way
    return kinds


class _Cutting(Driver):
    """Another driver, whose provider writes in pieces of given sizes."""

    def __init__(self, driver: Driver, sizes: Sequence[int]) -> None:
        self._driver, self._sizes, self.identity = driver, sizes, driver.identity

    def offers(self, client: Format, provider: Format) -> bool:
        return self._driver.offers(client, provider)

    async def exchange(self, client_request: ClientRequest, script: Script | None = None) -> Trace:
        def cut(upstream: Output) -> ProviderReply:
            assert script is not None
            answer = script(upstream)
            return dataclasses.replace(answer, pieces=list(self._pieces(b"".join(answer.pieces))))

        return await self._driver.exchange(client_request, script and cut)

    def _pieces(self, data: bytes) -> Iterator[bytes]:
        start, sizes = 0, cycle(self._sizes)
        while start < len(data):
            end = start + next(sizes)
            yield data[start:end]
            start = end


async def _cut_otherwise(trial: Trial, steps: Sequence[Step]) -> list[Step]:
    framings = [d for d in trial.case.deliveries if d not in ("held", "reset", "disconnect")]
    case = replace(trial.case, deliveries=framings, next_turn=None, interleave=False)
    cut = await play_reply(dataclasses.replace(trial, case=case, driver=_Cutting(trial.driver, case.cuts)))
    cut = [dataclasses.replace(step, name=f"cut in pieces of {case.cuts} bytes") for step in cut]
    uncut = _gist(steps[0], trial.client, "stream")
    sound = [step for step in cut if step.judgement.verdict not in _BROKEN]
    return cut + [
        found
        for step in sound
        for found in _differences(
            rules.CUTS_MATTER, step, _gist(step, trial.client, "stream"), uncut, "uncut"
        )
    ]


async def _against_response(trial: Trial, streamed: Step) -> list[Step]:
    case = replace(trial.case, next_turn=None)
    try:
        (unary,) = await play_reply(dataclasses.replace(trial, case=case, phase="response"))
    except Unsupported:
        return []
    if unary.output.body is None or unary.judgement.verdict in _BROKEN:
        return []  # that is the response's own result
    stream, response = _gist(streamed, trial.client, "stream"), _gist(unary, trial.client, "response")
    if "failed" in stream["stop.state"]:
        return []  # a stream that fails may end before all is said
    # A stream must speak before it knows the rest, so it is excused whatever it declares.
    excused = [_kind(finding) for finding in streamed.judgement.findings if finding.declared]
    excused += [_kind(finding) for finding in unary.judgement.findings if finding.verdict == "declared"]
    if any(finding.rule == "adapted.usage-flag" for finding in streamed.judgement.findings):
        excused.append("usage")
    step = dataclasses.replace(streamed, name="the stream against the response")
    return _differences(rules.UNLIKE_RESPONSE, step, stream, response, "as a response", excused)


def _gist(step: Step, format: Format, phase: str) -> dict[str, Any]:
    """What a converted reply says, without what may differ between two conversions: ids, times and layout."""
    if step.output.body is None:
        return {"stop.state": ["no reply"]}
    reading = read(shared(step.output.body, is_output=True), format=format, phase=phase)

    def values(kind: str) -> list[Any]:
        return [fact.value for fact in reading.of(kind)]

    return {
        "stop.state": values("stop.state"),
        **{kind: "".join("".join(values(kind)).split()) for kind in ("text", "refusal", "reasoning.text")},
        "tool.call": [[str(call.name), call.arguments] for call in values("tool.call")],
        "media": values("media"),
        "citation": sorted({citation.url for citation in values("citation")}),
        **{kind: sum(values(kind)) for kind in USAGE_COUNTS},
    }


def _differences(
    rule: Rule,
    step: Step,
    gist: dict[str, Any],
    other: dict[str, Any],
    label: str,
    excused: Collection[str] = (),
) -> list[Step]:
    for kind, value in gist.items():
        if frozen(value) != frozen(other.get(kind)) and not is_about(kind, excused):
            message = f"{kind} is {excerpt(value)}, and {label} it is {excerpt(other.get(kind))}"
            return [dataclasses.replace(step, judgement=rules.broken(rule, "silent", message))]
    return []
