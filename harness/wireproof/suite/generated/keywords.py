"""JSON Schema's keywords and their common combinations, by family."""

from typing import Any

from wireproof.core.payload import Json

STRING: Json = {"type": "string"}
INTEGER: Json = {"type": "integer"}
NUMBER: Json = {"type": "number"}
NULL: Json = {"type": "null"}


def record(**properties: Any) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def array(items: Any, **more: Any) -> Json:
    return {"type": "array", "items": items, **more}


def ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


_POINT = record(x=NUMBER, y=NUMBER)
_CAT, _DOG = (record(kind=STRING | {"const": kind}, name=STRING) for kind in ("cat", "dog"))
_NOTES: Json = {"title": "Value", "examples": ["a"], "$comment": "Internal."}
_FORMATS = "date-time date time duration email hostname ipv4 ipv6 uuid uri byte"
_KEYWORD_NAMES = """
    type properties required items enum const default title description format pattern additionalProperties
    anyOf definitions nullable examples strict minimum minItems $id $ref $schema
"""

# A schema gets those that it refers to.
DEFINITIONS: dict[str, Json] = {
    "Point": _POINT,
    "Unit": STRING | {"enum": ["C", "F"]},
    "Line": record(start=ref("Point"), end=ref("Point")),
    "Code": STRING | {"maxLength": 3},
    "Measure": record(amount=NUMBER),
    "Alias": ref("Unit"),
    "Tree": record(label=STRING, children=array(ref("Tree"))),
    "Folder": record(files=array(ref("File"))),
    "File": record(parent={"anyOf": [ref("Folder"), NULL]}),
}

# The schemas of a property.
FAMILIES: dict[str, dict[str, Any]] = {
    "types": {
        "boolean": {"type": "boolean"},
        "null": NULL,
        "nullable_string": {"type": ["string", "null"]},
        "null_first": {"type": ["null", "integer"], "minimum": 1},
        "nullable_array": array(STRING) | {"type": ["array", "null"]},
        "nullable_object": _POINT | {"type": ["object", "null"]},
        "one_type_listed": {"type": ["string"]},
        "two_types": {"type": ["string", "number"]},
        "three_types": {"type": ["string", "boolean", "null"]},
        "nullable_flag": STRING | {"nullable": True},
    },
    "untyped": {
        "empty": {},
        "true": True,
        "false": False,
        "only_described": {"description": "Any value."},
        "only_properties": {"properties": {"x": NUMBER}},
        "only_items": {"items": STRING},
        "any_items": array({}),
        "true_items": array(True),
        "no_items": {"type": "array"},
    },
    "enums": {
        "strings": STRING | {"enum": ["low", "High", "very high"]},
        "empty_string": STRING | {"enum": ["", "a"]},
        "only_empty_string": STRING | {"enum": [""]},
        "nullable_flag": STRING | {"enum": ["a", "b"], "nullable": True},
        "of_items": array(INTEGER | {"enum": [60, 1440]}),
        "digits": STRING | {"enum": ["1", "2"]},
        "integers": INTEGER | {"enum": [0, 1, -1]},
        "numbers": NUMBER | {"enum": [0.5, 1.5]},
        "booleans": {"type": "boolean", "enum": [False]},
        "with_null": {"type": ["string", "null"], "enum": ["a", None]},
        "mixed": {"enum": ["a", 1, True, None]},
        "without_type": {"enum": ["a", "b"]},
        "const_string": STRING | {"const": "fixed"},
        "const_zero": INTEGER | {"const": 0},
        "const_false": {"const": False},
        "const_null": {"const": None},
        "const_object": {"const": {"type": "string", "title": "data"}},
    },
    "scalars": {
        "range": INTEGER | {"minimum": 0, "maximum": 100},
        "fractions": NUMBER | {"minimum": -0.5, "maximum": 0},
        "safe_integers": INTEGER | {"minimum": -9007199254740991, "maximum": 9007199254740991},
        "exclusive": NUMBER | {"exclusiveMinimum": 0, "exclusiveMaximum": 1},
        "multiple": NUMBER | {"multipleOf": 0.25},
        "int64": INTEGER | {"format": "int64"},
        "double": NUMBER | {"format": "double"},
        "length": STRING | {"minLength": 0, "maxLength": 8},
        "pattern": STRING | {"pattern": "^[a-z]+\\d{2}$"},
        "bounded_word": STRING | {"pattern": "^\\bid[\\b(?=]\\\\1$"},
        "unicode_property": STRING | {"pattern": "^[^\\p{Cc}\\p{Cf}/]{1,200}$"},
        "not_unicode_property": STRING | {"pattern": "^\\P{Cc}+$"},
        "embedded": STRING | {"contentMediaType": "application/json", "contentSchema": {"type": "array"}},
        "encoded": STRING | {"contentEncoding": "base64", "contentMediaType": "image/png"},
    },
    "formats": {name.replace("-", "_"): STRING | {"format": name} for name in _FORMATS.split()},
    "arrays": {
        "of_objects": array(_POINT),
        "of_arrays": array(array(INTEGER)),
        "not_empty": array(STRING, minItems=1),
        "sized": array(STRING, minItems=2, maxItems=5),
        "unique": array(STRING, uniqueItems=True),
        "tuple": {"type": "array", "prefixItems": [STRING, INTEGER], "minItems": 2, "maxItems": 2},
        "closed_tuple": array(False, prefixItems=[STRING, _POINT]),
        "draft_7_tuple": array([STRING, INTEGER], additionalItems=False),
        "contains": array(INTEGER, contains={"const": 1}, minContains=1, maxContains=2),
        "contains_one": array(INTEGER, contains={"const": 1}),
        "unevaluated": array(STRING, prefixItems=[STRING], unevaluatedItems=False),
    },
    "objects": {
        "optional": {"type": "object", "properties": {"b": STRING, "a": INTEGER}, "required": ["a"]},
        "none_required": _POINT | {"required": []},
        "no_properties": {"type": "object", "properties": {}},
        "free": {"type": "object"},
        "closed": _POINT | {"additionalProperties": False},
        "open": _POINT | {"additionalProperties": True},
        "map": {"type": "object", "additionalProperties": INTEGER},
        "map_of_anything": {"type": "object", "additionalProperties": {}},
        "patterned": {"type": "object", "patternProperties": {"^x-": STRING}},
        "named": {"type": "object", "propertyNames": {"pattern": "^[a-z]+$"}},
        "also_patterned": _POINT | {"patternProperties": {"^x-": STRING}},
        "also_named": _POINT | {"propertyNames": {"maxLength": 9}},
        "at_least": _POINT | {"minProperties": 1},
        "at_most": _POINT | {"maxProperties": 3},
        "unevaluated": _POINT | {"unevaluatedProperties": False},
    },
    "unions": {
        "any_of": {"anyOf": [STRING, INTEGER]},
        "optional": {"anyOf": [STRING | {"maxLength": 9}, NULL], "default": None, "description": "If any."},
        "optional_array": {"anyOf": [array(_POINT), NULL]},
        "three_with_null": {"anyOf": [STRING, array(STRING), NULL]},
        "one_branch": {"anyOf": [STRING], "description": "A name."},
        "of_constants": {"anyOf": [STRING | {"const": "a"}, STRING | {"const": "b"}]},
        "of_objects": {"anyOf": [_CAT, _DOG]},
        "of_unions": {"anyOf": [{"anyOf": [STRING, INTEGER]}, {"type": "boolean"}]},
        "one_of": {"oneOf": [STRING, INTEGER]},
        "typed_one_of": STRING | {"oneOf": [STRING | {"const": "a"}, STRING | {"const": "b"}]},
        "typed_all_of": STRING | {"allOf": [STRING | {"pattern": "^a"}]},
        "discriminated": {"oneOf": [_CAT, _DOG], "discriminator": {"propertyName": "kind"}},
        "all_of": {"allOf": [record(a=STRING), record(b=INTEGER)]},
    },
    "conditions": {
        "not": STRING | {"not": {"const": "root"}},
        "if": _POINT | {"if": record(x={"const": 0}), "then": {"required": ["y"]}, "else": {"required": []}},
        "either_required": _POINT | {"required": [], "anyOf": [{"required": ["x"]}, {"required": ["y"]}]},
        "dependent_required": _POINT | {"dependentRequired": {"x": ["y"]}},
        "dependent_schemas": _POINT | {"dependentSchemas": {"x": {"required": ["y"]}}},
        "dependencies": _POINT | {"dependencies": {"x": ["y"]}},
    },
    "references": {
        "object": ref("Point"),
        "enum": ref("Unit"),
        "described": ref("Point") | {"description": "Where it starts."},
        "wrapped": {"allOf": [ref("Unit")], "description": "The unit."},
        "optional": {"anyOf": [ref("Point"), NULL]},
        "twice": ref("Line"),
        "chained": ref("Alias"),
        "extended": ref("Point") | {"properties": {"z": NUMBER}},
    },
    "inheritance": {
        "extended": {"allOf": [ref("Point"), record(x=NUMBER | {"description": "East."}, z=NUMBER)]},
        "narrowed": {"allOf": [{"type": ["string", "null"]}, STRING]},
        "stacked": {"allOf": [{"allOf": [record(a=STRING)]}, {"allOf": [record(b=INTEGER)]}]},
        "shared": record(age=INTEGER) | {"anyOf": [_CAT, _DOG]},
        "lookahead": STRING | {"pattern": "^(?!-)[a-z-]+$"},
        "redescribed": {
            "allOf": [ref("Point"), record(x=NUMBER), _NOTES, _NOTES | {"title": "Start", "examples": []}]
        },
        "still_nullable": {"allOf": [{"type": ["string", "integer", "null"]}, {"type": ["string", "null"]}]},
        "widened": {"allOf": [INTEGER, {"type": ["integer", "null"]}]},
        "restated": {"allOf": [record(unit=ref("Unit")), ref("Measure"), record(unit=STRING)]},
        "bounded": {"allOf": [ref("Point"), record(z=NUMBER | {"minimum": 0}) | {"minProperties": 3}]},
        "bounded_reference": {"allOf": [ref("Code"), {"description": "Of the airport."}]},
        "noted_union": _NOTES | {"anyOf": [STRING, INTEGER]},
    },
    "values": {
        "listed_objects": {"type": "object", "enum": [{"x": 1}]} | record(x=NUMBER),
        "listed_arrays": array(INTEGER, enum=[[1, 2], [3]]),
        "const_array": array(INTEGER, const=[1, 2]),
        "closed_and_empty": {"type": "object", "additionalProperties": False},
        "left_open": _POINT | {"additionalProperties": STRING},
    },
    "recursion": {"direct": ref("Tree"), "mutual": ref("Folder")},
    "annotations": {
        "described": STRING | {"title": "City", "description": 'A "name",\nsuch as Köln.'},
        "default_zero": INTEGER | {"default": 0},
        "default_false": {"type": "boolean", "default": False},
        "default_empty": STRING | {"default": ""},
        "default_object": {"type": "object", "default": {"type": "a", "$ref": "b", "title": "c"}},
        "examples": STRING | {"examples": ["Oslo"]},
        "flags": STRING | {"deprecated": True, "readOnly": False, "writeOnly": True},
        "comment": STRING | {"$comment": "Internal.", "x-order": 1},
        "of_editors": STRING
        | {"enum": ["a"], "enumTitles": ["A"], "markdownDescription": "*A*", "prefill": "a"},
    },
    "names": {
        "keywords": record(**dict.fromkeys(_KEYWORD_NAMES.split(), STRING)),
        "keyword_objects": record(
            properties=record(type=STRING), items=array(STRING), required=array(STRING)
        ),
        "casing": record(snake_case=STRING, camelCase=STRING, any_of=STRING, max_items=INTEGER),
        "of_every_object": record(**dict.fromkeys(("constructor", "toString", "self"), STRING)),
        "punctuated": record(**dict.fromkeys(("a.b", "-i", "filter[id]", "größe", "two words"), STRING)),
    },
}

# Whole schemas, for what differs at the root.
ROOTS: dict[str, Json] = {
    "empty": {},
    "free": {"type": "object"},
    "no-properties": record(),
    "untyped": {"properties": {"x": NUMBER}},
    "annotated": _POINT
    | {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": "https://example.com/point",
        "title": "Point",
        "description": "A place.",
    },
    "map": {"type": "object", "additionalProperties": STRING},
    "reference": {"type": "object"} | ref("Point"),
    "self-reference": record(children=array({"$ref": "#"})),
    "pointer": record(start=_POINT, end={"$ref": "#/properties/start"}),
    "dangling": record(place={"$ref": "#/components/schemas/Place"}),
    "bare-reference": ref("Point"),
    "definitions": record(at={"$ref": "#/definitions/Place"}) | {"definitions": {"Place": _POINT}},
    "any-of": {"type": "object", "anyOf": [_CAT, _DOG]},
    "one-of": {"type": "object", "oneOf": [_CAT, _DOG]},
    "all-of": {"type": "object", "allOf": [record(a=STRING), record(b=INTEGER)]},
    "array": array(_POINT),
    "enum": DEFINITIONS["Unit"],
}
# Further roots, for tools alone: each would cost an output schema a request of its own.
TOOL_ROOTS: dict[str, Json] = {
    "dialect-alone": {"$schema": "https://json-schema.org/draft/2020-12/schema"},
    "required-alone": {"type": "object", "required": ["path"]},
    "items-beside-union": record(value=array(STRING) | {"anyOf": [{"minItems": 1}, {"maxItems": 0}]}),
    "list-or-string": record(value=array(STRING) | {"type": ["array", "string"]}),
    "pointer-into-list": record(a={"anyOf": [_POINT, NULL]}, b={"$ref": "#/properties/a/anyOf/0"}),
    "nested-definitions": ref("Outer") | {"$defs": {"Outer": _POINT | {"$defs": {"Spare": STRING}}}},
    "true-branch": {"type": "object", "anyOf": [_CAT, True]},
    "long-names": record(**dict.fromkeys((f"shipping_address_line_number_{n}" for n in range(3)), STRING)),
    "longest-names": record(**{"n" * 64: STRING, "n" * 65: STRING}),
    "open-and-empty": record() | {"additionalProperties": STRING},
    "keyword-names": FAMILIES["names"]["keyword_objects"],
    "any-of-references": {"type": "object", "anyOf": [ref("Point"), ref("Line")]},
    "escaped-pointer": record(at={"$ref": "#/definitions/a~1b~0c%20d"})
    | {"definitions": {"a/b~c d": _POINT}},
    "remote-reference": record(place={"$ref": "https://example.com/place.json"}),
    "one-type-listed": _POINT | {"type": ["object"]},
    "empty-name": record(**{"": STRING, "name": STRING}),
    "overlapping-all-of": record(id=STRING)
    | {"allOf": [_POINT, record(x={"minimum": 0}), {"title": "Part"}]},
    "either-required": _POINT | {"required": [], "oneOf": [{"required": ["x"]}, {"required": ["y"]}]},
    "optional-branches": {"type": "object", "anyOf": [_CAT | {"required": []}, _POINT | {"required": []}]},
    "negated": _POINT | {"not": record(x={"const": 0})},
    "listed": _POINT | {"enum": [{"x": 0, "y": 0}]},
    "constant": _POINT | {"const": {"x": 0, "y": 0}},
    **{
        f"looks-{name}": record(value=STRING | {"pattern": f"^[a-z]+(?{mark}x)[a-z]*$"})
        for name, mark in {"ahead": "=", "behind": "<=", "not-behind": "<!"}.items()
    },
    "typed-negation": record(value=STRING | {"not": STRING | {"enum": ["root"]}}),
    "optional-one-of": record(value={"anyOf": [{"oneOf": [_CAT, _DOG]}, NULL]}),
    "two-enums": record(value={"allOf": [ref("Unit"), STRING | {"enum": ["C", "K"]}]}),
    "true-beside-union": record(value=STRING | {"anyOf": [True, {"format": "uuid"}]}),
}
