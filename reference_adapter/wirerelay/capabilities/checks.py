"""What a model can be relied on to do in a format. Unlike a conversion, this gives no benefit of the doubt."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec.structs import replace

from wirerelay.adapt.schema_walk import resolve, subschemas
from wirerelay.canonical.names import EFFORTS, Format, Json
from wirerelay.canonical.paths import Path
from wirerelay.capabilities.catalogue import find_model
from wirerelay.capabilities.model import CAPABILITIES, Model

# What the API offers, whichever of the provider's models is behind it.
_SERVICES = frozenset({"streaming", "stateful_continuation", "caching", "latency_tier"})
NAMES: frozenset[str] = CAPABILITIES | _SERVICES
# A profile that lists its capabilities need not list these.
_BASIC = frozenset({"instructions", "streaming"})
_FORMAT_LACKS: dict[Format, set[str]] = {
    "chat": {"stateful_continuation", "caching", "video_input"},
    "responses": {"caching", "audio_input", "video_input"},
    "messages": {"stateful_continuation", "json_mode", "audio_input", "video_input", "image_output"},
    "gemini": {"stateful_continuation", "caching", "mid_conversation_system"},
    "interactions": {"caching", "mid_conversation_system"},
}

_ANNOTATIONS = frozenset({"$schema", "$comment", "title", "description", "default", "examples"})
_GEMINI_ENFORCES = _ANNOTATIONS | {
    *("$id", "$defs", "$ref", "$anchor", "type", "format", "enum", "items", "prefixItems", "minItems"),
    *("maxItems", "minimum", "maximum", "anyOf", "properties", "additionalProperties", "required"),
    "propertyOrdering",
}
_INTERACTIONS_IGNORES = frozenset(
    (
        *("minLength", "maxLength", "minProperties", "maxProperties"),
        *("uniqueItems", "contains", "minContains", "maxContains"),
    )
)


class Support:
    """`declared` is the deployment's list. It narrows what the catalogue knows, and stands for what it does not."""

    def __init__(self, format: Format, model: str, declared: Collection[str] | None) -> None:
        self._format, self._model, self._declared = format, model, declared
        self._known = find_model(model, format=format)

    def why_not(self, capability: str) -> str | None:
        """None if the capability is there."""
        known, declared = self._known, self._declared
        if capability not in NAMES:
            return f"there is no such capability; there are {', '.join(sorted(NAMES))}"
        if capability in _FORMAT_LACKS[self._format]:
            return f"the {self._format} format cannot ask for it"
        if known is None and declared is None:
            return f"{self._model} is not in the catalogue, and the profile declares no `capabilities`"
        if known and capability not in known.capabilities | _SERVICES:
            return f"{self._model} does not have it"
        is_chat_search = (self._format, capability) == ("chat", "web_search")
        if known and is_chat_search and "chat_web_search" not in known.quirks:
            return f"{self._model} does not search in the chat format"
        if declared is not None and capability not in {*declared, *_BASIC}:
            return "it is not among the profile's `capabilities`"
        return None

    def facts(self) -> Model:
        """The model as the encoders are to see it."""
        capabilities = frozenset(name for name in CAPABILITIES if self.why_not(name) is None)
        model = self._known or Model(efforts=EFFORTS if "reasoning" in capabilities else ())
        return replace(model, capabilities=capabilities)


def unenforced(schema: Json, format: Format) -> Iterator[tuple[Path, str]]:
    """What Google accepts in a schema and does not enforce. The other formats' encoders report their own."""
    if format not in ("gemini", "interactions"):
        return
    for at, part in subschemas(schema):
        for keyword in part:
            if keyword not in _GEMINI_ENFORCES if format == "gemini" else keyword in _INTERACTIONS_IGNORES:
                yield (*at, keyword), f"{format} does not enforce `{keyword}`"
    if format == "gemini" and _must_recur(schema, schema, (), set()):
        yield (), "gemini takes a cycle only through properties that are not required"


def _must_recur(schema: Any, root: Json, entered: tuple[int, ...], cleared: set[int]) -> bool:
    if not isinstance(schema, dict) or id(schema) in cleared:
        return False
    if id(schema) in entered:
        return True
    properties = schema.get("properties", {})
    inner = [properties.get(name) for name in schema.get("required", ())]
    inner += [resolve(root, schema.get("$ref")), schema.get("items"), *schema.get("anyOf", ())]
    recurs = any(_must_recur(part, root, (*entered, id(schema)), cleared) for part in inner)
    cleared.add(id(schema))
    return recurs
