"""Gemini generateContent."""

from wirerelay.codec import Codec, Layout
from wirerelay.formats.gemini import reply, wire
from wirerelay.formats.gemini.http import ENDPOINT
from wirerelay.formats.gemini.native import NATIVE
from wirerelay.formats.gemini.request import decode_request, encode_request, takes_media
from wirerelay.formats.gemini.stream import GeminiReader, GeminiWriter
from wirerelay.formats.google_shared.media import takes_url
from wirerelay.formats.google_shared.replies import decode_failure
from wirerelay.formats.google_shared.requests import TOOL_NAME
from wirerelay.wire.parser import Parser

CODEC = Codec(
    request=Parser(wire.Request, respell=wire.camel_case),
    response=Parser(wire.Response, respell=wire.camel_case),
    event=Parser(wire.Event, respell=wire.camel_case),
    decode_request=decode_request,
    encode_request=encode_request,
    decode_reply=reply.decode_reply,
    encode_reply=reply.encode_reply,
    decode_failure=decode_failure,
    encode_failure=reply.encode_failure,
    reader=GeminiReader,
    writer=GeminiWriter,
    stop_states=reply.STOP_STATES,
    layout=Layout(
        "contents",
        ("systemInstruction", "system_instruction"),
        "parts",
        model_roles=("model", "assistant"),
        data_fields=("text", "inlinedata", "filedata", "functionresponse"),
        model_in_url=True,
        reply_id="responseId",
        reply_model="modelVersion",
        call_ids=("candidates.*.content.parts.*.functionCall.id",),
        metadata=("logprobsResult", "avgLogprobs", "safetyRatings", "usageMetadata", "createTime"),
    ),
    endpoint=ENDPOINT,
    native=NATIVE,
    vendor="google",
    takes_media=takes_media,
    takes_url=takes_url,
    tool_name=TOOL_NAME,
    code_obstacle=lambda step, request, ctx: (
        None if step.language == "python" else "generateContent runs only Python"
    ),
    call_carrier=lambda ctx: "signature",  # Gemini CLI drops thought parts
    takes_additions=True,
    has_logprobs=True,
)
