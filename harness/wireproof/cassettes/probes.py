"""Requests that test a server and not a converter."""

from wireproof.core.payload import Json
from wireproof.formats.registry import Format

_USER = {"role": "user", "content": "Name a colour."}
_CALL = {"id": "call_1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
_USE = {"type": "tool_use", "id": "toolu_1", "name": "look", "input": {}}
_TOOL = {"name": "look", "input_schema": {"type": "object"}}
_TURN = {"role": "user", "parts": [{"text": "Name a colour."}]}
_ANSWER = {"functionResponse": {"name": "look", "response": {"output": "Red"}}}

# Invalid requests: a provider that refuses one proves the rule that it is named for. Each holds the fields
# that take the place of a plain request's.
PROBES: dict[Format, dict[str, Json]] = {
    "chat": {
        "schema": {"messages": "Name a colour."},
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"temperature": 3},
        "call-unanswered": {"messages": [_USER, {"role": "assistant", "tool_calls": [_CALL]}, _USER]},
        "result-unmatched": {
            "messages": [_USER, {"role": "tool", "tool_call_id": "call_1", "content": "Red"}]
        },
        "tool-name": {"tools": [{"type": "function", "function": {"name": "look up"}}]},
        "needs-tools": {"tool_choice": "required"},
        "stream-options": {"stream_options": {"include_usage": True}},
        "json-word": {"response_format": {"type": "json_object"}},
    },
    "responses": {
        "schema": {"input": 7},
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"temperature": 3},
        "max-output-tokens-range": {"max_output_tokens": 1},
        "call-unanswered": {
            "input": [
                _USER,
                {"type": "function_call", "call_id": "call_1", "name": "look", "arguments": "{}"},
            ]
        },
        "result-unmatched": {
            "input": [_USER, {"type": "function_call_output", "call_id": "call_1", "output": "Red"}]
        },
        "tool-name": {"tools": [{"type": "function", "name": "look up", "parameters": {"type": "object"}}]},
        "json-word": {"text": {"format": {"type": "json_object"}}},
    },
    "messages": {
        "schema": {"messages": "Name a colour."},
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"temperature": 1.5},
        "no-messages": {"messages": []},
        "empty-text": {"messages": [{"role": "user", "content": [{"type": "text", "text": ""}]}]},
        "call-unanswered": {"messages": [_USER, {"role": "assistant", "content": [_USE]}, _USER]},
        "result-unmatched": {
            "messages": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1"}]}]
        },
        "tool-name": {"tools": [_TOOL | {"name": "look up"}]},
        "tool-name-repeated": {"tools": [_TOOL, _TOOL]},
        "budget-above-limit": {"thinking": {"type": "enabled", "budget_tokens": 2048}},
    },
    "gemini": {
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"generationConfig": {"temperature": 3}},
        "no-contents": {"contents": []},
        "empty-parts": {"contents": [{"role": "user", "parts": []}]},
        "result-unmatched": {"contents": [_TURN, {"role": "user", "parts": [_ANSWER]}]},
        "tool-name": {"tools": [{"functionDeclarations": [{"name": "look up"}]}]},
    },
    "interactions": {
        "schema": {"input": 7},
        "schema.unknown-field": {"colour": "red"},
        "no-input": {"input": []},
        "background-not-stored": {"background": True, "store": False},
    },
}

_STORY = "Tell a long story."
_WEATHER = "What is the weather in Oslo?"
_CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
_FUNCTIONS: list[Json] = [{"name": name, "parameters": _CITY} for name in ("get_weather", "get_time")]
_TYPED = [{"type": "function", **function} for function in _FUNCTIONS]

# Valid requests that ask for what a model would not do unasked, so that a server which ignores them shows it.
CONDUCT: dict[str, dict[Format, Json]] = {
    "cut-at-limit": {
        "chat": {"messages": [{"role": "user", "content": _STORY}], "max_completion_tokens": 16},
        "responses": {"input": _STORY, "max_output_tokens": 16},
        "messages": {"messages": [{"role": "user", "content": _STORY}], "max_tokens": 16},
        "gemini": {"contents": [{"parts": [{"text": _STORY}]}], "generationConfig": {"maxOutputTokens": 16}},
        "interactions": {"input": _STORY, "generation_config": {"max_output_tokens": 16}},
    },
    "unlikely-tool": {
        "chat": {
            "messages": [{"role": "user", "content": _WEATHER}],
            "tools": [{"type": "function", "function": function} for function in _FUNCTIONS],
            "tool_choice": {"type": "function", "function": {"name": "get_time"}},
        },
        "responses": {
            "input": _WEATHER,
            "tools": [tool | {"strict": False} for tool in _TYPED],
            "tool_choice": {"type": "function", "name": "get_time"},
        },
        "messages": {
            "max_tokens": 256,
            "messages": [{"role": "user", "content": _WEATHER}],
            "tools": [{"name": function["name"], "input_schema": _CITY} for function in _FUNCTIONS],
            "tool_choice": {"type": "tool", "name": "get_time"},
        },
        "gemini": {
            "contents": [{"parts": [{"text": _WEATHER}]}],
            "tools": [{"functionDeclarations": _FUNCTIONS}],
            "toolConfig": {"functionCallingConfig": {"mode": "ANY", "allowedFunctionNames": ["get_time"]}},
        },
        "interactions": {
            "input": _WEATHER,
            "tools": _TYPED,
            "generation_config": {"tool_choice": {"allowed_tools": {"mode": "any", "tools": ["get_time"]}}},
        },
    },
}
