"""What a format provides. A sixth format is one more folder that fills this in."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wirerelay.canonical.job import Job, StreamJob
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Media
from wirerelay.canonical.reply import Failure, Reply, StopState
from wirerelay.canonical.request import Request, Turn
from wirerelay.streaming.sequencer import Sequencer
from wirerelay.streaming.writer import Writer
from wirerelay.wire.parser import Parser


@dataclass(frozen=True, slots=True, kw_only=True)
class Codec:
    request: Parser[Any]
    response: Parser[Any]
    event: Parser[Any]

    decode_request: Callable[[Any, Job], Request]
    # Gets a request that `wirerelay.adapt` has made fit the rest of this description.
    encode_request: Callable[[Request, Job], Json]
    decode_reply: Callable[[Any, Job], Reply]
    encode_reply: Callable[[Reply, Job], Json]
    # From any JSON object at all, and the HTTP status if the host gave it.
    decode_failure: Callable[[Json, int | None], Failure]
    encode_failure: Callable[[Failure], tuple[int, Json]]
    # Returns the function that reads each parsed event and tells the sequencer.
    reader: Callable[[StreamJob, Sequencer], Callable[[Any], None]]
    writer: Callable[[StreamJob], Writer]

    stop_states: Mapping[str, StopState]  # by the format's own stop reasons
    vendor: str  # formats of one vendor share file ids
    tool_name: re.Pattern[str]  # matches all of a legal one
    call_id: re.Pattern[str]
    takes_media: Callable[[Media, Job], bool]  # as input from a user or a tool, if it came inline
    takes_url: Callable[[Media, Job], bool]  # and fetches it itself
    # Whether `turns[index]`, an instruction after the start, can stay one. If not, it becomes a user note.
    takes_instruction: Callable[[list[Turn], int, Job], bool]
    takes_cache_markers: Callable[[Job], bool] = lambda job: False
    has_custom_tools: bool = False  # in a request. If not, they are offered as functions
    has_custom_calls: bool = False  # in a reply. If not, they are given as calls of functions
    has_logprobs: bool = False

    conversation_field: str
    model_in_url: bool = False  # and the stream flag
    id_field: str = "id"  # of a reply
    model_field: str = "model"
    envelope_field: str | None = None  # under which an event holds the reply's id and model
