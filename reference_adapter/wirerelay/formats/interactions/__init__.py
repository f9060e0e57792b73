"""Gemini Interactions."""

import re

from wirerelay.formats.codec import Codec
from wirerelay.formats.google_shared.failures import decode_failure
from wirerelay.formats.google_shared.media import takes_url
from wirerelay.formats.google_shared.requests import TOOL_NAME
from wirerelay.formats.interactions import wire
from wirerelay.formats.interactions.decode_reply import STOP_STATES, decode_reply
from wirerelay.formats.interactions.decode_request import decode_request
from wirerelay.formats.interactions.encode_reply import encode_reply
from wirerelay.formats.interactions.encode_request import encode_request, takes_media
from wirerelay.formats.interactions.failures import encode_failure
from wirerelay.formats.interactions.read_stream import Reader
from wirerelay.formats.interactions.write_stream import InteractionsWriter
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
    reader=lambda job, sequencer: Reader(job, sequencer).read,
    writer=InteractionsWriter,
    stop_states=STOP_STATES,
    vendor="google",
    tool_name=TOOL_NAME,
    call_id=re.compile(r".+"),
    takes_media=takes_media,
    takes_url=takes_url,
    takes_instruction=lambda turns, index, job: False,
    conversation_field="input",
    envelope_field="interaction",
)
