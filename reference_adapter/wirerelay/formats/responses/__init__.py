"""OpenAI Responses."""

import re

from wirerelay.codec import Codec, Layout
from wirerelay.codec.http import Endpoint, TokenCounter, only
from wirerelay.formats.openai_shared.replies import decode_failure, encode_failure
from wirerelay.formats.responses import reply, wire
from wirerelay.formats.responses.decode_request import decode_request
from wirerelay.formats.responses.decode_stream import HANDLERS, ResponsesReader
from wirerelay.formats.responses.encode_input import takes_media, takes_url
from wirerelay.formats.responses.encode_request import encode_request
from wirerelay.formats.responses.encode_stream import ResponsesWriter
from wirerelay.formats.responses.native import NATIVE
from wirerelay.formats.responses.parser import ItemParser, RequestParser

_COUNTED = ("model", "input", "instructions", "tools", "tool_choice", "text", "reasoning")
_COUNTER = TokenCounter("input_tokens", dict, only(*_COUNTED), {"object": "response.input_tokens"})

CODEC = Codec(
    request=RequestParser(wire.Request),
    response=ItemParser(wire.Response),
    event=ItemParser(wire.Event, HANDLERS),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=reply.decode_reply,
    encode_reply=reply.encode_reply,
    decode_failure=decode_failure,
    encode_failure=encode_failure,
    reader=ResponsesReader,
    writer=ResponsesWriter,
    stop_states=reply.STOP_STATES,
    layout=Layout(
        "input",
        model_types=("_call", "_request", "reasoning"),
        arguments_holder=lambda call: call,
        envelope="response",
        call_ids=("output.*.call_id", "item.call_id", "response.output.*.call_id"),
        metadata=("created_at", "sequence_number", "obfuscation"),
    ),
    endpoint=Endpoint(
        "/responses", feature_headers=("openai-beta",), count_path="/responses/input_tokens", counter=_COUNTER
    ),
    native=NATIVE,
    vendor="openai",
    takes_media=takes_media,
    takes_url=takes_url,
    call_id=re.compile(r".{1,64}"),
    takes_instruction=lambda turns, index, ctx: "instructions" in ctx.profile.capabilities,
    choice_binds_hosted_tools=True,
    search_limits=({"search_allowed_domains", "search_offline"},),
    has_custom_tools=True,
    expects_signed_calls=True,
    has_custom_calls=True,
    has_logprobs=True,
)
