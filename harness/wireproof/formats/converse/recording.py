"""How a Converse server is called, and probed."""

from wireproof.core.payload import Json
from wireproof.formats.base.recording import CITY, FUNCTIONS, QUESTION, STORY, WEATHER, Api


def _user(*blocks: Json) -> Json:
    return {"role": "user", "content": list(blocks)}


def _tools(*names: str) -> Json:
    return {"tools": [{"toolSpec": {"name": name, "inputSchema": {"json": CITY}}} for name in names]}


_ASK = _user({"text": QUESTION})
_CALLED = {"role": "assistant", "content": [{"toolUse": {"toolUseId": "t1", "name": "look", "input": {}}}]}
_ANSWERED = _user({"toolResult": {"toolUseId": "t1", "content": [{"text": "Red"}]}})
_NOTES = {"document": {"name": "notes.txt", "format": "txt", "source": {"bytes": "UmVk"}}}

API = Api(
    provider="bedrock",
    endpoint="/model/{model}/converse",
    stream_endpoint="/model/{model}/converse-stream",
    sdk_escapes=True,
    limit_path=("inferenceConfig", "maxTokens"),
    chosen_fields=frozenset(
        {"contentBlockStart", "text", "toolUse", "reasoningContent", "citationsContent", "citation"}
    ),
    incidental_fields=frozenset({"p", "cacheDetails"}),
    invalid={
        "schema": {"messages": QUESTION},
        "temperature-range": {"inferenceConfig": {"temperature": 1.5}},
        "no-messages": {"messages": []},
        "empty-message": {"messages": [_user()]},
        "empty-text": {"messages": [_user({"text": ""})]},
        "call-unanswered": {"messages": [_ASK, _CALLED, _ASK], "toolConfig": _tools("look")},
        "result-unmatched": {"messages": [_ANSWERED], "toolConfig": _tools("look")},
        "tools-missing": {"messages": [_ASK, _CALLED, _ANSWERED]},
        "tool-name": {"toolConfig": _tools("look up")},
        "tool-name-repeated": {"toolConfig": _tools("look", "look")},
        "document-name": {"messages": [_user({"text": QUESTION}, _NOTES)]},
    },
    conduct={
        "cut-at-limit": {"messages": [_user({"text": STORY})], "inferenceConfig": {"maxTokens": 16}},
        "unlikely-tool": {
            "messages": [_user({"text": WEATHER})],
            "toolConfig": _tools(*(function["name"] for function in FUNCTIONS))
            | {"toolChoice": {"tool": {"name": "get_time"}}},
        },
    },
)
