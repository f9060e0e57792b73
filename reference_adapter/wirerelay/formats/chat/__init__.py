"""OpenAI Chat Completions, and the dialects of compatible hosts."""

import re

from wirerelay.codec import Codec, Layout
from wirerelay.codec.http import Endpoint
from wirerelay.formats.chat import dialect, reply, wire
from wirerelay.formats.chat.decode_request import decode_request
from wirerelay.formats.chat.encode_messages import takes_cache_markers, takes_media, takes_url
from wirerelay.formats.chat.encode_request import encode_request, limit_for_new_model
from wirerelay.formats.chat.native import NATIVE
from wirerelay.formats.chat.stream import ChatReader, ChatWriter
from wirerelay.formats.openai_shared.replies import decode_failure, encode_failure
from wirerelay.wire.parser import Parser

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
    reader=ChatReader,
    writer=ChatWriter,
    stop_states=reply.STOP_STATES,
    layout=Layout(
        "messages",
        summary_types=("compaction",),
        arguments_holder=lambda call: call.get("function") or call,
        call_ids=("choices.*.message.tool_calls.*.id", "choices.*.delta.tool_calls.*.id"),
        metadata=("x_groq", "obfuscation"),
    ),
    endpoint=Endpoint("/chat/completions", feature_headers=("openai-beta",)),
    native=NATIVE,
    vendor="openai",
    takes_media=takes_media,
    takes_url=takes_url,
    call_id=re.compile(r".{1,40}"),
    takes_instruction=dialect.takes_instruction,
    takes_cache_markers=takes_cache_markers,
    takes_tools=dialect.takes_tools,
    code_obstacle=lambda step, request, ctx: "chat has no record of code that was run",
    signs_text=True,  # a host may pass it on to Claude
    drops_signatures=True,
    call_carrier=lambda ctx: (
        "id" if ctx.options.signatures_in_call_ids and not dialect.reads_function_call(ctx) else None
    ),
    fit_to_model=limit_for_new_model,
    signature_obstacle=dialect.signature_obstacle,
    has_custom_calls=True,
    has_logprobs=True,
    has_searches=False,
    names_own_stops=True,
)
