"""OpenAI Responses, as far as it is converted."""

from typing import Any

from msgspec import Raw

from wirerelay.formats.responses.wire_items import Annotation, AnyTool, Content, Item
from wirerelay.wire.parser import Wire


class OutputFormat(Wire, kw_only=True):
    type: str
    name: str | None = None
    description: str | None = None
    schema: Raw = Raw()
    strict: bool | None = None


class TextOptions(Wire, kw_only=True):
    format: OutputFormat | None = None
    verbosity: str | None = None


class Reasoning(Wire, kw_only=True):
    effort: str | None = None
    summary: str | None = None
    generate_summary: str | None = None


class Request(Wire, kw_only=True):
    model: str | None = None
    input: str | list[Item] | None = None
    instructions: str | None = None
    tools: list[AnyTool] | None = None
    tool_choice: str | dict[str, Any] | None = None
    parallel_tool_calls: bool | None = None
    max_output_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    top_logprobs: int | None = None
    presence_penalty: float | None = None
    frequency_penalty: float | None = None
    text: TextOptions | None = None
    reasoning: Reasoning | None = None
    include: list[str] | None = None
    stream: bool | None = None
    store: bool | None = None
    background: bool | None = None
    truncation: str | None = None
    previous_response_id: str | None = None
    conversation: str | dict[str, Any] | None = None
    prompt: dict[str, Any] | None = None
    prompt_cache_key: str | None = None
    service_tier: str | None = None
    safety_identifier: str | None = None
    user: str | None = None
    metadata: dict[str, str] | None = None


class Response(Wire, kw_only=True):
    id: str | None = None
    object: str | None = None
    created_at: int | float | None = None
    model: str | None = None
    status: str | None = None
    output: list[Item] | None = None
    usage: dict[str, Any] | None = None
    error: Any = None
    incomplete_details: dict[str, Any] | None = None
    moderation: Any = None
    # Bookkeeping, and the echo of the request
    background: Raw = Raw()
    billing: Raw = Raw()
    completed_at: Raw = Raw()
    conversation: Raw = Raw()
    frequency_penalty: Raw = Raw()
    instructions: Raw = Raw()
    max_output_tokens: Raw = Raw()
    max_tool_calls: Raw = Raw()
    metadata: Raw = Raw()
    output_text: Raw = Raw()
    parallel_tool_calls: Raw = Raw()
    presence_penalty: Raw = Raw()
    previous_response_id: Raw = Raw()
    prompt: Raw = Raw()
    prompt_cache_key: Raw = Raw()
    prompt_cache_options: Raw = Raw()
    prompt_cache_retention: Raw = Raw()
    reasoning: Raw = Raw()
    safety_identifier: Raw = Raw()
    service_tier: Raw = Raw()
    store: Raw = Raw()
    temperature: Raw = Raw()
    text: Raw = Raw()
    tool_choice: Raw = Raw()
    tool_usage: Raw = Raw()
    tools: Raw = Raw()
    top_logprobs: Raw = Raw()
    top_p: Raw = Raw()
    truncation: Raw = Raw()
    user: Raw = Raw()


class Event(Wire, kw_only=True):
    """One type for every kind. A proxy's bare error envelope has no `type`."""

    type: str = "error"
    sequence_number: int | None = None
    item_id: str | None = None
    output_index: int | None = None
    content_index: int | None = None
    delta: str | None = None
    logprobs: Any = None
    obfuscation: str | None = None
    summary_index: int | None = None
    annotation_index: int | None = None
    response: Response | None = None
    item: Item | None = None
    part: Content | None = None
    annotation: Annotation | None = None
    # The whole of what the deltas gave
    text: str | None = None
    refusal: str | None = None
    arguments: str | None = None
    input: str | None = None
    name: str | None = None
    # A failure
    error: Any = None
    code: Any = None
    message: Any = None
    param: Any = None
