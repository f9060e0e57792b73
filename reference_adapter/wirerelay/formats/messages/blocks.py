"""The content blocks of Messages, which requests, replies and events share."""

from typing import Any

from msgspec import Raw

from wirerelay.canonical.names import Json
from wirerelay.wire.parser import Wire


class TextBlock(Wire, kw_only=True, tag="text"):
    text: str
    citations: list[Json] | None = None
    cache_control: Json | None = None


class MediaSource(Wire, kw_only=True):
    type: str
    media_type: str | None = None
    data: str | None = None
    url: str | None = None
    file_id: str | None = None
    content: "str | list[TextBlock | ImageBlock] | None" = None


class ImageBlock(Wire, kw_only=True, tag="image"):
    source: MediaSource
    cache_control: Json | None = None


class DocumentBlock(Wire, kw_only=True, tag="document"):
    source: MediaSource
    title: str | None = None
    context: str | None = None
    citations: Json | None = None
    cache_control: Json | None = None


class SearchResultBlock(Wire, kw_only=True, tag="search_result"):
    content: list[TextBlock]
    source: str = ""
    title: str = ""
    citations: Json | None = None
    cache_control: Json | None = None


class ThinkingBlock(Wire, kw_only=True, tag="thinking", omit_defaults=False):
    thinking: str = ""
    signature: str | None = None


class RedactedThinkingBlock(Wire, kw_only=True, tag="redacted_thinking"):
    data: str


class ToolUseBlock(Wire, kw_only=True, tag="tool_use"):
    id: str
    name: str
    input: Raw = Raw()
    caller: Json | None = None
    cache_control: Json | None = None


class ToolReferenceBlock(Wire, kw_only=True, tag="tool_reference"):
    tool_name: str


class ToolResultBlock(Wire, kw_only=True, tag="tool_result"):
    tool_use_id: str
    content: (
        str | list[TextBlock | ImageBlock | DocumentBlock | SearchResultBlock | ToolReferenceBlock] | None
    ) = None
    is_error: bool | None = None
    cache_control: Json | None = None


class ServerToolUseBlock(Wire, kw_only=True, tag="server_tool_use"):
    id: str
    name: str
    input: Any = None
    caller: Json | None = None


class WebSearchResult(Wire, kw_only=True):
    """One page, or with an `error_code` the reason why there is none."""

    type: str = "web_search_result"
    url: str = ""
    title: str | None = None
    encrypted_content: str | None = None
    page_age: str | None = None
    error_code: str | None = None


class WebSearchToolResultBlock(Wire, kw_only=True, tag="web_search_tool_result"):
    tool_use_id: str
    content: list[WebSearchResult] | WebSearchResult | None = None
    caller: Json | None = None


class HostedResultBlock(Wire, kw_only=True):
    """The result of a hosted tool other than web search."""

    tool_use_id: str = ""
    content: Raw = Raw()
    caller: Json | None = None


class WebFetchResultBlock(HostedResultBlock, tag="web_fetch_tool_result"):
    pass


class CodeResultBlock(HostedResultBlock, tag="code_execution_tool_result"):
    pass


class BashResultBlock(HostedResultBlock, tag="bash_code_execution_tool_result"):
    pass


class EditorResultBlock(HostedResultBlock, tag="text_editor_code_execution_tool_result"):
    pass


class ToolSearchResultBlock(HostedResultBlock, tag="tool_search_tool_result"):
    pass


class AdvisorResultBlock(HostedResultBlock, tag="advisor_tool_result"):
    pass


class McpResultBlock(HostedResultBlock, kw_only=True, tag="mcp_tool_result"):
    is_error: bool | None = None


Block = (
    TextBlock
    | ImageBlock
    | DocumentBlock
    | SearchResultBlock
    | ThinkingBlock
    | RedactedThinkingBlock
    | ToolUseBlock
    | ToolResultBlock
    | ServerToolUseBlock
    | WebSearchToolResultBlock
    | WebFetchResultBlock
    | CodeResultBlock
    | BashResultBlock
    | EditorResultBlock
    | ToolSearchResultBlock
    | AdvisorResultBlock
    | McpResultBlock
)
