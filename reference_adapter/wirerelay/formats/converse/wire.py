"""The requests, replies and events of Converse. A union is an object with one field set."""

from typing import Any, Literal

from msgspec import Raw, field

from wirerelay.wire.parser import Wire


class _Camel(Wire, kw_only=True, rename="camel"):
    pass


class Words(_Camel, kw_only=True):
    text: str = ""


class S3Location(_Camel, kw_only=True):
    uri: str


class MediaSource(_Camel, kw_only=True):
    data: str | None = field(default=None, name="bytes")
    s3_location: S3Location | None = None
    # Of a document
    text: str | None = None
    content: list[Words] | None = None


class Switch(_Camel, kw_only=True):
    enabled: bool = False


class Attachment(_Camel, kw_only=True):
    """An image, a document, a video or audio."""

    source: MediaSource | None = None
    format: str | None = None
    name: str | None = None
    context: str | None = None
    citations: Switch | None = None


class SearchResult(_Camel, kw_only=True):
    source: str = ""
    title: str = ""
    content: list[Words] = field(default_factory=list)
    citations: Switch | None = None


class CachePoint(_Camel, kw_only=True):
    type: str = "default"
    ttl: str | None = None


class ToolUse(_Camel, kw_only=True):
    tool_use_id: str = ""
    name: str
    input: Raw = Raw()
    type: str | None = None  # `server_tool_use` where Bedrock ran it


class ToolResult(_Camel, kw_only=True):
    tool_use_id: str = ""
    content: "list[Block]" = field(default_factory=list)
    status: str | None = None
    type: str | None = None


class ReasoningText(_Camel, kw_only=True):
    text: str = ""
    signature: str | None = None


class Reasoning(_Camel, kw_only=True):
    reasoning_text: ReasoningText | None = None
    redacted_content: str | None = None


class Citation(_Camel, kw_only=True):
    title: str | None = None
    source: str | None = None
    source_content: list[Words] | None = None
    location: dict[str, dict[str, Any]] | None = None


class CitedText(_Camel, kw_only=True):
    content: list[Words] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)


class GuardedText(_Camel, kw_only=True):
    text: str


class Guarded(_Camel, kw_only=True):
    text: GuardedText | None = None
    image: Attachment | None = None


class Block(_Camel, kw_only=True):
    """Of a message, of the instructions or of a tool's result."""

    text: str | None = None
    json: Raw = Raw()
    image: Attachment | None = None
    document: Attachment | None = None
    video: Attachment | None = None
    audio: Attachment | None = None
    search_result: SearchResult | None = None
    tool_use: ToolUse | None = None
    tool_result: ToolResult | None = None
    guard_content: Guarded | None = None
    cache_point: CachePoint | None = None
    reasoning_content: Reasoning | None = None
    citations_content: CitedText | None = None


class Message(_Camel, kw_only=True):
    role: Literal["user", "assistant", "system"] = "assistant"
    content: list[Block] = field(default_factory=list)


class InferenceConfig(_Camel, kw_only=True):
    max_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    stop_sequences: list[str] | None = None


class InputSchema(_Camel, kw_only=True):
    json: Raw = Raw()


class ToolSpec(_Camel, kw_only=True):
    name: str
    description: str | None = None
    input_schema: InputSchema | None = None
    strict: bool | None = None


class Named(_Camel, kw_only=True):
    name: str


class Tool(_Camel, kw_only=True):
    tool_spec: ToolSpec | None = None
    system_tool: Named | None = None
    cache_point: CachePoint | None = None


class ToolChoice(_Camel, kw_only=True):
    auto: dict[str, Any] | None = None
    any: dict[str, Any] | None = None
    tool: Named | None = None


class ToolConfig(_Camel, kw_only=True):
    tools: list[Tool] = field(default_factory=list)
    tool_choice: ToolChoice | None = None


class JsonSchema(_Camel, kw_only=True):
    schema: str  # as JSON text
    name: str | None = None
    description: str | None = None


class Structure(_Camel, kw_only=True):
    json_schema: JsonSchema | None = None


class TextFormat(_Camel, kw_only=True):
    type: str = "json_schema"
    structure: Structure | None = None


class OutputConfig(_Camel, kw_only=True):
    text_format: TextFormat | None = None
    effort: str | None = None


class ServiceTier(_Camel, kw_only=True):
    type: str


class Request(_Camel, kw_only=True):
    model_id: str | None = None  # which boto3 takes with the rest, and puts into the URL
    messages: list[Message] | None = None
    system: list[Block] | None = None
    inference_config: InferenceConfig | None = None
    tool_config: ToolConfig | None = None
    output_config: OutputConfig | None = None
    additional_model_request_fields: dict[str, Any] | None = None
    additional_model_response_field_paths: list[str] | None = None
    request_metadata: dict[str, str] | None = None
    service_tier: ServiceTier | None = None
    prompt_variables: dict[str, Any] | None = None


class Output(_Camel, kw_only=True):
    message: Message | None = None


class Ending(_Camel, kw_only=True):
    """The fields of a whole reply that a stream has in its last two events. `p` is an event's padding."""

    stop_reason: str | None = None
    additional_model_response_fields: dict[str, Any] | None = None
    usage: dict[str, Any] | None = None
    metrics: Any = None
    p: str | None = None


class Response(Ending, kw_only=True):
    output: Output


class MessageStart(_Camel, kw_only=True):
    role: str | None = None
    p: str | None = None


class Start(_Camel, kw_only=True):
    tool_use: ToolUse | None = None
    tool_result: ToolResult | None = None
    image: Attachment | None = None


class InputDelta(_Camel, kw_only=True):
    input: str = ""


class ReasoningDelta(_Camel, kw_only=True):
    text: str | None = None
    signature: str | None = None
    redacted_content: str | None = None


class Delta(_Camel, kw_only=True):
    text: str | None = None
    tool_use: InputDelta | None = None
    tool_result: list[Block] | None = None
    reasoning_content: ReasoningDelta | None = None
    citation: Citation | None = None
    image: Attachment | None = None


class BlockEvent(_Camel, kw_only=True):
    content_block_index: int = 0
    start: Start | None = None
    delta: Delta | None = None
    p: str | None = None


class Event(_Camel, kw_only=True):
    """As boto3 gives it: the payload under its event type. An exception of any type is an `error`."""

    content_block_delta: BlockEvent | None = None
    content_block_start: BlockEvent | None = None
    content_block_stop: BlockEvent | None = None
    message_start: MessageStart | None = None
    message_stop: Ending | None = None
    metadata: Ending | None = None
    error: dict[str, Any] | None = None
