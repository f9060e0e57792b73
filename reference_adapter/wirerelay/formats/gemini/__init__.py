"""Gemini generateContent."""

import re

from wirerelay.formats.codec import Codec
from wirerelay.formats.gemini import wire
from wirerelay.formats.gemini.decode_reply import STOP_STATES, decode_reply
from wirerelay.formats.gemini.decode_request import decode_request
from wirerelay.formats.gemini.encode_reply import encode_reply
from wirerelay.formats.gemini.encode_request import encode_request, takes_media
from wirerelay.formats.gemini.failures import encode_failure
from wirerelay.formats.gemini.read_stream import Reader
from wirerelay.formats.gemini.write_stream import GeminiWriter
from wirerelay.formats.google_shared.failures import decode_failure
from wirerelay.formats.google_shared.media import takes_url
from wirerelay.formats.google_shared.requests import TOOL_NAME
from wirerelay.wire.parser import Parser

CODEC = Codec(
    request=Parser(wire.Request, respell=wire.camel_case),
    response=Parser(wire.Response, respell=wire.camel_case),
    event=Parser(wire.Event, respell=wire.camel_case),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=decode_reply,
    encode_reply=encode_reply,
    decode_failure=decode_failure,
    encode_failure=encode_failure,
    reader=lambda job, sequencer: Reader(job, sequencer).read,
    writer=GeminiWriter,
    stop_states=STOP_STATES,
    vendor="google",
    tool_name=TOOL_NAME,
    call_id=re.compile(r".+"),
    takes_media=takes_media,
    takes_url=takes_url,
    takes_instruction=lambda turns, index, job: False,
    has_logprobs=True,
    conversation_field="contents",
    model_in_url=True,
    id_field="responseId",
    model_field="modelVersion",
)
