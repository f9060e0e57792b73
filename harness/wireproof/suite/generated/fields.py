"""Every field, tag and enum member of a format's schema, packed into few payloads."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count, zip_longest
from typing import Any

from wireproof.core.payload import Json
from wireproof.core.phases import Phase
from wireproof.formats.base.client import listed
from wireproof.formats.base.composing import Choice, Prompt, Turn, encoded
from wireproof.formats.base.overlay import Schema
from wireproof.formats.base.sweeping import FILES, Side
from wireproof.formats.base.writing import Chunking, Generation, Usage
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.formats.schemas.loading import shapes
from wireproof.suite.cases import Case
from wireproof.suite.generated.failures import failure_cases
from wireproof.suite.generated.samples import Sampler, tag_of
from wireproof.suite.generated.validity import faults

_SETTINGS, _TOOLS = "settings", "tools"
_MIME_FIELDS = ("media_type", "mime_type", "mimeType")
_SOURCE = "The types of the provider's SDK."
# A loss of these is mere advice, unless a case is about them.
_ABOUT = [
    *("cache.key", "metadata", "hosted.search.location", "participant"),
    *("tool.deferred", "tool.namespace", "output.description"),
]

Place = tuple[str, ...]
Piece = dict[Place, Any]  # a sample, and what it needs beside it
Pieces = list[Piece]


def request_fields(format: Format) -> Iterator[Case]:
    wire = FORMATS[format]
    plain = wire.composer.request(Prompt(turns=[Turn("user", ["Answer in JSON."])]))
    for name, body, _ in _Sweep(format, "request", wire.composer.sweep.request, plain).payloads():
        yield Case(id=name, why=_why("request", name), source=_SOURCE, about=_ABOUT, request={format: body})


def reply_fields(format: Format) -> Iterator[Case]:
    wire = FORMATS[format]
    generation = Generation(
        model=wire.default_model,
        created=1790000000,
        new_id=lambda prefix: f"{prefix}00000001",
        texts=["Words of the answer."],
        calls=[],
        usage=Usage(400, 90),
    )
    sweep = _Sweep(format, "response", wire.composer.sweep.reply, wire.composer.reply([Choice(generation)]))
    events = {tag: sweep.sampler.make(tag) for tag in sweep.sampler.tagged if tag}
    for name, body, is_first in sweep.payloads():
        case = Case(id=name, why=_why("reply", name), source=_SOURCE, response={format: body})
        if is_first or name.startswith(wire.composer.sweep.ending):
            case.stream = {
                format: _numbered(wire.composer.sweep.events(wire.unfold(body, Chunking()), events), 0)
            }
        yield case
    yield from failure_cases(format)


def _why(side: str, name: str) -> str:
    return f"Each field and value of a {side}'s {re.sub(r'-[0-9]+$', '', name)} is carried over or declared."


class _Sweep:
    def __init__(self, format: Format, phase: Phase, side: Side, plain: Json) -> None:
        self._format, self._phase, self._side, self._plain = format, phase, side, plain
        known = shapes(format, is_request=phase == "request")
        self.sampler, self._root = Sampler(known, side), known.places[phase]
        self._numbers: Callable[[], int] = count(1).__next__

    def payloads(self) -> Iterator[tuple[str, Json, bool]]:
        """Each with its name, and whether it is the first of its subject."""
        for subject, packs in self._packs().items():
            bodies = [body for pack in packs for body in self._valid(pack)]
            for number, body in enumerate(bodies, 1):
                yield f"{subject}-{number}" if number > 1 else subject, body, number == 1

    def _packs(self) -> dict[str, list[Pieces]]:
        """Items of one kind share a payload. Other pieces do unless they would fill the same place."""
        side, packs = self._side, defaultdict[str, list[Pieces]](list)
        shared = defaultdict[str, defaultdict[object, Pieces]](lambda: defaultdict(list))
        root = max(self.sampler.forms(self._root), key=lambda form: "model" in form["required"])
        for path, value in self._samples(root, self._phase, ()):
            name, piece = path[-1], {path: value}
            if name == side.conversation and not isinstance(value, str):
                if entries := side.place(listed(value)[0], self.sampler.make):
                    items = packs[side.subject(entries) + _media_in(entries)]
                    items[:] = [[*(items[0] if items else ()), self._fresh({path: entries})]]
            elif name in side.apart or name == side.conversation:
                needs = {
                    tuple(field.split(".")): needed for field, needed in side.apart.get(name, {}).items()
                }
                packs[name].append([self._fresh(needs | piece)])
            elif name == _TOOLS and self._phase == "request":
                tool = value[0]
                shared[_TOOLS][_stem(tag_of(tool) or next(iter(tool), ""))].append(self._fresh(piece))
            else:
                shared[_SETTINGS][path].append(self._fresh(piece))
        for subject, places in shared.items():
            packs[subject] = [list(filter(None, row)) for row in zip_longest(*places.values())]
        return packs

    def _samples(self, form: Schema, owner: str, at: Place) -> Iterator[tuple[Place, Any]]:
        """Tools come first, so that what they share with items is shown where it matters most."""
        sampler = self.sampler
        for name, field in sorted(sampler.fields(form, owner), key=lambda each: each[0] != _TOOLS):
            if name in self._side.groups:
                group = sampler.forms(field)[0]
                group = sampler.forms(group["items"])[0] if "items" in group else group
                yield from self._samples(group, sampler.owner(group, name), (*at, name))
            else:
                sampler.shows_bare = name == self._side.conversation  # where it costs no payload
                yield from (((*at, name), value) for value in sampler.samples(field, owner, name))

    def _fresh(self, piece: Piece) -> Piece:
        return dict(zip(piece, _numbered(list(piece.values()), self._numbers()), strict=True))

    def _valid(self, pack: Pieces) -> Iterator[Json]:
        """Halves a pack until the provider would take it. A piece that it never takes is left out."""
        body = deepcopy(self._plain)
        is_reply = self._phase != "request"  # its items go before its answer
        for piece in reversed(pack) if is_reply else pack:
            for path, value in deepcopy(piece).items():
                _put(body, path, value, before=is_reply)
        if self._side.with_calls and read(deepcopy(body), format=self._format, phase=self._phase).of(
            "tool.call", "hosted.step"
        ):
            body = self._side.with_calls | body
        body = self._side.finish(body)
        # Some model takes what the default one does not, and the runner knows that it may be refused.
        if all(".model-" in fault.rule for fault in faults(body, self._format, self._phase)):
            yield body
        elif len(pack) > 1:
            yield from self._valid(pack[: len(pack) // 2])
            yield from self._valid(pack[len(pack) // 2 :])


def _media_in(entries: list[Json]) -> str:
    """A converter may refuse a user's file, which would hide the rest. So each common type goes alone."""
    found = re.search(rf'"(?:{"|".join(_MIME_FIELDS)})": "([^"]+)"', json.dumps(entries))
    if not found or len(entries) > 1:
        return ""
    return "." + (found[1] if found[1] in FILES else "other").rpartition("/")[2]


def _stem(tag: str) -> str:
    return re.sub(r"(_preview|_toolset|_[0-9]).*", "", tag)


def _numbered(value: Any, number: int) -> Any:
    return json.loads(json.dumps(value).replace("{n}", f"{number:04}A"), object_hook=_with_true_data)


def _with_true_data(node: Json) -> Json:
    """Inline data begins as a file of its stated type does."""
    mime = next((node[name] for name in _MIME_FIELDS if name in node), None)
    if "data" not in node or not isinstance(mime, str) or node.get("type") == "text":
        return node
    return node | {"data": FILES.get(mime) or encoded(f"A file of {mime}.".encode())}


def _put(body: Json, path: Place, value: Any, *, before: bool) -> None:
    for name in path[:-1]:
        inner = body.setdefault(name, {})
        body = inner[0] if isinstance(inner, list) else inner
    held = body.get(path[-1])
    if isinstance(held, dict) and isinstance(value, dict):
        value = held | value
    elif isinstance(held, list) and isinstance(value, list):
        value = value + held if before else held + value
    body[path[-1]] = value
