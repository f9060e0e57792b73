"""How a generateContent server is called, and probed."""

from wireproof.formats.base.recording import FUNCTIONS, QUESTION, STORY, WEATHER, Api

_TURN = {"role": "user", "parts": [{"text": QUESTION}]}
_ANSWER = {"functionResponse": {"name": "look", "response": {"output": "Red"}}}
_PARTS = "parts text thought thoughtSignature functionCall inlineData executableCode codeExecutionResult"
_NOTES = "finishMessage groundingMetadata candidatesTokenCount candidatesTokensDetails"
# A count of zero is left out.
_COUNTS = """cachedContentTokenCount cacheTokensDetails thoughtsTokenCount toolUsePromptTokenCount
    toolUsePromptTokensDetails"""

API = Api(
    provider="gemini",
    endpoint="/v1/models/{model}:generateContent",
    stream_endpoint="/v1/models/{model}:streamGenerateContent?alt=sse",
    key_header="x-goog-api-key",
    key_prefix="",
    sdk_escapes=True,
    limit_path=("generationConfig", "maxOutputTokens"),
    chosen_fields=frozenset(_PARTS.split() + _NOTES.split()),
    incidental_fields=frozenset([*_COUNTS.split(), "citationMetadata"]),
    invalid={
        "schema.unknown-field": {"colour": "red"},
        "temperature-range": {"generationConfig": {"temperature": 3}},
        "no-contents": {"contents": []},
        "empty-parts": {"contents": [{"role": "user", "parts": []}]},
        "result-unmatched": {"contents": [_TURN, {"role": "user", "parts": [_ANSWER]}]},
        "tool-name": {"tools": [{"functionDeclarations": [{"name": "look up"}]}]},
    },
    conduct={
        "cut-at-limit": {
            "contents": [{"parts": [{"text": STORY}]}],
            "generationConfig": {"maxOutputTokens": 16},
        },
        "unlikely-tool": {
            "contents": [{"parts": [{"text": WEATHER}]}],
            "tools": [{"functionDeclarations": FUNCTIONS}],
            "toolConfig": {"functionCallingConfig": {"mode": "ANY", "allowedFunctionNames": ["get_time"]}},
        },
    },
)
