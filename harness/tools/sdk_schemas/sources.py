"""Which SDK types make up the request, response, stream event and error of each format."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from anthropic.types import ErrorResponse
from anthropic.types import beta as anthropic
from google.genai import types as genai
from google.genai._gaos.types import interactions
from openai.types import ErrorObject, chat, responses

from sdk_schemas.translate import Schema, Translator

Phases = dict[str, Schema]


def _object(required: list[str], **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": required}


def _request(types: Translator, non_streaming: Any, headers: tuple[str, ...] = ()) -> Schema:
    """The SDKs type a request twice, by the value of `stream`. The wire has one."""
    request = types.fields(non_streaming, skip=headers)
    request["properties"]["stream"] = types.schema(bool | None)
    return request


def _chat(types: Translator) -> Phases:
    return {
        "request": _request(types, chat.completion_create_params.CompletionCreateParamsNonStreaming),
        "response": types.schema(chat.ChatCompletion),
        "stream": types.schema(chat.ChatCompletionChunk),
        "error": _object(["error"], error=types.schema(ErrorObject)),
    }


def _responses(types: Translator) -> Phases:
    return {
        "request": _request(types, responses.response_create_params.ResponseCreateParamsNonStreaming),
        "response": types.schema(responses.Response),
        "stream": types.schema(responses.ResponseStreamEvent),
        "error": _object(["error"], error=types.schema(ErrorObject)),
    }


def _messages(types: Translator) -> Phases:
    """The beta types, since only a header tells a beta request from another."""
    request = anthropic.message_create_params.MessageCreateParamsNonStreaming
    return {
        "request": _request(types, request, headers=("betas", "user_profile_id", "workspace_id")),
        "response": types.schema(anthropic.BetaMessage),
        "stream": types.schema(anthropic.BetaRawMessageStreamEvent),
        "error": types.schema(ErrorResponse),
    }


def _gemini(types: Translator) -> Phases:
    # The SDK has one flat config. Its `_GenerateContentConfig_to_mldev` lifts these fields to the top level.
    lifted = ["cachedContent", "safetySettings", "toolConfig", "labels", "serviceTier"]
    lifted += ["continuationToken", "store", "cacheControl"]
    config = {field.alias: field.annotation for field in genai.GenerateContentConfig.model_fields.values()}
    request = _object(
        ["contents"],
        model=types.schema(str),
        contents=types.schema(list[genai.Content]),
        systemInstruction=types.schema(genai.Content),
        tools=types.schema(list[genai.Tool]),
        generationConfig=types.schema(genai.GenerationConfig),
        **{name: types.schema(config[name]) for name in lifted},
    )
    # GenerationConfig lags behind the flat config, which is what the SDK really sends.
    settings = types.definitions["GenerationConfig"]["properties"]
    for name in ("imageConfig", "enableEnhancedCivicAnswers", "audioTranscriptionConfig"):
        settings[name] = types.schema(config[name])

    response = types.fields(
        genai.GenerateContentResponse, skip=("sdkHttpResponse", "automaticFunctionCallingHistory", "parsed")
    )
    types.definitions["GenerateContentResponse"] = response
    reply = {"$ref": "#/$defs/GenerateContentResponse"}
    # The SDK's `APIError` reads these from a plain dict.
    status = _object(
        ["code", "message"],
        code=types.schema(int),
        message=types.schema(str),
        status=types.schema(str),
        details=types.schema(list[dict[str, Any]]),
    )
    types.definitions["Status"] = status
    error = _object(["error"], error={"$ref": "#/$defs/Status"})
    return {"request": request, "response": reply, "stream": reply, "error": error}


def _interactions(types: Translator) -> Phases:
    return {
        "request": types.schema(interactions.CreateModelInteraction | interactions.CreateAgentInteraction),
        "response": types.schema(interactions.Interaction),
        "stream": types.schema(interactions.InteractionSSEEvent),
        "error": _object(["error"], error=types.schema(interactions.Error)),
    }


_SOURCES: dict[str, tuple[str, Callable[[Translator], Phases]]] = {
    "chat": ("openai", _chat),
    "responses": ("openai", _responses),
    "messages": ("anthropic", _messages),
    "gemini": ("google-genai", _gemini),
    "interactions": ("google-genai", _interactions),
}


def derive(format: str) -> dict[str, Any]:
    distribution, compose = _SOURCES[format]
    types = Translator()
    phases = compose(types)
    return {"sdk": f"{distribution} {version(distribution)}", "phases": phases, "$defs": types.definitions}
