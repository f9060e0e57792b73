"""Authored replies, each written natively in the formats that can say it, with what it means."""

from typing import Any

import msgspec
from msgspec import Struct

from wireproof.contract.cases import for_format, shipped
from wireproof.contract.protocol import Tokens
from wireproof.core.payload import Json, to_json
from wireproof.formats import reading
from wireproof.formats.registry import FORMATS, Format


class Reply(Struct, forbid_unknown_fields=True):
    state: str
    raw_stop: str | None = None
    text: str | None = None  # None: not checked
    output: Any = None
    calls: list[Json] = []
    arguments_valid: bool = True
    error: str | None = None
    retryable: bool | None = None
    usage: Tokens | None = None
    status: int = 200
    body: Json | None = None
    events: list[Any] | None = None

    def as_sent(self, provider: Format) -> str:
        if self.events is None:
            return to_json(self.body).decode()
        framing = FORMATS[provider].framing
        return framing.to_text(framing.encode(self.events))

    def whole(self, provider: Format) -> Json:
        return self.body or reading.fold(self.events, format=provider)


def load_reply(name: str, provider: Format) -> Reply:
    """A body that is no error gets the id, model and usage of `envelope.yaml`, unless it has its own."""
    fields = for_format(shipped(f"replies/{name}"), provider)
    if fields.get("body") and fields.get("status", 200) == 200:
        envelope = for_format(shipped("replies/envelope"), provider)
        fields = envelope | fields | {"body": envelope["body"] | fields["body"]}
    return msgspec.convert(fields, Reply)


def said_in_reply(reply: Json, provider: Format) -> list[Any]:
    """The native pieces that a later request must give back."""
    client = FORMATS[provider].client
    return _pieces(client.turns(client.items(reply)), provider)


def said_in_request(body: Json, provider: Format) -> list[Any]:
    return _pieces(FORMATS[provider].client.history(body), provider)


def _pieces(entries: list[Any], provider: Format) -> list[Any]:
    return [_without_blanks(piece) for entry in entries for piece in FORMATS[provider].client.pieces(entry)]


def _without_blanks(value: Any) -> Any:
    """An SDK may leave out what is null or an empty list."""
    if isinstance(value, dict):
        return {name: _without_blanks(item) for name, item in value.items() if item not in (None, [])}
    return [_without_blanks(item) for item in value] if isinstance(value, list) else value
