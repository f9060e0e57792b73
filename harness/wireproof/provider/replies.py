"""A reply as it goes on the wire."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

JSON = "application/json"
SSE = "text/event-stream"


@dataclass(frozen=True)
class Reply:
    """Each of `pieces` is one write. A stream that ends early is one that lacks its last pieces."""

    pieces: Sequence[bytes]
    status: int = 200
    content_type: str = JSON
    headers: Mapping[str, str] = field(default_factory=dict)
    pace: float = 0  # seconds between pieces
    hold_at: int | None = None  # how many pieces go out before `Attempt.release`; at 0 the headers wait too
    reset: bool = False  # after the last piece, reset the connection where it would end cleanly

    @classmethod
    def json(cls, body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> "Reply":
        return cls([json.dumps(body).encode()], status, JSON, headers or {})

    @classmethod
    def events(cls, events: Iterable[tuple[str | None, object]]) -> "Reply":
        """A stream of (name, data) events, one a piece. Data other than text is written as JSON."""
        return cls([_frame(name, data) for name, data in events], content_type=SSE)

    @property
    def body(self) -> bytes:
        return b"".join(self.pieces)


def _frame(name: str | None, data: object) -> bytes:
    name_line = f"event: {name}\n" if name else ""
    return f"{name_line}data: {data if isinstance(data, str) else json.dumps(data)}\n\n".encode()
