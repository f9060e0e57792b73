"""Tells which calls behind a gateway belong to which call in front of it. No I/O, and nothing is marked.

A call behind belongs to one that was open in front when it began. Among several, it is the one whose request
has the most alike words, and among equals, the one whose reply has. Only unfinished exchanges are kept.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wireproof.core.payload import Unreadable
from wireproof.formats.reading import read
from wireproof.tap.views import Observer, Undecodable, View

_SPOKEN = ("instruction", "text", "tool.call", "tool.result.value", "media", "error.message")
_WORD = re.compile(r"\w+")


class Pair(NamedTuple):
    front: View
    attempts: list[View]  # the gateway's tries to get this answered, in order. The last is the answer
    others: list[View]  # what else it asked of the provider meanwhile


@dataclass(eq=False)
class _Call:
    view: View
    has_ended: bool = False
    partners: list["_Call"] = field(default_factory=list)  # those on the other side that it may belong with

    @cached_property
    def asked(self) -> Counter[str]:
        return _words(self.view, is_request=True)

    @cached_property
    def answered(self) -> Counter[str]:
        return _words(self.view, is_request=False)


class _Side(NamedTuple):
    began: Callable[[View], object]
    ended: Callable[[View], object]


class Pairing:
    """Tell `front` and `behind` of their views, in the order of the events and from one thread.

    `on_pair` gets each view in front once all that belongs to it has ended. `on_stray` gets a view behind
    that began while none was open in front.
    """

    def __init__(
        self, on_pair: Callable[[Pair], object], on_stray: Callable[[View], object] = lambda view: None
    ) -> None:
        self._on_pair, self._on_stray = on_pair, on_stray
        self._fronts: dict[View, _Call] = {}
        self._behind: dict[View, _Call] = {}
        self.front: Observer = _Side(self._front_began, self._front_ended)
        self.behind: Observer = _Side(self._behind_began, self._behind_ended)

    @property
    def is_idle(self) -> bool:
        return not self._fronts and not self._behind

    def _front_began(self, view: View) -> None:
        self._fronts[view] = _Call(view)

    def _front_ended(self, view: View) -> None:
        front = self._fronts[view]
        front.has_ended = True
        for call in list(front.partners):
            self._assign(call)
        self._finish(front)

    def _behind_began(self, view: View) -> None:
        waiting = [front for front in self._fronts.values() if not front.has_ended]
        alike = [front for front in waiting if front.view.target.action == view.target.action]
        call = self._behind[view] = _Call(view, partners=alike or waiting)
        for front in call.partners:
            front.partners.append(call)
        self._narrow(call, lambda front: _distance(front.asked, call.asked))

    def _behind_ended(self, view: View) -> None:
        call = self._behind.pop(view)
        call.has_ended = True
        if not call.partners:
            self._on_stray(view)
        self._assign(call)

    def _assign(self, call: _Call) -> None:
        if call.has_ended and all(front.has_ended for front in call.partners):
            self._narrow(call, lambda front: _distance(front.answered, call.answered))
            self._narrow(call, lambda front: sum(other.partners == [front] for other in front.partners))
            self._narrow(call, list(call.partners).index)
            for front in list(call.partners):
                self._finish(front)

    def _narrow(self, call: _Call, distance: Callable[[_Call], int]) -> None:
        """Keeps the nearest of its partners."""
        if len(call.partners) > 1:
            distances = {front: distance(front) for front in call.partners}
            least = min(distances.values())
            call.partners = [front for front in distances if distances[front] == least]
            for front in (front for front in distances if distances[front] > least):
                front.partners.remove(call)
                self._finish(front)

    def _finish(self, front: _Call) -> None:
        is_settled = all(call.has_ended and len(call.partners) == 1 for call in front.partners)
        if front.has_ended and is_settled and front.view in self._fronts:
            del self._fronts[front.view]
            attempts = _attempts(front)
            others = [call.view for call in front.partners if call not in attempts]
            front.partners = []  # a cycle would keep the bodies until the next collection
            self._on_pair(Pair(front.view, [call.view for call in attempts], others))


def _attempts(front: _Call) -> list[_Call]:
    """A gateway may also ask a model of its own accord, as to route or to moderate."""
    calls = [call for call in front.partners if call.view.target.action == front.view.target.action]
    if len(calls) < 2:
        return calls
    distances = [_distance(front.asked, call.asked) for call in calls]
    # A fallback to another provider is worded a little otherwise.
    farthest = min(distances) + front.asked.total() // 4
    return [call for call, distance in zip(calls, distances, strict=True) if distance <= farthest]


def _distance(one: Counter[str], other: Counter[str]) -> int:
    return (one - other).total() + (other - one).total()


def _words(view: View, *, is_request: bool) -> Counter[str]:
    try:
        payload, phase = (view.request, "request") if is_request else (view.reply, view.reply_phase)
        facts = read(payload, format=view.target.format, phase=phase).of(*_SPOKEN)
    except (Unreadable, Undecodable):
        return Counter()
    words = Counter[str]()
    for fact in facts:
        if fact.kind == "media":
            words[str(hash(fact.value.data or fact.value.url))] += 1
        else:
            value = fact.value.arguments if fact.kind == "tool.call" else fact.value
            words.update(_WORD.findall(value if isinstance(value, str) else json.dumps(value, default=str)))
    return words
