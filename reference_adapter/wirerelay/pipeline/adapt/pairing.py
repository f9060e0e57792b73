"""Gives every call a legal id of its own and one result, in the user turn right after it."""

from collections import deque

from wirerelay.codec import Codec
from wirerelay.conversion import Conversion
from wirerelay.model.names import alias
from wirerelay.model.parts import Part, Text, ToolCall, ToolResult
from wirerelay.model.request import Turn
from wirerelay.pipeline.adapt.signatures import bare_id
from wirerelay.pipeline.adapt.tools import ToolNames

_LONGEST_ID = 40  # the lowest limit of any format
_NO_RESULT = "No result was returned for this call."


class Pairing:
    """Calls are known by their number in the conversation, and keep the client's ids until all are paired."""

    def __init__(self, codec: Codec, names: ToolNames, ctx: Conversion) -> None:
        self._codec, self._names, self._ctx = codec, names, ctx
        self._calls: list[ToolCall] = []
        self._results: dict[int, ToolResult] = {}
        self._unindexed: list[range] = []  # the calls of each turn that `_waiting` lacks
        # By id and name, either of which may be left empty. Of the turns that have a key, the last holds it.
        self._waiting: dict[tuple[str, str], deque[int]] = {}
        self._uses: dict[str, int] = {}

    def pair(self, turns: list[Turn], earlier: Turn | None) -> list[Turn]:
        """The provider has the `earlier` turn already, so its calls stay as they are."""
        calls, results = self._calls, self._results
        paired: list[Turn] = []
        answers: list[Turn] = []  # for each call, the turn that gets its result
        due = 0
        for turn in [earlier, *turns] if earlier else turns:
            paired.append(turn)
            if turn.role == "assistant":
                due = len(calls)
                for part in turn.parts:
                    if type(part) is ToolCall:
                        if len(calls) == due:
                            paired.append(Turn(part.at, "user", []))
                        calls.append(part)
                        answers.append(paired[-1])
                self._unindexed.append(range(due, len(calls)))
                continue
            kept: list[Part] = []
            for part in turn.parts:
                if type(part) is not ToolResult:
                    kept.append(part)
                # Most results come in the order of their calls, and need no search.
                elif (
                    due < len(calls)
                    and part.call_id == calls[due].id != ""
                    and part.name in ("", calls[due].name)
                    and due not in results
                ):
                    results[due] = part
                    due += 1
                else:
                    kept += self._place(part)
            turn.parts = kept
        settled = sum(type(part) is ToolCall for part in earlier.parts) if earlier else 0
        ids: set[str] = set()
        replay, is_legal = self._names.replay, self._codec.call_id.fullmatch
        for number, call in enumerate(calls):
            if number >= settled:
                replay(call)
                if call.id in ids or not is_legal(call.id):
                    call.id = self._new_id(call.id, ids)
            ids.add(call.id)
            result, answer = results.get(number) or self._missing(call), answers[number]
            result.call_id, result.name, result.custom = call.id, call.name, call.custom
            if not answer.parts:
                answer.at = result.at
            answer.parts.append(result)
        return paired[1:] if earlier else paired

    def _place(self, result: ToolResult) -> list[Part]:
        """Gives a result to its call, and returns what stays in its turn."""
        for numbers in self._unindexed:
            new: dict[tuple[str, str], deque[int]] = {("", ""): deque()}
            for number in numbers:
                call = self._calls[number]
                for key in {(call.id, call.name), (call.id, ""), ("", call.name), ("", "")}:
                    new.setdefault(key, deque()).append(number)
            self._waiting |= new
        self._unindexed.clear()
        id, name = bare_id(result.call_id), result.name
        for key in ((id, name), (id, ""), ("", name)) if id and name else ((id, name),):
            waiting = self._waiting.get(key)
            while waiting:
                if self._results.setdefault(waiting.popleft(), result) is result:
                    return []
        self._ctx.report(
            "tool_result_unpaired", result.at, "no call waits for this result; it is sent as text"
        )
        label = f"[{'Error from' if result.is_error else 'Result of'} an earlier tool call]\n"
        return [Text(result.at, label), *result.content]

    def _new_id(self, own: str, taken: set[str]) -> str:
        uses = self._uses.get(own, 0)
        self._uses[own] = uses + 1
        stem = f"{own}_{uses}" if own and uses else own or len(taken)
        return alias(f"call_{stem}", _LONGEST_ID, taken)

    def _missing(self, call: ToolCall) -> ToolResult:
        self._ctx.report("tool_result_supplied", call.at, "the call has no result, so it is given an error")
        return ToolResult(call.at, "", [Text(call.at, _NO_RESULT)], is_error=True)
