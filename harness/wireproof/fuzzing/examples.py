"""Generated payloads, as cases that ask for every property."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from wireproof import strategies
from wireproof.core.payload import Json
from wireproof.formats.base.strategies.values import one_of, rarely, sometimes
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case, NextTurn

_STRATEGIES = {name: format.strategies() for name, format in FORMATS.items()}
_OTHER_MODELS = {name: own.other_model for name, own in _STRATEGIES.items() if own.other_model}
_CUTS = st.lists(st.integers(1, 60), min_size=1, max_size=4)


@dataclass(frozen=True)
class Source:
    """Requests or replies of one format, and the formats that they are converted to."""

    kind: Literal["request", "reply"]
    format: Format
    targets: tuple[Format, ...]

    def cases(self) -> SearchStrategy[Case]:
        return _request_cases(self.format) if self.kind == "request" else _reply_cases(self.format)


def sources(pairs: Sequence[tuple[Format, Format]]) -> list[Source]:
    found = [Source("request", f, tuple(p for client, p in pairs if client == f)) for f in FORMATS]
    found += [Source("reply", f, tuple(c for c, provider in pairs if provider == f)) for f in FORMATS]
    return [source for source in found if source.targets]


# Variations are drawn by a case's id, which a failure has only once it is saved, so it would not replay.
_case = partial(Case, why="", variations="none")


@st.composite
def _request_cases(draw: DrawFn, client: Format) -> Case:
    first, later, model = draw(strategies.conversations(client))
    return _case(
        # There and back is asked of `request`, so at times that is the longer one.
        request={client: _without_model(later if (is_alone := draw(st.booleans())) else first)},
        next_request={} if is_alone or later == first else {client: _without_model(later)},
        models=(_OTHER_MODELS if draw(sometimes) else {}) | {client: model},
        repeat=True,
        there_and_back=True,
    )


@st.composite
def _reply_cases(draw: DrawFn, provider: Format) -> Case:
    """A reply calls tools by the client's names, so it goes only to the clients that may have those."""
    names = _STRATEGIES[one_of(draw, *FORMATS)].tool_names
    tools = draw(st.lists(st.sampled_from(names), min_size=1, max_size=3, unique=True))
    reply = draw(strategies.replies(provider, tools=tools))
    clients = [client for client in FORMATS if set(tools) <= set(_STRATEGIES[client].tool_names)]
    if len(reply.stream) > 2 and draw(rarely):
        broken_off = reply.stream[: draw(st.integers(1, len(reply.stream) - 2))]
        departs = [f"{provider}.stream.unterminated"]
        return _case(stream={provider: broken_off}, clients=clients, departs=departs)
    variants, model = FORMATS[provider].framing.variants, _STRATEGIES[provider].reply_model
    framing = one_of(draw, *variants) if draw(sometimes) and variants else None
    return _case(
        response={provider: reply.response},
        stream={provider: reply.stream},
        clients=clients,
        deliveries=[framing] if framing else [],
        models={provider: model} if model else {},
        cuts=draw(_CUTS),
        stream_matches_response=True,
        interleave=draw(rarely),
        next_turn=NextTurn() if draw(sometimes) and _can_be_echoed(reply.response, provider) else None,
    )


def _can_be_echoed(response: Json, provider: Format) -> bool:
    """No valid request follows an empty reply."""
    facts = read(response, format=provider, phase="response").of("text", "tool.call")
    return any(fact.kind == "tool.call" or fact.value.strip() for fact in facts)


def _without_model(body: Json) -> Json:
    return {name: value for name, value in body.items() if name != "model"}
