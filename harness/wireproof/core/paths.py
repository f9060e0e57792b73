"""Places in a payload. A stream counts as an array of its events' data: `$[3].delta.text`."""

import json
import re
from functools import lru_cache

Path = tuple[str | int, ...]

_PLAIN_KEY = re.compile(r"[A-Za-z_$][\w$-]*")
_STEP = re.compile(r"""\[(?:"((?:[^"\\]|\\.)*)"|'([^']*)')\]|([^./\[\]]+)""")


@lru_cache(maxsize=4096)
def show(path: Path) -> str:
    """Write a path as `$.messages[0].content`."""
    return "$" + "".join(
        f".{step}" if isinstance(step, str) and _PLAIN_KEY.fullmatch(step) else f"[{json.dumps(step)}]"
        for step in path
    )


@lru_cache(maxsize=4096)
def parse(text: str) -> Path:
    """Read a path as adapters write them: JSONPath, JSON Pointer, or dotted."""
    steps: list[str | int] = []
    for quoted, single_quoted, bare in _STEP.findall(re.sub(r"^[$#](?=[./\[]|$)", "", text.strip())):
        if bare.isdecimal() and len(bare) < 100:  # `int` refuses thousands of digits
            steps.append(int(bare))
        else:
            steps.append(bare or single_quoted or re.sub(r"\\(.)", r"\1", quoted))
    return tuple(steps)
