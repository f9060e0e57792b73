"""One request, ready to send, and the reading of its answer."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from wirerelay.contract.audit import Audit, CalledTool
from wirerelay.contract.continuation import Handle
from wirerelay.contract.encoding import Encoded
from wirerelay.contract.outcome import Checked, FunctionCall, Outcome, check_json
from wirerelay.contract.plan import Plan
from wirerelay.contract.problems import under_headers
from wirerelay.contract.refusal import Refusal
from wirerelay.contract.replies import Received, read_reply
from wirerelay.contract.snapshots import Ending, PendingCall, Snapshot, Totals
from wirerelay.contract.usage import add
from wirerelay.model.names import minted_id
from wirerelay.model.parts import Text, ToolCall
from wirerelay.pipeline.reply import retry_headers
from wirerelay.wire import jsontext
from wirerelay.wire.arguments import INVALID

_HANDLE_GONE = re.compile(r"previous[_ ](response|interaction).*not[_ ]found", re.IGNORECASE)


class Attempt:
    """POST `body` to `path` with `headers` and your credentials. To try again, prepare again."""

    def __init__(
        self,
        plan: Plan,
        encoded: Encoded,
        audit: Audit,
        seal: Callable[[Snapshot], str],
        clock: Callable[[], datetime],
    ) -> None:
        self.id = audit.attempt_id
        self.path, self.headers = encoded.path, encoded.headers
        self.body = encoded.body
        self.diagnostics = encoded.notices
        self.audit = audit
        self._plan, self._sent, self._seal, self._clock = plan, encoded.new_items, seal, clock

    def outcome(
        self, reply: object, *, status: int = 200, headers: Mapping[str, str] | None = None
    ) -> Outcome:
        """`reply` is the response's whole body, streamed or not. What cannot be read is a failed outcome."""
        plan, now = self._plan, self._clock().astimezone(UTC)
        received = self._with_handle_errors(read_reply(reply, status, plan.profile.format))
        if received.problem:
            advice = received.advice | retry_headers(headers, b"")
            received = replace(received, problem=under_headers(received.problem, advice, now))
        texts = [part for part in received.parts if isinstance(part, Text)]
        text = "".join(part.text for part in texts if not part.refusal)
        checked = None
        if received.state == "completed" and plan.schema is not None:
            checked = check_json(text, plan.schema)
        calls = [part for part in received.parts if isinstance(part, ToolCall)]
        pending = [self._pending(call, number) for number, call in enumerate(calls)]
        checked_calls = list(map(self._checked_call, calls, pending))
        totals = self._totals(received)
        return Outcome(
            state=received.state,
            raw_stop=received.raw,
            text=text,
            refusal="".join(part.text for part in texts if part.refusal) or None,
            output=checked.value if checked else None,
            output_errors=checked.errors if checked else [],
            calls=checked_calls if received.state == "awaiting_tools" else [],
            error=received.problem,
            usage=received.usage,
            conversation_usage=totals,
            handle=self._handle(received, pending, totals),
            audit=self._finished_audit(received, checked, checked_calls, status, now),
            _seal=lambda: self._seal(self._snapshot(received, pending, totals)),
        )

    def _with_handle_errors(self, received: Received) -> Received:
        """Only the provider knows that a turn was deleted."""
        problem = received.problem
        if problem is None or not self._plan.past.previous_id:
            return received
        not_found = problem.status == 404 and received.raw == "not_found"
        if not_found or _HANDLE_GONE.search(f"{received.raw} {problem.message[:500]}"):
            return replace(received, problem=replace(problem, code="handle_not_found", retryable=False))
        return received

    def _pending(self, call: ToolCall, number: int) -> PendingCall:
        minted = f"call_{minted_id(self._plan.past.totals.turns, number, call.name, call.arguments)}"
        return PendingCall(call.id or minted, call.name, bool(call.id))

    def _checked_call(self, call: ToolCall, pending: PendingCall) -> FunctionCall:
        for function in self._plan.toolset.functions:
            if function.name == call.name:
                checked = check_json(call.arguments.strip() or "{}", function.parameters)
                if (fields := jsontext.object_in(call.arguments)) and jsontext.decode(fields).keys() == {
                    INVALID
                }:
                    checked = Checked(errors=["$: not a JSON object"])
                return FunctionCall(pending.id, call.name, checked.value, checked.errors)
        return FunctionCall(pending.id, call.name, None, ["$: the toolset has no such function"])

    def _totals(self, received: Received) -> Totals:
        before, usage = self._plan.past.totals, received.usage
        if usage is None and received.problem and received.problem.status not in (None, 200):
            return before  # a request that is turned away is not billed
        spent_in, spent_out = (usage.input, usage.output) if usage else (None, None)
        turns = before.turns + (received.state != "failed")
        return Totals(turns, add(before.input, spent_in), add(before.output, spent_out))

    def _handle(self, received: Received, pending: list[PendingCall], totals: Totals) -> Handle | None:
        plan, profile = self._plan, self._plan.profile
        if not profile.codec.native.handle_field or not received.id or received.state == "failed":
            return None
        stored, started = plan.stores and received.stored, self.audit.started_at
        return Handle(
            profile.provider,
            profile.format,
            profile.model,
            received.id,
            stored,
            started,
            pending,
            totals,
            plan.is_lossy,
        )

    def _snapshot(self, received: Received, pending: list[PendingCall], totals: Totals) -> Snapshot:
        plan, profile, past = self._plan, self._plan.profile, self._plan.past
        if received.state == "failed":
            raise Refusal("snapshot_unavailable", "the attempt failed; continue from the snapshot before it")
        if past.items is None:
            message = "only the provider has the earlier turns; give `prepare` the snapshot beside the handle"
            raise Refusal("snapshot_unavailable", message)
        profile.codec.native.add_call_ids(received.items, [call.id for call in pending])
        items = [*past.items, *self._sent, *received.items]
        endings = [*past.endings, Ending(received.id, received.model, received.state, received.raw)]
        return Snapshot(
            profile.provider, profile.format, profile.model, items, endings, pending, totals, plan.is_lossy
        )

    def _finished_audit(
        self,
        received: Received,
        checked: Checked | None,
        calls: list[FunctionCall],
        status: int,
        now: datetime,
    ) -> Audit:
        offered = {function.name for function in self._plan.toolset.functions}
        return replace(
            self.audit,
            http_status=status,
            duration_ms=max((now - self.audit.started_at) // timedelta(milliseconds=1), 0),
            tool_calls=[CalledTool(c.name if c.name in offered else None, not c.errors) for c in calls],
            retryable=received.problem.retryable if received.problem else None,
            reported_model=received.model,
            response_id=received.id,
            state=received.state,
            raw_stop=received.raw,
            output_valid=not checked.errors if checked else None,
            error=received.problem.code if received.problem else None,
            input_tokens=received.usage.input if received.usage else None,
            output_tokens=received.usage.output if received.usage else None,
        )
