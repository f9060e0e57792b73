"""The canonical model, into a generateContent request."""

from wirerelay.conversion import Conversion
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.gemini.parts import encode_code, encode_media, encode_part
from wirerelay.formats.google_shared import requests as shared
from wirerelay.formats.google_shared.media import model_takes
from wirerelay.formats.google_shared.requests import first_checked_turn, placeholder_for
from wirerelay.formats.google_shared.settings import fit_sampling, fit_thinking
from wirerelay.model.names import Json
from wirerelay.model.parts import Code, CodeResult, Media, Search, Text, ToolCall, ToolResult
from wirerelay.model.request import Request, Tool, Turn
from wirerelay.profiles.model import UNKNOWN

_SAMPLING = {
    "max_tokens": "maxOutputTokens",
    "temperature": "temperature",
    "top_p": "topP",
    "top_k": "topK",
    "seed": "seed",
    "stop": "stopSequences",
    "presence_penalty": "presencePenalty",
    "frequency_penalty": "frequencyPenalty",
    "candidates": "candidateCount",
    "logprobs": "responseLogprobs",
    "top_logprobs": "logprobs",
}
_HOSTED = {"web_search": "googleSearch", "code_execution": "codeExecution", "url_fetch": "urlContext"}
_DOCUMENTS = ("application/pdf", "text/", "application/json")


def takes_media(media: Media, ctx: Conversion) -> bool:
    return model_takes(media, _DOCUMENTS, ctx)


def encode_request(request: Request, ctx: Conversion) -> Json:
    shared.drop_refused_prefill(request, ctx)
    body: Json = {}
    if request.instructions:
        texts = [part for turn in request.instructions for part in turn.parts if type(part) is Text]
        body["systemInstruction"] = {"parts": [{"text": part.text} for part in texts]}
    contents = body["contents"] = []
    checked = first_checked_turn(request.turns, ctx)
    for index, turn in enumerate(request.turns):
        if turn.role == "user":
            contents.append({"role": "user", "parts": _user_parts(turn, ctx)})
        elif parts := _model_parts(turn, ctx, is_checked=index >= checked):
            contents.append({"role": "model", "parts": parts})
    if not contents:
        raise UnconvertibleError("nothing in the conversation can be sent to gemini", ())
    first = request.turns[0]
    if first.role == "assistant" and any(type(part) is ToolCall for part in first.parts):
        ctx.report("content_supplied", first.at, "a call must follow a user turn, so one was added")
        contents.insert(0, {"role": "user", "parts": [{"text": "Begin."}]})
    if config := fit_sampling(request, _SAMPLING, ctx):
        body["generationConfig"] = config
        if "logprobs" in config:
            config["responseLogprobs"] = True
    if shared.has_settings(request, ctx):
        _add_settings(body, request, ctx)
    return body


def _user_parts(turn: Turn, ctx: Conversion) -> list[Json]:
    parts: list[Json] = []
    beside_results: list[Json] = []
    for part in turn.parts:
        if type(part) is Text:
            beside_results.append({"text": part.text})
        elif type(part) is ToolResult:
            parts.append(_result(part, beside_results, ctx))
        elif type(part) is Media:
            beside_results.append(encode_media(part, ctx))
    return parts + beside_results


def _result(result: ToolResult, following: list[Json], ctx: Conversion) -> Json:
    """Media that a result cannot hold is added to `following`."""
    texts, inside = [], []
    for part in result.content:
        if isinstance(part, Text):
            texts.append(part.text)
        elif part.data and part.modality in ("image", "document") and _takes_media_in_results(ctx):
            inside.append(encode_media(part, ctx))
        else:
            following.append(encode_media(part, ctx))
    body = {"error" if result.is_error else "output": "\n".join(texts)}
    response: Json = {"id": result.call_id, "name": result.name, "response": body}
    if inside:
        response["parts"] = inside
    return {"functionResponse": response}


def _takes_media_in_results(ctx: Conversion) -> bool:
    return ctx.profile is UNKNOWN or "media_in_results" in ctx.profile.quirks


def _model_parts(turn: Turn, ctx: Conversion, *, is_checked: bool) -> list[Json]:
    parts = []
    wants_signatures = is_checked
    for part in turn.parts:
        if isinstance(part, Code | CodeResult):
            if wants_signatures:
                ctx.report(
                    "hosted_step_omitted", part.at, "in a tool loop, Gemini takes only code that it signed"
                )
            else:
                parts.append(encode_code(part, ctx))
            continue
        if isinstance(part, Search | ToolResult):
            ctx.report("hosted_step_omitted", part.at, "generateContent takes no record of an earlier search")
            continue
        encoded = encode_part(part, ctx)
        if type(part) is Text and part.citations:
            for citation in part.citations:
                ctx.report("citation_omitted", citation.at, "generateContent takes no citations as input")
        elif is_checked and type(part) is ToolCall:
            is_checked = False  # of parallel calls, only the first is signed
            if not part.signature and (placeholder := placeholder_for(part, ctx)):
                encoded["thoughtSignature"] = placeholder
        parts.append(encoded)
    return parts


def _add_settings(body: Json, request: Request, ctx: Conversion) -> None:
    _add_tools(body, request, ctx)
    config = body.pop("generationConfig", {})
    _add_to_config(config, request, ctx, has_tools="tools" in body)
    if config:
        body["generationConfig"] = config
    if thresholds := shared.safety_thresholds(request, ctx):
        body["safetySettings"] = [
            {"category": name, "threshold": value} for name, value in thresholds.items()
        ]
    if tier := shared.service_tier(request):
        body["serviceTier"] = tier
    if request.settings.get("stored_context", "").startswith("cachedContents/"):
        body["cachedContent"] = request.settings.pop("stored_context")
    if request.settings.get("store") is False:
        del request.settings["store"]  # generateContent stores no conversation


def _add_tools(body: Json, request: Request, ctx: Conversion) -> None:
    functions = [_declaration(tool) for tool in request.tools]
    hosted = shared.hosted_tools(request, ctx)
    tools: list[Json] = [{"functionDeclarations": functions}] if functions else []
    tools += [{_HOSTED[name]: {}} for name in hosted]
    if tools:
        body["tools"] = tools
    config: Json = {}
    mode, names = shared.tool_mode(request, has_hosted=bool(hosted))
    if mode:
        config["functionCallingConfig"] = {"mode": mode.upper()}
        if names:
            config["functionCallingConfig"]["allowedFunctionNames"] = names
    if functions and hosted:
        config["includeServerSideToolInvocations"] = True  # without it, the two kinds are refused together
    if config:
        body["toolConfig"] = config


def _declaration(tool: Tool) -> Json:
    declared: Json = {"name": tool.name}
    if tool.description:
        declared["description"] = tool.description
    if tool.schema:
        declared["parametersJsonSchema"] = shared.object_schema(tool.schema)
    return declared


def _add_to_config(config: Json, request: Request, ctx: Conversion, *, has_tools: bool) -> None:
    if output := shared.json_output(request, ctx, has_tools=has_tools):
        config["responseMimeType"] = "application/json"
        if output.schema:
            config["responseJsonSchema"] = output.schema
    if modalities := shared.modalities(request, ctx):
        config["responseModalities"] = [modality.upper() for modality in modalities]
    thinking = fit_thinking(request, ctx, has_budgets=True)
    fields: Json = {}
    if thinking.level:
        fields["thinkingLevel"] = thinking.level.upper()
    if thinking.budget is not None:
        fields["thinkingBudget"] = thinking.budget
    if thinking.show is not None:
        fields["includeThoughts"] = thinking.show
    if fields:
        config["thinkingConfig"] = fields
