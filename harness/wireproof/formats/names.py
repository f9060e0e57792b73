"""The names of the formats and of the phases of an exchange."""

from typing import Literal, get_args

Format = Literal["chat", "responses", "messages", "gemini", "interactions"]
Phase = Literal["request", "response", "stream", "error"]

FORMATS: tuple[Format, ...] = get_args(Format)
PHASES: tuple[Phase, ...] = get_args(Phase)


def check_format(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"unknown format {name!r}: use one of {', '.join(FORMATS)}")
    return name


def check_phase(name: str) -> Phase:
    if name not in PHASES:
        raise ValueError(f"unknown phase {name!r}: use one of {', '.join(PHASES)}")
    return name
