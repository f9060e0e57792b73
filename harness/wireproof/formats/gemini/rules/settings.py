"""Tools, schemas and `generationConfig`, and what depends on the model."""

from wireproof.formats.base.node import Node, other_than, present, repeated, when
from wireproof.formats.base.rules.common import effort_not_taken
from wireproof.formats.base.rules.json_schemas import schemas, types
from wireproof.formats.base.rules.rulebook import Faults, Rules, reported
from wireproof.formats.gemini.rules.request import DOCS, SDK, GeminiRequest
from wireproof.profiles.models.google import REFUSES_ZERO_BUDGET, SPEECH_ONLY

_CONFIG = f"GenerationConfig in {SDK}"
_DECLARATION = f"FunctionDeclaration in {SDK}"
_REFERENCE = "ai.google.dev/api/generate-content"
_THINKING = f"{DOCS}/thinking"

rules = Rules[GeminiRequest]()

# Tools

rules.matching(
    "must",
    "tool-name",
    "A function's name",
    r"[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}",
    _DECLARATION,
    lambda request: (function["name"] for function in request.functions),
)


@rules.must("tool-name-repeated", "Functions have different names", "8f905b32628c")
def _tool_name_repeated(request: GeminiRequest) -> Faults:
    return repeated(function["name"] for function in request.functions)


@rules.must(
    "needs-tools",
    "A forced function call comes with function declarations",
    reported("Function calling config is set without function_declarations"),
)
def _needs_tools(request: GeminiRequest) -> Faults:
    yield from when(request.calling["mode"].text.upper() == "ANY" and not request.functions, request.calling)


def _hosted_beside_functions(request: GeminiRequest, *names: str) -> list[Node]:
    tools = request.body["tools"] if request.functions else ()
    return [tool[name] for tool in tools for name in names if tool[name].given]


@rules.must(
    "model-mixed-tools-flag",
    "From Gemini 3, Google's tools stand beside functions only with `includeServerSideToolInvocations`",
    f"{reported('Please enable tool_config.include_server_side_tool_invocations')}; "
    "https://github.com/lobehub/lobehub/pull/13465",
)
def _mixed_tools_flag(request: GeminiRequest) -> Faults:
    if (
        request.traits.tools_with_search
        and not request.body["toolConfig"]["includeServerSideToolInvocations"]
    ):
        yield from _hosted_beside_functions(request, "googleSearch", "urlContext", "codeExecution")


rules.gate(
    "tools_with_search",
    "Google's search together with function calling",
    f"{reported('Tool use with function calling is unsupported')}; https://github.com/symfony/ai/issues/803",
    lambda request: _hosted_beside_functions(request, "googleSearch"),
)


@rules.must(
    "allowed-functions",
    "`allowedFunctionNames` are declared, and come with mode `ANY` or `VALIDATED`",
    f"FunctionCallingConfig in {SDK}",
)
def _allowed_functions(request: GeminiRequest) -> Faults:
    if allowed := request.calling["allowedFunctionNames"]:
        declared = {function["name"].text for function in request.functions}
        yield from when(request.calling["mode"].text.upper() in ("AUTO", "NONE"), allowed)
        yield from (name for name in allowed if name.text not in declared)


@rules.must(
    "cached-content-conflict",
    "With `cachedContent`, the instruction and the tools are the cache's",
    reported("CachedContent can not be used with GenerateContent request setting system_instruction"),
)
def _cached_content_conflict(request: GeminiRequest) -> Faults:
    if request.body["cachedContent"]:
        yield from present(*(request.body[key] for key in ("systemInstruction", "tools", "toolConfig")))


# Schemas


@rules.must(
    "two-schemas", "An OpenAPI schema and a JSON Schema exclude each other", f"{_DECLARATION}; {_CONFIG}"
)
def _two_schemas(request: GeminiRequest) -> Faults:
    for function in request.functions:
        yield from when(function["parameters"], *present(function["parametersJsonSchema"]))
    yield from when(request.config["responseSchema"], *present(request.config["responseJsonSchema"]))


@rules.must(
    "schema-needs-mime-type", "A response schema comes with a `responseMimeType` other than text", _CONFIG
)
def _schema_needs_mime_type(request: GeminiRequest) -> Faults:
    if request.config["responseMimeType"].text in ("", "text/plain"):
        yield from present(request.config["responseSchema"], request.config["responseJsonSchema"])


@rules.must(
    "schema-array-items", "In an OpenAPI schema, an array has `items`", reported("items: missing field")
)
def _schema_array_items(request: GeminiRequest) -> Faults:
    return (node for schema in request.openapi_schemas for node in schema.arrays_without_items())


@rules.must("schema-closed", "An OpenAPI schema has no `additionalProperties`", "4f336a3f8ce2")
def _schema_closed(request: GeminiRequest) -> Faults:
    names = ("additionalProperties", "additional_properties")
    return (node for schema in request.openapi_schemas for node in schema.keywords(*names))


@rules.must(
    "schema-required-undefined",
    "In an OpenAPI schema, a `required` name is among the `properties`",
    reported("property is not defined"),
)
def _schema_required_undefined(request: GeminiRequest) -> Faults:
    for schema in request.openapi_schemas:
        for node in schema.nodes:
            if "required" in node.value:
                yield from (name for name in node["required"] if not node["properties"][name.text].given)


@rules.must(
    "schema-keyword-type",
    "In an OpenAPI schema, only an object has `properties` or `required`",
    f"{reported('only allowed for OBJECT type')}; https://github.com/mastra-ai/mastra/issues/22489",
)
def _schema_keyword_type(request: GeminiRequest) -> Faults:
    for schema in request.openapi_schemas:
        for node in schema.nodes:
            yield from when("object" not in types(node), *present(node["properties"], node["required"]))


@rules.must(
    "schema-enum-empty",
    "In an OpenAPI schema, an `enum` has no empty value",
    f"{reported('enum[0]: cannot be empty')}; https://github.com/router-for-me/CLIProxyAPI/pull/4545",
)
def _schema_enum_empty(request: GeminiRequest) -> Faults:
    for schema in request.openapi_schemas:
        yield from (value for values in schema.keywords("enum") for value in values if value.value == "")


@rules.should(
    "schema-enum",
    "In an OpenAPI schema, an `enum` belongs to a string",
    'reported error "enum: only allowed for STRING type"; the SDK documents one of integers',
)
def _schema_enum(request: GeminiRequest) -> Faults:
    for schema in request.openapi_schemas:
        for node in schema.nodes:
            yield from when(node.kind.lower() != "string", *present(node["enum"]))


@rules.should("schema-dangling-ref", "A `$ref` points at something", "JSON Schema; no refusal is recorded")
def _schema_dangling_ref(request: GeminiRequest) -> Faults:
    roots = [
        *(function["parametersJsonSchema"] for function in request.functions),
        request.config["responseJsonSchema"],
    ]
    return (
        ref
        for schema in schemas(Node(root.value, root.path) for root in roots)
        for ref in schema.dangling_refs()
    )


# Settings


def _config(request: GeminiRequest) -> Node:
    return request.config


rules.within("temperature", 0, 2, _REFERENCE, _config)
rules.within("topP", 0, 1, _REFERENCE, _config)
rules.within("presencePenalty", -2, 2, _CONFIG, _config)
rules.within("frequencyPenalty", -2, 2, _CONFIG, _config)
rules.within("logprobs", 0, 20, _REFERENCE, _config)
rules.within("candidateCount", 0, 8, reported("candidate_count must be in the range [1, 8]"), _config)
rules.within("seed", -(2**31), 2**31 - 1, "an `int32` in the discovery document of Vertex AI", _config)
rules.within("thinkingBudget", -1, None, _THINKING, lambda request: request.thinking)


@rules.should("stop-count", "There are at most 5 stop sequences", f"{_REFERENCE}; refusals name 5 or 16")
def _stop_count(request: GeminiRequest) -> Faults:
    yield from when(request.config["stopSequences"].size > 5, request.config["stopSequences"])


@rules.must("logprobs-unasked", "`logprobs` needs `responseLogprobs`", _REFERENCE)
def _logprobs_unasked(request: GeminiRequest) -> Faults:
    yield from when(not request.config["responseLogprobs"], *present(request.config["logprobs"]))


@rules.must("streamed-logprobs", "Log probabilities cannot be streamed", "f827987dc802")
def _streamed_logprobs(request: GeminiRequest) -> Faults:
    yield from when(request.stream, *present(request.config["responseLogprobs"]))


@rules.must("budget-with-level", "`thinkingBudget` and `thinkingLevel` exclude each other", _THINKING)
def _budget_with_level(request: GeminiRequest) -> Faults:
    budget = request.thinking["thinkingBudget"]
    yield from when(budget.given and _level(request), budget)


# Models


def _level(request: GeminiRequest) -> Node:
    level = request.thinking["thinkingLevel"]
    return Node(None) if level.text.upper() == "THINKING_LEVEL_UNSPECIFIED" else level


def _json_output(request: GeminiRequest) -> tuple[Node, ...]:
    media_type = request.config["responseMimeType"]
    return when(media_type.text == "application/json", media_type)


rules.gate("tools", "function calling", "b2d10de1b4ec", lambda request: request.functions[:1])
rules.gate("json_mode", "JSON output", "682f1a8f0889", _json_output)
rules.gate(
    "tools_with_json",
    "JSON output together with function calling",
    "0a91777c4182",
    lambda request: when(
        request.functions and request.calling["mode"].text.upper() != "NONE", *_json_output(request)
    ),
)
rules.gate(
    "logprobs",
    "log probabilities",
    "322921903ed7",
    lambda request: present(request.config["responseLogprobs"]),
)
rules.gate(
    "several_candidates",
    "several candidates",
    "96ec8f53c9b6",
    lambda request: other_than(1, *present(request.config["candidateCount"])),
)
rules.gate(
    "penalties",
    "penalties",
    "f0dbd60d1276",
    lambda request: other_than(0, request.config["presencePenalty"], request.config["frequencyPenalty"]),
)
rules.gate(
    "reasons",
    "a thinking budget",
    "29b8b90d4283",
    lambda request: present(request.thinking["thinkingBudget"]),
)


@rules.must(
    "model-forced-call-with-json",
    "A model that takes JSON output together with function calling does not take it with mode `ANY`",
    reported(
        "Forced function calling (ANY mode) with a response mime type: 'application/json' is unsupported"
    ),
)
def _forced_call_with_json(request: GeminiRequest) -> Faults:
    if request.traits.tools_with_json and request.calling["mode"].text.upper() == "ANY":
        yield from _json_output(request)


@rules.must("model-effort", "Each model has its own thinking levels; 2.5 models have none", _THINKING)
def _effort(request: GeminiRequest) -> Faults:
    level = _level(request)
    # Which models take XHIGH is unverified.
    if level.text.lower() != "xhigh" or not request.traits.efforts:
        yield from effort_not_taken(request, level)


@rules.must("model-budget", "Each model has its own range of budgets, and a Pro model refuses 0", _THINKING)
def _budget(request: GeminiRequest) -> Faults:
    node = request.thinking["thinkingBudget"]
    budget = node.number
    if budget == 0 and request.traits.family in REFUSES_ZERO_BUDGET:
        yield node, f"{request.model} cannot stop thinking"
    elif budget is not None and budget > 0 and request.traits.budget_range:
        low, high = request.traits.budget_range
        if budget < low or (high is not None and budget > high):
            yield node, f"{request.model} takes a budget from {low} to {high}"


@rules.must("model-speech-only", "A speech model gives no text", "c585ee8fe3ad")
def _speech_only(request: GeminiRequest) -> Faults:
    if request.traits.family in SPEECH_ONLY:
        yield from (
            modality for modality in request.config["responseModalities"] if modality.text.upper() == "TEXT"
        )
