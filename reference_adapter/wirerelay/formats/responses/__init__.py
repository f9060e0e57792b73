"""OpenAI Responses."""

import re

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Media
from wirerelay.formats.codec import Codec
from wirerelay.formats.openai_shared.failures import decode_failure, encode_failure
from wirerelay.formats.responses import decode_reply, encode_reply, wire
from wirerelay.formats.responses.decode_request import decode_request
from wirerelay.formats.responses.encode_request import encode_request
from wirerelay.formats.responses.parser import ItemParser
from wirerelay.formats.responses.read_stream import HANDLERS, Reader
from wirerelay.formats.responses.write_stream import ResponsesWriter

# The type of a URL or a file id may not be known.
_IMAGE_TYPES = (None, "image/png", "image/jpeg", "image/gif", "image/webp")
_DOCUMENT_TYPES = (None, "application/pdf", "text/csv")
_OFFICE_TYPES = "application/vnd.openxmlformats-officedocument."


def _takes_media(media: Media, job: Job) -> bool:
    if media.modality == "image":
        return "image_input" in job.facts.capabilities and media.mime in _IMAGE_TYPES
    is_known = media.mime in _DOCUMENT_TYPES or (media.mime or "").startswith(_OFFICE_TYPES)
    return media.modality == "document" and is_known and "pdf_input" in job.facts.capabilities


CODEC = Codec(
    request=ItemParser(wire.Request),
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
    takes_media=_takes_media,
    takes_url=lambda media, job: (media.url or "").lower().startswith(("https://", "http://")),
    takes_instruction=lambda turns, index, job: "instructions" in job.facts.capabilities,
    has_custom_tools=True,
    conversation_field="input",
    envelope_field="response",
)
