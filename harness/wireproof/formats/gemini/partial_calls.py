"""Vertex AI may stream a call in pieces: first its name, then `partialArgs`, each a value at a JSON path."""

import re
from copy import deepcopy
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object, objects

_PIECE_FIELDS = ("partialArgs", "willContinue")
_STEP = re.compile(r"""\[(\d{1,9})\]|\.([^.\[]+)|\['([^']*)'\]|\["([^"]*)"\]""")
_DEEPEST = 100


class PartialCalls:
    """Those of one candidate."""

    def __init__(self) -> None:
        self._open: Json | None = None  # the part whose call will continue

    def take(self, part: Json) -> Json | None:
        """The part to keep, or None if it went into an earlier one."""
        piece = part.get("functionCall")
        if not isinstance(piece, dict):
            return dict(part)
        first = None if piece.get("name") else self._open
        if first is None and not any(name in piece for name in _PIECE_FIELDS):
            self._open = None
            return dict(part)
        call = {name: value for name, value in piece.items() if name not in _PIECE_FIELDS}
        whole = first or part | {"functionCall": call | {"args": deepcopy(as_object(call.get("args")))}}
        whole |= {name: value for name, value in part.items() if name not in whole}
        for _, argument in objects(piece.get("partialArgs")):
            _add(whole["functionCall"]["args"], argument)
        self._open = whole if piece.get("willContinue") else None
        return None if first else whole


def _add(holder: Any, argument: Json) -> None:
    """A string goes on where its path has one. A path that does not fit the earlier ones adds nothing."""
    found = _STEP.findall(str(argument.get("jsonPath")))[:_DEEPEST]
    steps = [int(index) if index else "".join(names) for index, *names in found]
    value = next((argument[k] for k in ("stringValue", "numberValue", "boolValue") if k in argument), None)
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        if isinstance(holder, dict) and isinstance(step, str):
            holder.setdefault(step, None)
        elif isinstance(holder, list) and isinstance(step, int) and step <= len(holder):
            holder.extend([None] * (step == len(holder)))
        else:
            return
        so_far = holder[step]
        if following is None:
            so_far = so_far + value if isinstance(so_far, str) and isinstance(value, str) else value
        elif so_far is None:
            so_far = [] if isinstance(following, int) else {}
        holder[step] = so_far
        holder = so_far
