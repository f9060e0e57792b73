"""What a format provides. Outside its folder, a format is known only through this."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct

from wirerelay.codec.events import Reader, Sink, Writer
from wirerelay.codec.http import Endpoint
from wirerelay.codec.native import Native
from wirerelay.conversion import Conversion, StreamConversion
from wirerelay.model.names import Format, Json
from wirerelay.model.parts import Code, CodeResult, Media
from wirerelay.model.reply import Failure, Reply, StopState
from wirerelay.model.request import Request, Turn
from wirerelay.wire.framing import SSE, Framing
from wirerelay.wire.parser import Parser


class Layout(Struct, frozen=True):
    """Where things lie in a format's payloads, for the steps that work on a payload as it was written."""

    conversation: str  # the field of a request
    instructions: tuple[str, ...] = ()  # and the fields beside it that can hold media
    parts: str = "content"  # the field of a turn
    model_roles: tuple[str, ...] = ("assistant",)
    model_types: tuple[str, ...] = ()  # how the type of an entry ends when the model or its provider wrote it
    summary_types: tuple[str, ...] = ()  # of the model's parts that stand for the user's earlier turns
    # Where parts have no type, the fields that make one of a known kind. In lower case, without underscores.
    data_fields: tuple[str, ...] = ()
    # Where a call's arguments are text: the object that holds them, given the call.
    arguments_holder: Callable[[Json], Json] | None = None
    model_in_url: bool = False  # and the stream flag

    error: str = "error"  # the field by which an error's body is known
    reply_id: str = "id"
    reply_model: str = "model"
    envelope: str | None = None  # the field under which an event holds those two
    call_ids: tuple[str, ...] = ()  # where a reply or an event has them. `*` is each entry of a list
    metadata: tuple[str, ...] = ()  # fields of a reply or an event that hold no content


class Codec(Struct, frozen=True, kw_only=True):
    request: Parser[Any]
    response: Parser[Any]
    event: Parser[Any]
    decode_request: Callable[[Any, Conversion], Request]
    # Gets a request that the pipeline has made fit the rest of this description.
    encode_request: Callable[[Request, Conversion], Json]
    decode_reply: Callable[[Any, Conversion], Reply]
    encode_reply: Callable[[Reply, Conversion], Json]
    # From any JSON object at all, and the HTTP status if the host gave it.
    decode_failure: Callable[[Json, int | None], Failure]
    encode_failure: Callable[[Failure], tuple[int, Json]]
    reader: Callable[[StreamConversion, Sink], Reader]
    writer: Callable[[StreamConversion], Writer]
    stop_states: Mapping[str, StopState]  # by the format's own stop reasons
    framing: Framing = SSE
    layout: Layout
    endpoint: Endpoint
    native: Native
    vendor: str  # formats of one vendor share file ids

    # What its provider takes in a request.
    tool_name: re.Pattern[str] = re.compile(r"[a-zA-Z0-9_-]{1,64}")  # matches all of a legal one
    # By setting, the names of hosted tools that share one namespace with the client's own.
    hosted_names: tuple[tuple[str, str], ...] = ()
    call_id: re.Pattern[str] = re.compile(r".+")
    takes_media: Callable[[Media, Conversion], bool]  # as input from a user or a tool, if it came inline
    takes_url: Callable[[Media, Conversion], bool]  # and fetches it itself
    # Whether `turns[index]`, an instruction after the start, can stay one. If not, it becomes a user note.
    takes_instruction: Callable[[list[Turn], int, Conversion], bool] = lambda turns, index, ctx: False
    takes_cache_markers: Callable[[Conversion], bool] = lambda ctx: False
    takes_tools: Callable[[Conversion], bool] = lambda ctx: True  # if the model does
    # The sets of limits on a web search that it can keep together. With any other, the search is left out.
    search_limits: tuple[set[str], ...] = ()
    choice_binds_hosted_tools: bool = False  # if not, a tool choice of `none` forbids only functions
    has_custom_tools: bool = False  # if not, they are offered as functions
    # Why code that a provider ran cannot go back to this one.
    code_obstacle: Callable[[Code | CodeResult, Request, Conversion], str | None] = (
        lambda step, request, ctx: f"{ctx.target} takes back only code that it ran itself"
    )
    default_limit: Callable[[Conversion], int | None] = lambda ctx: None  # the host's, where one is demanded
    # For a request that stays in this format: the changes for another model, beside those already made,
    fit_to_model: Callable[[Request, Json, Conversion], Json] = lambda request, changes, ctx: {}
    takes_additions: bool = False  # and whether it gets the settings that the host adds

    # Signatures.
    issuer: Format | None = None  # another format, whose signatures its provider takes as its own
    signs_text: bool = False  # its provider wants a thought's text back with its signature
    verifies_thoughts: bool = False  # and refuses a thought that is changed or unsigned
    expects_signed_calls: bool = False  # a reasoning model wants the signature of the step before its calls
    drops_signatures: bool = False  # its clients may return none
    # The field of a call that its clients return even when they drop reasoning. It carries a step's signatures.
    call_carrier: Callable[[Conversion], Literal["id", "signature"] | None] = lambda ctx: None
    signature_obstacle: Callable[[Conversion], str | None] = lambda ctx: None  # why a call's cannot be given

    # What its replies hold.
    reply_call_id: re.Pattern[str] | None = None  # where its clients take only some ids
    has_custom_calls: bool = False  # if not, they are given as calls of functions
    has_logprobs: bool = False
    has_searches: bool = True
    has_stop_sequence: bool = False
    names_own_stops: bool = False  # its servers name stop strings that the client did not set

    def owns(self, value: object) -> bool:
        """Whether it is a request, a reply or an event in this format's wire types."""
        return isinstance(value, (self.request.type, self.response.type, self.event.type))
