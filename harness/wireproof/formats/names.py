"""The names of the formats, their pairs, and the phases of an exchange."""

from itertools import product
from typing import Literal, get_args

Format = Literal["chat", "responses", "messages", "gemini", "interactions"]
Phase = Literal["request", "response", "stream", "error"]

FORMATS: tuple[Format, ...] = get_args(Format)
PHASES: tuple[Phase, ...] = get_args(Phase)
PAIRS: tuple[tuple[Format, Format], ...] = tuple(product(FORMATS, FORMATS))  # client, provider
PAIR_ADVICE = f"write CLIENT:PROVIDER, each one of {', '.join(FORMATS)} or *"


def pairs_matching(client: str, provider: str) -> set[tuple[Format, Format]]:
    """`*` is any format, and an unknown name matches none."""
    return {pair for pair in PAIRS if client in (pair[0], "*") and provider in (pair[1], "*")}


def check_format(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"unknown format {name!r}: use one of {', '.join(FORMATS)}")
    return name


def check_phase(name: str) -> Phase:
    if name not in PHASES:
        raise ValueError(f"unknown phase {name!r}: use one of {', '.join(PHASES)}")
    return name
