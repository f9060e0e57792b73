"""What a format's clients send: a first request, and the next one after a reply."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import objects

PROMPT = "Go ahead."
RESULT = "It went well."
FOLLOW_UP = "Thank you. Go on."
ANY_OBJECT = {"type": "object", "properties": {}}


class Client(ABC):
    conversation_field: str
    handle_field: str | None = None  # names a stored reply, in place of the conversation up to it
    # What a client that knows only its format's own fields keeps of a reply, and which of them hold more.
    standard_fields: str
    nested_fields: tuple[str, ...] = ()

    @abstractmethod
    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        """The least that can go before a reply which calls these tools."""

    def history(self, request: Json) -> list[Any]:
        """The conversation, in its long form."""
        return listed(request.get(self.conversation_field))

    @abstractmethod
    def items(self, reply: Json) -> list[Json]:
        """The native pieces of a reply that a client keeps."""

    def turns(self, items: list[Json]) -> list[Json]:
        """Those pieces as entries of the conversation."""
        return items

    @abstractmethod
    def answers(self, items: list[Json]) -> list[Json]:
        """The entries that follow: a result for each call, or else a further user text."""

    def pieces(self, entry: Any) -> list[Any]:
        """What an entry of the conversation holds, whatever grouping a client chose."""
        return [entry]

    def filled(self, body: Json, model: str, *, stream: bool | None) -> Json:
        """With the model filled in, and the stream flag too unless it is None."""
        filled = {"model": model} | body | {"model": model}
        if stream is False:
            return {name: value for name, value in filled.items() if name not in ("stream", "stream_options")}
        return filled | {"stream": True} if stream else filled

    def next_request(self, request: Json, reply: Json, *, standard: bool) -> Json:
        items = self._echoed(self.items(reply), standard)
        conversation = [*self.history(request), *self.turns(items), *self.answers(items)]
        return request | {self.conversation_field: conversation}

    def next_by_handle(self, request: Json, reply: Json) -> Json:
        """Only what is new, and the id of the reply."""
        assert self.handle_field is not None
        answers = self.answers(self._echoed(self.items(reply), False))
        return request | {self.conversation_field: answers, self.handle_field: reply.get("id")}

    def _echoed(self, value: Any, standard: bool) -> Any:
        if isinstance(value, list):
            return [self._echoed(item, standard) for item in value]
        if not isinstance(value, dict):
            return value
        return {
            name: self._echoed(item, standard) if name in self.nested_fields else item
            for name, item in value.items()
            if item is not None and (not standard or name in self.standard_fields.split())
        }


def listed(value: object) -> list[Any]:
    """Some formats take one item in place of a list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def text_parts(content: object) -> list[Any]:
    return (
        [{"type": "text", "text": content}]
        if content and isinstance(content, str)
        else listed(content or None)
    )


def objects_in(value: object) -> list[Json]:
    return [item for _, item in objects(value)]


def first_object(value: object) -> Json:
    return next(iter(objects_in(value)), {})
