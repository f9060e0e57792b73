"""One case on one pair: how its requests are built, and how their conversions are judged."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from wireproof import judge
from wireproof.drivers.base import Ask, Driver, Output
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.names import Format, Phase
from wireproof.formats.payload import Json, Payload, Unreadable
from wireproof.runner import rules
from wireproof.runner.steps import Step, Unsupported, without_body
from wireproof.suite import framing
from wireproof.suite.cases import DEFAULT_MODELS, Case, RecordedCase
from wireproof.suite.requests import client_body


@dataclass
class Trial:
    case: Case
    client: Format
    provider: Format
    phase: Phase
    driver: Driver
    # A case's payloads go to five formats. Each is parsed and read once.
    parsed: dict[bytes, Payload] = field(default_factory=dict)

    def payload(self, data: bytes) -> Payload:
        return self.parsed.get(data) or self.parsed.setdefault(data, Payload(data))

    def ask(self, body: Json, *, stream: bool | None, provider: Format | None = None) -> Ask:
        """`stream` None leaves it to the body."""
        case, provider = self.case, provider or self.provider
        # A recorded reply may be the very error that its model does not exist.
        model = (
            DEFAULT_MODELS[provider] if case.is_recorded and self.phase != "request" else case.model(provider)
        )
        body = client_body(body, self.client, model, stream=stream)
        if stream is None:
            stream = body.get("stream") is True or (isinstance(case, RecordedCase) and case.url_says_stream)
        data = framing.to_json(body)
        return Ask(
            self.client, provider, model, data, stream, case.api_version, case.headers, case.count_tokens
        )

    def route(self, ask: Ask) -> dict[str, Any]:
        return {
            "source": ask.client,
            "target": ask.provider,
            "phase": "request",
            "model": ask.model,
            "api_version": ask.api_version if ask.provider == "messages" else None,
            "about": self.case.about,
        }

    def _departures(self, ask: Ask) -> list[str]:
        """A request that was written for one model may not suit the one that it is sent to."""
        if ask.client != ask.provider:
            return self.case.departs
        version = self.route(ask)["api_version"]
        findings = lint(
            self.payload(ask.body),
            format=ask.client,
            phase="request",
            model=ask.model,
            api_version=version,
            betas=betas_in(ask.headers),
        )
        return [*self.case.departs, *(finding.rule for finding in findings if finding.level == "must")]

    def judge_request(self, ask: Ask, upstream: Output, name: str | None = None, **more: Any) -> Step:
        source, route = self.payload(ask.body), self.route(ask)
        judgement = without_body(upstream, source, **route) or judge.compare(
            source,
            upstream.body,
            diagnostics=upstream.diagnostics,
            # A library sends no headers, so its caller passes on those of the client.
            betas=betas_in(ask.headers if upstream.headers is None else upstream.headers),
            departs=self._departures(ask),
            enforces=self.case.enforces,
            **route,
            **more,
        )
        return Step(judgement, ask.body, upstream, name)


async def play_request(trial: Trial) -> list[Step]:
    case, driver = trial.case, trial.driver
    ask = trial.ask(case.request[trial.client], stream=None)
    trace = await driver.exchange(ask)
    if case.count_tokens:
        return [_judge_count(ask, trace.downstream or trace.upstream)]
    first = trace.upstream
    steps = [trial.judge_request(ask, first)]
    if first.body is None:
        return steps
    if case.headers and not case.is_recorded and trial.client == trial.provider:
        steps += _judge_headers(ask, first)
    if case.repeat and (again := (await driver.exchange(ask)).upstream).body != first.body:
        steps.append(
            Step(rules.broken(rules.UNSTABLE, "silent"), first.body, again, "the same request again")
        )
    if later := case.next_request.get(trial.client):
        ask = trial.ask(later, stream=None)
        second = (await driver.exchange(ask)).upstream
        steps.append(trial.judge_request(ask, second, "the later request"))
        if second.body is not None:
            prefix = judge.judge_prefix(first.body, second.body, format=trial.provider)
            steps.append(Step(_excused(prefix, steps), first.body, second, "the two requests, converted"))
    return steps


def _excused(prefix: judge.Judgement, steps: list[Step]) -> judge.Judgement:
    """A declared move of an instruction is no silent fault, but keeping it in place was possible."""
    declared = any(f.declared and "instruction" in f.rule for step in steps for f in step.judgement.findings)
    if prefix.verdict != "silent" or not declared:
        return prefix
    findings = [replace(finding, declared=True, verdict="avoidable") for finding in prefix.findings]
    return judge.Judgement("avoidable", findings)


def _judge_headers(ask: Ask, upstream: Output) -> list[Step]:
    arrived = upstream.headers or {}
    return [
        Step(
            rules.broken(rules.LOST_HEADER, "silent", f"`{name}: {item.strip()}` did not arrive"),
            ask.body,
            upstream,
        )
        for name, value in ask.headers.items()
        for item in value.split(",")
        if item.strip() not in arrived.get(name.lower(), "")
    ]


def _judge_count(ask: Ask, output: Output) -> Step:
    if output.unsupported or output.refusal is not None:
        raise Unsupported
    if output.crash is not None:
        return Step(rules.broken(rules.CRASHED, "crashed", output.crash), ask.body, output)
    try:
        body = Payload(output.body).json
    except Unreadable:
        body = None
    name = "totalTokens" if ask.client == "gemini" else "input_tokens"
    count = body.get(name) if isinstance(body, dict) else None
    counted = type(count) is int and count > 0
    return Step(
        judge.Judgement("faithful") if counted else rules.broken(rules.NO_COUNT, "invalid"), ask.body, output
    )
