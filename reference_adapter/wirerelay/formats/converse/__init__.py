"""Amazon Bedrock's Converse."""

import re

from wirerelay.codec import Codec, Layout
from wirerelay.formats.anthropic_shared.turns import takes_instruction
from wirerelay.formats.converse import reply, wire
from wirerelay.formats.converse.decode_blocks import ISSUER
from wirerelay.formats.converse.decode_request import decode_request
from wirerelay.formats.converse.encode_request import encode_request, takes_cache_markers
from wirerelay.formats.converse.framing import EVENT_STREAM
from wirerelay.formats.converse.http import ENDPOINT, decode_failure, encode_failure
from wirerelay.formats.converse.media import takes_media, takes_url
from wirerelay.formats.converse.native import NATIVE
from wirerelay.formats.converse.stream import ConverseReader, ConverseWriter
from wirerelay.wire.parser import Parser

_CALL_ID = re.compile(r"[a-zA-Z0-9_-]{1,64}")  # Bedrock also takes `.` and `:`, and Claude behind it does not

CODEC = Codec(
    request=Parser(wire.Request),
    response=Parser(wire.Response),
    event=Parser(wire.Event),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=reply.decode_reply,
    encode_reply=reply.encode_reply,
    decode_failure=decode_failure,
    encode_failure=encode_failure,
    reader=ConverseReader,
    writer=ConverseWriter,
    stop_states=reply.STOP_STATES,
    framing=EVENT_STREAM,
    layout=Layout(
        "messages",
        ("system",),
        data_fields=tuple(name.lower() for name in wire.Block.__struct_encode_fields__),
        model_in_url=True,
        error="message",
        call_ids=("output.message.content.*.toolUse.toolUseId", "contentBlockStart.start.toolUse.toolUseId"),
        metadata=("metrics", "trace"),
    ),
    endpoint=ENDPOINT,
    native=NATIVE,
    vendor="amazon",
    takes_media=takes_media,
    takes_url=takes_url,
    call_id=_CALL_ID,
    takes_instruction=takes_instruction,
    takes_cache_markers=takes_cache_markers,
    issuer=ISSUER,
    signs_text=True,
    verifies_thoughts=True,
    reply_call_id=re.compile(r"[a-zA-Z0-9_.:-]{1,64}"),
    has_searches=False,
    has_stop_sequence=True,
)
