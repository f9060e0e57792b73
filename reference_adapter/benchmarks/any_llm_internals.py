"""any-llm's conversions, each from bytes to bytes. These paths move between its versions.

It hands a request to the provider's SDK, whose own work on it is not timed. A reply comes from that SDK as its type.
"""

from typing import Annotated, Any

from anthropic.types import Message, RawMessageStreamEvent
from any_llm.providers.anthropic import AnthropicProvider
from any_llm.providers.gemini import GeminiProvider
from any_llm.providers.gemini.utils import _convert_response_to_response_dict
from any_llm.providers.openai import OpenaiProvider
from any_llm.types.completion import ChatCompletion, ChatCompletionChunk, CompletionParams
from any_llm.types.messages import MessagesParams
from any_llm.utils import messages_compat
from contenders import decode, encode, events
from google.genai.types import GenerateContentResponse
from pydantic import Discriminator, TypeAdapter
from pydantic_core import to_json

_messages_event = TypeAdapter(Annotated[RawMessageStreamEvent, Discriminator("type")]).validate_python


def _params(data: bytes) -> CompletionParams:
    """`acompletion` names its keywords, and leaves any other to the SDK."""
    body = decode(data)
    known = {name: value for name, value in body.items() if name in CompletionParams.model_fields}
    return CompletionParams(model_id=body["model"], **known)


def _dump(value: Any) -> bytes:
    return to_json(value, by_alias=True, exclude_none=True, bytes_mode="base64")


def request_chat_to_messages(data: bytes) -> bytes:
    return encode(AnthropicProvider._convert_completion_params(_params(data), provider_name="anthropic"))


def request_chat_to_gemini(data: bytes) -> bytes:
    return _dump(GeminiProvider._convert_completion_params(_params(data), provider_name="gemini"))


def request_messages_to_chat(data: bytes) -> bytes:
    """Its client refuses `context_management` on this route. The converter passes over it."""
    params = CompletionParams(
        **messages_compat.messages_params_to_completion_params(MessagesParams(**decode(data)))
    )
    settings = OpenaiProvider._convert_completion_params(params)
    return encode({"model": params.model_id, "messages": params.messages, **settings})


def response_messages_to_chat(data: bytes) -> bytes:
    return _dump(AnthropicProvider._convert_completion_response(Message.model_validate_json(data)))


def response_chat_to_messages(data: bytes) -> bytes:
    return _dump(
        messages_compat.chat_completion_to_message_response(ChatCompletion.model_validate_json(data))
    )


def response_gemini_to_chat(data: bytes) -> bytes:
    fields = _convert_response_to_response_dict(GenerateContentResponse.model_validate_json(data))
    return _dump(GeminiProvider._convert_completion_response((fields, "gemini-2.5-pro")))


def stream_messages_to_chat(frames: list[bytes]) -> list[bytes]:
    convert = AnthropicProvider._convert_completion_chunk_response
    return [_dump(convert(_messages_event(event), model_id="claude-sonnet-4-5")) for event in events(frames)]


def stream_chat_to_messages(frames: list[bytes]) -> list[bytes]:
    state = messages_compat.StreamingState()
    convert = messages_compat.chat_completion_chunk_to_message_stream_events
    chunks = map(ChatCompletionChunk.model_validate, events(frames))
    return [_dump(event) for chunk in chunks for event in convert(chunk, state)]


def stream_gemini_to_chat(frames: list[bytes]) -> list[bytes]:
    chunks = map(GenerateContentResponse.model_validate, events(frames))
    return [_dump(GeminiProvider._convert_completion_chunk_response(chunk)) for chunk in chunks]
