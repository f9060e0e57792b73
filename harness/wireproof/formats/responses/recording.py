"""How a Responses server is called, and probed."""

from wireproof.formats.base.recording import FUNCTIONS, STORY, USER, WEATHER, Api

_TYPED = [{"type": "function", **function} for function in FUNCTIONS]

API = Api(
    provider="openai",
    endpoint="/v1/responses",
    limit_path=("max_output_tokens",),
    chosen_fields=frozenset({"incomplete_details", "completed_at", "phase", "content", "encrypted_content"}),
    incidental_fields=frozenset(
        {"max_output_tokens"}
    ),  # an echo, and older cassettes were recorded without a limit
    invalid={
        "schema": {"input": 7},
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"temperature": 3},
        "max-output-tokens-range": {"max_output_tokens": 1},
        "call-unanswered": {
            "input": [
                USER,
                {"type": "function_call", "call_id": "call_1", "name": "look", "arguments": "{}"},
            ]
        },
        "result-unmatched": {
            "input": [USER, {"type": "function_call_output", "call_id": "call_1", "output": "Red"}]
        },
        "tool-name": {"tools": [{"type": "function", "name": "look up", "parameters": {"type": "object"}}]},
        "json-word": {"text": {"format": {"type": "json_object"}}},
    },
    conduct={
        "cut-at-limit": {"input": STORY, "max_output_tokens": 16},
        "unlikely-tool": {
            "input": WEATHER,
            "tools": [tool | {"strict": False} for tool in _TYPED],
            "tool_choice": {"type": "function", "name": "get_time"},
        },
    },
)
