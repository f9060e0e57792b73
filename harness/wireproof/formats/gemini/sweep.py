"""How the schema of generateContent is swept."""

from wireproof.core.payload import Json
from wireproof.formats.base.folding import without
from wireproof.formats.base.sweeping import (
    FILES,
    MP4,
    PDF,
    PENALTIES,
    PNG,
    SCHEMA,
    SIGNATURE,
    STOPS,
    TOOL,
    WAV,
    Maker,
    Side,
    Sweep,
    alone,
    each,
)

_ASK = {"role": "user", "parts": [{"text": "Question {n}."}]}
_CALL = {"id": "call_{n}", "name": TOOL, "args": {"city": "Oslo"}}
_RESPONSE = {"id": "call_{n}", "name": TOOL, "response": {"output": "Mild {n}."}}
_OPENAPI = {"type": "OBJECT", "properties": {"city": {"type": "STRING"}}}
_OPENAPI_ONLY = {
    "type": "OBJECT",
    "properties": {"at": {"ref": "#/defs/Place"}, "city": {"type": "STRING", "example": "Oslo"}},
    "propertyOrdering": ["city", "at"],
    "defs": {"Place": _OPENAPI},
}
_PAIRS: tuple[Json, ...] = (
    {
        "executableCode": {"id": "call_{n}", "language": "PYTHON", "code": "print('{n}')"},
        "codeExecutionResult": {"id": "call_{n}", "outcome": "OUTCOME_OK", "output": "{n}"},
    },
    {
        "toolCall": {"id": "call_{n}", "toolType": "GOOGLE_SEARCH_WEB", "args": {"queries": ["page {n}"]}},
        "toolResponse": {"id": "call_{n}", "toolType": "GOOGLE_SEARCH_WEB", "response": {}},
    },
)
# A part's options, and the media that each is about.
_OPTIONS = {
    "audioMetadata": ("audio/wav", WAV),
    "documentMetadata": ("application/pdf", PDF),
    "spreadsheetMetadata": ("text/csv", "YSxiCjEsMgo="),
    "videoMetadata": ("video/mp4", MP4),
    "mediaProcessing": ("video/mp4", MP4),
    "imageMetadata": ("image/png", PNG),
    "mediaResolution": ("image/png", PNG),
}
_KINDS = ("text", "inlineData", "fileData", "functionCall", "functionResponse", *_PAIRS[0], *_PAIRS[1])
_OTHERS = ("audioTranscription", "partMetadata", "speechMetadata", "thought", "thoughtSignature")
_VALUES = {
    **each("id", "call_{n}"),
    **each("functionCall.name functionResponse.name", TOOL),
    **each("startOffset timeout sseReadTimeout", "1s"),
    **each("endOffset duration", "5s"),
    **each("startTime", "2026-01-01T00:00:00Z"),
    **each("endTime retirementTime", "2027-01-01T00:00:00Z"),
    **each("inlineData.mimeType fileData.mimeType", "image/png"),
    "data": [PNG],
    "fileUri": ["https://generativelanguage.googleapis.com/v1beta/files/{n}"],
    "thoughtSignature": [SIGNATURE],
    "languageCode": ["en-US"],
    "startPage": [1],
}
_SEEDS: dict[str, Json] = {
    "inlineData": {"mimeType": "image/png", "data": PNG},
    "fileData": {"mimeType": "image/png", "fileUri": _VALUES["fileUri"][0]},
    "functionCall": _CALL,
    "functionResponse": _RESPONSE,
    **_PAIRS[0],
    **_PAIRS[1],
}
_RIVALS = " ".join((*_KINDS, *_OPTIONS, *_OTHERS))


def _parts(part: Json, _: Maker) -> list[Json]:
    """The part, with the data that its option is about, or with the other half of a hosted step."""
    for pair in _PAIRS:
        if pair.keys() & part.keys():
            return [{kind: value} for kind, value in (pair | part).items()]
    if option := next((name for name in part if name in _OPTIONS), None):
        return [{"inlineData": dict(zip(("mimeType", "data"), _OPTIONS[option], strict=True))} | part]
    return [part if part.keys() & set(_KINDS) else {"text": "Words {n}."} | part]


def _place(content: Json, make: Maker) -> list[Json]:
    part = content["parts"][0]
    if part.keys() & {"functionCall", "functionResponse"}:
        response = _RESPONSE | part.get("functionResponse", {})
        if "parts" in response:
            response["parts"] = _parts(response["parts"][0], make)
        call = {"functionCall": part.get("functionCall", _CALL), "thoughtSignature": SIGNATURE}
        return [
            {"role": "model", "parts": [call]},
            {"role": "user", "parts": [{"functionResponse": response}]},
        ]
    parts = _parts(part, make)
    if len(parts) > 1 or part.keys() & {"thought", "thoughtSignature"}:
        return [{"role": "model", "parts": [*parts, {"text": "Answer {n}."}]}, _ASK]
    return [{"role": "user", "parts": parts}]


def _subject(parts: list[Json]) -> str:
    return next(kind for kind in _KINDS if kind in parts[0])


def _without_answer_if_blocked(reply: Json) -> Json:
    """Protobuf's JSON leaves an empty list out, and never writes it as null."""
    return without(reply, "candidates") if "promptFeedback" in reply else reply


_REQUEST = Side(
    conversation="contents",
    place=_place,
    subject=lambda contents: _subject(contents[0]["parts"]),
    values={
        **_VALUES,
        **each("frequencyPenalty presencePenalty", *PENALTIES),
        **each("parametersJsonSchema responseJsonSchema _responseJsonSchema", SCHEMA),
        **each("parameters responseSchema functionDeclarations.response", _OPENAPI, _OPENAPI_ONLY),
        "functionDeclarations.name": ["get_time_{n}"],
        "systemInstruction": [{"role": "user", "parts": [{"text": "Be brief."}]}],
        "allowedFunctionNames": [[TOOL]],
        "cachedContent": ["cachedContents/{n}"],
        "inlineData.mimeType": [*FILES, "image/heic", "audio/ogg"],
        "candidateCount": [1, 3],
        "logprobs": [0, 20],
        "maxOutputTokens": [300, 1, 65_536],
        "responseMimeType": ["text/plain", "application/json"],
        "responseModalities": [["TEXT"], ["TEXT", "IMAGE"], ["AUDIO"], ["VIDEO"]],
        "stopSequences": [*STOPS, list("abcde")],
        "thinkingBudget": [1024, 0, -1, 128, 24_576],
        "generationConfig.topK": [40, 1],
        "topP": [0.25, 0, 1],
    },
    seeds={
        **_SEEDS,
        "functionDeclarations": {"name": "get_time_{n}"},
        "functionCallingConfig": {"mode": "ANY"},
        "safetySettings": {"category": "HARM_CATEGORY_HARASSMENT", "threshold": "BLOCK_NONE"},
    },
    rivals=(
        _RIVALS,
        "codeExecution computerUse fileSearch functionDeclarations googleMaps googleSearch "
        "googleSearchRetrieval mcpServers urlContext",
        "parameters parametersJsonSchema",
        "response responseJsonSchema",
        "thinkingBudget thinkingLevel",
        "allowedFunctionNames mode",
        "voiceConfig multiSpeakerVoiceConfig",
    ),
    apart={
        **alone("thinkingConfig topP candidateCount cachedContent responseMimeType responseModalities"),
        **alone(
            "responseSchema responseJsonSchema _responseJsonSchema",
            generationConfig={"responseMimeType": "application/json"},
        ),
        **alone("logprobs", generationConfig={"responseLogprobs": True}),
        **alone("toolConfig", tools=[{"functionDeclarations": [{"name": TOOL}]}]),
    },
    groups=("generationConfig",),
    skipped={
        "request.model contents.role": "Every request has these.",
        "*=*UNSPECIFIED": "Protobuf's name for a field that is not set.",
        "aspectRatio=*": "Shapes of generated images and videos, which no other format can ask for.",
    },
)
_SOURCES = {"groundingChunks": [{"web": {"uri": "https://example.com/page", "title": "A page"}}]}
_REPLY = Side(
    conversation="parts",
    place=_parts,
    subject=_subject,
    values={
        **_VALUES,
        **each("startIndex partIndex", 0),
        **each("groundingChunkIndices renderedParts", [0]),
        **each("logProbability avgLogprobs logProbabilitySum", -0.25),
        "endIndex": [5],
        "createTime": ["2026-09-21T14:13:20.123456Z"],
        "segment.text": ["Words"],
        "sdkBlob": ["W10="],
    },
    seeds={
        **_SEEDS,
        "groundingMetadata": _SOURCES,
        "safetyRatings": {"category": "HARM_CATEGORY_HARASSMENT", "probability": "NEGLIGIBLE"},
    },
    rivals=(_RIVALS, "image maps retrievedContext web", "citations citationSources"),
    apart=alone("finishReason groundingMetadata promptFeedback"),
    finish=_without_answer_if_blocked,
    groups=("candidates", "content", "usageMetadata"),
    skipped={
        "response.responseId response.modelVersion candidates.index model.role usageMetadata.promptTokenCount "
        "usageMetadata.candidatesTokenCount usageMetadata.totalTokenCount": "Every reply has these.",
        "usageMetadata.thoughtsTokenCount usageMetadata.toolUsePromptTokenCount": "They add to the total.",
        "parts.functionResponse": "Only a client writes one.",
        "*=*UNSPECIFIED": "Protobuf's name for a field that is not set.",
    },
)

SWEEP = Sweep(request=_REQUEST, reply=_REPLY, ending="finishReason")
