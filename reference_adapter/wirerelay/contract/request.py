"""The provider-neutral request. `request.schema.json` is made from it."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from wirerelay.contract.refusal import typed

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Count = Annotated[int, Meta(ge=1)]


class Closed(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class TextPart(Closed, frozen=True, tag="text"):
    text: str


class SummaryPart(Closed, frozen=True, tag="summary"):
    """Stands for earlier turns. It is sent as new user input, and marks the conversation as lossy."""

    text: str


class MediaPart(Closed, frozen=True):
    media_type: str | None = None
    data: bytes | None = None
    url: str | None = None

    def __post_init__(self) -> None:
        if bool(self.data) == bool(self.url) or (self.data and not self.media_type):
            raise ValueError("give either `url`, or base64 `data` with its `media_type`")


class ImagePart(MediaPart, frozen=True, tag="image"):
    pass


class DocumentPart(MediaPart, frozen=True, tag="document"):
    pass


class AudioPart(MediaPart, frozen=True, tag="audio"):
    pass


class VideoPart(MediaPart, frozen=True, tag="video"):
    pass


Part = TextPart | SummaryPart | ImagePart | DocumentPart | AudioPart | VideoPart


class ToolCall(Closed, frozen=True):
    id: Name
    name: Name
    arguments: dict[str, Any]


class SystemMessage(Closed, frozen=True, tag_field="role", tag="system"):
    content: str


class DeveloperMessage(Closed, frozen=True, tag_field="role", tag="developer"):
    content: str


class UserMessage(Closed, frozen=True, tag_field="role", tag="user"):
    content: str | list[Part]


class AssistantMessage(Closed, frozen=True, tag_field="role", tag="assistant"):
    content: str = ""
    tool_calls: list[ToolCall] = []


class ToolMessage(Closed, frozen=True, tag_field="role", tag="tool"):
    tool_call_id: Name
    content: str
    is_error: bool = False


Message = SystemMessage | DeveloperMessage | UserMessage | AssistantMessage | ToolMessage


class NamedTool(Closed, frozen=True):
    name: Name


class Generation(Closed, frozen=True):
    """A parameter that is absent is not sent. No value, not even null, stands for that."""

    max_output_tokens: Count | UnsetType = UNSET
    temperature: Annotated[float, Meta(ge=0, le=2)] | UnsetType = UNSET
    top_p: Annotated[float, Meta(ge=0, le=1)] | UnsetType = UNSET
    top_k: Count | UnsetType = UNSET
    seed: int | UnsetType = UNSET
    stop: Annotated[list[str], Meta(min_length=1)] | UnsetType = UNSET
    presence_penalty: Annotated[float, Meta(ge=-2, le=2)] | UnsetType = UNSET
    frequency_penalty: Annotated[float, Meta(ge=-2, le=2)] | UnsetType = UNSET
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | UnsetType = UNSET
    reasoning_budget: Count | UnsetType = UNSET
    tool_choice: Literal["auto", "none", "required"] | NamedTool | UnsetType = UNSET


class Preferences(Closed, frozen=True):
    """Met where the profile can, and reported where it cannot."""

    latency_tier: Literal["priority", "standard", "flex"] | None = None
    caching: bool = False


class Request(Closed, frozen=True):
    """What an application needs. All attempts at one business intent share its `operation_id`."""

    operation_id: Name
    prompt_version: Name
    model_profile: Name
    messages: list[Message]
    required_capabilities: list[Name] = []
    preferences: Preferences = Preferences()
    output_schema_id: Name | None = None
    toolset_id: Name | None = None
    context_selector_version: Name | None = None
    generation: Generation = Generation()
    stream: bool = False
    store: Annotated[bool, Meta(description="Have the provider keep this turn, to continue from it.")] = False

    @classmethod
    def parse(cls, request: object) -> "Request":
        """From JSON text or plain objects."""
        return typed(request, cls, "invalid_request", "the request")

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(cls)}


def set_parameters(generation: Generation) -> dict[str, Any]:
    return {name: value for name, value in msgspec.structs.asdict(generation).items() if value is not UNSET}
