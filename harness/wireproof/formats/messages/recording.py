"""How a Messages server is called, and probed."""

from wireproof.formats.base.recording import CITY, FUNCTIONS, QUESTION, STORY, USER, WEATHER, Api

_USE = {"type": "tool_use", "id": "toolu_1", "name": "look", "input": {}}
_TOOL = {"name": "look", "input_schema": {"type": "object"}}

API = Api(
    provider="anthropic",
    endpoint="/v1/messages",
    beta_header="anthropic-beta",
    limit_path=("max_tokens",),
    chosen_fields=frozenset({"stop_sequence", "stop_details", "citations", "server_tool_use", "container"}),
    invalid={
        "schema": {"messages": QUESTION},
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"temperature": 1.5},
        "no-messages": {"messages": []},
        "empty-text": {"messages": [{"role": "user", "content": [{"type": "text", "text": ""}]}]},
        "call-unanswered": {"messages": [USER, {"role": "assistant", "content": [_USE]}, USER]},
        "result-unmatched": {
            "messages": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1"}]}]
        },
        "tool-name": {"tools": [_TOOL | {"name": "look up"}]},
        "tool-name-repeated": {"tools": [_TOOL, _TOOL]},
        "budget-above-limit": {"thinking": {"type": "enabled", "budget_tokens": 2048}},
    },
    conduct={
        "cut-at-limit": {"messages": [{"role": "user", "content": STORY}], "max_tokens": 16},
        "unlikely-tool": {
            "max_tokens": 256,
            "messages": [{"role": "user", "content": WEATHER}],
            "tools": [{"name": function["name"], "input_schema": CITY} for function in FUNCTIONS],
            "tool_choice": {"type": "tool", "name": "get_time"},
        },
    },
)
