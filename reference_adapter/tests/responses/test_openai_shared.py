"""Schemas and errors, as both OpenAI formats fit them."""

import json

import pytest
from relay_internals import decode_failure, inline_refs, subschemas

from wirerelay import convert_request

TEXT = {"type": "string"}


def an_object(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def fitted(schema, *, strict):
    request = {
        "model": "gpt-4.1",
        "max_tokens": 99,
        "messages": [{"role": "user", "content": "Hello"}],
        "tools": [{"name": "f", "input_schema": schema, "strict": strict}],
    }
    result = convert_request(request, source="messages", target="responses")
    tool = json.loads(result.body)["tools"][0]
    return tool["parameters"], tool["strict"], [found.code for found in result.diagnostics]


def test_strict_mode_closes_every_object_and_leaves_property_names_alone():
    closed = {"additionalProperties": False}
    schema = an_object(allOf=an_object(format=TEXT))
    assert fitted(schema, strict=True) == (
        an_object(allOf=an_object(format=TEXT) | closed) | closed,
        True,
        [],
    )


@pytest.mark.parametrize(
    "schema",
    [
        an_object(a=TEXT) | {"required": []},
        an_object(a={"type": "object"}),
        an_object(a={"type": "object", "additionalProperties": TEXT}),
        an_object(a={"allOf": [TEXT]}),
        an_object(a=TEXT | {"format": "uri"}),
        an_object(a={"$ref": "#/$defs/missing"}),
    ],
)
def test_a_schema_outside_the_strict_subset_goes_unchanged_and_unenforced(schema):
    assert fitted(schema, strict=True) == (schema, False, ["strict_mode_omitted"])


def test_a_union_at_the_root_becomes_one_object_that_takes_every_branch():
    schema, _, codes = fitted({"anyOf": [an_object(a=TEXT, b=TEXT), an_object(a=TEXT, c=TEXT)]}, strict=False)
    assert schema == an_object(a=TEXT, b=TEXT, c=TEXT) | {"required": ["a"]}
    assert codes == ["schema_changed"]


def test_what_openai_demands_of_any_schema_is_spelled_out():
    assert fitted({"type": "object"}, strict=False) == ({"type": "object", "properties": {}}, False, [])
    schema = fitted(an_object(a={"type": "array"}), strict=False)[0]
    assert schema == an_object(a={"type": "array", "items": {}})


def test_the_walk_takes_no_data_for_a_schema():
    schema = an_object(items=TEXT | {"default": {"properties": {"x": {}}}})
    assert [at for at, _ in subschemas(schema)] == [(), ("properties", "items")]


def test_references_are_inlined_unless_they_recur_or_explode():
    assert inline_refs(an_object(a={"$ref": "#/$defs/t"}) | {"$defs": {"t": TEXT}}) == an_object(a=TEXT)
    assert inline_refs(an_object(a={"$ref": "#"})) is None
    doubling = {f"d{n}": {"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(20)} | {"d20": TEXT}
    assert inline_refs({"$ref": "#/$defs/d0", "$defs": doubling}) is None


@pytest.mark.parametrize(
    ("envelope", "status", "message"),
    [
        ({"error": {"message": "No", "type": "invalid_request_error", "code": "invalid_api_key"}}, 401, "No"),
        ({"error": {"message": "Failed", "code": 429, "metadata": {"raw": "Slow"}}}, 429, "Failed: Slow"),
        (
            {"object": "error", "message": "No", "type": "invalid_request_invalid_args", "code": "3051"},
            400,
            "No",
        ),
        ({"code": "invalid-argument", "error": "No"}, 400, "No"),
        ({"detail": [{"msg": "One"}, {"msg": "Two"}]}, 500, "One; Two"),
        ({"error": {"message": [], "code": {}}}, 500, ""),
    ],
)
def test_an_error_is_read_in_every_hosts_envelope(envelope, status, message):
    failure = decode_failure(envelope, None)
    assert (failure.status, failure.message) == (status, message)
