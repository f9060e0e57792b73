"""Makes a provider's reply the client's: its own tool names, ids for calls, and signatures in carriers."""

from functools import cached_property
from hashlib import blake2b

import msgspec

from wirerelay.adapt import signatures
from wirerelay.adapt.argument_names import renamed
from wirerelay.adapt.code_steps import CodeLinks
from wirerelay.adapt.custom_tools import unwrap_input, wrap_input
from wirerelay.canonical.job import Job, log
from wirerelay.canonical.parts import (
    Call,
    Code,
    CodeResult,
    Media,
    Part,
    Signature,
    Text,
    Thought,
)
from wirerelay.canonical.reply import Answer, Reply, Stop
from wirerelay.canonical.request import Request
from wirerelay.formats import codec_of
from wirerelay.state import StepState


def minted_id(*seeds: object) -> str:
    """The same for the same seeds, so that a conversion can be repeated byte for byte."""
    return blake2b(repr(seeds).encode(errors="replace"), digest_size=12).hexdigest()


def remember(request: Request, state: StepState) -> None:
    """Notes what the reply will be held against. Call it while the request has the client's own ids."""
    if len(request.turns) > 1:
        ids = [part.id for turn in request.turns for part in turn.parts if type(part) is Call]
        if ids:
            is_sealed = signatures.MARK in "".join(ids)
            state.earlier_calls = tuple(map(signatures.bare_id, ids) if is_sealed else ids)
    if "stop" in request.settings:
        state.stops = tuple(map(signatures.digest, request.settings["stop"]))


class ReplyAdapter:
    def __init__(self, job: Job, state: StepState | None) -> None:
        self._job, self._state = job, state
        if state and state.legacy_calls:
            job.legacy_calls = True
        self._reply_id = ""
        self._call_ids: set[str] = set()
        self._earlier_calls: set[str] | None = None  # made for the first call

    def adapt(self, reply: Reply) -> None:
        """For a whole reply. A stream uses the other methods as its parts arrive."""
        self.label(reply)
        if not reply.answers:
            reply.answers.append(Answer((), [], Stop("failed" if reply.failure else "unknown")))
        for answer in reply.answers:
            parts: list[Part] = []
            riders = self.riders()
            for part in answer.parts:
                self._adapt_part(part, parts, riders)
            answer.parts = parts
            if answer.tokens and not codec_of(self._job.target).has_logprobs:
                self._job.report(
                    "field_omitted", answer.tokens.at, f"{self._job.target} has no log probabilities"
                )
            has_calls = bool(self._call_ids) and any(type(part) is Call for part in parts)
            answer.stop = self.settle(answer.stop, has_calls=has_calls)

    def settle(self, stop: Stop, *, has_calls: bool) -> Stop:
        job, state = self._job, self._state
        if stop.state == "unknown":
            log.info("%s gave the unknown stop reason %r", job.source, stop.raw)
        elif stop.state == "completed" and has_calls:
            stop = msgspec.structs.replace(stop, state="awaiting_tools")
        if not stop.sequence or job.source == job.target:
            return stop
        # A Chat server names its own stop strings too, such as the end of a turn in its template.
        if job.source == "chat" and state and signatures.digest(stop.sequence) not in state.stops:
            job.report("field_omitted", stop.sequence_at, "the client did not set this stop sequence")
            return msgspec.structs.replace(stop, sequence=None)
        if job.target != "messages":
            job.report("field_omitted", stop.sequence_at, "only Messages says which stop sequence matched")
        elif stop.state != "completed":
            job.report("field_omitted", stop.sequence_at, "the reply has another stop reason to give")
        return stop

    def label(self, reply: Reply) -> None:
        options, state = self._job.options, self._state
        reply.model = options.reply_model or reply.model or (state and state.model) or "unknown"
        reply.id = self._reply_id = options.reply_id or reply.id or minted_id(reply.model, state)

    def riders(self) -> signatures.Riders | None:
        """New ones for each answer, if the client may return nothing but the ids of its calls."""
        job = self._job
        has_ids = job.target == "chat" and job.source != "chat" and not job.legacy_calls
        return signatures.Riders() if has_ids and job.options.signatures_in_call_ids else None

    def seal_thought(self, signature: Signature, text_digest: int) -> Signature:
        return signatures.seal(signature, self._job.target, "thought", text_digest)

    def carrier(self, signature: Signature, call_id: str | None = None) -> Thought:
        """A thought without text, for the signature of a call or of the part before."""
        on: signatures.Subject = "call" if call_id else "part"
        return Thought(signature.at, "", signatures.seal(signature, self._job.target, on, call_id or 0))

    def own_argument_names(self, call: Call) -> dict[str, str] | None:
        """By alias. Ask before `restore_call`, while the call has the provider's name for its tool."""
        return self._state.arguments.get(call.name) if self._state and self._state.arguments else None

    def restore_call(self, call: Call, riders: signatures.Riders | None) -> Thought | None:
        """Returns a thought to go before the call, if its signature needs one."""
        state = self._state
        if state and state.tools and (tool := state.tools.get(call.name)):
            call.name, call.namespace, call.custom = tool.name, tool.namespace, tool.custom
        call.custom = call.custom and codec_of(self._job.target).has_custom_calls
        if not self._is_new(call.id):
            seeds = (self._reply_id, state and state.turns, len(self._call_ids), call.name, call.arguments)
            call.id = f"call_{minted_id(*seeds)}"
            while not self._is_new(call.id):
                call.id = f"call_{minted_id(call.id)}"
        self._call_ids.add(call.id)
        if riders:
            call.id += riders.take()
        signature, call.signature = call.signature, None
        if signature is None:
            return None
        if self._job.legacy_calls:
            self._job.report("signature_omitted", signature.at, "a `function_call` has no id to carry it")
            return None
        if self._job.target == "chat" and self._job.options.signatures_in_call_ids:
            call.id = signatures.seal_in_id(call.id, signature)
            return None
        return self.carrier(signature, call.id)

    def link_code(self, step: Code | CodeResult) -> None:
        self._code_links.link(step, f"code_{minted_id(self._reply_id, step.at)}")

    @cached_property
    def _code_links(self) -> CodeLinks:
        return CodeLinks()

    def _is_new(self, call_id: str) -> bool:
        """Some servers count from `call_0` on every turn, and clients keep their results by id."""
        if self._earlier_calls is None:
            self._earlier_calls = set(self._state.earlier_calls) if self._state else set()
        return bool(call_id) and call_id not in self._call_ids and call_id not in self._earlier_calls

    def _adapt_part(self, part: Part, parts: list[Part], riders: signatures.Riders | None) -> None:
        if type(part) is Call:
            was_custom = part.custom
            if names := self.own_argument_names(part):
                part.arguments = renamed(part.arguments, names)
            if carrier := self.restore_call(part, riders):
                parts.append(carrier)
            if part.custom != was_custom:
                part.arguments = (unwrap_input if part.custom else wrap_input)(part.arguments)
            elif not part.custom and part.arguments.strip() in ("", "null"):
                part.arguments = "{}"
            parts.append(part)
        elif type(part) is Thought:
            if part.signature:
                if riders:
                    riders.add(part.signature, "thought", part.text)
                part.signature = self.seal_thought(part.signature, signatures.digest(part.text))
            if part.text or part.signature:
                parts.append(part)
        elif isinstance(part, Text | Media):
            if type(part) is not Text or part.text:
                parts.append(part)
            if part.signature:
                if riders:
                    riders.add(part.signature, "part")
                parts.append(self.carrier(part.signature))
                part.signature = None
        else:
            if isinstance(part, Code | CodeResult):
                self.link_code(part)
            parts.append(part)
