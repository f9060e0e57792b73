"""Places in a payload. A stream counts as an array of its events: `$[3].delta.text`."""

import json

Path = tuple[str | int, ...]


def show(path: Path) -> str:
    return "$" + "".join(
        [f".{step}" if isinstance(step, str) and step.isidentifier() else _bracket(step) for step in path]
    )


def _bracket(step: str | int) -> str:
    return f"[{step}]" if isinstance(step, int) else f"[{json.dumps(step)}]"
