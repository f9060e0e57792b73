"""What a provider keeps between requests, such as replies that a later request can name."""

from typing import NamedTuple

from wireproof.core.payload import Json
from wireproof.formats.base.client import Client
from wireproof.formats.base.folding import without
from wireproof.formats.base.http import Refusal

MAX_STORED = 10_000


class Stored(NamedTuple):
    body: Json  # what a GET returns
    context: Json  # the request fields that stand for it


class Storage:
    """One provider's memory. This one keeps nothing."""

    keeps_replies = False

    def __init__(self) -> None:
        self.entries: dict[str, Stored] = {}

    def expand(self, request: Json) -> Json:
        """The request as it would be without stored context. One that refers to none is returned itself."""
        return request

    def remember(self, request: Json, reply: Json) -> None:
        """`request` is expanded."""

    def create(self, request: Json, tokens: int) -> Json:
        raise Refusal(404, "This API stores no prompts.")

    def listing(self) -> Json:
        raise Refusal(404, "This API stores no prompts.")

    def fetch(self, name: str) -> Json:
        return self.get(name, Refusal(404, f"'{name}' was not found.")).body

    def delete(self, name: str) -> Json:
        self.fetch(name)
        del self.entries[name]
        return {}

    def get(self, name: object, missing: Refusal) -> Stored:
        if (stored := self.entries.get(str(name))) is None:
            raise missing
        return stored

    def put(self, name: str, stored: Stored) -> None:
        self.entries[name] = stored
        if len(self.entries) > MAX_STORED:
            del self.entries[next(iter(self.entries))]


class ReplyChain(Storage):
    """Each reply is kept, unless its request opts out, and stands for the conversation up to it."""

    keeps_replies = True
    client: Client
    noun: str
    missing_status = 404

    def expand(self, request: Json) -> Json:
        link, field = self.client.handle_field or "", self.client.conversation_field
        if not (name := request.get(link)):
            return request
        message = f"Previous {self.noun} with id '{name}' not found."
        stored = self.get(
            name, Refusal(self.missing_status, message, param=link, code="previous_response_not_found")
        )
        return without(request, link) | {field: stored.context[field] + self.client.history(request)}

    def remember(self, request: Json, reply: Json) -> None:
        if request.get("store") is not False and isinstance(reply.get("id"), str):
            conversation = self.client.history(request) + self.client.items(reply)
            self.put(reply["id"], Stored(reply, {self.client.conversation_field: conversation}))
