"""The tools, arguments and files that generated cases are made of."""

from itertools import count

from wireproof.core.payload import Json
from wireproof.formats.base.composing import Attachment, Function, encoded
from wireproof.formats.base.writing import Generation, ToolCall, Usage
from wireproof.formats.registry import FORMATS, Format

PNG = Attachment(
    "image/png",
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
)
JPEG = Attachment(
    "image/jpeg", encoded(b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\xff\xd9")
)
WEBP = Attachment("image/webp", "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
PDF = Attachment("application/pdf", encoded(b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\n%%EOF\n"))
WAV = Attachment("audio/wav", "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=")
LINKED = Attachment("image/png", url="https://example.com/chart.png")


def closed(properties: Json) -> Json:
    """An object as strict mode wants it."""
    fields = {"properties": properties, "required": list(properties), "additionalProperties": False}
    return {"type": "object"} | fields


ANSWER = closed({"summary": {"type": "string"}, "degrees": {"type": "number"}})
TOOLS = (
    Function("get_time", closed({}), "Tells the time."),
    Function("save_note", {"type": "object", "properties": {"text": {"type": "string"}}}),
    Function("get_weather", closed({"city": {"type": "string"}}), "Tells a city's weather."),
)
# What code that tests for truth, rounds numbers or escapes twice gets wrong.
_AWKWARD: Json = {
    "text": 'Line "one"\n\tC:\\new é 🙂',
    "empty": "",
    "zero": 0,
    "off": False,
    "nothing": None,
    "id": 9007199254740993,
    "ratio": -0.5,
    "json": '{"a": 1}',
    "nested": {"list": [], "object": {}, "type": "object", "snake_key": [1, None, {"camelKey": "007"}]},
}
CALLS: dict[str, list[tuple[str, Json]]] = {
    "call": [("get_weather", {"city": "Oslo"})],
    "bare-call": [("get_time", {})],
    "twin-calls": [("get_weather", {"city": "Oslo"}), ("get_weather", {"city": "Lima"})],
    "three-calls": [("save_note", _AWKWARD), ("get_time", {}), ("get_weather", {"city": "Köln"})],
}


def calls(trait: str, turn: int = 0) -> list[ToolCall]:
    """Their ids sort against their order."""
    return [ToolCall(f"call_{turn}{'zma'[n]}", *call) for n, call in enumerate(CALLS.get(trait, ()))]


def signature(number: int) -> str:
    return encoded(b"\x12\x44\x0a\x00\xfb\xff\xfe signed by the model, %d" % number)


def generation(
    format: Format, *, usage: Usage, thoughts: list[str], texts: list[str], calls: list[ToolCall]
) -> Generation:
    """A signed reply of the format's default model."""
    numbers = count(1)
    return Generation(
        model=FORMATS[format].default_model,
        created=1790000000,
        new_id=lambda prefix: f"{prefix}{next(numbers):08}",
        usage=usage,
        thoughts=thoughts,
        signature=signature(0),
        texts=texts,
        calls=calls,
    )
