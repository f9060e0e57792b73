"""Reads recorded exchanges from files."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wireproof.errors import SetupError
from wireproof.formats.names import Format


@dataclass(frozen=True)
class Recorded:
    id: str
    format: Format
    url: str
    model: str | None
    request: Any  # parsed, or None where it was not kept
    status: int
    stream: bool
    reply: Any  # parsed; the text of a stream, or of a body that is not JSON
    api_version: str | None = None
    reply_headers: Mapping[str, str] = field(default_factory=dict)


def read_recordings(
    paths: Sequence[Path], set_aside: Counter[str], unreadable: list[str]
) -> Iterator[Recorded]:
    for path in paths:
        if not path.exists():
            raise SetupError(f"{path}: no such file or folder")
        for file in sorted(path.glob("*.jsonl*")) if path.is_dir() else [path]:
            with (gzip.open if file.suffix == ".gz" else open)(file, "rb") as lines:
                for line in map(json.loads, lines):
                    if line.get("legacy"):
                        set_aside["retired version of a format"] += 1
                        continue
                    named = re.search(r"models/([^:]+):", line["url"])
                    model = named[1] if named else (line["request"] or {}).get("model")
                    reply = line["sse"] if line["stream"] else line["response"]
                    version = line["request_headers"].get("anthropic-version")
                    yield Recorded(
                        line["id"],
                        line["format"],
                        line["url"],
                        model,
                        line["request"],
                        line["status"],
                        line["stream"],
                        reply,
                        version,
                    )
