"""Diagnostics as one line of ASCII, for a response header or a stream's comment."""

import json
from collections.abc import Sequence

from wirerelay.model.diagnostics import Diagnostic

HEADER = "wirerelay-diagnostics"

_LONGEST = 3500  # common proxies allow 4 KiB for all of a response's headers


def line(request: Sequence[Diagnostic], reply: Sequence[Diagnostic] = ()) -> str:
    """A JSON array. Where it is too long, the messages go first, and then the last entries."""
    entries = [
        {"phase": phase, "code": found.code, "path": found.path, "message": found.message}
        for phase, diagnostics in (("request", request), ("reply", reply))
        for found in diagnostics
    ]
    if len(whole := _ascii(entries)) <= _LONGEST:
        return whole
    kept: list[object] = []
    room = _LONGEST - 100  # for the entry that says how many are left out
    for entry in entries:
        del entry["message"]
        room -= len(_ascii(entry)) + 1
        if room < 0:
            kept.append({"code": "more", "message": f"{len(entries) - len(kept)} more did not fit"})
            break
        kept.append(entry)
    return _ascii(kept)


def header(request: Sequence[Diagnostic], reply: Sequence[Diagnostic] = ()) -> dict[str, str]:
    return {HEADER: line(request, reply)} if request or reply else {}


def _ascii(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
