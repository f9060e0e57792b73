"""What a server does differently from one cassette, in shape and in behaviour.

Each reply is compared with the one that it would replace, and with no other. The model chooses its words, whether to
reason or to call a tool, and when to stop. Where two replies differ in those choices, whatever follows from them is no
drift unless it is foreign to the format. Each change is named once, at its outermost place.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from wireproof.cassettes import behaviour
from wireproof.cassettes.behaviour import error_message, is_served, reply_reading, stop_state
from wireproof.cassettes.probes import enforces, probed_rule
from wireproof.cassettes.shape import Place, Seen, Shape, vocabulary
from wireproof.formats.reading import Reading
from wireproof.formats.registry import FORMATS
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import findings

_LONGEST_VALUE = 160
_CHOICES = (
    *("text", "refusal", "media", "reasoning.text", "signature", "citation", "citation.document"),
    *("tool.call", "search.query", "search.result", "hosted.step"),
)
# Only a reply that happens to reach the limit shows these.
_BY_CHANCE = (behaviour.LIMIT_IGNORED, behaviour.TRUNCATION_HIDDEN)


class Change(NamedTuple):
    format: str
    what: str
    where: str = ""  # the phase or the event


def drift(case_id: str, old: Sequence[Recorded], new: Sequence[Recorded]) -> list[Change]:
    changes = (
        Change(now.format, *change)
        for before, now in zip(old, new, strict=False)
        for change in _changes(before, now, probed_rule(case_id))
    )
    return list(dict.fromkeys(changes))


def _changes(before: Recorded, now: Recorded, rule: str | None) -> Iterator[tuple[str, str]]:
    if outcome := _outcome(before, now, rule):
        yield outcome, ""
        return
    was, reply = reply_reading(before), reply_reading(now)
    chose_alike = _choices(was) == _choices(reply)
    yield from _Shapes(before, now, chose_alike).changes()
    if was and reply and is_served(now):
        yield from ((what, "") for what in _conduct(before, now))
        yield from ((what, "") for what in _reports(was, reply))
        if now.stream:
            yield from ((what, "") for what in _grammar(before, now, chose_alike))


def _outcome(before: Recorded, now: Recorded, rule: str | None) -> str | None:
    if rule and enforces(now, rule) and not enforces(before, rule):
        return f"now enforces {now.format}.{rule}"
    if rule and enforces(before, rule) and not enforces(now, rule):
        other = f", but refuses: {error_message(now)}" if now.status >= 400 else ""
        return f"no longer enforces {now.format}.{rule}{other}"
    if before.status >= 400 > now.status:
        return f"now accepts what it refused with {before.status}"
    if now.status >= 400 > before.status:
        return f"now refuses with {now.status}: {error_message(now)}"
    if before.status != now.status:
        return f"now answers {now.status}, not {before.status}"
    if before.stream != now.stream:
        return "now streams its reply" if now.stream else "no longer streams its reply"
    if is_served(before) != is_served(now):
        return "no longer fails" if is_served(now) else f"now fails: {error_message(now)}"
    return None


def _choices(reply: Reading | None) -> object:
    said = (fact.kind for fact in reply.of(*_CHOICES) if fact.value != "") if reply else ()
    stops = {fact.value for fact in reply.of("stop.state")} if reply else None
    return [kind for kind, _ in groupby(said)], stops, bool(behaviour.value_of(reply, "stop.sequence"))


def _conduct(before: Recorded, now: Recorded) -> Iterator[str]:
    then = behaviour.conduct(before)
    for departure, departs in behaviour.conduct(now).items():
        if departs != then.get(departure, departs if departure in _BY_CHANCE else False):
            yield f"{'now' if departs else 'no longer'} breaks {departure.rule}: {departure.detail}"


def _reports(was: Reading, reply: Reading) -> Iterator[str]:
    old_model, model = behaviour.reported_model(was), behaviour.reported_model(reply)
    if old_model and model and old_model != model:
        yield f"the reported model is now {model}, not {old_model}"
    both_call = behaviour.called_tools(was) and behaviour.called_tools(reply)
    if both_call and {stop_state(was), stop_state(reply)} == {"tools", "completed"}:
        yield f"a reply with tool calls now stops as {stop_state(reply)!r}, not {stop_state(was)!r}"


def _grammar(before: Recorded, now: Recorded, chose_alike: bool) -> Iterator[str]:
    """Most rules are about one kind of content. That of a stream's end holds for all."""
    then, broken = (
        {
            f.rule
            for f in findings(each, "stream")
            if (".stream." if chose_alike else ".unterminated") in f.rule
        }
        for each in (before, now)
    )
    yield from (f"streams now break {rule}" for rule in sorted(broken - then))
    yield from (f"streams no longer break {rule}" for rule in sorted(then - broken))


class _Shapes:
    def __init__(self, before: Recorded, now: Recorded, chose_alike: bool) -> None:
        self._old, self._new, self._chose_alike = Shape(before), Shape(now), chose_alike
        self._vocabulary = vocabulary(now.format)
        fields = FORMATS[now.format].api
        self._free = fields.incidental_fields | (frozenset() if chose_alike else fields.chosen_fields)

    def changes(self) -> Iterator[tuple[str, str]]:
        old, new = self._old.places, self._new.places
        for place in sorted(old.keys() | new.keys()):
            outer, new_outer = old.get(place[:-1]), new.get(place[:-1])
            if len(place) == 1 or (outer and new_outer and outer.types == new_outer.types):
                changes = self._at(place, old.get(place), new.get(place))
                yield from ((what, place[0]) for what in changes)
        yield from ((what, "") for what in self._events())

    def _at(self, place: Place, old: Seen | None, new: Seen | None) -> Iterator[str]:
        path, step = "$" + "".join(place[1:]), place[-1]
        is_free = step.removeprefix(".") in self._free
        if old and new:
            if old.types != new.types and not (is_free and not (old.types and new.types)):
                yield f"{path} is now {_types(new)}, not {_types(old)}"
            for value in sorted(new.values - old.values) if old.types else ():
                if self._chose_alike or value not in self._vocabulary:
                    yield f"new value {value[:_LONGEST_VALUE]!r} of {path}"
        elif step.startswith(".") and not is_free:
            yield f"new field {path}" if new else f"field {path} is gone"
        elif step.startswith("[") and step != "[]" and step[1:-1] not in self._vocabulary and new:
            yield f"new item {path}"

    def _events(self) -> Iterator[str]:
        old, new = self._old.events, self._new.events
        for name in new:
            if name not in old and (self._chose_alike or name not in self._vocabulary | self._free):
                yield f"new event {name}"
        for name in old:
            if name not in new and (self._chose_alike or name == "usage chunk"):
                yield f"event {name} is gone"
        for first, second in combinations([name for name in new if name in old], 2):
            if self._chose_alike and old.index(second) < old.index(first):
                yield f"event {first} now comes before {second}"


def _types(seen: Seen) -> str:
    return " or ".join(sorted(seen.types)) or "null"
