"""How a Chat server is called, and probed."""

from wireproof.core.payload import Json
from wireproof.formats.base.client import first_object
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.recording import CITY, FUNCTIONS, QUESTION, STORY, USER, WEATHER, Api, Feature

_CALL = {"id": "call_1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
_STORY = {"messages": [{"role": "user", "content": STORY}]}
_SAID = {"role": "assistant", "content": "Red"}
_TOOLS: Json = {
    "messages": [{"role": "user", "content": WEATHER}],
    "tools": [{"type": "function", "function": function} for function in FUNCTIONS],
}
_NAMED: Json = {"tool_choice": {"type": "function", "function": {"name": "get_time"}}}
_SETTINGS: Json = {
    "seed": 1,
    "user": "someone",
    "store": False,
    "stop": ["."],
    "presence_penalty": 0.5,
    "frequency_penalty": 0.5,
    "logit_bias": {"100": 1},
    "prompt_cache_key": "key",
    "top_k": 20,
}


def _loop(id: str, *after: Json) -> Json:
    call = {"id": id, "type": "function", "function": {"name": "get_weather", "arguments": '{"city":"Oslo"}'}}
    turn = [_SAID | {"tool_calls": [call]}, {"role": "tool", "tool_call_id": id, "content": "Rain"}]
    return _TOOLS | {"messages": [*_TOOLS["messages"], *turn, *after]}


def _past(**fields: object) -> Json:
    return {"messages": [USER, _SAID | fields, USER]}


_FEATURES = {
    "stream": Feature({}, "stream", {"const": True}, stream=True),
    "stream-options": Feature(
        {"stream_options": {"include_usage": True}}, "stream_options", needs="stream", stream=True
    ),
    "max-tokens": Feature(_STORY | {"max_tokens": 8}, "max_tokens", kind="setting.max_tokens"),
    "max-completion-tokens": Feature(
        _STORY | {"max_completion_tokens": 8}, "max_completion_tokens", kind="setting.max_tokens"
    ),
    **{name.replace("_", "-"): Feature({name: value}, name) for name, value in _SETTINGS.items()},
    "several-choices": Feature({"n": 2}, "n", {"minimum": 2}, "setting.candidates"),
    "logprobs": Feature({"logprobs": True}, "logprobs", {"const": True}, "setting.logprobs"),
    "json-schema": Feature(
        {"response_format": {"type": "json_schema", "json_schema": {"name": "city", "schema": CITY}}},
        "response_format",
        {"properties": {"type": {"const": "json_schema"}}},
        "output.schema",
    ),
    "developer-role": Feature(
        {"messages": [{"role": "developer", "content": "Be brief."}, USER]},
        "messages[].role",
        {"const": "developer"},
    ),
    "final-assistant": Feature(
        {"messages": [USER, _SAID]}, "messages[-1]", {"properties": {"role": {"const": "assistant"}}}
    ),
    "refusal-part": Feature(
        _past(content=[{"type": "refusal", "refusal": "No."}]),
        "messages[].content[].type",
        {"const": "refusal"},
    ),
    "reasoning-content": Feature(_past(reasoning_content="Hm."), "messages[].reasoning_content"),
    "reasoning": Feature(_past(reasoning="Hm."), "messages[].reasoning"),
    "tools": Feature(_TOOLS, "tools"),
    "streamed-tools": Feature(_TOOLS, "tools", needs="tools", stream=True),
    "one-call": Feature(_TOOLS | {"parallel_tool_calls": False}, "parallel_tool_calls", needs="tools"),
    "named-tool": Feature(_TOOLS | _NAMED, "tool_choice", {"type": "object"}, "tool.choice", "tools"),
    "no-tool": Feature(
        _TOOLS | {"tool_choice": "none"}, "tool_choice", {"const": "none"}, "tool.choice", "tools"
    ),
    "custom-tool": Feature(
        {"tools": [{"type": "custom", "custom": {"name": "look"}}]},
        "tools[].type",
        {"const": "custom"},
        needs="tools",
    ),
    "tool-result": Feature(_loop("a1B2c3D4e"), "messages[].role", {"const": "tool"}, needs="tools"),
    "long-call-id": Feature(
        _loop("call_0123456789abcdefghijklmn"),
        "messages[].tool_calls[].id",
        {"not": {"pattern": "^[a-zA-Z0-9]{9}$"}},
        needs="tool-result",
    ),
}


def _usage_with_finish(events: list[Json]) -> bool | None:
    """A finish reason that comes twice is another habit."""
    finishes = [event for event in events if first_object(event.get("choices")).get("finish_reason")]
    return bool(finishes[0].get("usage")) if finishes and any(e.get("usage") for e in events) else None


def _deltas(events: list[Json]) -> list[Json]:
    return [
        as_object(choice.get("delta")) for event in events if (choice := first_object(event.get("choices")))
    ]


def _role_in_every_delta(events: list[Json]) -> bool | None:
    deltas = _deltas(events)
    return all(delta.get("role") for delta in deltas[:-1]) if len(deltas) > 2 else None


def _calls_in_one_delta(events: list[Json]) -> bool | None:
    count = sum(bool(delta.get("tool_calls")) for delta in _deltas(events))
    return count == 1 if count else None


API = Api(
    provider="openai",
    is_common=True,
    endpoint="/v1/chat/completions",
    stream_fields={"stream_options": {"include_usage": True}},
    limit_path=("max_completion_tokens",),
    older_limit_path=("max_tokens",),
    features=_FEATURES,
    habits={
        "usage-with-finish": _usage_with_finish,
        "role-in-every-delta": _role_in_every_delta,
        "calls-in-one-delta": _calls_in_one_delta,
    },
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
        "cut-at-limit": _STORY | {"max_completion_tokens": 16},
        "unlikely-tool": _TOOLS | _NAMED,
    },
)
