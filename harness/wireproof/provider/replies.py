"""A reply as it goes on the wire."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

JSON = "application/json"


@dataclass(frozen=True)
class Reply:
    """Each of `pieces` is one write. A stream that ends early is one that lacks its last pieces."""

    pieces: Sequence[bytes]
    status: int = 200
    content_type: str = JSON
    headers: Mapping[str, str] = field(default_factory=dict)
    chunked: bool = False  # no length is announced
    pace: float = 0  # seconds between pieces
    hold_at: int | None = None  # how many pieces go out before `Attempt.release`; at 0 the headers wait too
    reset: bool = False  # after the last piece, reset the connection where it would end cleanly

    @classmethod
    def json(cls, body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> "Reply":
        return cls([json.dumps(body).encode()], status, JSON, headers or {})

    @classmethod
    def stream(cls, pieces: Sequence[bytes], content_type: str) -> "Reply":
        return cls(pieces, content_type=content_type, chunked=content_type != JSON)

    @property
    def body(self) -> bytes:
        return b"".join(self.pieces)
