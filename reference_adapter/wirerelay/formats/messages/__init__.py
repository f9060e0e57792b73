"""Anthropic Messages."""

import re

from wirerelay.formats.codec import Codec
from wirerelay.formats.messages import wire
from wirerelay.formats.messages.decode_reply import decode_reply
from wirerelay.formats.messages.decode_request import decode_request
from wirerelay.formats.messages.encode_reply import encode_reply
from wirerelay.formats.messages.encode_request import encode_request
from wirerelay.formats.messages.encode_turns import takes_instruction, takes_media, takes_url
from wirerelay.formats.messages.endings import STOP_STATES
from wirerelay.formats.messages.failures import decode_failure, encode_failure
from wirerelay.formats.messages.read_stream import reader
from wirerelay.formats.messages.write_stream import MessagesWriter
from wirerelay.wire.parser import Parser

CODEC = Codec(
    request=Parser(wire.Request),
    response=Parser(wire.Response),
    event=Parser(wire.Event),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=decode_reply,
    encode_reply=encode_reply,
    decode_failure=decode_failure,
    encode_failure=encode_failure,
    reader=reader,
    writer=MessagesWriter,
    stop_states=STOP_STATES,
    vendor="anthropic",
    tool_name=re.compile(r"[a-zA-Z0-9_-]{1,64}"),
    call_id=re.compile(r"(?!srvtoolu_)[a-zA-Z0-9_-]+"),  # that prefix marks a hosted tool's call
    takes_media=takes_media,
    takes_url=takes_url,
    takes_instruction=takes_instruction,
    takes_cache_markers=lambda job: True,
    conversation_field="messages",
    envelope_field="message",
)
