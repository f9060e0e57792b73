"""A format's derived schema with its overlay applied, built on first use."""

import json
from functools import cache, cached_property
from importlib import resources
from typing import Any

import jsonschema_rs

from wireproof import formats
from wireproof.formats.base.overlay import Schema
from wireproof.formats.registry import FORMATS, check_format


class Shapes:
    """The schemas of one side of a format: its request, or its replies."""

    def __init__(self, format: str, *, is_request: bool) -> None:
        overlay = FORMATS[check_format(format)].overlay
        document = derived(format)
        self.is_request = is_request
        self.protobuf = overlay.protobuf
        self.null_is_absent = overlay.null_is_absent or not is_request
        self.places: dict[str, Schema] = document["$defs"] | document["phases"]
        # Targets that name nothing, as after the SDK renames a type. A test keeps this empty.
        self.stale = [
            target
            for correction in (overlay.request if is_request else overlay.reply)
            for target in correction.targets
            if not correction.apply(self.places, target)
        ]
        self._validators: dict[str, jsonschema_rs.Validator] = {}

    def resolve(self, schema: Schema) -> Schema:
        return self.places[schema["$ref"].removeprefix("#/$defs/")] if "$ref" in schema else schema

    def is_flawless(self, phase: str, data: object) -> bool:
        """The quick test. What fails it may still be valid: the walk decides."""
        if phase not in self._validators:
            schema = {"$ref": f"#/$defs/{phase}", "$defs": self._closed_places}
            self._validators[phase] = jsonschema_rs.Draft202012Validator(schema, retriever=_no_retrieval)
        try:
            return self._validators[phase].is_valid(data)
        except ValueError:  # a lone surrogate, or a value that is not JSON
            return False

    @cached_property
    def _closed_places(self) -> dict[str, Schema]:
        return {name: _closed(schema) for name, schema in self.places.items()}


@cache
def shapes(format: str, *, is_request: bool) -> Shapes:
    return Shapes(format, is_request=is_request)


def derived(format: str) -> Any:
    return json.loads((resources.files(formats) / format / "schema.json").read_bytes())


def _closed(schema: Schema) -> Schema:
    """The same schema, refusing unknown fields."""
    closed = dict(schema)
    if "anyOf" in schema:
        closed["anyOf"] = [_closed(branch) for branch in schema["anyOf"]]
    for keyword in ("items", "additionalProperties"):
        if keyword in schema:
            closed[keyword] = _closed(schema[keyword])
    if "properties" in schema:
        closed["properties"] = {name: _closed(field) for name, field in schema["properties"].items()}
        closed["additionalProperties"] = False
    return closed


def _no_retrieval(uri: str) -> Schema:
    raise LookupError(f"a schema may refer only to itself, not to {uri}")
