"""Names, ids and paths. In a path, a stream counts as an array of its events: `$[3].delta.text`."""

import json
import re
from collections.abc import Container
from hashlib import blake2b
from typing import Any, Literal, get_args

Format = Literal["chat", "responses", "messages", "gemini", "interactions", "converse"]
Effort = Literal["minimal", "low", "medium", "high", "xhigh", "max"]
Json = dict[str, Any]
FORMATS: tuple[Format, ...] = get_args(Format)
EFFORTS: tuple[Effort, ...] = get_args(Effort)  # least first
Path = tuple[str | int, ...]
_ILLEGAL = re.compile(r"[^a-zA-Z0-9_-]")


def show(path: Path) -> str:
    shown = "$"
    for step in path:
        if isinstance(step, int):
            shown = f"{shown}[{step}]"
        else:
            shown = f"{shown}.{step}" if step.isidentifier() else f"{shown}[{json.dumps(step)}]"
    return shown


def minted_id(*seeds: object) -> str:
    """The same for the same seeds, so that a conversion can be repeated byte for byte."""
    return blake2b(repr(seeds).encode(errors="replace"), digest_size=12).hexdigest()


def alias(name: str, longest: int, taken: Container[str]) -> str:
    """Legal in every format. It depends on the name alone, so it stays the same from turn to turn."""
    stem = _ILLEGAL.sub("_", name)
    stem = (stem if stem[:1].isalpha() or stem[:1] == "_" else f"_{stem}")[: longest - 9]
    seed = name
    while (candidate := f"{stem}_{blake2b(seed.encode(), digest_size=4).hexdigest()}") in taken:
        seed += "'"
    return candidate
