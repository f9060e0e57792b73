"""OpenAI Chat Completions, and the dialects of compatible hosts."""

import re

from wirerelay.formats.chat import wire
from wirerelay.formats.chat.decode_reply import decode_reply
from wirerelay.formats.chat.decode_request import decode_request
from wirerelay.formats.chat.encode_messages import takes_cache_markers
from wirerelay.formats.chat.encode_reply import encode_reply
from wirerelay.formats.chat.encode_request import encode_request
from wirerelay.formats.chat.media import takes_media, takes_url
from wirerelay.formats.chat.read_stream import ChatReader
from wirerelay.formats.chat.stops import STOP_STATES
from wirerelay.formats.chat.write_stream import ChatWriter
from wirerelay.formats.codec import Codec
from wirerelay.formats.openai_shared.failures import decode_failure, encode_failure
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
    reader=lambda job, sequencer: ChatReader(job, sequencer).read,
    writer=ChatWriter,
    stop_states=STOP_STATES,
    vendor="openai",
    tool_name=re.compile(r"[a-zA-Z0-9_-]{1,64}"),
    call_id=re.compile(r".{1,40}"),
    takes_media=takes_media,
    takes_url=takes_url,
    takes_instruction=lambda turns, index, job: "instructions" in job.facts.capabilities,
    takes_cache_markers=takes_cache_markers,
    has_custom_calls=True,
    has_logprobs=True,
    conversation_field="messages",
)
