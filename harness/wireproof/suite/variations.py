"""Says a case's payload in other ways. A variation fits if it changes the payload, and no fact, and breaks no rule."""

import marshal
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple, get_args

from wireproof.core.facts import Fact
from wireproof.core.payload import Event, Unreadable, shared
from wireproof.core.phases import Phase
from wireproof.formats.base.variations import Stage, Variation
from wireproof.formats.base.writing import Chunking
from wireproof.formats.lint import lint
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite import framing
from wireproof.suite.cases import Case, Error

Bundle = tuple[Variation, ...]  # applied together, in this order

# What a real envelope adds. No client's work depends on it.
ENVELOPE_KINDS = ("identity", "bookkeeping", "unknown", "usage.detail", "service_tier", "hint", "stop.reason")

JOINT = " + "  # between the names in a bundle's

_STAGES: dict[Phase, tuple[Stage, ...]] = {
    "request": ("request",),
    "error": ("error",),
    "response": ("reply",),
    "stream": ("reply", "chunking", "stream", "delivery"),
}
_STREAMED_ANEW = ("reply", "chunking")
_TEXTS = ("instruction", "text", "refusal", "reasoning.text", "tool.result.value")
_LARGEST = 50_000  # bytes. A larger payload is about its size
_SHARE = 0.5  # of the variations that a case draws, unless it asks for every one


class Varied(NamedTuple):
    variations: Bundle
    payload: Any


def name_of(bundle: Bundle) -> str:
    return JOINT.join(variation.name for variation in bundle)


@lru_cache
def table(format: Format, phase: Phase) -> Bundle:
    entries = [entry for entry in FORMATS[format].variations if entry.stage in _STAGES[phase]]
    return tuple(sorted(entries, key=lambda entry: get_args(Stage).index(entry.stage)))


class Source:
    """One payload, and what variations make of it. Payloads are kept frozen, to be compared and copied."""

    def __init__(self, frozen: bytes, format: Format, phase: Phase) -> None:
        self._format, self._phase, self._wire = format, phase, FORMATS[format]
        self._payloads: dict[Bundle, bytes] = {(): frozen}
        self._bodies: dict[Bundle, bytes] = {}
        self._varied: dict[Bundle, Any] = {}
        self._plans: dict[tuple[str, bool], list[Bundle]] = {}

    @staticmethod
    def of(payload: Any, format: Format, phase: Phase) -> "Source":
        return _source(_frozen(payload), format, phase)

    def varied(self, bundle: Bundle) -> Any:
        """None where the bundle would change a fact, or break a rule that it does not own up to."""
        if bundle not in self._varied:
            payload = marshal.loads(self._payload(bundle))
            self._varied[bundle] = None if self.objection(bundle) else payload
        return self._varied[bundle]

    def objection(self, bundle: Bundle) -> str | None:
        try:
            (rules, gist), (own_rules, own_gist) = self._examine(bundle), self._own
        except Unreadable as error:
            return str(error)
        if broken := rules.difference(own_rules, *(variation.departs for variation in bundle)):
            return f"it breaks {', '.join(sorted(broken))}"
        respelt = {kind for variation in bundle for kind in variation.respells}
        changed = {key[0] for key in {*gist, *own_gist} if gist.get(key) != own_gist.get(key)} - respelt
        return f"it changes {', '.join(sorted(changed))}" if changed else None

    def plan(self, seed: str, *, every: bool) -> list[Bundle]:
        """A few bundles that hold every variation that fits, or one bundle that is drawn by the seed."""
        if (seed, every) not in self._plans:
            self._plans[seed, every] = (
                list(self._plan(seed, every)) if len(self._payloads[()]) < _LARGEST else []
            )
        return self._plans[seed, every]

    def _plan(self, seed: str, every: bool) -> Iterator[Bundle]:
        # A draw depends on no other case and no other variation, so that adding one changes little.
        draws = {entry: _draw(seed, entry.name) for entry in table(self._format, self._phase)}
        waiting = [entry for entry in sorted(draws, key=draws.__getitem__) if every or draws[entry] < _SHARE]
        if self._phase == "stream" and not self._can_stream_anew:
            waiting = [entry for entry in waiting if entry.stage not in _STREAMED_ANEW]
        waiting = [entry for entry in waiting if self.changes((), entry)]
        while waiting:
            if bundle := self._bundle(waiting):
                yield bundle
            # The first has had its turn: what does not fit beside others is tried alone.
            first, *waiting = waiting
            if every and first not in bundle and (alone := self._bundle([first])):
                yield alone
            waiting = [entry for entry in waiting if every and entry not in bundle]

    def _bundle(self, waiting: Sequence[Variation]) -> Bundle:
        chosen: list[Variation] = []
        for entry in waiting:
            if not any(entry.touches & other.touches for other in chosen):
                chosen.append(entry)
        if self._phase == "stream" and any(entry.stage in _STREAMED_ANEW for entry in chosen):
            chosen += self._anew
        bundle: Bundle = ()
        for checked in (False, True):  # checking each step is slow, and seldom needed
            bundle = ()
            for entry in (entry for entry in table(self._format, self._phase) if entry in chosen):
                if self.changes(bundle, entry) and not (checked and self.varied((*bundle, entry)) is None):
                    bundle = (*bundle, entry)
            if not bundle or self.varied(bundle) is not None:
                break
        return bundle

    def changes(self, bundle: Bundle, entry: Variation) -> bool:
        """Whether the entry makes a difference after the bundle."""
        longer = (*bundle, entry)
        if entry.delivery:
            return entry.delivery in self._wire.framing.deliveries
        if self._phase == "stream" and entry.stage == "reply":
            return self._body(longer) != self._body(bundle)
        if entry.stage == "chunking":
            return entry.only_streams_anew or self._payload(longer) != self._payload(bundle or self._anew)
        return self._payload(longer) != self._payload(bundle)

    @property
    def _can_stream_anew(self) -> bool:
        """A response cannot say at which event its stream failed, nor always that it had no end."""
        if any(kind == "error.message" for kind, *_ in self._own[1]) or self.varied(self._anew) is None:
            return False
        return self._has_end(()) or not self._has_end(self._anew)

    def _has_end(self, bundle: Bundle) -> bool:
        return self._wire.fold([Event(None, data) for data in marshal.loads(self._payload(bundle))]).ended

    @cached_property
    def _anew(self) -> Bundle:
        """The plainest way to stream the reply anew."""
        return tuple(entry for entry in table(self._format, "stream") if entry.only_streams_anew)

    def _payload(self, bundle: Bundle) -> bytes:
        if bundle not in self._payloads:
            if self._phase == "stream" and bundle[-1].stage in _STREAMED_ANEW:
                fields = {name: value for entry in bundle for name, value in entry.chunking.items()}
                fields["options"] = frozenset(
                    o for entry in bundle for o in entry.chunking.get("options", ())
                )
                frozen = _frozen(self._wire.unfold(marshal.loads(self._body(bundle)), Chunking(**fields)))
            else:
                frozen = _edited(self._payload(bundle[:-1]), bundle[-1])
            self._payloads[bundle] = frozen
        return self._payloads[bundle]

    def _body(self, bundle: Bundle) -> bytes:
        """A stream as a response."""
        if bundle not in self._bodies:
            if bundle:
                self._bodies[bundle] = _edited(self._body(bundle[:-1]), bundle[-1])
            else:
                events = [Event(None, data) for data in marshal.loads(self._payloads[()])]
                self._bodies[()] = _frozen(self._wire.fold(events).body)
        return self._bodies[bundle]

    @cached_property
    def _own(self) -> tuple[set[str], dict[Any, Any]]:
        return self._examine(())

    def _examine(self, bundle: Bundle) -> tuple[set[str], dict[Any, Any]]:
        """The rules that it breaks, and what it says."""
        body = marshal.loads(self._payload(bundle))
        if self._phase == "request":
            body = self._wire.client.filled(body, self._wire.default_model, stream=None)
        payload = shared(framing.as_sent(body, self._format, self._phase))
        findings = lint(payload, format=self._format, phase=self._phase)
        reading = read(payload, format=self._format, phase=self._phase)
        return {finding.rule for finding in findings if finding.level == "must"}, _gist(reading.facts)


_source = lru_cache(maxsize=64)(Source)  # a case's payloads go to five formats in a row


def _frozen(payload: Any) -> bytes:
    """Five times as quick as JSON. Version 2 shares no objects, so equal payloads give equal bytes."""
    return marshal.dumps(payload, 2)


def _edited(frozen: bytes, variation: Variation) -> bytes:
    if not variation.edit:
        return frozen
    payload = marshal.loads(frozen)
    try:
        return _frozen(variation.edit(payload) or payload)
    except (LookupError, TypeError, AttributeError):  # a payload that is malformed on purpose
        return frozen


def _draw(seed: str, name: str) -> float:
    return int.from_bytes(blake2b(f"{seed} {name}".encode(), digest_size=4).digest(), "big") / 2**32


def _gist(facts: list[Fact]) -> dict[Any, Any]:
    """The facts, whatever the ids of calls, the order of results, and the parts that a text is in."""
    gist: defaultdict[Any, list[Any]] = defaultdict(list)
    labels: dict[Fact | None, object] = {None: None}
    for fact in facts:
        if fact.optional or fact.kind in ENVELOPE_KINDS or fact.value == "":
            continue
        owner = labels.get(fact.owner)
        values = gist[fact.kind, fact.role, fact.key, fact.candidate, owner]
        if fact.kind in _TEXTS and type(fact.value) is str and values and type(values[-1]) is str:
            values[-1] += fact.value
        else:
            is_call, is_result = fact.kind == "tool.call", fact.kind == "tool.result"
            values.append(fact.value._replace(id=None) if is_call else None if is_result else fact.value)
        labels[fact] = (fact.kind, len(values), owner)
    return gist


def payload_of(case: Case, format: Format, phase: Phase) -> Any:
    variant = case.variants(phase)[format]
    if isinstance(variant, Error):
        return variant.body
    return framing.events_of(variant, format) if phase == "stream" else variant


def bundles(case: Case, format: Format, phase: Phase) -> list[Bundle]:
    """Those that the case's payload in this format is played with."""
    is_about_transport = case.count_tokens or (phase == "stream" and case.deliveries)
    if case.variations == "none" or is_about_transport or format not in case.variants(phase):
        return []
    if "generated" in case.tags and phase != "stream":  # the time is better spent on how streams are cut
        return []
    source = Source.of(payload_of(case, format, phase), format, phase)
    return source.plan(f"{case.id} {phase}", every=case.variations == "every")


def expansion(case: Case, format: Format, phase: Phase) -> list[Varied]:
    return [
        Varied(bundle, Source.of(payload_of(case, format, phase), format, phase).varied(bundle))
        for bundle in bundles(case, format, phase)
    ]
