"""How a Chat server is called, and probed."""

from wireproof.formats.base.recording import FUNCTIONS, QUESTION, STORY, USER, WEATHER, Api

_CALL = {"id": "call_1", "type": "function", "function": {"name": "look", "arguments": "{}"}}

API = Api(
    provider="openai",
    is_common=True,
    endpoint="/v1/chat/completions",
    stream_fields={"stream_options": {"include_usage": True}},
    limit_path=("max_completion_tokens",),
    chosen_fields=frozenset(
        {
            "content",
            "tool_calls",
            "function_call",
            "refusal",
            "annotations",
            "reasoning",
            "reasoning_content",
            "reasoning_details",
            "extra_content",
            "stop_reason",
            "matched_stop",
        }
    ),
    invalid={
        "schema": {"messages": QUESTION},
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"temperature": 3},
        "call-unanswered": {"messages": [USER, {"role": "assistant", "tool_calls": [_CALL]}, USER]},
        "result-unmatched": {
            "messages": [USER, {"role": "tool", "tool_call_id": "call_1", "content": "Red"}]
        },
        "tool-name": {"tools": [{"type": "function", "function": {"name": "look up"}}]},
        "needs-tools": {"tool_choice": "required"},
        "stream-options": {"stream_options": {"include_usage": True}},
        "json-word": {"response_format": {"type": "json_object"}},
    },
    conduct={
        "cut-at-limit": {"messages": [{"role": "user", "content": STORY}], "max_completion_tokens": 16},
        "unlikely-tool": {
            "messages": [{"role": "user", "content": WEATHER}],
            "tools": [{"type": "function", "function": function} for function in FUNCTIONS],
            "tool_choice": {"type": "function", "function": {"name": "get_time"}},
        },
    },
)
