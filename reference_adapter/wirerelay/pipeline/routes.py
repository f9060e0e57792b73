"""Which way a conversion goes, and how good that way is."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal

from msgspec import Struct

from wirerelay.errors import RouteError
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import FORMATS, Format
from wirerelay.profiles.pairs import GOOD_PAIRS

Quality = Literal["good", "fair", "discouraged"]

_MAX_DETOURS = 3


class Route(Struct, frozen=True):
    """`converter` is its id: the formats that it passes, as `chat-messages` or `chat-responses-messages`."""

    converter: str
    source: Format
    target: Format
    steps: tuple[tuple[Format, Format], ...]
    quality: Quality


def converters() -> list[str]:
    """The ids of the direct converters."""
    return [f"{source}-{target}" for source in FORMATS for target in FORMATS]


def check_format(name: object) -> Format:
    if name not in FORMATS:
        raise RouteError(f"unknown format {name!r}: use one of {', '.join(FORMATS)}")
    return name


@lru_cache(maxsize=512)
def _route(formats: tuple[str, ...], is_reply: bool) -> Route:
    path = [check_format(name) for name in formats]
    if len(path) > _MAX_DETOURS + 2:
        raise RouteError(f"a route passes at most {_MAX_DETOURS} other formats")
    if len(path) > 2:  # a step within one format is no step
        path = [name for name, _ in groupby(path)]
        path *= 2 if len(path) == 1 else 1
    client, provider = (path[-1], path[0]) if is_reply else (path[0], path[-1])
    quality: Quality = "good" if client == provider or f"{client}:{provider}" in GOOD_PAIRS else "fair"
    quality = "discouraged" if len(path) > 2 else quality
    return Route("-".join(path), path[0], path[-1], tuple(pairwise(path)), quality)


def find_route(
    source: str | None, target: str | None, via: Sequence[str] | None, converter: str | None, is_reply: bool
) -> Route:
    if converter is not None:
        return _route(_formats_of(converter, source, target, via), is_reply)
    if source is None:
        raise RouteError("raw JSON does not say its format: give `source`, or a typed payload")
    if target is None:
        raise RouteError("give `target` or `converter`")
    try:
        return _route(
            (source, *([via] if isinstance(via, str) else via), target) if via else (source, target), is_reply
        )
    except TypeError:
        raise RouteError("`source` and `target` are names of formats, and `via` is a list of them") from None


def _formats_of(converter: str, source: str | None, target: str | None, via: object) -> tuple[str, ...]:
    formats = tuple(str(converter).split("-"))
    if len(formats) < 2 or not set(formats) <= set(FORMATS):
        raise RouteError(f"unknown converter {converter!r}: an id is like chat-messages")
    if source not in (None, formats[0]) or target not in (None, formats[-1]) or via:
        raise RouteError(f"the converter {converter} does not go from {source} to {target} that way")
    return formats


def source_of(payload: object, source: str | None) -> str | None:
    """A typed payload knows its format."""
    if isinstance(payload, (bytes, str, dict, list, bytearray, memoryview)):
        return source
    likeliest_first = sorted(FORMATS, key=lambda name: name != source)
    own = next((name for name in likeliest_first if codec_of(name).owns(payload)), None)
    if own is None:
        kind = type(payload).__name__
        raise RouteError(
            f"a payload is JSON bytes or text, a dict or one of wirerelay's wire types, not {kind}"
        )
    if source not in (None, own):
        raise RouteError(f"the payload is of the {own} format, not {source}")
    return own
