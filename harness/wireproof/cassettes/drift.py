"""What a server does differently from its cassettes.

The model chooses its words, and whether to call a tool. So a thing is new only if no cassette of the format has
it, and gone only if it was always there. Each change is named once, at its outermost place.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wireproof.cassettes.scenes import PROBE_FOLDER, scene_id
from wireproof.cassettes.shape import Place, Shape
from wireproof.cassettes.store import Cassette
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import findings

_MOST_PLACES = 4
_LONGEST_QUOTE = 160


class Change(NamedTuple):
    format: Format
    what: str
    where: tuple[str, ...]  # phases, events or cassettes

    def __str__(self) -> str:
        more = len(self.where) - _MOST_PLACES
        places = ", ".join(self.where[:_MOST_PLACES]) + (f" and {more} more" if more > 0 else "")
        return f"{self.format}: {self.what}" + (f" (in {places})" if places else "")


def drift(old: Sequence[Cassette], new: Sequence[Cassette]) -> list[Change]:
    """`old` is all that is stored of the server. A new cassette without an old one is not compared."""
    changes = []
    for format in FORMATS:
        stored = {cassette.name: cassette for cassette in old if cassette.format == format}
        places: dict[str, list[str]] = defaultdict(list)
        for what, where in _changes(stored, [cassette for cassette in new if cassette.name in stored]):
            places[what] += [where] if where else []
        changes += [Change(format, what, tuple(sorted(set(where)))) for what, where in places.items()]
    return changes


def _changes(stored: dict[str, Cassette], new: Sequence[Cassette]) -> Iterator[tuple[str, str]]:
    alike: list[tuple[Recorded, Recorded]] = []
    for cassette in new:
        turns = zip(stored[cassette.name].exchanges, cassette.exchanges, strict=False)
        for turn, (before, now) in enumerate(turns):
            if (before.status, before.stream) == (now.status, now.stream):
                alike.append((before, now))
            else:
                yield _outcome(before, now, scene_id(cassette)), scene_id(cassette) + "~2" * turn
    everything = [exchange for cassette in stored.values() for exchange in cassette.exchanges]
    then, fresh = [before for before, _ in alike], [now for _, now in alike]
    known, current = Shape(everything), Shape(fresh)
    yield from _new_places(known, current)
    yield from _lost_places(known, current)
    yield from _events(known, current)
    yield from _grammar(everything, then, fresh)


def _outcome(before: Recorded, now: Recorded, scene: str) -> str:
    folder, _, rule = scene.partition("/")
    if before.status == now.status:
        return "now streams its reply" if now.stream else "no longer streams its reply"
    if (before.status < 400) == (now.status < 400):
        return f"now answers {now.status}, not {before.status}"
    if folder == PROBE_FOLDER:
        return f"{'no longer' if now.status < 400 else 'now'} enforces {now.format}.{rule}"
    if now.status < 400:
        return f"now accepts what it refused with {before.status}"
    said = read(now.reply or "", format=now.format, phase="error").first("error.message")
    return f"now refuses with {now.status}" + (f": {str(said.value)[:_LONGEST_QUOTE]}" if said else "")


def _path(place: Place) -> str:
    return "$" + "".join(place[1:])


def _new_places(known: Shape, current: Shape) -> Iterator[tuple[str, str]]:
    explained: list[Place] = []
    # An object's `type` is looked at before the fields that come with it.
    for place, seen in sorted(
        current.places.items(), key=lambda item: (len(item[0]), item[0][-1] != ".type")
    ):
        if place[:1] not in known.places or any(place[: len(outer)] == outer for outer in explained):
            continue
        before = known.places.get(place)
        if before is None:
            explained.append(place)
            yield f"new {'field' if place[-1].startswith('.') else 'item'} {_path(place)}", place[0]
        elif seen.types - before.types:
            explained.append(place)
            was = " or ".join(sorted(before.types)) or "null"
            yield f"{_path(place)} is now {' or '.join(sorted(seen.types))}, not {was}", place[0]
        else:
            for value in sorted(seen.values - before.values):
                explained += [place[:-1]] if place[-1] == ".type" and len(place) > 2 else []
                yield f"new value {value[:_LONGEST_QUOTE]!r} of {_path(place)}", place[0]


def _lost_places(known: Shape, current: Shape) -> Iterator[tuple[str, str]]:
    for place, before in known.places.items():
        holder = current.places.get(place[:-1])
        if not place[-1].startswith(".") or not holder or not holder.objects:
            continue
        always, now = known.places[place[:-1]].objects, current.places.get(place)
        if now is None and before.count == always:
            yield f"field {_path(place)} is gone", place[0]
        elif now and not now.filled and before.filled == always:
            yield f"{_path(place)} is now null", place[0]


def _events(known: Shape, current: Shape) -> Iterator[tuple[str, str]]:
    for name in sorted(current.events - known.events):
        yield f"new event {name}", ""
    for name in sorted(known.events - current.events):
        if current.streams and all(name in stream for stream in known.streams):
            yield f"event {name} is gone", ""
    was_before, is_before = _order(known), _order(current)
    swapped: dict[str, list[str]] = defaultdict(list)
    for first, second in sorted(is_before - was_before):
        if (second, first) in was_before - is_before:
            swapped[first].append(second)
    for first, later in swapped.items():
        yield f"event {first} now comes before {', '.join(later)}", ""


def _order(shape: Shape) -> set[tuple[str, str]]:
    return {
        (first, second)
        for stream in shape.streams
        for index, first in enumerate(stream)
        for second in stream[index + 1 :]
    }


def _grammar(
    everything: list[Recorded], then: list[Recorded], fresh: list[Recorded]
) -> Iterator[tuple[str, str]]:
    broken = {rule for rules in _stream_faults(fresh) for rule in rules}
    for rule in sorted(broken.difference(*_stream_faults(everything))):
        yield f"streams now break {rule}", ""
    if before := _stream_faults(then):
        for rule in sorted(set.intersection(*before) - broken):
            yield f"streams no longer break {rule}", ""


def _stream_faults(exchanges: list[Recorded]) -> list[set[str]]:
    return [
        {finding.rule for finding in findings(exchange, "stream") if ".stream." in finding.rule}
        for exchange in exchanges
        if exchange.stream
    ]
