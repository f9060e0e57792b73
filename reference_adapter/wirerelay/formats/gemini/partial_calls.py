"""Puts together a call whose arguments Vertex streams value by value, each under its JSON path."""

import re
from typing import Any

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call
from wirerelay.formats.gemini import wire
from wirerelay.wire import jsontext

_STEP = re.compile(r"""\.([^.\[]+)|\[(\d{1,9})\]|\[['"](.*?)['"]\]""")


class PartialCall:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._pieces: dict[str, list[str]] = {}
        self._values: dict[str, Any] = {}

    def add(self, piece: Call, arguments: list[wire.PartialArg]) -> None:
        self._call.signature = self._call.signature or piece.signature
        for argument in arguments:
            path = argument.json_path
            self._values[path] = (
                argument.bool_value if argument.number_value is None else argument.number_value
            )
            if argument.string_value is not None:
                self._pieces.setdefault(path, []).append(argument.string_value)

    def whole(self, job: Job) -> Call:
        root = jsontext.load(self._call.arguments)
        for path, value in self._values.items():
            steps = [int(index) if index else name or quoted for name, index, quoted in _STEP.findall(path)]
            said = "".join(self._pieces[path]) if path in self._pieces else value
            if not 0 < len(steps) < jsontext.MAX_DEPTH or not _put(root, steps, said):
                job.report("tool_arguments_replaced", self._call.at, "a value's path does not fit the others")
        self._call.arguments = jsontext.encode(root).decode()
        return self._call


def _put(holder: Any, steps: list[str | int], value: Any) -> bool:
    step, *rest = steps
    fresh = ([] if isinstance(rest[0], int) else {}) if rest else value
    if isinstance(holder, dict) and isinstance(step, str):
        inner = holder.setdefault(step, fresh)
    elif isinstance(holder, list) and isinstance(step, int) and step <= len(holder):
        if step == len(holder):
            holder.append(fresh)
        inner = holder[step]
    else:
        return False
    return _put(inner, rest, value) if rest else inner is value
