"""The shapes of content and steps, which requests, replies and streams share."""

from typing import Any, ClassVar

from msgspec import Raw, field

from wirerelay.canonical.parts import Modality
from wirerelay.wire.parser import Wire


class Typed(Wire, kw_only=True, tag_field="type"):
    pass


class Annotation(Wire, kw_only=True):
    type: str = "url_citation"
    url: str | None = None
    title: str | None = None
    start_index: int = 0
    end_index: int = 0
    # Of a `file_citation`
    document_uri: str | None = None
    file_name: str | None = None
    source: str | None = None  # the cited words
    page_number: int | None = None


class TextContent(Typed, kw_only=True, tag="text"):
    text: str = ""
    annotations: list[Annotation] | None = None


class MediaContent(Typed, kw_only=True):
    MODALITY: ClassVar[Modality]
    data: str | None = None
    uri: str | None = None
    mime_type: str | None = None


class ImageContent(MediaContent, kw_only=True, tag="image"):
    MODALITY = "image"


class AudioContent(MediaContent, kw_only=True, tag="audio"):
    MODALITY = "audio"
    sample_rate: int | None = None
    channels: int | None = None


class VideoContent(MediaContent, kw_only=True, tag="video"):
    MODALITY = "video"


class DocumentContent(MediaContent, kw_only=True, tag="document"):
    MODALITY = "document"


Content = TextContent | ImageContent | AudioContent | VideoContent | DocumentContent


class ThoughtStep(Typed, kw_only=True, tag="thought"):
    signature: str | None = None
    summary: list[Content] | None = None


class FunctionCall(Typed, kw_only=True, tag="function_call"):
    name: str
    id: str = ""
    arguments: Raw = Raw()
    signature: str | None = None


class FunctionResult(Typed, kw_only=True, tag="function_result"):
    call_id: str = ""
    name: str | None = None
    result: Any = None
    is_error: bool | None = None


class SearchArguments(Wire, kw_only=True):
    queries: list[str] | None = None


class SearchCall(Typed, kw_only=True, tag="google_search_call"):
    id: str | None = None
    arguments: SearchArguments | None = None
    search_type: str | None = None
    signature: str | None = None


class SearchResult(Typed, kw_only=True, tag="google_search_result"):
    call_id: str | None = None
    result: Any = None
    is_error: bool | None = None
    signature: str | None = None


class HostedStep(Typed, kw_only=True):
    """A call or a result of another tool that Google runs."""

    id: Any = None
    call_id: Any = None
    arguments: Any = None
    result: Any = None
    is_error: Any = None
    signature: Any = None


class CodeCall(HostedStep, tag="code_execution_call"):
    pass


class CodeResult(HostedStep, tag="code_execution_result"):
    pass


class UrlCall(HostedStep, tag="url_context_call"):
    pass


class UrlResult(HostedStep, tag="url_context_result"):
    pass


class FileSearchCall(HostedStep, tag="file_search_call"):
    pass


class FileSearchResult(HostedStep, tag="file_search_result"):
    pass


class MapsCall(HostedStep, tag="google_maps_call"):
    pass


class MapsResult(HostedStep, tag="google_maps_result"):
    pass


Hosted = (
    CodeCall | CodeResult | UrlCall | UrlResult | FileSearchCall | FileSearchResult | MapsCall | MapsResult
)


class UserInput(Typed, kw_only=True, tag="user_input"):
    content: list[Content | FunctionResult] | str = field(default_factory=list)


class SystemInput(Typed, kw_only=True, tag="system_input"):
    content: list[Content] | str = field(default_factory=list)


class ModelOutput(Typed, kw_only=True, tag="model_output"):
    content: list[Content] | str = field(default_factory=list)
    error: Any = None


Step = (
    UserInput
    | SystemInput
    | ModelOutput
    | ThoughtStep
    | FunctionCall
    | FunctionResult
    | SearchCall
    | SearchResult
    | Hosted
)
