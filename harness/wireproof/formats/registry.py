"""The one list of formats."""

from functools import lru_cache
from itertools import product
from typing import Literal

from wireproof.formats import chat, converse, gemini, interactions, messages, responses
from wireproof.formats.base.interface import WireFormat
from wireproof.profiles.models import Traits

Format = Literal["chat", "responses", "messages", "gemini", "interactions", "converse"]

FORMATS: dict[Format, WireFormat] = {
    "chat": chat.FORMAT,
    "responses": responses.FORMAT,
    "messages": messages.FORMAT,
    "gemini": gemini.FORMAT,
    "interactions": interactions.FORMAT,
    "converse": converse.FORMAT,
}
PAIRS: tuple[tuple[Format, Format], ...] = tuple(product(FORMATS, FORMATS))  # client, provider
# Few adapters speak these, so an adapter offers one only by naming it.
OPT_IN: frozenset[Format] = frozenset({"converse"})
PAIR_ADVICE = f"write CLIENT:PROVIDER, each one of {', '.join(FORMATS)} or *"


def pairs_matching(client: str, provider: str) -> set[tuple[Format, Format]]:
    """`*` is any format, and an unknown name matches none."""
    return {pair for pair in PAIRS if client in (pair[0], "*") and provider in (pair[1], "*")}


def binary_listing(payload: bytes) -> str | None:
    """A binary stream of any format, written out for people to read. None for any other payload."""
    return next(filter(None, (wire.framing.listing(payload) for wire in FORMATS.values())), None)


def check_format(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"unknown format {name!r}: use one of {', '.join(FORMATS)}")
    return name


@lru_cache(maxsize=1024)
def traits(format: Format, model: str | None, api_version: str | None = None) -> Traits:
    """What `model` takes through `format`. `api_version` is the `anthropic-version` header.

    An unlisted model of a known family is taken for that family's newest. Nothing is known of any other,
    except what the API version rules out for every model.
    """
    return FORMATS[format].model_traits((model or "").lower(), api_version)
