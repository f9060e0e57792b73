"""An ordinary reply in each format, and that reply with one fault at a time."""

import json
from functools import reduce
from itertools import count
from math import inf
from operator import getitem
from typing import NamedTuple

from internals import BY_WORD, FORMATS, Finding, Generation, Refusal, ToolCall, Usage, fault_of, to_json

import wireproof

from .broken_streams import EDITS

ERROR = "That will not do."


class Reply(NamedTuple):
    format: str
    phase: str
    body: str
    status: int


class Violation(NamedTuple):
    reply: Reply
    sound: Reply  # the same without the fault
    finding: Finding


def _reply(format, phase, data):
    if not isinstance(data, str):
        framing = FORMATS[format].framing
        data = framing.to_text(framing.encode(data)) if phase == "stream" else to_json(data).decode()
    return Reply(format, phase, data, 404 if phase == "error" else 200)


def _sound(format):
    """By name: the phase and the data."""
    wire, ids = FORMATS[format], count()
    response = wire.write_response(
        Generation(
            model=wire.default_model,
            created=1_700_000_000,
            new_id=lambda prefix: f"{prefix}{next(ids)}",
            thoughts=["Think."],
            signature="c2lnbmVk",
            texts=["Looking now."],
            calls=[ToolCall(f"call_{city}", "weather", {"city": city}) for city in ("Oslo", "Rome")],
            usage=Usage(11, 7, cache_read=3, reasoning=2),
        )
    )
    stream, error = wire.unfold(response, BY_WORD), wire.http.error_body(Refusal(404, ERROR))
    return {
        "response": ("response", response),
        "stream": ("stream", stream),
        "error": ("error", error),
        "failed": ("stream", [stream[0], wire.http.error_event(error)]),
    }


def _fields(node, path=()):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(key, str):
            yield *path, key
        if isinstance(child, dict | list):
            yield from _fields(child, (*path, key))


def _spoiled(data, path):
    """With that field left out, null, and wrong. Of the wrong values, the first that is a fault counts."""
    for values in ([...], [None], ["7", 7]):
        yield (_with(data, path, value) for value in values)


def _with(data, path, value):
    data = json.loads(json.dumps(data))  # `deepcopy` would keep what two events share
    node = reduce(getitem, path[:-1], data)
    if value is ...:
        del node[path[-1]]
    else:
        node[path[-1]] = value
    return data


def _findings(reply):
    found = wireproof.lint(reply.body, format=reply.format, phase=reply.phase, status=reply.status)
    return [finding for finding in found if finding.level != "note"]


def _schema_violations(format, phase, data, depth):
    sound, seen = _reply(format, phase, data), set()
    for path in _fields(data):
        # Like events have like fields, so the first of each kind stands for the rest.
        event = data[path[0]] if phase == "stream" else {}
        is_null = reduce(getitem, path, data) is None
        like = (event.get("type"), event.get("event_type"), is_null, *path[phase == "stream" :])
        if like in seen or len(path) > depth:
            continue
        seen.add(like)
        for attempts in _spoiled(data, path):
            for spoiled in attempts:
                found = list(filter(fault_of, _findings(reply := _reply(format, phase, spoiled))))
                if len(found) == 1:
                    yield Violation(reply, sound, found[0])
                if found:
                    break


def violations(format, *, every_field=True):
    """Without `every_field`, the only fields spoiled are those of errors, and those at the top of a response."""
    sound = _sound(format)
    depths = dict.fromkeys(sound, inf) if every_field else {"response": 1, "error": inf, "failed": 3}
    made = [each for name in depths for each in _schema_violations(format, *sound[name], depths[name])]
    for rule, name, edit in EDITS[format]:
        phase, data = sound[name]
        edited = json.loads(json.dumps(data))
        reply = _reply(format, phase, edit(edited) or edited)
        found = [finding for finding in _findings(reply) if finding.rule == f"{format}.{rule}"]
        assert found, f"the example of {format}.{rule} breaks {_findings(reply)}"
        made.append(Violation(reply, _reply(format, phase, data), found[0]))
    return made
