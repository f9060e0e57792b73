"""A Chat message, as it stands in a request, in a reply and, piece by piece, in a stream."""

from typing import Any, ClassVar

from wirerelay.canonical.names import Json
from wirerelay.wire.parser import Wire


class _Part(Wire, kw_only=True, tag_field="type"):
    cache_control: Json | None = None


class TextPart(_Part, kw_only=True, tag="text"):
    text: str


class RefusalPart(_Part, kw_only=True, tag="refusal"):
    refusal: str


class Link(Wire, kw_only=True):
    url: str
    detail: str | None = None


class ImagePart(_Part, kw_only=True, tag="image_url"):
    image_url: Link | str
    index: int | None = None


class VideoPart(_Part, kw_only=True, tag="video_url"):
    video_url: Link | str


class InputAudio(Wire, kw_only=True):
    data: str
    format: str = "wav"


class AudioPart(_Part, kw_only=True, tag="input_audio"):
    input_audio: InputAudio | str


class File(Wire, kw_only=True):
    file_data: str | None = None
    file_id: str | None = None
    filename: str | None = None


class FilePart(_Part, kw_only=True, tag="file"):
    file: File


class DocumentPart(_Part, kw_only=True, tag="document_url"):
    document_url: str
    document_name: str | None = None


class ThinkingPart(_Part, kw_only=True, tag="thinking"):
    thinking: list[TextPart] | str
    closed: bool | None = None


Part = TextPart | RefusalPart | ImagePart | VideoPart | AudioPart | FilePart | DocumentPart | ThinkingPart


class GoogleExtra(Wire, kw_only=True):
    thought_signature: str | None = None
    thought: bool | None = None


class ExtraContent(Wire, kw_only=True):
    google: GoogleExtra | None = None


class FunctionCall(Wire, kw_only=True):
    name: str | None = None
    arguments: str | Json | None = None  # some hosts send the object itself


class CustomCall(Wire, kw_only=True):
    name: str | None = None
    input: str | None = None


class ToolCall(Wire, kw_only=True):
    id: str | None = None
    type: str | None = None
    index: int | None = None
    function: FunctionCall | None = None
    custom: CustomCall | None = None
    extra_content: ExtraContent | None = None


class ReasoningDetail(Wire, kw_only=True):
    type: str | None = None
    text: str | None = None
    summary: str | None = None
    signature: str | None = None
    data: str | None = None
    id: str | None = None
    format: str | None = None
    index: int | None = None


class UrlCitation(Wire, kw_only=True):
    url: str = ""
    title: str | None = None
    start_index: int = 0
    end_index: int = 0


class Annotation(Wire, kw_only=True, tag_field="type", tag="url_citation"):
    UNTAGGED: ClassVar[bool] = True
    url_citation: UrlCitation


class Audio(Wire, kw_only=True):
    id: str | None = None
    data: str | None = None
    transcript: str | None = None
    expires_at: Any = None


class Message(Wire, kw_only=True):
    role: str | None = None
    content: str | list[Part] | None = None
    refusal: str | None = None
    name: str | None = None
    tool_call_id: str | None = None
    tool_calls: list[ToolCall] | None = None
    function_call: FunctionCall | None = None
    annotations: list[Annotation] | None = None
    audio: Audio | None = None
    # The rest are not OpenAI's.
    reasoning_content: str | None = None
    reasoning: str | None = None
    reasoning_details: list[ReasoningDetail] | None = None
    extra_content: ExtraContent | None = None
    images: list[ImagePart] | None = None
    channel: str | None = None
    cache_control: Json | None = None
