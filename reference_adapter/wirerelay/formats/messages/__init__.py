"""Anthropic Messages."""

import re

from wirerelay.codec import Codec, Layout
from wirerelay.formats.anthropic_shared.settings import limit_for_new_model
from wirerelay.formats.anthropic_shared.turns import takes_instruction
from wirerelay.formats.messages import reply, wire
from wirerelay.formats.messages.encode_turns import takes_media, takes_url
from wirerelay.formats.messages.hosted import code_obstacle
from wirerelay.formats.messages.http import ENDPOINT
from wirerelay.formats.messages.native import NATIVE
from wirerelay.formats.messages.request import HOSTED_NAMES, decode_request, encode_request
from wirerelay.formats.messages.stream import MessagesReader, MessagesWriter
from wirerelay.options import claude_limit
from wirerelay.wire.parser import Parser

CODEC = Codec(
    request=Parser(wire.Request),
    response=Parser(wire.Response),
    event=Parser(wire.Event),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=reply.decode_reply,
    encode_reply=reply.encode_reply,
    decode_failure=reply.decode_failure,
    encode_failure=reply.encode_failure,
    reader=MessagesReader,
    writer=MessagesWriter,
    stop_states=reply.STOP_STATES,
    layout=Layout(
        "messages",
        ("system",),
        summary_types=("compaction",),
        envelope="message",
        call_ids=("content.*.id", "content_block.id", "message.content.*.id"),
    ),
    endpoint=ENDPOINT,
    native=NATIVE,
    vendor="anthropic",
    hosted_names=HOSTED_NAMES,
    takes_media=takes_media,
    takes_url=takes_url,
    call_id=re.compile(r"(?!srvtoolu_)[a-zA-Z0-9_-]+"),  # that prefix marks a hosted tool's call
    takes_instruction=takes_instruction,
    takes_cache_markers=lambda ctx: True,
    choice_binds_hosted_tools=True,
    search_limits=({"search_allowed_domains"}, {"search_blocked_domains"}),
    code_obstacle=code_obstacle,
    default_limit=lambda ctx: claude_limit(ctx.options, ctx.model),
    fit_to_model=limit_for_new_model,
    signs_text=True,
    verifies_thoughts=True,
    has_stop_sequence=True,
)
