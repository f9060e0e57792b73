"""The rules that OpenAI applies to Chat Completions and Responses alike."""

import re

from wireproof.formats.base.media import data_url_type, is_url_safe, is_web_url
from wireproof.formats.base.node import Node, other_than, present, repeated, when
from wireproof.formats.base.rules import replies
from wireproof.formats.base.rules.common import effort_not_taken
from wireproof.formats.base.rules.json_schemas import LOOKAROUND, Schema, schemas, types
from wireproof.formats.base.rules.rulebook import Faults, Request, Rules, body, reported
from wireproof.profiles.models.openai import is_openai

_GUIDE = "developers.openai.com/api/docs/guides/structured-outputs"
SPEC = "openai/openai-openapi"
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/jpg", "image/gif", "image/webp")
_NOT_STRICT = (
    *("allOf", "oneOf", "not", "if", "then", "else"),
    *("dependentRequired", "dependentSchemas", "uniqueItems", "propertyNames"),
)
_NOT_STRICT_AT_OPENAI = ("contains", "minProperties", "maxProperties")
_SAYS_NO_SHAPE = frozenset({"type", "title", "description", "required"})
_TYPED_BY = ("type", "$ref", "anyOf", "oneOf", "allOf", "const")
_STRING_FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid")
_MAX_PROPERTIES = 5000
_MAX_ENUM_VALUES = 1000
_MAX_LEVELS = 10


class OpenAIRequest(Request):
    """Where the two formats keep the same thing."""

    effort: Node
    logprobs: list[Node]
    functions: list[Node]  # each has `name`, `parameters` and `strict`
    tool_names: list[Node]  # of functions and custom tools, outside namespaces
    output_format: Node  # has `type`
    output_definition: Node  # has `name`, `schema` and `strict`
    image_urls: list[Node]
    files: list[Node]  # each has `file_data` and `filename`

    def read_schemas(self) -> None:
        holders = [(function, "parameters") for function in self.functions]
        holders.append((self.output_definition, "schema"))
        self.strict = schemas(holder[key] for holder, key in holders if holder["strict"].value is True)
        self.schemas = self.strict + schemas(
            holder[key] for holder, key in holders if holder["strict"].value is not True
        )

    @property
    def is_openai(self) -> bool:
        """Other hosts of the format have limits of their own."""
        return is_openai(self.model)

    @property
    def reasoning(self) -> bool:
        if self.effort.text:
            return self.effort.text != "none"
        return bool(self.traits.reasons_by_default)

    @property
    def sampling(self) -> list[Node]:
        return other_than(1, self.body["temperature"], self.body["top_p"]) + self.logprobs


rules = Rules[OpenAIRequest]()

rules.within("temperature", 0, 2, "d61f2d2613bd, 7a937481a1e2", body)
rules.within("top_p", 0, 1, SPEC, body)
rules.within("top_logprobs", 0, 20, SPEC, body)
rules.matching(
    "must",
    "output-name",
    "An output schema's name",
    r"[a-zA-Z0-9_-]{1,64}",
    "openai/types/shared/response_format_json_schema.py",
    lambda request: [request.output_definition["name"]],
)


@rules.must("metadata-size", "`metadata` has at most 16 keys of 64 characters, with values of 512", SPEC)
def _metadata_size(request: OpenAIRequest) -> Faults:
    metadata = request.body["metadata"]
    yield from when(metadata.size > 16, metadata)
    yield from (value for key, value in metadata.members() if len(str(key)) > 64 or len(value.text) > 512)


@rules.must("safety-identifier-length", "`safety_identifier` has at most 64 characters", SPEC)
def _safety_identifier(request: OpenAIRequest) -> Faults:
    identifier = request.body["safety_identifier"]
    yield from when(len(identifier.text) > 64, identifier)


@rules.should(
    "tool-name-repeated", "Tools have different names", "a call names its tool; no refusal is recorded"
)
def _tool_name_repeated(request: OpenAIRequest) -> Faults:
    return repeated(request.tool_names)


@rules.must(
    "image-url",
    "An image is a web URL, or a base64 `data:` URL of a PNG, JPEG, GIF or WebP",
    "developers.openai.com/api/docs/guides/images-vision",
)
def _image_url(request: OpenAIRequest) -> Faults:
    for url in request.image_urls:
        if (
            isinstance(url.value, str)
            and not is_web_url(url.text)
            and data_url_type(url.text) not in _IMAGE_TYPES
        ):
            yield url


@rules.must("file-data-url", "`file_data` is a base64 `data:` URL", "bb53a8a37bda, 7029da504e6a")
def _file_data_url(request: OpenAIRequest) -> Faults:
    for file in request.files:
        if file["file_data"].text and data_url_type(file["file_data"].text) is None:
            yield file["file_data"]


@rules.should(
    "media-alphabet",
    "Base64 is in the standard alphabet, without `-` or `_`",
    "RFC 2397, on `data:` URLs; no refusal is known",
)
def _media_alphabet(request: OpenAIRequest) -> Faults:
    urls = [*request.image_urls, *(file["file_data"] for file in request.files)]
    return (url for url in urls if url.text.startswith("data:") and is_url_safe(url.text))


@rules.must(
    "schema-root",
    "The root of a tool's or an output's schema is an object",
    f"{_GUIDE}; {SPEC} FunctionParameters",
)
def _schema_root(request: OpenAIRequest) -> Faults:
    for schema in request.schemas:
        if schema.root.kind not in ("", "object") or (schema.root["anyOf"] and schema in request.strict):
            yield schema.root


@rules.must(
    "schema-root-union",
    "The root of a function's `parameters` has no `oneOf`, `anyOf`, `allOf`, `enum`, `const` or `not`",
    reported("schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'const'/'not'"),
)
def _schema_root_union(request: OpenAIRequest) -> Faults:
    for function in request.functions:
        yield from present(
            *(function["parameters"][key] for key in ("oneOf", "anyOf", "allOf", "enum", "const", "not"))
        )


@rules.must(
    "schema-without-properties",
    "`parameters` of type object have `properties`",
    "b5583d5e2ffa; https://github.com/everruns/everruns/pull/984; https://github.com/tailcallhq/forgecode/issues/1359",
)
def _schema_without_properties(request: OpenAIRequest) -> Faults:
    for parameters in (function["parameters"] for function in request.functions):
        yield from when(parameters.kind == "object" and parameters.value.keys() <= _SAYS_NO_SHAPE, parameters)


@rules.must(
    "schema-malformed",
    "A schema is JSON Schema: its types are in lower case, and each keyword has a value of its own type",
    reported("'STRING' is not valid under any of the given schemas"),
)
def _schema_malformed(request: OpenAIRequest) -> Faults:
    return (node for schema in request.schemas for node in schema.malformed())


@rules.must("schema-array-items", "An array's schema has `items`", reported("array schema missing items"))
def _array_items(request: OpenAIRequest) -> Faults:
    return (node for schema in request.schemas for node in schema.arrays_without_items())


@rules.must(
    "schema-pattern",
    "For OpenAI's own models, a `pattern` has no Unicode property, such as `\\p{L}`",
    reported("is not a 'regex'") + "; https://github.com/BerriAI/litellm/pull/40485",
)
def _schema_pattern(request: OpenAIRequest) -> Faults:
    for schema in request.schemas if request.is_openai else ():
        patterns = schema.keywords("pattern")
        yield from (node for node in patterns if {"p", "P"} & {*re.findall(r"\\(.)", node.text)})


@rules.should("schema-dangling-ref", "A `$ref` points at something", "JSON Schema; no refusal is recorded")
def _dangling_ref(request: OpenAIRequest) -> Faults:
    return (ref for schema in request.schemas for ref in schema.dangling_refs())


@rules.must(
    "strict-open-object",
    "Every object of a strict schema sets `additionalProperties: false`",
    "4dff84a5b156, 1b32364386c5",
)
def _strict_open_object(request: OpenAIRequest) -> Faults:
    return (node for schema in request.strict for node in schema.open_objects())


@rules.must(
    "strict-optional-property",
    "A strict schema lists every property in `required`",
    "6aaa6fe8c36f, c7539458ac7e, aa867a4842f5, e4cedac25f28",
)
def _strict_optional(request: OpenAIRequest) -> Faults:
    return (node for schema in request.strict for node, required in schema.properties() if not required)


@rules.must(
    "strict-required-undefined",
    "In a strict schema, a `required` name is among the `properties`",
    reported("Extra required key"),
)
def _strict_required_undefined(request: OpenAIRequest) -> Faults:
    for node in (node for schema in request.strict for node in schema.of_type("object")):
        yield from (name for name in node["required"] if not node["properties"][name.text].given)


@rules.must(
    "strict-untyped",
    "Every property and item of a strict schema has a type, beside an `enum` too",
    "https://github.com/can1357/oh-my-pi/issues/211, https://github.com/openclaw/clawpatch/issues/60",
)
def _strict_untyped(request: OpenAIRequest) -> Faults:
    for schema in request.strict:
        items = [node for node in schema.keywords("items") if isinstance(node.value, dict)]
        nodes = [*(node for node, _ in schema.properties()), *items]
        yield from (node for node in nodes if not any(node[key].given for key in _TYPED_BY))


@rules.must(
    "strict-ref-siblings",
    "In a strict schema, a `$ref` has no `description` or `default` beside it",
    reported("$ref cannot have keywords"),
)
def _strict_ref_siblings(request: OpenAIRequest) -> Faults:
    for schema in request.strict:
        for node in schema.nodes[1:]:
            if "$ref" in node.value:
                yield from (node[key] for key in ("description", "default") if node[key].given)


@rules.must(
    "strict-keyword",
    f"A strict schema has none of `{'`, `'.join(_NOT_STRICT)}`, "
    f"and for OpenAI's own models none of `{'`, `'.join(_NOT_STRICT_AT_OPENAI)}`",
    f"{_GUIDE}; {reported('is not permitted')}; openai-node's `lib/transform.ts`",
)
def _strict_keyword(request: OpenAIRequest) -> Faults:
    refused = (*_NOT_STRICT, *(_NOT_STRICT_AT_OPENAI if request.is_openai else ()))
    return (node for schema in request.strict for node in schema.keywords(*refused))


@rules.must(
    "strict-pattern",
    "For OpenAI's own models, a `pattern` of a strict schema has no lookaround",
    f"{reported('regex lookaround is not supported')}; https://github.com/vercel/ai/pull/21037",
)
def _strict_pattern(request: OpenAIRequest) -> Faults:
    return (
        node for schema in request.strict if request.is_openai for node in schema.patterns_with(LOOKAROUND)
    )


@rules.must(
    "strict-format",
    "A strict schema has only the listed string formats",
    f"{_GUIDE}; {reported('is not a valid format')}",
)
def _strict_format(request: OpenAIRequest) -> Faults:
    return (node for schema in request.strict for node in schema.formats_beyond(_STRING_FORMATS))


@rules.must(
    "strict-size",
    f"A strict schema has at most {_MAX_PROPERTIES} properties, {_MAX_ENUM_VALUES} enum values "
    f"and {_MAX_LEVELS} levels",
    _GUIDE,
)
def _strict_size(request: OpenAIRequest) -> Faults:
    for schema in request.strict:
        if (
            sum(node.size for node in schema.keywords("properties")) > _MAX_PROPERTIES
            or sum(node.size for node in schema.keywords("enum")) > _MAX_ENUM_VALUES
            or _levels(schema) > _MAX_LEVELS
        ):
            yield schema.root


def _levels(schema: Schema) -> int:
    start = len(schema.root.path)
    objects = (node for node in schema.nodes if "object" in types(node))
    return max((node.path[start:].count("properties") for node in objects), default=0)


rules.gate(
    "temperature", "a temperature", "342b9b0be186", lambda request: other_than(1, request.body["temperature"])
)
rules.gate(
    "top_p", "`top_p`", "69889103bb31, 80adfac76558", lambda request: other_than(1, request.body["top_p"])
)
rules.gate("logprobs", "log probabilities", "3674788de64d, 7085f8c9bcbe", lambda request: request.logprobs)
rules.gate("tools", "tools", "b3adb5395732, 8171b4730b2c", lambda request: present(request.body["tools"]))
rules.gate("image_input", "images", "174409ceceeb, 4d19e5821129", lambda request: request.image_urls)
rules.gate("pdf_input", "files", "a95c719ab4f1, 2649268fc008", lambda request: request.files)
rules.gate(
    "json_mode",
    "JSON mode",
    "3c9e6d86eebe, 1485f4650220",
    lambda request: when(request.output_format.kind == "json_object", request.output_format),
)
rules.gate(
    "json_schema",
    "an output schema",
    "283794a5d7b3, f77ce63b7884",
    lambda request: when(request.output_format.kind == "json_schema", request.output_format),
)
rules.gate(
    "sampling_while_reasoning",
    "`temperature`, `top_p` or log probabilities while it reasons",
    "889cbd0588f1, 7085f8c9bcbe, 342b9b0be186",
    # A model that never takes them has the gates above.
    lambda request: when(request.reasoning and request.traits.reasoning_off, *request.sampling),
)


@rules.should(
    "sampling-while-reasoning",
    "A model that is reasoning is unlikely to take `temperature`, `top_p` or log probabilities",
    "unverified for this model; every reasoning model on record refuses them",
)
def _sampling_while_reasoning(request: OpenAIRequest) -> Faults:
    traits = request.traits
    if traits.reasons and traits.sampling_while_reasoning is None and request.reasoning:
        yield from request.sampling


@rules.must(
    "model-effort", "Each model has its own effort levels", "47b0689e307e, 212903621219, c83f90c95394"
)
def _effort(request: OpenAIRequest) -> Faults:
    return effort_not_taken(request, request.effort)


def usage_rules(read: str, written: str, sdk_file: str) -> Rules[replies.Reply]:
    """The two formats count alike, under their own names for the tokens read and written."""
    counts = Rules[replies.Reply]()
    evidence = f"openai/types/{sdk_file}; some compatible hosts count otherwise"
    shares = {f"{read}_details.cached_tokens": read, f"{written}_details.reasoning_tokens": written}
    replies.add_total(counts, "should", "total_tokens", (read, written), evidence)
    replies.add_shares(counts, "should", shares, evidence)
    return counts
