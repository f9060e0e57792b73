"""The shapes of Interactions' requests, replies and events."""

from typing import Any, ClassVar

from msgspec import Raw

from wirerelay.formats.interactions.wire_steps import (
    Annotation,
    Content,
    Hosted,
    SearchCall,
    SearchResult,
    Step,
    Typed,
)
from wirerelay.wire.parser import Wire


class Function(Typed, kw_only=True, tag="function"):
    name: str
    description: str | None = None
    parameters: Raw = Raw()


class GoogleSearch(Typed, kw_only=True, tag="google_search"):
    search_types: list[str] | None = None


class CodeExecution(Typed, kw_only=True, tag="code_execution"):
    pass


class UrlContext(Typed, kw_only=True, tag="url_context"):
    pass


class AllowedTools(Wire, kw_only=True):
    mode: str | None = None
    tools: list[str] | None = None


class ToolChoice(Wire, kw_only=True):
    allowed_tools: AllowedTools | None = None


class GenerationConfig(Wire, kw_only=True):
    max_output_tokens: int | None = None
    temperature: int | float | None = None
    top_p: int | float | None = None
    seed: int | None = None
    stop_sequences: list[str] | None = None
    thinking_level: str | None = None
    thinking_summaries: str | None = None
    tool_choice: str | ToolChoice | None = None


class SafetySetting(Wire, kw_only=True):
    type: str
    threshold: str


class Request(Wire, kw_only=True):
    input: str | list[Step | Content] | Step | Content
    model: str | None = None
    system_instruction: str | None = None
    tools: list[Function | GoogleSearch | CodeExecution | UrlContext] | None = None
    generation_config: GenerationConfig | None = None
    # One format, a list of them, or a bare JSON Schema.
    response_format: dict[str, Any] | list[dict[str, Any]] | None = None
    response_mime_type: str | None = None
    response_modalities: list[str] | None = None
    previous_interaction_id: str | None = None
    cached_content: str | None = None
    store: bool | None = None
    stream: bool | None = None
    background: bool | None = None
    service_tier: str | None = None
    safety_settings: list[SafetySetting] | None = None
    labels: dict[str, str] | None = None


class Response(Wire, kw_only=True):
    id: str | None = None
    status: str | None = None
    model: str | None = None
    agent: str | None = None
    created: str | None = None
    steps: list[Step] | None = None
    usage: dict[str, Any] | None = None
    errors: list[Any] | None = None
    error: Any = None
    # Bookkeeping, and echoes of the request.
    object: Any = None
    updated: Any = None
    role: Any = None
    service_tier: Any = None
    input: Any = None
    system_instruction: Any = None
    tools: Any = None
    generation_config: Any = None
    response_format: Any = None
    previous_interaction_id: Any = None


class ArgumentsDelta(Typed, kw_only=True, tag="arguments_delta"):
    arguments: str = ""


class SummaryDelta(Typed, kw_only=True, tag="thought_summary"):
    content: Content | None = None


class SignatureDelta(Typed, kw_only=True, tag="thought_signature"):
    signature: str | None = None


class AnnotationDelta(Typed, kw_only=True, tag="text_annotation_delta"):
    annotations: list[Annotation] | None = None


Delta = (
    Content
    | ArgumentsDelta
    | SummaryDelta
    | SignatureDelta
    | AnnotationDelta
    | SearchCall
    | SearchResult
    | Hosted
)


class Metadata(Wire, kw_only=True):
    total_usage: dict[str, Any] | None = None


class _Event(Wire, kw_only=True, tag_field="event_type"):
    event_id: str | None = None
    metadata: Metadata | None = None


class Created(_Event, kw_only=True, tag="interaction.created"):
    interaction: Response


class Completed(_Event, kw_only=True, tag="interaction.completed"):
    interaction: Response


class StatusUpdate(_Event, kw_only=True, tag="interaction.status_update"):
    interaction_id: str | None = None
    status: str | None = None
    usage: dict[str, Any] | None = None


class StepStart(_Event, kw_only=True, tag="step.start"):
    index: int
    step: Step


class StepDelta(_Event, kw_only=True, tag="step.delta"):
    index: int
    delta: Delta


class StepStop(_Event, kw_only=True, tag="step.stop"):
    index: int
    usage: dict[str, Any] | None = None
    step_usage: Any = None


class ErrorEvent(_Event, kw_only=True, tag="error"):
    UNTAGGED: ClassVar[bool] = True  # a failure may come as a bare envelope
    error: Any


Event = Created | Completed | StatusUpdate | StepStart | StepDelta | StepStop | ErrorEvent
