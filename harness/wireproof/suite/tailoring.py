"""Makes a case's reply the one that a provider would give to the request that the adapter sent."""

import json
import re
from collections.abc import Mapping
from typing import Any

from wireproof.core.facts import Call, Offered, Tool, ToolName
from wireproof.core.payload import Json, json_or_text
from wireproof.formats.base.folding import as_object

_CUSTOM_INPUT = "input"  # how cases spell the one argument of a custom tool that is a function
_ARGUMENT_FIELDS = ("input", "args", "arguments")
_KEY = re.compile(r'"([^"\\]*)"(?=\s*:)')  # in a fragment of JSON


def tailor(reply: Any, calls: list[Call], offered: Mapping[ToolName, Offered], id_suffix: str) -> Any:
    """`reply` is a body or a list of events, `calls` are the calls in it, and it is left as it is."""
    by_spelling = {str(name): tool for name, tool in offered.items()}
    tools = {call.name: by_spelling[str(call.name)] for call in calls if str(call.name) in by_spelling}
    changed = {name: new for name, new in tools.items() if new != Offered(Tool(name, new.tool.custom))}
    ids = {call.id: call.id + id_suffix for call in calls if call.id and id_suffix}
    return _Tailor(calls, changed, ids).walk(reply) if changed or ids else reply


class _Tailor:
    def __init__(self, calls: list[Call], tools: Mapping[ToolName, Offered], ids: Mapping[str, str]) -> None:
        self._tools, self._ids = tools, ids
        self._custom = [call for call in calls if call.custom]
        # The custom call that is being streamed as a function's, and whether its arguments have gone out.
        self._arguments: str | None = None
        self._is_sent = False
        self._has_text_argument = any(tool.text_argument for tool in tools.values())
        self._names = {call.name.name for call in calls}
        # Of the call that began last: its arguments' aliases, and its fragments so far.
        self._aliases: Mapping[str, str] = {}
        self._fragments = ""

    def walk(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._ids.get(value, value)
        if isinstance(value, list):
            return [self.walk(item) for item in value]
        if not isinstance(value, dict):
            return value
        if self._has_text_argument and self._custom:
            value = self._as_function(value)
        if isinstance(value.get("name"), str) and value["name"] in self._names:
            self._aliases, self._fragments = self._aliases_of(self._offered(value)), ""
        if self._aliases:
            value = {key: self._with_aliases(key, item) for key, item in value.items()}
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

    def _aliases_of(self, offered: Offered | None) -> Mapping[str, str]:
        if offered and offered.text_argument and not self._custom:
            return {_CUSTOM_INPUT: offered.text_argument}
        return offered.arguments if offered else {}

    def _with_aliases(self, field: str, given: Any) -> Any:
        """A case keeps each name that may get an alias within one fragment, with its colon."""
        if field in _ARGUMENT_FIELDS and isinstance(given, dict):
            return {self._aliases.get(name, name): value for name, value in given.items()}
        if field not in (*_ARGUMENT_FIELDS, "partial_json") or not isinstance(given, str):
            return given
        aliased = _KEY.sub(self._key, given)
        self._fragments += given
        return aliased

    def _key(self, key: re.Match[str]) -> str:
        is_at_root = isinstance(json_or_text(self._fragments + key.string[: key.start()] + '"":0}'), dict)
        return json.dumps(self._aliases[key[1]]) if is_at_root and key[1] in self._aliases else key[0]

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
        if offered and offered.text_argument and call:
            self._arguments = json.dumps({offered.text_argument: call.arguments})

    def _fragment(self, text: object) -> str:
        """All of the arguments go out with the first fragment."""
        if self._is_sent or not text:
            return ""
        self._is_sent = True
        return self._arguments or ""
