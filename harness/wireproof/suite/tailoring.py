"""Makes a case's reply the one that a provider would give to the request that the adapter sent."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from wireproof.core.facts import Call, Tool, ToolName
from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object

_CUSTOM_INPUT = "input"  # how cases spell the one argument of a custom tool that is a function
_ARGUMENT_FIELDS = ("input", "args", "arguments")


@dataclass(frozen=True)
class Offered:
    """One of the client's tools, as the provider was told of it."""

    tool: Tool
    argument: str | None = None  # the one argument of a custom tool that became a function


def tailor(reply: Any, calls: list[Call], offered: Mapping[ToolName, Offered], id_suffix: str) -> Any:
    """`reply` is a body or a list of events, `calls` are the calls in it, and it is left as it is."""
    by_spelling = {str(name): tool for name, tool in offered.items()}
    tools = {call.name: by_spelling[str(call.name)] for call in calls if str(call.name) in by_spelling}
    changed = {name: new for name, new in tools.items() if new.tool.name != name or new.argument}
    ids = {call.id: call.id + id_suffix for call in calls if call.id and id_suffix}
    return _Tailor(calls, changed, ids).walk(reply) if changed or ids else reply


class _Tailor:
    def __init__(self, calls: list[Call], tools: Mapping[ToolName, Offered], ids: Mapping[str, str]) -> None:
        self._tools, self._ids = tools, ids
        self._custom = [call for call in calls if call.custom]
        # The custom call that is being streamed as a function's, and whether its arguments have gone out.
        self._arguments: str | None = None
        self._is_sent = False
        self._argument = next((tool.argument for tool in tools.values() if tool.argument), None)

    def walk(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._ids.get(value, value)
        if isinstance(value, list):
            return [self.walk(item) for item in value]
        if not isinstance(value, dict):
            return value
        if self._argument:
            value = self._as_function(value) if self._custom else self._rename_argument(value)
        fields = {key: item if key in _ARGUMENT_FIELDS else self.walk(item) for key, item in value.items()}
        if offered := self._offered(value):
            fields.pop("namespace", None)
            fields["name"] = offered.tool.name.name
            if offered.tool.name.namespace and "call_id" in fields:
                fields["namespace"] = offered.tool.name.namespace
        return fields

    def _offered(self, node: Json) -> Offered | None:
        name = node.get("name")
        if not isinstance(name, str):
            return None
        exact = self._tools.get(ToolName(name, node.get("namespace")))
        if exact or "item_id" not in node:
            return exact
        return next((tool for own, tool in self._tools.items() if own.name == name), None)

    def _rename_argument(self, node: Json) -> Json:
        renamed = dict(node)
        for key, value in node.items():
            if key in _ARGUMENT_FIELDS and isinstance(value, dict) and list(value) == [_CUSTOM_INPUT]:
                renamed[key] = {self._argument: value[_CUSTOM_INPUT]}
            elif key in ("partial_json", "arguments") and isinstance(value, str):
                renamed[key] = value.replace(f'{{"{_CUSTOM_INPUT}"', "{" + json.dumps(self._argument))
        return renamed

    def _as_function(self, node: Json) -> Json:
        """Respells one node of a custom call, in Chat or Responses, as that of a function call."""
        kind, inner = str(node.get("type")), as_object(node.get("custom"))
        if kind == "custom_tool_call" or "name" in inner:
            self._begin(inner or node, node.get("call_id") or node.get("id"))
        if self._arguments is None:
            return node
        rest = {key: value for key, value in node.items() if key not in ("custom", "input")}
        if inner:
            function = {key: value for key, value in inner.items() if key != "input"}
            function["arguments"] = self._fragment(inner.get("input"))
            return rest | {"function": function} | ({"type": "function"} if "type" in node else {})
        if kind == "custom_tool_call":
            return rest | {"type": "function_call", "arguments": self._arguments if node.get("input") else ""}
        if kind == "response.custom_tool_call_input.delta":
            return rest | {
                "type": "response.function_call_arguments.delta",
                "delta": self._fragment(node["delta"]),
            }
        if kind == "response.custom_tool_call_input.done":
            return rest | {"type": "response.function_call_arguments.done", "arguments": self._arguments}
        return node

    def _begin(self, named: Json, call_id: object) -> None:
        offered = self._offered(named)
        call = next((call for call in self._custom if call.id == call_id), None)
        self._is_sent, self._arguments = False, None
        if offered and offered.argument and call:
            self._arguments = json.dumps({offered.argument: call.arguments})

    def _fragment(self, text: object) -> str:
        """All of the arguments go out with the first fragment."""
        if self._is_sent or not text:
            return ""
        self._is_sent = True
        return self._arguments or ""
