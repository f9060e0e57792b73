"""How an Interactions server is called, and probed."""

from wireproof.formats.base.recording import FUNCTIONS, STORY, WEATHER, Api

_TYPED = [{"type": "function", **function} for function in FUNCTIONS]

API = Api(
    provider="gemini",
    endpoint="/v1/interactions",
    key_header="x-goog-api-key",
    key_prefix="",
    sdk_escapes=True,
    limit_path=("generation_config", "max_output_tokens"),
    chosen_fields=frozenset({"summary", "signature", "annotations", "steps", "output_tokens_by_modality"}),
    incidental_fields=frozenset({"cached_tokens_by_modality", "tool_use_tokens_by_modality"}),
    invalid={
        "schema": {"input": 7},
        "schema.unknown-field": {"colour": "red"},
        "no-input": {"input": []},
        "background-not-stored": {"background": True, "store": False},
    },
    conduct={
        "cut-at-limit": {"input": STORY, "generation_config": {"max_output_tokens": 16}},
        "unlikely-tool": {
            "input": WEATHER,
            "tools": _TYPED,
            "generation_config": {"tool_choice": {"allowed_tools": {"mode": "any", "tools": ["get_time"]}}},
        },
    },
)
