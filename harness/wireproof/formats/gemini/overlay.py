"""Where generateContent on the wire differs from the types of the google-genai SDK."""

from typing import Any

from wireproof.formats.base.overlay import (
    OBJECT,
    Overlay,
    Schema,
    SdkTypes,
    add,
    array,
    enum,
    marked_variant,
    pin,
    record,
    ref,
    remove,
    require,
    variant,
)

_ENVELOPE = record("error", error=ref("Status"))


def _derive(types: SdkTypes) -> dict[str, Schema]:
    from google.genai import types as genai

    # The SDK has one flat config. Its `_GenerateContentConfig_to_mldev` lifts these fields to the top level.
    lifted = ["cachedContent", "safetySettings", "toolConfig", "labels", "serviceTier"]
    lifted += ["continuationToken", "store", "cacheControl"]
    config = {field.alias: field.annotation for field in genai.GenerateContentConfig.model_fields.values()}
    request = record(
        "contents",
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
    reply = ref("GenerateContentResponse")
    # The SDK's `APIError` reads these from a plain dict.
    status = record(
        "code",
        "message",
        code=types.schema(int),
        message=types.schema(str),
        status=types.schema(str),
        details=types.schema(list[dict[str, Any]]),
    )
    types.definitions["Status"] = status
    error = record("error", error=ref("Status"))
    return {"request": request, "response": reply, "stream": reply, "error": error}


OVERLAY = Overlay(
    sdk="google-genai",
    derive=_derive,
    null_is_absent=True,
    protobuf=True,
    request=[
        remove("Schema.additionalProperties", "4f336a3f8ce2"),
        add("GenerationConfig._responseJsonSchema", OBJECT, "ai.google.dev/api/generate-content"),
    ],
    reply=[
        add("Content.role", enum("model"), "google/genai/chats.py keeps the reply as history, role and all"),
        pin("Candidate.finishReason Content.role", "FinishReason and Content in google/genai/types.py"),
        require("FunctionCall.name", "google/genai/_extra_utils.py"),
        add("CitationMetadata.citationSources", array(ref("Citation")), "google/genai/models.py renames it"),
        marked_variant("stream", "error", _ENVELOPE, "google/genai/_api_client.py"),
        variant("error", array(_ENVELOPE), "google/genai/errors.py: a refused stream in array framing"),
    ],
)
