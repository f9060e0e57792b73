"""litellm's conversions, each from bytes to bytes. These paths move between its versions."""

import json
from typing import Any

import httpx
from contenders import decode, encode, events
from litellm import ModelResponse, ModelResponseStream
from litellm.llms.anthropic.chat.handler import ModelResponseIterator
from litellm.llms.anthropic.chat.transformation import AnthropicConfig
from litellm.llms.anthropic.messages.adapters.streaming_iterator import AnthropicStreamWrapper
from litellm.llms.anthropic.messages.adapters.transformation import LiteLLMAnthropicMessagesAdapter
from litellm.llms.gemini.chat.transformation import GoogleAIStudioGeminiConfig
from litellm.llms.vertex_ai.gemini.transformation import _transform_request_body
from litellm.responses.litellm_completion_transformation.transformation import (
    LiteLLMCompletionResponsesConfig,
)

_OK = httpx.Response(200)


def _split(body: dict[str, Any]) -> tuple[str, list[Any], dict[str, Any]]:
    return body.pop("model"), body.pop("messages"), body


def _as_sent(request: object) -> bytes:
    """Its HTTP handler writes a request with the standard library, and a caller has no say in that."""
    return json.dumps(request).encode()


def request_chat_to_messages(data: bytes) -> bytes:
    return _chat_to_messages(decode(data))


def _chat_to_messages(body: dict[str, Any]) -> bytes:
    model, messages, settings = _split(body)
    config = AnthropicConfig()
    return _as_sent(
        config.transform_request(
            model, messages, config.map_openai_params(settings, {}, model, False), {}, {}
        )
    )


def request_messages_to_chat(data: bytes) -> bytes:
    return _as_sent(LiteLLMAnthropicMessagesAdapter().translate_anthropic_to_openai(decode(data))[0])


def _responses_as_chat(data: bytes) -> dict[str, Any]:
    body = decode(data)
    convert = LiteLLMCompletionResponsesConfig.transform_responses_api_request_to_chat_completion_request
    return convert(body.pop("model"), body.pop("input"), body)


def request_responses_to_chat(data: bytes) -> bytes:
    return _as_sent(_responses_as_chat(data))


def request_responses_to_messages(data: bytes) -> bytes:
    return _chat_to_messages(_responses_as_chat(data))


def request_chat_to_gemini(data: bytes) -> bytes:
    model, messages, settings = _split(decode(data))
    mapped = GoogleAIStudioGeminiConfig().map_openai_params(settings, {}, model, False)
    return _as_sent(_transform_request_body(messages, model, mapped, "gemini", {}, None))


def response_messages_to_chat(data: bytes) -> str:
    return AnthropicConfig().transform_parsed_response(decode(data), _OK, ModelResponse()).model_dump_json()


def response_chat_to_messages(data: bytes) -> bytes:
    adapter = LiteLLMAnthropicMessagesAdapter()
    return encode(adapter.translate_openai_response_to_anthropic(ModelResponse(**decode(data))))


def response_chat_to_responses(data: bytes) -> str:
    convert = LiteLLMCompletionResponsesConfig.transform_chat_completion_response_to_responses_api_response
    return convert("Hi", {}, ModelResponse(**decode(data))).model_dump_json()


def stream_messages_to_chat(frames: list[bytes]) -> list[str]:
    parse = ModelResponseIterator(None, True).chunk_parser
    return [parse(event).model_dump_json() for event in events(frames)]


def stream_chat_to_messages(frames: list[bytes]) -> list[bytes]:
    chunks = (ModelResponseStream(**event) for event in events(frames))
    return [encode(event) for event in AnthropicStreamWrapper(completion_stream=chunks, model="gpt-4.1")]
