"""The canonical model, into a generateContent request."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Code, CodeResult, Media, Result, Search, Text
from wirerelay.canonical.request import Request, Tool, Turn
from wirerelay.capabilities.gemini_settings import fit_sampling, fit_thinking
from wirerelay.capabilities.model import UNKNOWN
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.gemini.encode_parts import encode_code, encode_media, encode_part
from wirerelay.formats.google_shared import requests as shared
from wirerelay.formats.google_shared.media import model_takes
from wirerelay.formats.google_shared.signatures import first_checked_turn, placeholder_for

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


def takes_media(media: Media, job: Job) -> bool:
    return model_takes(media, _DOCUMENTS, job)


def encode_request(request: Request, job: Job) -> Json:
    shared.drop_refused_prefill(request, job)
    body: Json = {}
    if request.instructions:
        texts = [part for turn in request.instructions for part in turn.parts if type(part) is Text]
        body["systemInstruction"] = {"parts": [{"text": part.text} for part in texts]}
    contents = body["contents"] = []
    checked = first_checked_turn(request.turns, job)
    for index, turn in enumerate(request.turns):
        if turn.role == "user":
            contents.append({"role": "user", "parts": _user_parts(turn, job)})
        elif parts := _model_parts(turn, job, is_checked=index >= checked):
            contents.append({"role": "model", "parts": parts})
    if not contents:
        raise UnconvertibleError("nothing in the conversation can be sent to gemini", ())
    first = request.turns[0]
    if first.role == "assistant" and any(type(part) is Call for part in first.parts):
        job.report("content_supplied", first.at, "a call must follow a user turn, so one was added")
        contents.insert(0, {"role": "user", "parts": [{"text": "Begin."}]})
    if config := fit_sampling(request, _SAMPLING, job):
        body["generationConfig"] = config
        if "logprobs" in config:
            config["responseLogprobs"] = True
    if shared.has_more_to_say(request, job):
        _add_settings(body, request, job)
    return body


def _user_parts(turn: Turn, job: Job) -> list[Json]:
    parts: list[Json] = []
    beside_results: list[Json] = []
    for part in turn.parts:
        if type(part) is Text:
            beside_results.append({"text": part.text})
        elif type(part) is Result:
            parts.append(_result(part, beside_results, job))
        elif type(part) is Media:
            beside_results.append(encode_media(part, job))
    return parts + beside_results


def _result(result: Result, following: list[Json], job: Job) -> Json:
    """Media that a result cannot hold is added to `following`."""
    texts, inside = [], []
    for part in result.content:
        if isinstance(part, Text):
            texts.append(part.text)
        elif part.data and part.modality in ("image", "document") and _takes_media_in_results(job):
            inside.append(encode_media(part, job))
        else:
            following.append(encode_media(part, job))
    body = {"error" if result.is_error else "output": "\n".join(texts)}
    response: Json = {"id": result.call_id, "name": result.name, "response": body}
    if inside:
        response["parts"] = inside
    return {"functionResponse": response}


def _takes_media_in_results(job: Job) -> bool:
    return job.facts is UNKNOWN or "media_in_results" in job.facts.quirks


def _model_parts(turn: Turn, job: Job, *, is_checked: bool) -> list[Json]:
    parts = []
    wants_signatures = is_checked
    for part in turn.parts:
        if isinstance(part, Code | CodeResult):
            if wants_signatures:
                job.report(
                    "hosted_step_omitted", part.at, "in a tool loop, Gemini takes only code that it signed"
                )
            else:
                parts.append(encode_code(part, job))
            continue
        if isinstance(part, Search | Result):
            job.report("hosted_step_omitted", part.at, "generateContent takes no record of an earlier search")
            continue
        encoded = encode_part(part, job)
        if type(part) is Text and part.citations:
            for citation in part.citations:
                job.report("citation_omitted", citation.at, "generateContent takes no citations as input")
        elif is_checked and type(part) is Call:
            is_checked = False  # of parallel calls, only the first is signed
            if not part.signature and (placeholder := placeholder_for(part, job)):
                encoded["thoughtSignature"] = placeholder
        parts.append(encoded)
    return parts


def _add_settings(body: Json, request: Request, job: Job) -> None:
    _add_tools(body, request, job)
    config = body.pop("generationConfig", {})
    _add_to_config(config, request, job, has_tools="tools" in body)
    if config:
        body["generationConfig"] = config
    if thresholds := shared.safety_thresholds(request, job):
        body["safetySettings"] = [
            {"category": name, "threshold": value} for name, value in thresholds.items()
        ]
    if tier := shared.service_tier(request):
        body["serviceTier"] = tier
    if request.settings.get("stored_context", "").startswith("cachedContents/"):
        body["cachedContent"] = request.settings.pop("stored_context")
    if request.settings.get("store") is False:
        del request.settings["store"]  # generateContent stores no conversation


def _add_tools(body: Json, request: Request, job: Job) -> None:
    functions = [_declaration(tool) for tool in request.tools]
    hosted = shared.hosted_tools(request, job)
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


def _add_to_config(config: Json, request: Request, job: Job, *, has_tools: bool) -> None:
    if output := shared.json_output(request, job, has_tools=has_tools):
        config["responseMimeType"] = "application/json"
        if output.schema:
            config["responseJsonSchema"] = output.schema
    if modalities := shared.modalities(request, job):
        config["responseModalities"] = [modality.upper() for modality in modalities]
    thinking = fit_thinking(request, job, has_budgets=True)
    fields: Json = {}
    if thinking.level:
        fields["thinkingLevel"] = thinking.level.upper()
    if thinking.budget is not None:
        fields["thinkingBudget"] = thinking.budget
    if thinking.show is not None:
        fields["includeThoughts"] = thinking.show
    if fields:
        config["thinkingConfig"] = fields
