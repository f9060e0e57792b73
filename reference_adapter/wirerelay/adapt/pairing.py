"""Gives every call a legal id of its own and one result, in the user turn right after it."""

from collections import Counter, deque

from wirerelay.adapt.signatures import bare_id
from wirerelay.adapt.tools import ToolNames, alias
from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Part, Result, Text
from wirerelay.canonical.request import Turn
from wirerelay.formats.codec import Codec

_LONGEST_ID = 40  # Chat's limit, the lowest
_NO_RESULT = "No result was returned for this call."


class _Slot:
    __slots__ = ("call", "result")

    def __init__(self, call: Call) -> None:
        self.call = call
        self.result: Result | None = None


class Pairing:
    def __init__(self, codec: Codec, names: ToolNames, job: Job) -> None:
        self._codec, self._names, self._job = codec, names, job
        # By id and name, either of which may be left empty. Of the turns that have a key, the last holds it.
        self._waiting: dict[tuple[str, str], deque[_Slot]] = {}
        self._uses: Counter[str] = Counter()
        self._ids: set[str] = set()

    def pair(self, turns: list[Turn]) -> list[Turn]:
        slots_of = []
        for turn in turns:
            if turn.role == "assistant":
                new: dict[tuple[str, str], deque[_Slot]] = {("", ""): deque()}
                slots_of.append([self._expect(part, new) for part in turn.parts if type(part) is Call])
                self._waiting |= new
            else:
                turn.parts = [kept for part in turn.parts for kept in self._take(part)]
                slots_of.append([])
        paired = []
        for turn, slots in zip(turns, slots_of, strict=True):
            paired.append(turn)
            if slots:
                results: list[Part] = [self._result(slot) for slot in slots]
                paired.append(Turn(results[0].at, "user", results))
        return paired

    def _expect(self, call: Call, waiting: dict[tuple[str, str], deque[_Slot]]) -> _Slot:
        slot = _Slot(call)
        for key in {(call.id, call.name), (call.id, ""), ("", call.name), ("", "")}:
            waiting.setdefault(key, deque()).append(slot)
        self._names.replay(call)
        if call.id in self._ids or not self._codec.call_id.fullmatch(call.id):
            own, uses = call.id, self._uses[call.id]
            self._uses[own] += 1
            stem = f"{own}_{uses}" if own and uses else own or len(self._ids)
            call.id = alias(f"call_{stem}", _LONGEST_ID, self._ids)
        self._ids.add(call.id)
        return slot

    def _take(self, part: Part) -> list[Part]:
        """Moves a result to its call, and returns what stays in the turn."""
        if type(part) is not Result:
            return [part]
        id, name = bare_id(part.call_id), part.name
        for key in ((id, name), (id, ""), ("", name)) if id and name else ((id, name),):
            waiting = self._waiting.get(key)
            while waiting:
                slot = waiting.popleft()
                if slot.result is None:
                    slot.result = part
                    return []
        self._job.report("tool_result_unpaired", part.at, "no call waits for this result; it is sent as text")
        label = f"[{'Error from' if part.is_error else 'Result of'} an earlier tool call]\n"
        return [Text(part.at, label), *part.content]

    def _result(self, slot: _Slot) -> Result:
        call, result = slot.call, slot.result
        if result is None:
            self._job.report(
                "tool_result_supplied", call.at, "the call has no result, so it is given an error"
            )
            result = Result(call.at, "", [Text(call.at, _NO_RESULT)], is_error=True)
        result.call_id, result.name, result.custom = call.id, call.name, call.custom
        return result
