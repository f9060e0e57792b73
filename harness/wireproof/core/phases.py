"""The phases of an exchange."""

from typing import Literal, get_args

Phase = Literal["request", "response", "stream", "error"]

PHASES: tuple[Phase, ...] = get_args(Phase)


def check_phase(name: str) -> Phase:
    if name not in PHASES:
        raise ValueError(f"unknown phase {name!r}: use one of {', '.join(PHASES)}")
    return name
