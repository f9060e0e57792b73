"""Gemini Interactions."""

from wirerelay.codec import Codec, Layout
from wirerelay.codec.http import Endpoint
from wirerelay.formats.google_shared.media import takes_url
from wirerelay.formats.google_shared.replies import decode_failure
from wirerelay.formats.google_shared.requests import TOOL_NAME
from wirerelay.formats.interactions import reply, wire
from wirerelay.formats.interactions.native import NATIVE
from wirerelay.formats.interactions.request import decode_request, encode_request, takes_media
from wirerelay.formats.interactions.stream import InteractionsReader, InteractionsWriter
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
    encode_failure=reply.encode_failure,
    reader=InteractionsReader,
    writer=InteractionsWriter,
    stop_states=reply.STOP_STATES,
    layout=Layout(
        "input",
        model_roles=("model", "assistant"),
        model_types=("_call", "model_output", "thought"),
        envelope="interaction",
        call_ids=("steps.*.id", "step.id", "interaction.steps.*.id"),
        metadata=("updated", "event_id"),
    ),
    endpoint=Endpoint("/interactions", "x-goog-api-key", ("api-revision",)),
    native=NATIVE,
    vendor="google",
    takes_media=takes_media,
    takes_url=takes_url,
    tool_name=TOOL_NAME,
    takes_additions=True,
    expects_signed_calls=True,
)
