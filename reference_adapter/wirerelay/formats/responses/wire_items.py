"""The items and tools of Responses, which requests, replies and events share."""

from typing import Any, ClassVar

from msgspec import Raw

from wirerelay.wire.parser import Wire


class Annotation(Wire, kw_only=True):
    type: str
    url: str | None = None
    title: str | None = None
    start_index: int | None = None
    end_index: int | None = None
    # Of the kinds that cite a file
    file_id: str | None = None
    filename: str | None = None
    container_id: str | None = None
    index: int | None = None


class InputText(Wire, kw_only=True, tag="input_text"):
    text: str


class PlainText(Wire, kw_only=True, tag="text"):
    """Chat's spelling, which clients of compatible hosts send."""

    text: str


class OutputText(Wire, kw_only=True, tag="output_text"):
    text: str = ""
    annotations: list[Annotation] | None = None
    logprobs: Any = None


class Refusal(Wire, kw_only=True, tag="refusal"):
    refusal: str = ""


class SummaryText(Wire, kw_only=True, tag="summary_text"):
    text: str = ""


class ReasoningText(Wire, kw_only=True, tag="reasoning_text"):
    text: str = ""


class InputImage(Wire, kw_only=True, tag="input_image"):
    image_url: str | None = None
    file_id: str | None = None
    detail: str | None = None


class InputFile(Wire, kw_only=True, tag="input_file"):
    file_data: str | None = None
    file_url: str | None = None
    file_id: str | None = None
    filename: str | None = None


class Audio(Wire, kw_only=True):
    data: str
    format: str


class InputAudio(Wire, kw_only=True, tag="input_audio"):
    input_audio: Audio


Content = (
    InputText
    | PlainText
    | OutputText
    | Refusal
    | SummaryText
    | ReasoningText
    | InputImage
    | InputFile
    | InputAudio
)


class FunctionTool(Wire, kw_only=True, tag="function"):
    name: str
    description: str | None = None
    parameters: Raw = Raw()
    strict: bool | None = None


class CustomFormat(Wire, kw_only=True):
    type: str
    syntax: str = "lark"
    definition: str = ""


class CustomTool(Wire, kw_only=True, tag="custom"):
    name: str
    description: str | None = None
    format: CustomFormat | None = None


class NamespaceTool(Wire, kw_only=True, tag="namespace"):
    name: str
    tools: list[FunctionTool | CustomTool]
    description: str | None = None


class SearchFilters(Wire, kw_only=True):
    allowed_domains: list[str] | None = None
    blocked_domains: list[str] | None = None


class WebSearchTool(Wire, kw_only=True, tag="web_search"):
    filters: SearchFilters | None = None
    search_context_size: str | None = None
    user_location: dict[str, str | None] | None = None
    external_web_access: bool | None = None


class DatedWebSearchTool(WebSearchTool, tag="web_search_2025_08_26"):
    pass


class PreviewSearchTool(WebSearchTool, tag="web_search_preview"):
    pass


class DatedPreviewSearchTool(WebSearchTool, tag="web_search_preview_2025_03_11"):
    pass


class CodeInterpreterTool(Wire, kw_only=True, tag="code_interpreter"):
    container: Any = None


AnyTool = (
    FunctionTool
    | CustomTool
    | NamespaceTool
    | WebSearchTool
    | DatedWebSearchTool
    | PreviewSearchTool
    | DatedPreviewSearchTool
    | CodeInterpreterTool
)


class SearchSource(Wire, kw_only=True):
    type: str | None = None
    url: str | None = None
    title: str | None = None


class SearchAction(Wire, kw_only=True):
    type: str = "search"
    query: str | None = None
    queries: list[str] | None = None
    sources: list[SearchSource] | None = None
    url: str | None = None
    pattern: str | None = None


class CodeOutput(Wire, kw_only=True):
    type: str = "logs"
    logs: str | None = None
    url: str | None = None


class Item(Wire, kw_only=True):
    """One type for every kind, because a message need not state its `type`, and a tagged union demands it."""

    TYPES: ClassVar[frozenset[str]] = frozenset(
        (
            *("message", "reasoning", "web_search_call", "image_generation_call", "additional_tools"),
            "code_interpreter_call",
            *("function_call", "function_call_output", "custom_tool_call", "custom_tool_call_output"),
            "agent_message",
        )
    )

    type: str | None = None
    id: str | None = None
    status: str | None = None
    # A message
    role: str | None = None
    content: str | list[Content] | None = None
    phase: str | None = None
    # A call or its output
    call_id: str | None = None
    name: str | None = None
    namespace: str | None = None
    arguments: str | None = None
    input: str | None = None
    output: str | list[Content] | None = None
    # Reasoning
    summary: list[Content] | None = None
    encrypted_content: str | None = None
    # A hosted step
    action: str | SearchAction | None = None
    result: str | None = None
    output_format: str | None = None
    code: str | None = None
    container_id: str | None = None
    outputs: list[CodeOutput] | None = None
    tools: list[AnyTool] | None = None
