"""Writes the requests and replies of generated cases in generateContent."""

from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import names
from wireproof.formats.base.composing import PAGE, Choice, Composer, Part, Prompt, Result, Turn, present, span
from wireproof.formats.gemini.sweep import SWEEP
from wireproof.formats.gemini.write import write_response
from wireproof.formats.google import compose as google

_FINISH = {"truncated": "MAX_TOKENS", "filtered": "SAFETY", "failed": "MALFORMED_FUNCTION_CALL"}


def _request(prompt: Prompt) -> Json:
    def schema(body: Json | None, json_field: str, openapi_field: str) -> Json:
        if body is None:
            return {}
        return {openapi_field: _openapi(body)} if prompt.native_schemas else {json_field: body}

    functions = [
        present(name=tool.name, description=tool.description)
        | schema(tool.schema, "parametersJsonSchema", "parameters")
        for tool in prompt.tools
    ]
    tools: list[Json] = [{"functionDeclarations": functions}] if functions else []
    thinking = present(
        thinkingLevel=prompt.effort and google.LEVELS[prompt.effort].upper(),
        includeThoughts=prompt.shows_reasoning or None,
    )
    config = present(
        maxOutputTokens=prompt.limit,
        temperature=prompt.temperature,
        topP=prompt.top_p,
        stopSequences=list(prompt.stops) or None,
        candidateCount=prompt.candidates,
        thinkingConfig=thinking or None,
    )
    if prompt.output:
        config["responseMimeType"] = "application/json"
        config |= schema(prompt.output.schema, "responseJsonSchema", "responseSchema")
    calling = present(
        mode=(mode := google.mode(prompt)) and mode.upper(),
        allowedFunctionNames=[prompt.tools[-1].name] if prompt.choice in ("named", "subset") else None,
    )
    tool_config = present(
        functionCallingConfig=calling or None,
        includeServerSideToolInvocations=(prompt.searches and bool(functions)) or None,
    )
    return present(
        systemInstruction={"parts": list(map(_part, prompt.instructions))} if prompt.instructions else None,
        contents=[entry for turn in prompt.turns for entry in _turn(turn)],
        tools=([{"googleSearch": {}}, *tools] if prompt.searches else tools) or None,
        toolConfig=tool_config or None,
        generationConfig=config or None,
    )


def _turn(turn: Turn) -> list[Json]:
    said = [_part(part) for part in turn.parts]
    calls: list[Json] = [
        {"functionCall": {"id": c.id, "name": c.name, "args": c.arguments}} for c in turn.calls
    ]
    if calls or turn.thought is not None:  # the first call of a turn is always signed
        (calls[0] if calls else said[-1])["thoughtSignature"] = turn.signature
    if turn.thought:
        said.insert(0, {"text": turn.thought, "thought": True})
    role = "model" if turn.role == "assistant" else "user"
    return [
        {"role": role, "parts": parts} for parts in (list(map(_result, turn.results)), said + calls) if parts
    ]


def _result(result: Result) -> Json:
    text = "\n".join(part for part in result.parts if isinstance(part, str))
    response = {"error" if result.is_error else "output": text} if text else {}
    media = [_part(part) for part in result.parts if not isinstance(part, str)]
    fields = present(id=result.call.id, name=result.call.name, response=response, parts=media or None)
    return {"functionResponse": fields}


def _part(part: Part) -> Json:
    if isinstance(part, str):
        return {"text": part}
    if part.url:
        return {"fileData": {"mimeType": part.mime, "fileUri": part.url}}
    return {"inlineData": {"mimeType": part.mime, "data": part.data}}


def _openapi(schema: Any) -> Any:
    """Respells what the dialect has. What it lacks stays, and makes the request invalid."""
    if not isinstance(schema, dict):
        return schema
    written = dict(schema)
    kind = schema.get("type")
    if isinstance(kind, list) and len(kind) == 2 and "null" in kind:
        kind, written["nullable"] = next(each for each in kind if each != "null"), True
    return written | present(
        type=kind.upper() if isinstance(kind, str) else None,
        items=_openapi(schema.get("items")),
        anyOf=[_openapi(branch) for branch in schema.get("anyOf", ())] or None,
        properties={name: _openapi(field) for name, field in schema.get("properties", {}).items()} or None,
    )


def _reply(choices: Sequence[Choice]) -> Json:
    written = [_candidate(choice) | {"index": index} for index, choice in enumerate(choices)]
    return write_response(choices[0].generation) | {"candidates": written}


def _candidate(choice: Choice) -> Json:
    candidate: Json = write_response(choice.generation)["candidates"][0]
    parts, text = candidate["content"].get("parts", []), "".join(choice.generation.texts)
    if choice.text_last:
        parts.append(parts.pop(-len(choice.generation.calls) - 1))
    if choice.cited:
        start, end = span(text, in_bytes=True).values()
        segment = {"startIndex": start, "endIndex": end, "text": text.encode()[start:end].decode()}
        segment["partIndex"] = next(n for n, part in enumerate(parts) if part.get("text") == text)
        candidate["groundingMetadata"] = {
            "webSearchQueries": ["a page"],
            "groundingChunks": [{"web": {"uri": PAGE["url"], "title": PAGE["title"]}}],
            "groundingSupports": [{"segment": segment, "groundingChunkIndices": [0]}],
        }
    return candidate | present(finishReason=_FINISH.get(choice.ending))


COMPOSER = Composer(
    request=_request,
    reply=_reply,
    sweep=SWEEP,
    lacks=names(f"{google.LACKS} streamed two-texts"),
    models=google.MODELS,
    has_native_schemas=True,
    validates_tools=True,
)
