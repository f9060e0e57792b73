"""A custom tool takes free text. Other formats know it as a function with one string argument."""

import re

from msgspec import Raw

from wirerelay.errors import PayloadError
from wirerelay.model.request import Tool
from wirerelay.wire import jsontext

_OPENING = re.compile(r'\s*\{\s*"input"\s*:\s*"')
_LONGEST_OPENING = 64
# Characters and whole escapes. The two halves of a surrogate pair are one escape.
_COMPLETE = re.compile(
    r'(?:[^"\\]+|\\[^u]|\\u(?![dD][89abAB])[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}(?:\\u[0-9a-fA-F]{4}|(?=[^\\]|\\[^u])))*+'
)


def as_function(tool: Tool) -> None:
    description = "The tool's whole input, as free text."
    if tool.grammar:
        description += f" It must match this {tool.grammar.syntax} grammar:\n{tool.grammar.definition}"
    schema = {
        "type": "object",
        "properties": {"input": {"type": "string", "description": description}},
        "required": ["input"],
        "additionalProperties": False,
    }
    tool.schema, tool.schema_at = Raw(jsontext.encode(schema)), tool.at
    tool.custom, tool.grammar, tool.strict = False, None, False


def wrap_input(text: str) -> str:
    return jsontext.encode({"input": text}).decode()


def unwrap_input(arguments: str) -> str:
    """Arguments that hold no such string are the input as they stand."""
    if jsontext.object_in(arguments) is None:
        return arguments
    fields = jsontext.load(arguments)
    text = fields.get("input", next(iter(fields.values()), "") if len(fields) <= 1 else None)
    return text if isinstance(text, str) else arguments


class Wrapper:
    def __init__(self) -> None:
        self._opening = '{"input":"'

    def feed(self, text: str) -> str:
        opening, self._opening = self._opening, ""
        return opening + jsontext.encode(text).decode()[1:-1]

    def flush(self) -> str:
        return self._opening + '"}'


class Unwrapper:
    def __init__(self) -> None:
        self._held = ""
        self._inside = False

    def feed(self, text: str) -> str:
        self._held += text
        if not self._inside:
            if not (opening := _OPENING.match(self._held, 0, _LONGEST_OPENING)):
                return ""
            self._inside, self._held = True, self._held[opening.end() :]
        complete = _COMPLETE.match(self._held)
        assert complete is not None
        self._held = self._held[complete.end() :]
        try:
            return str(jsontext.load(f'"{complete[0]}"'))
        except PayloadError:
            return complete[0]

    def flush(self) -> str:
        """Arguments of another layout can be read only when they are whole."""
        return "" if self._inside else unwrap_input(self._held)
