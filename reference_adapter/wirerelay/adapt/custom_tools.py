"""A custom tool takes free text. Other formats know it as a function with one string argument."""

from msgspec import Raw

from wirerelay.canonical.request import Tool
from wirerelay.wire import jsontext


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
