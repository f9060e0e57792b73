"""What the conversion of a reply needs to know of its request."""

from typing import Literal

import msgspec
from msgspec import Struct

from wirerelay.canonical.names import Format
from wirerelay.errors import PayloadError


class ClientTool(Struct, frozen=True, omit_defaults=True):
    name: str
    namespace: str | None = None
    custom: bool = False


class StepState(Struct, omit_defaults=True):
    client: Format
    provider: Format
    model: str | None = None
    include_usage: bool = True
    turns: int = 0  # keeps the ids that are minted for one turn apart from those of the next
    tools: dict[str, ClientTool] | None = None  # by alias
    arguments: dict[str, dict[str, str]] | None = None  # by the tool's name upstream, then by alias
    legacy_calls: bool = False  # a Chat client offered `functions`, and so reads `function_call`
    earlier_calls: tuple[str, ...] = ()  # the ids in the client's history
    stops: tuple[int, ...] = ()  # a digest of each stop sequence that the client set


class RequestState(Struct, frozen=True):
    """It holds names and ids, and no prompt. A host that converts the reply in another process stores it."""

    steps: tuple[StepState, ...]
    version: Literal[1] = 1

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def from_json(cls, data: bytes | str) -> "RequestState":
        try:
            text = data if isinstance(data, str) else str(data, "utf-8-sig")
            return msgspec.json.decode(text, type=cls)
        except (ValueError, TypeError, RecursionError) as error:
            raise PayloadError(f"not the state of a request: {error}") from None
