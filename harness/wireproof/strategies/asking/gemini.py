"""Requests of generateContent."""

import re

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.strategies import values
from wireproof.strategies.asking import outline
from wireproof.strategies.asking.outline import Call, Conversation, Part, Turn
from wireproof.strategies.json_schemas import object_schema
from wireproof.strategies.values import IMAGES, MP4, PDF, WAV, booleans, one_of, rarely, some_of, sometimes

_BUDGET_MODEL, _LEVEL_MODEL = "gemini-2.5-flash", "gemini-3.5-flash"
_MEDIA = values.media((*IMAGES, PDF, WAV, MP4), (*IMAGES, PDF))
_RESULTS = st.builds(
    lambda key, text: {key: text}, st.sampled_from(("output", "result", "error")), values.texts
)
# Below these, the keys are the user's own.
_OPAQUE = ("args", "response", "parameters", "parametersJsonSchema", "responseSchema", "responseJsonSchema")


@st.composite
def conversations(draw: DrawFn) -> Conversation:
    model = _LEVEL_MODEL if draw(sometimes) else _BUDGET_MODEL
    names = outline.tool_names(draw, "gemini")
    has_ids = draw(booleans)
    course = outline.turns(draw, "gemini", names, _MEDIA)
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

    return outline.grown(draw, written, body, model)


def _turn(draw: DrawFn, turn: Turn, *, has_ids: bool, signs: bool) -> list[Json]:
    def named(call: Call) -> Json:
        return ({"id": call.id} if has_ids else {}) | {"name": call.name}

    said = [_part(text) for text in turn.said]
    calls: list[Json] = [{"functionCall": named(call) | {"args": call.arguments}} for call in turn.calls]
    if signs and (calls or (said and draw(booleans))):
        (calls[0] if calls else said[-1])["thoughtSignature"] = draw(values.signatures)
    if draw(rarely) and (said or calls):
        said.insert(0, {"text": draw(values.texts), "thought": True})
    results = [
        {"functionResponse": named(call) | {"response": draw(_RESULTS | values.objects)}}
        for call in (turn.answered if has_ids else turn.calls)
    ]
    contents = [("model", said + calls), ("user", results), ("user", [_part(part) for part in turn.asked])]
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
    functions = [outline.named(draw, n) | _schema(draw, "parametersJsonSchema", "parameters") for n in names]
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
