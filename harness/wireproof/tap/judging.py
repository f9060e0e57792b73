"""Makes ordinary results of the two views of an exchange."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wireproof import judge, results
from wireproof.core.payload import Payload, Unreadable, to_json
from wireproof.core.phases import Phase
from wireproof.drivers.base import ClientRequest, Output, ProviderReply
from wireproof.drivers.gateway.declarations import Declarations
from wireproof.drivers.gateway.delivery import is_failure
from wireproof.drivers.gateway.tracing import as_error_event, error_summary
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.writing import FEWEST_EVENTS
from wireproof.formats.dialects import Dialect, served
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.reading import fold, read
from wireproof.formats.registry import FORMATS, Format
from wireproof.runner import rules
from wireproof.runner.playing import Detail, Played, record, unplayed
from wireproof.runner.steps import Step, Unsupported, bytes_of, without_body
from wireproof.runner.trial import judge_count
from wireproof.tap.pairing import Pair
from wireproof.tap.views import Undecodable, View

_BY_POLICY = (401, 402, 403, 429)  # keys, budgets and limits are a gateway's own to enforce
_CONVERSATION = ("text", "tool.call", "tool.result")


class _SetAside(Exception):
    """The message says why, and quotes no payload."""


@dataclass
class Judged:
    """The steps of one exchange, or of several on one pair of formats."""

    client: Format
    provider: Format
    steps: dict[Phase, list[Step]] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)  # why something was not judged
    fault: str | None = None  # the traceback of the harness's own
    dialect: str | None = None

    def played(self, case_id: str, detail: Detail) -> list[Played]:
        """A result for each phase."""
        if self.fault:
            exchange: tuple[str, str, Phase] = self.client, self.provider, "request"
            return [unplayed(case_id, exchange, "harness-error", self.fault, detail, self.dialect)]
        return [
            record(
                results.Result(
                    case_id, self.client, self.provider, phase, "faithful", [], dialect=self.dialect
                ),
                steps,
                detail,
            )
            for phase, steps in self.steps.items()
        ]


@dataclass(frozen=True)
class Judging:
    """`provider` and `model` are taken for the provider's where the gateway never asked it."""

    provider: Format
    model: str | None = None
    declarations: Declarations = field(default_factory=lambda: Declarations(None, (), ""))
    dialect: Dialect | None = None
    # The client is known to send valid requests, so an invalid one only echoes what the gateway gave it.
    trusts_client: bool = False

    def judge(self, pair: Pair, name: str | None = None) -> Judged:
        """`name` is given to its steps. It never raises: a fault of the judge's is a `harness-error`."""
        answer = pair.attempts[-1] if pair.attempts else None
        provider = answer.target.format if answer else self.provider
        judged = Judged(
            pair.front.target.format, provider, dialect=self.dialect.name if self.dialect else None
        )
        try:
            exchange = _Exchange(self, pair.front, answer, provider)
            for phase, judge_it in exchange.phases():
                try:
                    judged.steps[phase] = [replace(judge_it(), name=name)]
                except (_SetAside, Unsupported) as reason:
                    judged.set_aside.append(str(reason))
        except Undecodable as reason:
            judged.set_aside.append(str(reason))
        except Exception:  # noqa: BLE001  Our own fault must cost one result, and must not pass for the gateway's.
            judged.fault = traceback.format_exc(limit=-3)
        return judged


class _Exchange:
    def __init__(self, judging: Judging, front: View, answer: View | None, provider: Format) -> None:
        self._front, self._answer, self._declarations = front, answer, judging.declarations
        self._client, self._provider = front.target.format, provider
        self._model = (answer.model if answer else judging.model) or front.model or ""
        self._trusts_client = judging.trusts_client
        self._dialect = served(judging.dialect, provider)
        # The client names the model by the gateway's alias, which tells the judge nothing.
        self._source = front.request
        if "model" in front.fields:
            self._source = Payload(to_json(front.fields | {"model": self._model}))
        self._asked = ClientRequest(
            self._client, provider, self._model, bytes_of(self._source), front.stream, ""
        )

    def phases(self) -> Sequence[tuple[Phase, Callable[[], Step]]]:
        if self._front.target.action != "generate":
            return [("request", self._side_call)]
        if self._answer is None:
            return [("request", self._request)]
        phase = "error" if self._answer.reply_phase == "error" else self._reply_phase
        return [("request", self._request), (phase, self._reply)]

    @property
    def _reply_phase(self) -> Phase:
        return "stream" if self._front.stream else "response"

    def _side_call(self) -> Step:
        front, answer = self._front, self._answer
        failure = self._failure()
        if front.hung_up or (answer and answer.status != 200):
            raise _SetAside("side call that the provider or the client gave up")
        if failure and failure.crash and front.status != 501:
            return Step(rules.broken(rules.CRASHED, "crashed", failure.crash), self._asked.body, failure)
        if failure:
            raise _SetAside(f"side call that the gateway declines: {front.target.action}")
        if front.target.action == "count":
            return judge_count(self._asked, Output(bytes_of(front.reply), status=front.status))
        raise _SetAside(f"side call that was answered: {front.target.action}")

    def _request(self) -> Step:
        front, answer = self._front, self._answer
        broken = self._broken_by_client()
        if broken and not self._trusts_client and (self._client != self._provider or not answer):
            raise _SetAside(f"invalid request: {', '.join(broken)}")
        version = (answer or front).headers.get(FORMATS[self._provider].http.version_header or "")
        route: dict[str, Any] = {"source": self._client, "target": self._provider, "phase": "request"}
        route |= {"model": self._model, "api_version": version, "dialect": self._dialect}
        if answer is None:
            failure = self._failure()
            if failure is None or front.hung_up or front.status in _BY_POLICY:
                raise _SetAside("request that the gateway kept from the provider, by its cache or its policy")
            judgement = without_body(failure, self._source, **route)
            assert judgement is not None
            return Step(judgement, self._asked.body, failure, phase="request")
        if self._is_written_out(answer):
            raise _SetAside("request whose stored conversation the gateway wrote out")
        diagnostics = self._declarations.of_request(self._asked, front.reply_headers)
        output = Output(bytes_of(answer.request), diagnostics=diagnostics)
        judgement = judge.compare(
            self._source,
            self._upstream(answer),
            diagnostics=diagnostics,
            betas=betas_in(answer.headers),
            departs=broken,
            round_trip=True,  # a gateway may wrap signatures in a way of its own
            **route,
        )
        return Step(judgement, self._asked.body, output, phase="request")

    def _broken_by_client(self) -> list[str]:
        """Within one format, the client answers for what the model takes as well."""
        http, is_same = FORMATS[self._client].http, self._client == self._provider
        findings = lint(
            self._source,
            format=self._client,
            phase="request",
            model=self._model if is_same else "unknown",
            api_version=self._front.headers.get(http.version_header or ""),
            betas=betas_in(self._front.headers),
        )
        rules = {finding.rule for finding in findings if finding.level == "must"}
        return sorted(rules if is_same else rules - set(http.not_found_rules))

    def _upstream(self, answer: View) -> Payload:
        """Where the gateway stored a part of the prompt, the model gets that too."""
        if answer.expanded is None or _names_stored(self._source, self._client):
            return answer.request
        return Payload(to_json(answer.expanded))

    def _is_written_out(self, answer: View) -> bool:
        try:
            said = read(self._source, format=self._client, phase="request")
            sent = read(answer.request, format=self._provider, phase="request")
        except Unreadable:
            return False
        if bool(said.first("state.previous")) == bool(sent.first("state.previous")):
            return False
        if sent.first("state.previous"):  # what it stored was sent in another call
            return answer.expanded is None
        return len(sent.of(*_CONVERSATION)) > len(said.of(*_CONVERSATION))

    def _reply(self) -> Step:
        front, answer = self._front, self._answer
        assert answer is not None
        if answer.status is None or 300 <= answer.status < 400:
            raise _SetAside("call that the provider did not answer")
        if front.hung_up and not _is_whole(front, self._client):
            raise _SetAside("reply that the client did not wait for")
        said, phase, has_failed = self._said(answer)
        route: dict[str, Any] = {"source": self._provider, "target": self._client, "phase": phase}
        route["dialect"] = self._dialect
        body, failure = bytes_of(front.reply), self._failure()
        if failure and not (phase == "error" and not front.broke):
            if front.status is None or not has_failed:
                judgement = without_body(failure, said, **route)
                assert judgement is not None
                return Step(judgement, bytes_of(said), failure)
            # The provider failed, and an error status or a broken connection is a fair way to pass that on.
            if front.status >= 400 and phase == "stream":
                body = as_error_event(body, self._client)
        body, diagnostics = self._declarations.of_reply(
            self._asked, front.reply_headers, bytes_of(said), body
        )
        if phase == "error":
            route |= {"status": answer.status, "headers": answer.reply_headers}
            route["output_headers"] = front.reply_headers
        judgement = judge.compare(
            said,
            body,
            **route,
            output_status=None if phase == "stream" else front.status,
            diagnostics=diagnostics,
            request=self._source if front.fields else None,
            upstream_request=answer.request,
            departs=_broken_by_provider(said, self._provider, phase, self._dialect),
            round_trip=True,
        )
        output = Output(body, diagnostics=diagnostics, status=front.status, headers=front.reply_headers)
        return Step(judgement, bytes_of(said), output)

    def _said(self, answer: View) -> tuple[Payload, Phase, bool]:
        """The provider's reply in the phase that the client asked for, and whether it is a failure."""
        said, given, wire = answer.reply, answer.reply_phase, FORMATS[self._provider]
        if given == "error":
            return said, given, True
        has_failed = is_failure(ProviderReply(given, [bytes_of(said)]), self._provider)
        if answer.hung_up and has_failed and not self._failure():
            raise _SetAside("reply that the gateway did not wait for")
        try:
            read(said, format=self._provider, phase=given)
            if given == self._reply_phase:
                return said, given, has_failed
            if not has_failed and given == "stream":
                return Payload(to_json(fold(said, format=self._provider))), "response", False
            if not has_failed:
                events = wire.unfold(as_object(said.json), FEWEST_EVENTS)
                return Payload(wire.framing.encode(events)), "stream", False
        except Unreadable:
            raise _SetAside("reply of the provider's that cannot be read") from None
        raise _SetAside("failed reply that only one side streamed")

    def _failure(self) -> Output | None:
        front = self._front
        if front.broke:
            return Output(crash=front.broke, status=front.status)
        if front.status is None or front.status < 300:
            return None
        summary = error_summary(front.status, bytes_of(front.reply))
        is_refusal = 400 <= front.status < 500
        return replace(Output(refusal=summary) if is_refusal else Output(crash=summary), status=front.status)


def _names_stored(request: Payload, format: Format) -> bool:
    return bool(read(request, format=format, phase="request").first("state.previous"))


def _is_whole(view: View, format: Format) -> bool:
    """Clients hang up at a stream's last event, without waiting for the connection's end."""
    return view.status == 200 and not is_failure(
        ProviderReply(view.reply_phase, [bytes_of(view.reply)]), format
    )


def _broken_by_provider(said: Payload, format: Format, phase: Phase, dialect: Dialect | None) -> list[str]:
    findings = lint(said, format=format, phase=phase, dialect=dialect)
    return [finding.rule for finding in findings if finding.level == "must"]
