"""One request, ready to send, and the reading of its answer."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from wirerelay.adapt.replies import minted_id
from wirerelay.canonical.parts import Call, Text
from wirerelay.contract import native
from wirerelay.contract.answers import Answer, read_answer
from wirerelay.contract.audit import Audit
from wirerelay.contract.continuation import HANDLE_FIELDS, Handle
from wirerelay.contract.encoding import Encoded
from wirerelay.contract.outcome import Checked, FunctionCall, Outcome, check_json
from wirerelay.contract.plan import Plan
from wirerelay.contract.refusal import Refusal
from wirerelay.contract.snapshots import Ending, PendingCall, Snapshot, Totals
from wirerelay.wire import jsontext

_HANDLE_GONE = re.compile(r"previous[_ ](response|interaction).*not[_ ]found", re.IGNORECASE)


class Attempt:
    """POST `body` to `path` with `headers` and your credentials. To try again, prepare again."""

    def __init__(self, plan: Plan, encoded: Encoded, audit: Audit, seal: Callable[[Snapshot], str]) -> None:
        self.id = audit.attempt_id
        self.path = native.path(plan.profile, stream=plan.request.stream)
        self.headers = native.headers(plan.profile)
        self.body = jsontext.encode(encoded.body)
        self.diagnostics = encoded.notices
        self.audit = audit
        self._plan, self._sent, self._seal = plan, encoded.new_items, seal

    def outcome(self, reply: object, *, status: int = 200) -> Outcome:
        """`reply` is the response's whole body, streamed or not. What cannot be read is a failed outcome."""
        plan = self._plan
        answer = self._with_handle_errors(read_answer(reply, status, plan.profile.format))
        texts = [part for part in answer.parts if isinstance(part, Text)]
        text = "".join(part.text for part in texts if not part.refusal)
        checked = None
        if answer.state == "completed" and plan.schema is not None:
            checked = check_json(text, plan.schema)
        calls = [part for part in answer.parts if isinstance(part, Call)]
        pending = [self._pending(call, number) for number, call in enumerate(calls)]
        totals = self._totals(answer)
        return Outcome(
            state=answer.state,
            raw_stop=answer.raw,
            text=text,
            refusal="".join(part.text for part in texts if part.refusal) or None,
            output=checked.value if checked else None,
            output_errors=checked.errors if checked else [],
            calls=list(map(self._checked_call, calls, pending)) if answer.state == "awaiting_tools" else [],
            error=answer.problem,
            usage=answer.usage,
            conversation_usage=totals,
            handle=self._handle(answer, pending, totals),
            audit=self._finished_audit(answer, checked),
            _seal=lambda: self._seal(self._snapshot(answer, pending, totals)),
        )

    def _with_handle_errors(self, answer: Answer) -> Answer:
        """Only the provider knows that a turn was deleted."""
        problem = answer.problem
        if problem is None or not self._plan.past.previous_id:
            return answer
        not_found = problem.status == 404 and answer.raw == "not_found"
        if not_found or _HANDLE_GONE.search(f"{answer.raw} {problem.message[:500]}"):
            return replace(answer, problem=replace(problem, code="handle_not_found"))
        return answer

    def _pending(self, call: Call, number: int) -> PendingCall:
        minted = f"call_{minted_id(self._plan.past.totals.turns, number, call.name, call.arguments)}"
        return PendingCall(call.id or minted, call.name, bool(call.id))

    def _checked_call(self, call: Call, pending: PendingCall) -> FunctionCall:
        for function in self._plan.toolset.functions:
            if function.name == call.name:
                checked = check_json(call.arguments.strip() or "{}", function.parameters)
                return FunctionCall(pending.id, call.name, checked.value, checked.errors)
        return FunctionCall(pending.id, call.name, None, ["$: the toolset has no such function"])

    def _totals(self, answer: Answer) -> Totals:
        before, usage = self._plan.past.totals, answer.usage
        spent_in, spent_out = (usage.input, usage.output) if usage else (0, 0)
        turns = before.turns + (answer.state != "failed")
        return Totals(turns, before.input + spent_in, before.output + spent_out)

    def _handle(self, answer: Answer, pending: list[PendingCall], totals: Totals) -> Handle | None:
        plan, profile = self._plan, self._plan.profile
        if profile.format not in HANDLE_FIELDS or not answer.id or answer.state == "failed":
            return None
        stored, started = plan.stores and answer.stored, self.audit.started_at
        return Handle(
            profile.provider,
            profile.format,
            profile.model,
            answer.id,
            stored,
            started,
            pending,
            totals,
            plan.is_lossy,
        )

    def _snapshot(self, answer: Answer, pending: list[PendingCall], totals: Totals) -> Snapshot:
        plan, profile, past = self._plan, self._plan.profile, self._plan.past
        if answer.state == "failed":
            raise Refusal("snapshot_unavailable", "the attempt failed; continue from the snapshot before it")
        if past.items is None:
            message = "only the provider has the earlier turns; give `prepare` the snapshot beside the handle"
            raise Refusal("snapshot_unavailable", message)
        native.complete_calls(answer.items, pending)
        items = [*past.items, *self._sent, *answer.items]
        endings = [*past.endings, Ending(answer.id, answer.model, answer.state, answer.raw)]
        return Snapshot(
            profile.provider, profile.format, profile.model, items, endings, pending, totals, plan.is_lossy
        )

    def _finished_audit(self, answer: Answer, checked: Checked | None) -> Audit:
        return replace(
            self.audit,
            reported_model=answer.model,
            response_id=answer.id,
            state=answer.state,
            raw_stop=answer.raw,
            output_valid=not checked.errors if checked else None,
            error=answer.problem.code if answer.problem else None,
            input_tokens=answer.usage.input if answer.usage else None,
            output_tokens=answer.usage.output if answer.usage else None,
        )
