"""Faults with JSON Schemas."""

from ..editing import drop, having, rewrite, values
from ..flaw import after, before


def _use_the_openapi_field(request, given):
    for declaration, schema in zip(
        values(request, "functionDeclarations")[0], values(given, "parameters", "input_schema"), strict=True
    ):
        declaration.pop("parametersJsonSchema", None)
        declaration["parameters"] = schema


@after(
    "request",
    "chat:gemini messages:gemini",
    "schemas/map-keywords",
    "gemini.schema.unknown-field",
    fault="gemini-keyword-rejected",
)
def sends_any_keyword_as_openapi(request, given):
    _use_the_openapi_field(request, given)


@after(
    "request",
    "chat:gemini messages:gemini",
    "schemas/nullable-type-list",
    "gemini.schema",
    fault="gemini-keyword-rejected",
)
def sends_a_list_of_types_as_openapi(request, given):
    _use_the_openapi_field(request, given)


@after(
    "request",
    "chat:gemini messages:gemini",
    "schemas/integer-enum",
    "gemini.schema",
    fault="gemini-shape-rejected",
)
def sends_an_integer_enum_as_openapi(request, given):
    _use_the_openapi_field(request, given)


@after(
    "request",
    "messages:gemini",
    "schemas/array-without-items",
    "gemini.schema-array-items",
    fault="gemini-shape-rejected",
)
def sends_an_array_without_items_as_openapi(request, given):
    _use_the_openapi_field(request, given)


@after(
    "request",
    "chat:gemini messages:gemini",
    "schemas/required-without-property",
    "gemini.schema-required-undefined",
    fault="gemini-shape-rejected",
)
def requires_an_unknown_property_in_openapi(request, given):
    _use_the_openapi_field(request, given)


@after(
    "request",
    "chat:gemini messages:gemini",
    "schemas/integer-enum",
    "changed.tool.schema",
    fault="gemini-shape-rejected",
)
def makes_strings_of_an_integer_enum(request):
    for schema in having(request, "enum"):
        schema.update(type="string", enum=[str(item) for item in schema["enum"]])


@after(
    "request", "chat:gemini chat:messages", "schemas/refs", "changed.tool.schema", fault="schema-refs-dropped"
)
def leaves_references_dangling(request):
    drop(request, "$defs")


@before(
    "request",
    "chat:gemini chat:messages",
    "schemas/draft-07-definitions",
    "lost.tool.schema",
    fault="schema-refs-dropped",
)
def strips_references(request):
    drop(request, "definitions", "$ref")


@before(
    "request",
    "messages:gemini messages:chat chat:gemini",
    "schemas/properties-named-like-keywords",
    "lost.tool.schema",
    fault="property-taken-for-keyword",
)
def strips_every_key_called_pattern(request):
    drop(request, "pattern")
    rewrite(
        request,
        "required",
        lambda names: [name for name in names if name != "pattern"] if isinstance(names, list) else names,
    )


@before(
    "request",
    "messages:chat messages:gemini chat:gemini",
    "schemas/constraints",
    "lost.tool.schema",
    fault="schema-needlessly-stripped",
)
def strips_constraints_that_the_target_takes(request):
    drop(request, "additionalProperties", "pattern")


@after(
    "request",
    "chat:responses messages:responses",
    "schemas/strict-off-by-default",
    "invented.tool.strict_default",
    fault="strict-default-flipped",
)
def leaves_strict_unset(request):
    drop(request, "strict")


@after(
    "request",
    "chat:responses messages:responses",
    "schemas/strict-tool",
    "lost.tool.strict",
    fault="strict-default-flipped",
)
def always_turns_strict_off(request):
    rewrite(request, "strict", False)


@after(
    "request",
    "responses:chat chat:responses messages:responses",
    "schemas/output-schema",
    "lost.output.schema",
    fault="structured-output-dropped",
)
def drops_the_output_format(request):
    drop(request, "response_format", "format")


@after(
    "request",
    "chat:messages",
    "schemas/output-left-open",
    "messages.strict-open-object",
    fault="strict-schema-left-open",
)
def leaves_output_objects_open(request):
    drop(request, "additionalProperties")
