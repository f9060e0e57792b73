"""Generates requests and replies of generateContent."""

import re
from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import Strategies, conversations, values
from wireproof.formats.base.strategies.conversations import Call, Conversation, Part, Turn
from wireproof.formats.base.strategies.json_schemas import object_schema
from wireproof.formats.base.strategies.replies import Reply, citation, generation, streamed
from wireproof.formats.base.strategies.values import (
    IMAGES,
    MP4,
    PDF,
    WAV,
    booleans,
    one_of,
    rarely,
    some_of,
    sometimes,
)
from wireproof.formats.gemini import write

_BUDGET_MODEL, _LEVEL_MODEL = "gemini-2.5-flash", "gemini-3.5-flash"
_MEDIA = values.media((*IMAGES, PDF, WAV, MP4), (*IMAGES, PDF))
_RESULTS = st.builds(
    lambda key, text: {key: text}, st.sampled_from(("output", "result", "error")), values.texts
)
# Below these, the keys are the user's own.
_OPAQUE = ("args", "response", "parameters", "parametersJsonSchema", "responseSchema", "responseJsonSchema")
_TOOL_NAMES = (*values.TOOL_NAMES, *values.DOTTED_NAMES, *values.LONG_NAMES)
_CALL_IDS = (*values.CALL_IDS, *values.PUNCTUATED_IDS, values.LONG_ID)
_EARLY_ENDS = ("MAX_TOKENS", "SAFETY", "RECITATION", "PROHIBITED_CONTENT", "MALFORMED_FUNCTION_CALL", "OTHER")
_BLOCKED = "blocked prompt"


@st.composite
def _conversations(draw: DrawFn) -> Conversation:
    model = _LEVEL_MODEL if draw(sometimes) else _BUDGET_MODEL
    names = conversations.tool_names(draw, _TOOL_NAMES)
    has_ids = draw(booleans)
    course = conversations.turns(draw, _CALL_IDS, names, _MEDIA)
    written = [_turn(draw, turn, has_ids=has_ids, signs=model == _LEVEL_MODEL) for turn in course]
    rest = _tools(draw, names)
    if draw(booleans):
        texts = draw(st.lists(values.texts, min_size=1, max_size=2))
        rest["systemInstruction"] = {"parts": [_part(text) for text in texts]}
    config = _settings(draw, model)
    if (model == _LEVEL_MODEL or not rest.get("tools")) and draw(sometimes):
        config |= {"responseMimeType": "application/json"} | _schema(
            draw, "responseJsonSchema", "responseSchema"
        )
    rest |= {"generationConfig": config} if config else {}
    is_snake = draw(rarely)

    def body(items: list[Json]) -> Json:
        camel = {"contents": items} | rest
        return _snake_case(camel) if is_snake else camel

    return conversations.grown(draw, written, body, model)


def _turn(draw: DrawFn, turn: Turn, *, has_ids: bool, signs: bool) -> list[Json]:
    def named(call: Call) -> Json:
        return ({"id": call.id} if has_ids else {}) | {"name": call.name}

    said = [_part(text) for text in turn.texts]
    calls: list[Json] = [{"functionCall": named(call) | {"args": call.arguments}} for call in turn.calls]
    if signs and (calls or (said and draw(booleans))):
        (calls[0] if calls else said[-1])["thoughtSignature"] = draw(values.signatures)
    if draw(rarely) and (said or calls):
        said.insert(0, {"text": draw(values.texts), "thought": True})
    results = [
        {"functionResponse": named(call) | {"response": draw(_RESULTS | values.objects)}}
        for call in (turn.answered if has_ids else turn.calls)
    ]
    contents = [("model", said + calls), ("user", results), ("user", [_part(part) for part in turn.prompt])]
    return [{"role": role, "parts": parts} for role, parts in contents if parts]


def _part(part: Part) -> Json:
    if isinstance(part, str):
        return {"text": part}
    if part.url:
        return {"fileData": {"mimeType": part.mime, "fileUri": part.url}}
    return {"inlineData": {"mimeType": part.mime, "data": part.data}}


def _schema(draw: DrawFn, json_field: str, openapi_field: str) -> Json:
    match one_of(draw, "none", "json", "openapi"):
        case "json":
            return {json_field: object_schema(draw, "free")}
        case "openapi":
            return {openapi_field: object_schema(draw, "openapi")}
    return {}


def _tools(draw: DrawFn, names: list[str]) -> Json:
    if not names:
        return {"tools": [{"googleSearch": {}}]} if draw(rarely) else {}
    functions = [
        conversations.named(draw, n) | _schema(draw, "parametersJsonSchema", "parameters") for n in names
    ]
    groups = [[function] for function in functions] if draw(rarely) else [functions]
    tools = {"tools": [{"functionDeclarations": group} for group in groups]}
    if not draw(booleans):
        return tools
    config: Json = {"mode": one_of(draw, "AUTO", "NONE", "ANY", "VALIDATED")}
    if config["mode"] in ("ANY", "VALIDATED") and draw(booleans):
        config["allowedFunctionNames"] = names[-2:]
    return tools | {"toolConfig": {"functionCallingConfig": config}}


def _settings(draw: DrawFn, model: str) -> Json:
    sampling = {
        "temperature": values.temperatures,
        "topP": values.fractions,
        "topK": st.sampled_from((40, 1)),
    }
    others = {"maxOutputTokens": values.limits | st.just(1), "stopSequences": values.stop_sequences}
    settings = some_of(draw, {**sampling, **others, "seed": values.seeds})
    if draw(sometimes):
        size: Json = (
            {"thinkingLevel": one_of(draw, "LOW", "MINIMAL", "MEDIUM", "HIGH")}
            if model == _LEVEL_MODEL
            else {"thinkingBudget": one_of(draw, 1024, 0, -1, 128, 24576)}
        )
        shows = some_of(draw, {"includeThoughts": booleans}) if size.get("thinkingBudget") != 0 else {}
        settings["thinkingConfig"] = size | shows
    return settings


def _snake_case(fields: Json) -> Json:
    def below(value: object) -> object:
        if isinstance(value, list):
            return [below(item) for item in value]
        return _snake_case(value) if isinstance(value, dict) else value

    return {
        re.sub("[A-Z]", r"_\g<0>", name).lower(): value if name in _OPAQUE else below(value)
        for name, value in fields.items()
    }


@st.composite
def _replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, *_EARLY_ENDS, _BLOCKED) if draw(sometimes) else None
    reply = generation(draw, "gemini-2.5-flash", _CALL_IDS, tools, ends_early=bool(early))
    if not draw(booleans):
        reply.calls = [call._replace(id=None) for call in reply.calls]
    response = write.write_response(reply)
    candidate, text = response["candidates"][0], "".join(reply.texts)
    candidate["finishReason"] = early or "STOP"
    if draw(rarely) and text:
        parts, image = candidate["content"]["parts"], _part(draw(values.media((values.PNG,))))
        at = len(parts) - len(reply.calls)
        if "thoughtSignature" in parts[at - 1]:
            image["thoughtSignature"] = parts[at - 1].pop("thoughtSignature")
        parts.insert(at, image)
    if not reply.thoughts and (cited := citation(draw, text, in_bytes=True)):
        start, end = cited["start_index"], cited["end_index"]
        segment = {"startIndex": start, "endIndex": end, "text": text.encode()[start:end].decode()}
        candidate["groundingMetadata"] = {
            "webSearchQueries": ["a page"],
            "groundingChunks": [{"web": {"uri": cited["url"], "title": cited["title"]}}],
            "groundingSupports": [{"segment": segment, "groundingChunkIndices": [0]}],
        }
    if early == _BLOCKED:
        del response["candidates"]
        response["promptFeedback"] = {"blockReason": "PROHIBITED_CONTENT"}
        response["usageMetadata"] = {"promptTokenCount": 10, "totalTokenCount": 10}
    return streamed(draw, response, write.unfold, write.STREAM_OPTIONS)


STRATEGIES = Strategies(_conversations(), _replies, _TOOL_NAMES, other_model="gemini-3.5-flash")
