"""What the application contract needs of a format, to keep a conversation as its provider wrote it."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from wirerelay.model.names import Json, Path


class UsageFields(NamedTuple):
    """The names under which a usage object may state each count."""

    input: tuple[str, ...]
    output: tuple[str, ...]
    total: tuple[str, ...] = ()


class Native(Struct, frozen=True, kw_only=True):
    """Everything here is plain JSON, with the fields that the canonical model has no word for."""

    fold: Callable[[list[Json]], Json]  # a whole stream's events, as the reply that they stand for
    items: Callable[[Json], list[Json]]  # what a reply adds to the conversation. Never an empty turn
    # For a provider that gave its calls no ids: puts the minted ones into its items, or takes them out of ours.
    add_call_ids: Callable[[list[Json], list[str]], None] = lambda items, ids: None
    drop_call_ids: Callable[[list[Json], set[str]], None] = lambda items, ids: None
    reasoning_fields: Callable[[], Json] = dict  # of a request, so that the reply holds its reasoning
    began_signed: Callable[[list[Json]], bool] = lambda items: False  # of the tool loop that the items end in
    usage_fields: UsageFields
    refusal_codes: Container[str] = ()  # of the errors that tell of a refusal

    handle_field: str | None = None  # of a request, which names the stored turn before it
    retention_days: float = 0  # the least that the provider promises

    lacks: tuple[str, ...]  # the capabilities that a request cannot ask for
    needs_quirk: Mapping[str, tuple[str, str]] = {}  # by capability, with its verb
    has_developer_role: bool = False
    # What the provider accepts in a schema and does not enforce, unless the encoder reports it.
    unenforced: Callable[[Json], Iterable[tuple[Path, str]]] = lambda schema: ()
