"""OpenAI Responses."""

import re

from wirerelay.formats.codec import Codec
from wirerelay.formats.openai_shared.failures import decode_failure, encode_failure
from wirerelay.formats.responses import decode_reply, encode_reply, wire
from wirerelay.formats.responses.decode_request import decode_request
from wirerelay.formats.responses.encode_request import encode_request
from wirerelay.formats.responses.media import takes_media, takes_url
from wirerelay.formats.responses.parser import ItemParser, RequestParser
from wirerelay.formats.responses.read_stream import HANDLERS, Reader
from wirerelay.formats.responses.write_stream import ResponsesWriter

CODEC = Codec(
    request=RequestParser(wire.Request),
    response=ItemParser(wire.Response),
    event=ItemParser(wire.Event, HANDLERS),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=decode_reply.decode_reply,
    encode_reply=encode_reply.encode_reply,
    decode_failure=decode_failure,
    encode_failure=encode_failure,
    reader=lambda job, sequencer: Reader(job, sequencer).read,
    writer=ResponsesWriter,
    stop_states=decode_reply.STOP_STATES,
    vendor="openai",
    tool_name=re.compile(r"[a-zA-Z0-9_-]{1,64}"),
    call_id=re.compile(r".{1,64}"),
    takes_media=takes_media,
    takes_url=takes_url,
    takes_instruction=lambda turns, index, job: "instructions" in job.facts.capabilities,
    has_custom_tools=True,
    has_custom_calls=True,
    has_logprobs=True,
    conversation_field="input",
    envelope_field="response",
)
