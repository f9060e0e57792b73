"""What a sweep of a format's schema needs to know that the schema does not say.

An object's owner is its tag, or else the name of the field that holds it. A key is `owner.field`, or a bare
`field` for every owner. In a text, `{n}` becomes a number that a piece shares only with its companions.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wireproof.core.payload import Json

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
PDF = "JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg=="
WAV = "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA="
MP4 = "AAAAFGZ0eXBpc29tAAAAAGlzb20="
MP3 = "SUQzBAAAAAAAAA=="
FILES = {
    "image/png": PNG,
    "image/jpeg": "/9j/4AAQSkZJRgABAQAAAQAB/9k=",
    "image/gif": "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=",
    "image/webp": "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==",
    "application/pdf": PDF,
    "text/plain": "VGhlIG1pbnV0ZXMu",
    "text/csv": "YSxiCjEsMgo=",
    "audio/wav": WAV,
    "audio/mpeg": MP3,
    "audio/mp3": MP3,
    "video/mp4": MP4,
}
SIGNATURE = "c2lnbmVkIGJ5IHRoZSBtb2RlbCwg{n}w=="
TOOL = "get_weather"
SCHEMA: Json = {
    "type": "object",
    "properties": {"city": {"type": "string"}},
    "required": ["city"],
    "additionalProperties": False,
}
FAILED = "It did not work."
STOPS = [["END"], [], ["a", "b", "c", "d"]]
PENALTIES = [0.5, 0, -2]

Values = Mapping[str, Sequence[Any]]
Maker = Callable[[str], Json]  # the least object that has a tag

# Of fields that formats name alike.
VALUES: Values = {
    "text": ["Words number {n} of the text."],
    "url": ["https://example.com/page-{n}"],
    "uri": ["https://example.com/page-{n}"],
    "city": ["Oslo"],
    "country": ["NO"],
    "timezone": ["Europe/Oslo"],
    "allowed_domains": [["example.com"]],
    "blocked_domains": [["example.org"]],
    "signature": [SIGNATURE],
    "call_id": ["call_{n}"],
    "parameters": [SCHEMA],
    "schema": [SCHEMA],
    "input_schema": [SCHEMA],
    "start_index": [0],
    "end_index": [5],
    "logprob": [-0.25],
    "token": ["Words"],
    "bytes": [list(b"Words")],
    "temperature": [0.3, 0, 1, 2],
    "top_p": [0.25, 0, 1],
    "seed": [7, 0, -1, 2**31 - 1],
}


@dataclass(frozen=True, kw_only=True)
class Side:
    """Requests, or replies."""

    conversation: str  # the field whose entries are items
    place: Callable[[Json, Maker], list[Json]] = lambda item, _: [
        item
    ]  # the item, among the entries that it needs
    subject: Callable[[list[Json]], str] = lambda entries: str(
        entries[0]["type"]
    )  # entries of one share a payload
    values: Values = field(default_factory=dict)  # in place of those made up; the first is the ordinary one
    seeds: Mapping[str, Json] = field(
        default_factory=dict
    )  # by owner: optional fields that it means nothing without
    first: Sequence[str] = ()  # the tags in whose objects a shared part means most
    rivals: Sequence[str] = ()  # groups of fields, of which an object has one
    # Settings that get a payload of their own, since they change how others count, with what each needs beside it.
    apart: Mapping[str, Json] = field(default_factory=dict)
    groups: Sequence[str] = ()  # objects, or lists of one, whose fields count as those of the top level
    with_calls: Json = field(default_factory=dict)  # fields without which a history may hold no call
    # Adds or removes what depends on the rest of a payload.
    finish: Callable[[Json], Json] = lambda body: body
    skipped: Mapping[str, str] = field(default_factory=dict)  # patterns of keys, and why


@dataclass(frozen=True, kw_only=True)
class Sweep:
    request: Side
    reply: Side
    ending: str  # the field that says how a reply ended. Each of its values is streamed too
    errors: Mapping[int, Json] = field(default_factory=dict)  # by status, where the schema lists their types
    stream_errors: Mapping[str, Json] = field(default_factory=dict)  # by their type or code
    # Adds the events that `unfold` does not write, such as a hosted tool's progress.
    events: Callable[[list[Any], Mapping[str, Json]], list[Any]] = lambda events, _: events


def alone(fields: str, **needs: Any) -> dict[str, Json]:
    return dict.fromkeys(fields.split(), needs)


def each(keys: str, *values: Any) -> dict[str, Sequence[Any]]:
    return dict.fromkeys(keys.split(), values)
