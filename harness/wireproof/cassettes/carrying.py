"""Rewrites a stored request as its client would have built it from the new replies before it.

A client sends a reply back with some of its fields, in its own order. So the edit from the old reply to the new one is
applied to what the client sent, as in a three-way merge, and whatever the client added stays.
"""

import json
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from wireproof.cassettes.behaviour import called_tools, reply_reading
from wireproof.core.facts import Fact
from wireproof.core.payload import Json, json_or_text
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.recordings import Recorded

_OPAQUE = ("input", "args", "arguments")  # a call's arguments, which go back whole
_SHORTEST_QUOTE = 20  # a shorter reply may stand in a later prompt by chance


class Diverged(Exception):
    """The new reply calls other tools than those whose results a later request holds."""


class _Reply(NamedTuple):
    old: Reading
    new: Reading


def carry(body: Json, format: Format, earlier: Sequence[tuple[Recorded, Recorded]]) -> Json:
    """`earlier` has the old and the new version of each exchange before this request. Raises `Diverged`."""
    quoted = dict(_texts(earlier))
    readings = ((reply_reading(old), reply_reading(new)) for old, new in earlier if old.status < 400)
    replies = [_Reply(old, new) for old, new in readings if old and new and old.format == format]
    renamed = {old: new for reply in replies for old, new in _tokens(reply)}
    name = FORMATS[format].client.conversation_field
    facts = read(body, format=format, phase="request").facts
    carried = {key: _renamed(value, renamed, quoted) for key, value in body.items()}
    handle = body.get(FORMATS[format].client.handle_field or "")
    for referred in replies:
        if handle and handle == referred.old.body.get("id"):
            check_same_tools(referred.old, referred.new)
    if not isinstance(turns := body.get(name), list):
        return carried
    runs = _runs(turns, name, facts)
    left = Counter(said for said, _ in runs)
    carried[name] = []
    for said, run in runs:
        # Where several replies said the same, the last run repeats the last of them.
        alike = [reply for reply in replies if said and _said(reply.old.facts) == said]
        reply = alike[-left[said]] if len(alike) >= left[said] else None
        left[said] -= 1
        if reply:
            check_same_tools(reply.old, reply.new)
            renamed |= _tokens(reply)  # some servers give the calls of every turn the same ids
            old, new = (_as_turns(reading) for reading in reply)
            carried[name] += _merged(_renamed(run, renamed, {}), _renamed(old, renamed, {}), new)
        else:
            carried[name] += _renamed(run, renamed, quoted)
    return carried


def check_same_tools(old: Reading | None, new: Reading | None) -> None:
    before, now = (", ".join(called_tools(reply)) or "no tool" for reply in (old, new))
    if before != now:
        raise Diverged(f"the model now calls {now}, not {before}")


def _tokens(reply: _Reply) -> Iterator[tuple[str, str]]:
    """Each id and signature, old and new."""
    kinds = zip(*(_tokens_by_kind(reading) for reading in reply), strict=True)
    pairs = (pair for old, new in kinds for pair in zip(old, new, strict=False))
    return ((old, new) for old, new in pairs if old and isinstance(old, str) and isinstance(new, str))


def _tokens_by_kind(reply: Reading) -> list[list[object]]:
    return [
        [reply.body.get("id")],
        [turn.get("id") for turn in _as_turns(reply)],
        [fact.value.id for fact in reply.of("tool.call")],
        [fact.value for fact in reply.of("signature")],
    ]


def _texts(earlier: Sequence[tuple[Recorded, Recorded]]) -> Iterator[tuple[str, str]]:
    """Each reply's text, old and new, as a client may quote it in a prompt of its own."""
    for before, now in earlier:
        readings = reply_reading(before), reply_reading(now)
        old, new = ("".join(fact.value for fact in each.of("text")) if each else "" for each in readings)
        if len(old) >= _SHORTEST_QUOTE and json.dumps(old)[1:-1] not in json.dumps(before.request):
            yield old, new


def _renamed(value: Any, tokens: dict[str, str], quoted: dict[str, str]) -> Any:
    """A token counts as a whole string, and a quote within one."""
    if isinstance(value, dict):
        return {key: _renamed(item, tokens, quoted) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, tokens, quoted) for item in value]
    if not isinstance(value, str):
        return value
    for old, new in quoted.items():
        value = value.replace(old, new)
    return tokens.get(value, value)


def issued_ids(exchange: Recorded) -> list[str]:
    """The ids and signatures in a reply."""
    reply = reply_reading(exchange)
    tokens = (token for kind in _tokens_by_kind(reply) for token in kind) if reply else ()
    return [token for token in tokens if token and isinstance(token, str)]


def _as_turns(reply: Reading) -> list[Json]:
    client = FORMATS[reply.format].client
    return client.turns(client.items(reply.body))


def _runs(turns: list[Any], name: str, facts: Sequence[Fact]) -> list[tuple[Hashable, list[Any]]]:
    """Splits a conversation where the speaker changes. Each run of the model's comes with what it says."""
    within: dict[object, list[Fact]] = {}
    for fact in facts:
        if fact.path[:1] == (name,) and fact.path[1:]:
            within.setdefault(fact.path[1], []).append(fact)

    def is_models(index: int) -> bool:
        return not any(fact.role in ("system", "user", "tool") for fact in within.get(index, ()))

    runs: list[tuple[Hashable, list[Any]]] = []
    for by_model, group in groupby(range(len(turns)), is_models):
        indexes = list(group)
        said = _said([fact for index in indexes for fact in within.get(index, ())]) if by_model else None
        runs.append((said, [turns[index] for index in indexes]))
    return runs


def _said(facts: Sequence[Fact]) -> str:
    """Tells one reply from another, whichever of its fields a client kept."""
    first = [fact for fact in facts if not fact.candidate]
    calls = [(fact.value.name, fact.value.arguments) for fact in first if fact.kind == "tool.call"]
    return (
        json.dumps(calls, sort_keys=True)
        if calls
        else "".join(fact.value for fact in first if fact.kind == "text").strip()
    )


def _merged(sent: Any, old: Any, new: Any) -> Any:
    if isinstance(sent, dict) and isinstance(old, dict) and isinstance(new, dict):
        return _merged_fields(sent, old, new)
    if isinstance(sent, list) and isinstance(old, list) and isinstance(new, list):
        return _merged_items(sent, old, new)
    if (
        isinstance(sent, str) and isinstance(old, list) and sent == _text(old)
    ):  # the client kept only the text
        return _text(new)
    return new if sent == old or not (sent or old) else sent


def _merged_fields(sent: Json, old: Json, new: Json) -> Json:
    merged = {}
    for key, value in sent.items():
        if key in _OPAQUE and key in new and _parsed(value) == _parsed(old.get(key)):
            merged[key] = new[key]
        elif key in new:
            merged[key] = _merged(value, old.get(key), new[key])
        elif value != old.get(key) or value is None:
            merged[key] = value
        elif key == "content":
            merged[key] = None
    # A field that had nothing to send before, such as the text beside a call.
    return merged | {
        key: value for key, value in new.items() if value and key not in sent and not old.get(key)
    }


def _merged_items(sent: list[Any], old: list[Any], new: list[Any]) -> list[Any]:
    was_sent, before = _by_kind(sent), _by_kind(old)
    sends_all = before.keys() <= was_sent.keys()
    merged = [
        _merged(was_sent[kind], before[kind], item) if kind in before else item
        for kind, item in _by_kind(new).items()
        if (kind in was_sent if kind in before else sends_all)
    ]
    return merged + [item for kind, item in was_sent.items() if kind not in before]


def _by_kind(items: list[Any]) -> dict[Hashable, Any]:
    """Keyed by kind, and by position among those of that kind."""
    counts: Counter[Hashable] = Counter()
    keyed: dict[Hashable, Any] = {}
    for item in items:
        fields = as_object(item)
        contents = (key for key, value in fields.items() if value and "signature" not in key.lower())
        kind = str(fields.get("role") or fields.get("type") or sorted(contents))
        counts[kind] += 1
        keyed[kind, counts[kind]] = item
    return keyed


def _text(parts: object) -> str:
    return "".join(as_object(part).get("text") or "" for part in parts) if isinstance(parts, list) else ""


def _parsed(arguments: object) -> object:
    return json_or_text(arguments) if isinstance(arguments, str) else arguments
