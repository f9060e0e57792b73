"""Plays a case's reply through an adapter, in each of its deliveries, and judges what the client got."""

from base64 import b32encode
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from wireproof import judge
from wireproof.core.facts import Call, Offered, ToolName
from wireproof.core.payload import Json, Payload, Unreadable, json_or_text, shared, to_bytes
from wireproof.core.phases import Phase
from wireproof.drivers.base import Output, ProviderReply, Trace
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.framing import Delivery
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.judge import Judgement
from wireproof.judge.align.tools import PREDEFINED
from wireproof.judge.harm import NO_ANSWER, UNASKED, rated_as, with_error_page_rated
from wireproof.runner import rules
from wireproof.runner.second_turn import play_second_turn
from wireproof.runner.steps import Step, Unsupported, bytes_of, without_body
from wireproof.runner.trial import Trial
from wireproof.suite import framing, hosting
from wireproof.suite.cases import NEED_A_CONNECTION, ON_REQUEST, Error
from wireproof.suite.tailoring import tailor
from wireproof.suite.variations import Source


async def play_reply(trial: Trial) -> list[Step]:
    case, driver = trial.case, trial.driver
    deliveries = [d for d in case.deliveries if d in FORMATS[trial.provider].framing.deliveries]
    deliveries = deliveries if trial.phase == "stream" and deliveries else ["events"]
    steps: list[Step] = []
    for delivery in deliveries:
        if delivery in NEED_A_CONNECTION and not driver.has_connection:
            continue
        provider = _Provider(trial, delivery)
        trace = await driver.exchange(provider.client_request, provider.reply)
        if delivery == "json-array" and (trace.downstream or trace.upstream).unsupported:
            continue
        if trace.downstream and trial.is_judged(provider.said.raw, trace.downstream):
            return []
        steps.append(provider.judge(trace))
        if case.next_turn and trace.downstream and trace.downstream.body is not None:
            steps += await play_second_turn(trial, provider.client_request, provider.said, trace.downstream)
    if case.interleave and trial.phase == "stream":
        providers = [_Provider(trial, "events", f"overlapping stream {number}") for number in (1, 2)]
        traces = await driver.overlap([(provider.client_request, provider.reply) for provider in providers])
        steps += [provider.judge(trace) for provider, trace in zip(providers, traces, strict=True)]
    if not steps:
        raise Unsupported("The case needs a connection, or a stream that is sent as a JSON array.")
    return steps


def reply_as_written(trial: Trial) -> Payload:
    return _as_sent(trial, trial.case.variants(trial.phase)[trial.provider])


def _as_sent(trial: Trial, reply: Any) -> Payload:
    if trial.phase == "stream" and isinstance(reply, list):  # its frames are wanted again, one by one
        return trial.payload(b"".join(trial.once(_pieces, reply, "events")))
    return trial.payload(trial.once(framing.as_sent, reply))


class _Provider:
    """One exchange, from the provider's side."""

    def __init__(self, trial: Trial, delivery: Delivery, name: str | None = None) -> None:
        self._trial, self._delivery = trial, delivery
        self._name = name or (None if delivery == "events" else f"delivery: {delivery}")
        self._variant = trial.case.variants(trial.phase)[trial.provider]
        self._host = None if trial.case.is_recorded else trial.dialect  # a recording has its shape already
        self._written = reply_as_written(trial)
        self._calls = _calls_in(self._written, trial.provider, trial.phase)
        names = list(
            dict.fromkeys(str(call.name) for call in self._calls if call.name.name and not call.custom)
        )
        stream = trial.phase == "stream"
        body = trial.case.own_request(trial.client) or _plain_request(trial.client, tuple(names), stream)
        self.client_request = trial.client_request(body, stream=stream)
        self.said = self._written  # the reply as the provider gave it, once it has
        self._upstream: Payload | None = None

    def reply(self, upstream: Output) -> ProviderReply:
        trial, variant = self._trial, self._variant
        if isinstance(variant, Error):
            if trial.variations or self._host:
                body = self._varied(variant.body)
                if self._host:
                    body = hosting.hosted_error(self._host, trial.provider, variant.status, body)
                self.said = Payload(to_bytes(body))
            return ProviderReply("error", [bytes_of(self.said)], variant.status, variant.headers)
        self._upstream = trial.payload(upstream.body or b"")
        reply = written = framing.events_of(variant, trial.provider) if trial.phase == "stream" else variant
        if self._calls:
            reply = tailor(reply, self._calls, self._offered(), "")
        reply = self._with_own_ids(self._varied(reply))
        if self._host:
            reply = hosting.hosted_reply(self._host, trial.provider, trial.phase, reply, trial.variations)
        if reply is not written:
            self.said = _as_sent(trial, reply)
        if trial.phase == "response":
            return ProviderReply("response", [bytes_of(self.said)])
        asked = as_object(json_or_text((upstream.body or b"").decode(errors="replace")))
        reply = hosting.streamed_to(trial.dialect, trial.provider, asked, reply)
        # Within one format an adapter may pass the bytes on, and an odd framing with them.
        usable = (v for v in trial.variations if not v.extended or trial.client != trial.provider)
        spelling = next((v.delivery for v in usable if v.delivery), self._delivery)
        if self._host:
            spelling = hosting.hosted_delivery(self._host, trial.provider, spelling)
        pieces = trial.once(_pieces, reply, spelling)
        if (
            isinstance(variant, str)
            and reply is written
            and spelling == "events"
            and not trial.case.is_recorded
        ):
            # The case is about these very bytes.
            pieces = FORMATS[trial.provider].framing.from_text(variant).splitlines(keepends=True)
        if self._delivery not in ("held", "disconnect"):
            return ProviderReply("stream", pieces, delivery=self._delivery)
        hold_at = next(
            (n for n in range(1, len(pieces)) if _has_text(b"".join(pieces[:n]), trial.provider)), None
        )
        return ProviderReply(
            "stream", pieces, 200, {}, self._delivery, hold_at, lambda seen: _has_text(seen, trial.client)
        )

    def _varied(self, reply: Any) -> Any:
        trial = self._trial
        if not trial.variations:
            return reply
        return trial.once(Source.of, reply).varied(trial.variations) or reply

    def judge(self, trace: Trace) -> Step:
        trial, output = self._trial, trace.downstream
        if output is None:
            step = trial.judge_request(self.client_request, trace.upstream, "the request before the reply")
            if step.judgement.holds:
                raise Unsupported(
                    "The adapter fairly refuses the request, so the reply was not put to the test."
                )
            return step
        predefined = {str(call.name) for call in self._calls if call.name.name.startswith(f"{PREDEFINED}.")}
        if predefined and not predefined <= set(map(str, self._offered())):
            raise Unsupported(
                "The adapter offers the model no function that takes a predefined tool's arguments."
            )
        return Step(self._rated(self._judge_reply(output), output), bytes_of(self.said), output, self._name)

    def _rated(self, judgement: Judgement, output: Output) -> Judgement:
        """Milder, where no client would have had this reply or any use of it."""
        trial = self._trial
        if judgement.holds:
            return judgement
        if self._is_unasked():
            return rated_as(UNASKED, judgement)
        if isinstance(self._variant, Error):
            return with_error_page_rated(
                judgement,
                target=trial.client,
                status=output.status or self._variant.status,
                content_type=(output.headers or {}).get("content-type", ""),
                is_passed_on=output.body == self.said.raw,
            )
        has_returned = output.crash is None or output.raised or output.status
        if has_returned and trial.case.departs and self._bare_ending() in ("cut", "failed"):
            return rated_as(NO_ANSWER, judgement, only=("invalid", "crashed"))
        return judgement

    def _is_unasked(self) -> bool:
        """A client whose replies have no place for log probabilities or speech cannot ask for them."""
        trial = self._trial
        if ON_REQUEST in trial.case.tags:
            return trial.client != trial.provider
        client = FORMATS[trial.client].capabilities
        said = read(self.said, format=trial.provider, phase=trial.phase)
        speaks = any(fact.value.modality == "audio" for fact in said.of("media"))
        return (speaks and not client.replies_with_audio) or (
            bool(said.of("logprobs")) and "logprobs" not in client.reply_kinds
        )

    def _bare_ending(self) -> str | None:
        """How a response ends, if it has no answer."""
        if self._trial.phase != "response":
            return None
        reading = read(self.said, format=self._trial.provider, phase="response")
        said = reading.of("stop.state", "text", "refusal", "media", "tool.call")
        return said[0].value if [fact.kind for fact in said] == ["stop.state"] else None

    def _judge_reply(self, output: Output) -> Judgement:
        trial = self._trial
        route: dict[str, Any] = {"source": trial.provider, "target": trial.client, "phase": trial.phase}
        route["dialect"] = trial.dialect
        if output.refusal is not None and trial.case.departs:  # a reply that breaks its format may be refused
            return Judgement("declared")
        if output.raised and read(self.said, format=trial.provider, phase=trial.phase).broken_at is not None:
            return Judgement("declared")  # any exception tells a library's caller of an unreadable event
        if (output.status or 0) >= 500 and self._bare_ending() == "cut":
            return Judgement("declared")  # a gateway has nothing better to say of it
        if judgement := without_body(output, self.said, **route, about=trial.case.about):
            return judgement
        if self._delivery == "disconnect":
            kept = rules.broken(rules.KEPT_CONNECTION, "silent")
            return kept if output.kept_connection else Judgement("faithful")
        if output.held_back:
            return rules.broken(rules.HELD_BACK, "silent")
        if isinstance(self._variant, Error):
            route |= {"status": self._variant.status, "headers": self._variant.headers}
            route |= {"output_status": output.status, "output_headers": output.headers}
        elif trial.phase == "response":
            route |= {"output_status": output.status}
        return judge.compare(
            self.said,
            shared(output.body or b"", is_output=True),
            **trial.wording(self._name),
            **route,
            diagnostics=output.diagnostics,
            request=trial.payload(self.client_request.body),
            upstream_request=self._upstream,
            about=trial.case.about,
            round_trip=trial.case.next_turn is not None,
            departs=trial.departs,
            enforces=trial.case.enforces,
        )

    def _offered(self) -> dict[ToolName, Offered]:
        trial = self._trial
        request = trial.payload(self.client_request.body)
        return judge.aliases(request, self._upstream, client=trial.client, provider=trial.provider)

    def _with_own_ids(self, reply: Any) -> Any:
        """Some adapters remember things by call id, which real providers never repeat."""
        trial, calls = self._trial, self._calls
        if not calls or trial.case.is_recorded:
            return reply
        history = _calls_in(trial.payload(self.client_request.body), trial.client, "request")
        if {call.id for call in history} & {call.id for call in calls if call.id}:
            return reply  # the case is about a server that does
        if trial.variations and not all(call.id for call in calls):  # a variation may have given them ids
            calls = _calls_in(_as_sent(trial, reply), trial.provider, trial.phase)
        exchange = f"{trial.case.id} {trial.client} {trial.provider} {trial.phase} {self._name}"
        return tailor(reply, calls, {}, b32encode(blake2b(exchange.encode()).digest())[:6].decode().lower())


def _calls_in(payload: Payload, format: Format, phase: Phase) -> list[Call]:
    return [fact.value for fact in read(payload, format=format, phase=phase).of("tool.call")]


@lru_cache(maxsize=256)
def _plain_request(client: Format, tools: tuple[str, ...], stream: bool) -> Json:
    return FORMATS[client].client.plain_request(tools, stream=stream)


def _pieces(events: list[Any], format: Format, phase: Phase, delivery: Delivery) -> list[bytes]:
    return FORMATS[format].framing.pieces(events, delivery)


def _has_text(stream: bytes, format: Format) -> bool:
    try:
        return read(stream, format=format, phase="stream").first("text") is not None
    except Unreadable:
        return False
