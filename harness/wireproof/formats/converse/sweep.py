"""How the schema of Converse is swept."""

import json

from wireproof.core.payload import Json
from wireproof.formats.base.composing import encoded
from wireproof.formats.base.sweeping import (
    FAILED,
    FILES,
    SCHEMA,
    SIGNATURE,
    STOPS,
    TOOL,
    Maker,
    Side,
    Sweep,
    alone,
    each,
)
from wireproof.formats.converse.http import ERROR_TYPES
from wireproof.formats.converse.media import MEDIA_TYPES
from wireproof.formats.converse.redaction import blob_of

_SAID = {"text": "Answer {n}."}
_QUESTION = {"text": "Question {n}."}
_ASK = {"role": "user", "content": [_QUESTION]}
_CALL = {"toolUseId": "tooluse_{n}", "name": TOOL, "input": {"city": "Oslo"}}
_RESULT = {"toolUseId": "tooluse_{n}", "content": [{"text": "Mild {n}."}]}
_RAN = {"toolResult": _RESULT | {"status": "success"}}
_HOSTED = {"toolUse": _CALL | {"name": "nova_code_interpreter", "type": "server_tool_use"}}
_TOOLS = [{"toolSpec": {"name": TOOL, "inputSchema": {"json": SCHEMA}}}]
_VALUES = {
    **each("toolUseId", "tooluse_{n}"),
    **each("toolUse.name tool.name", TOOL),
    **each("source.bytes", SIGNATURE),
    **each("redactedContent", blob_of(encoded(b"redacted by the model"))),
    **each("documentIndex searchResultIndex start", 0),
    "documentPage.start": [1],
    "toolUse.input": [{"city": "Oslo"}],
    "content.json": [{"degrees": 21}],
    "document.name": ["Minutes {n}"],
    "uri": ["s3://example-bucket/file-{n}"],
    "bucketOwner": ["111122223333"],
}
_SEEDS: dict[str, Json] = {
    "citationsContent": {"content": [{"text": "Cited words {n}."}]},
    "citations": {"title": "Minutes {n}", "sourceContent": [{"text": "Quoted words {n}."}]},
}


def _with_true_data(block: Json) -> Json:
    """Inline data begins as a file of its stated format does."""
    for modality, types in MEDIA_TYPES.items():
        if "bytes" in block.get(modality, {}).get("source", {}):
            file = {"format": "pdf"} | block[modality]
            mime = types[file["format"]]
            data = FILES.get(mime) or encoded(f"A file of {mime}.".encode())
            return {modality: file | {"source": {"bytes": data}}}
    for holder in ("guardContent", "toolResult"):
        if inner := block.get(holder):
            parts = {"content": list(map(_with_true_data, inner["content"]))} if "content" in inner else None
            return {holder: inner | parts if parts else _with_true_data(inner)}
    return block


def _place(message: Json, make: Maker) -> list[Json]:
    if message["role"] == "system" and "text" in message["content"][0]:
        return [_ASK, message, {"role": "assistant", "content": [_SAID]}, _ASK]
    block = _with_true_data(message["content"][0])
    if block.get("toolUse", {}).get("type") == "server_tool_use":
        return [{"role": "assistant", "content": [_HOSTED, _RAN, _SAID]}, _ASK]
    if "toolUse" in block or "toolResult" in block:
        call, result = block.get("toolUse", _CALL), block.get("toolResult", _RESULT)
        return [
            {"role": "assistant", "content": [{"toolUse": call}]},
            {"role": "user", "content": [{"toolResult": result}]},
        ]
    if "reasoningContent" in block or "citationsContent" in block:
        return [{"role": "assistant", "content": [block, _SAID]}, _ASK]
    return [{"role": "assistant", "content": [_SAID]}, {"role": "user", "content": [_QUESTION, block]}]


def _subject(messages: list[Json]) -> str:
    blocks = [block for message in messages for block in message["content"] if "text" not in block]
    if not blocks:
        return "text"
    kind, inner = next(iter(blocks[-1].items()))
    source = inner.get("source")
    return str(kind) + (f".{next(iter(source))}" if isinstance(source, dict) else "")


def _place_in_reply(block: Json, make: Maker) -> list[Json]:
    if "toolResult" in block or block.get("toolUse", {}).get("type") == "server_tool_use":
        return [_HOSTED, _RAN]
    return [_with_true_data(block)]


_REQUEST = Side(
    conversation="messages",
    place=_place,
    subject=_subject,
    values={
        **_VALUES,
        "toolSpec.name": ["get_time_{n}"],
        "systemTool.name": ["nova_grounding", "nova_code_interpreter"],
        "inputSchema.json": [SCHEMA],
        "jsonSchema.schema": [json.dumps(SCHEMA)],
        "maxTokens": [300, 1, 64_000],
        "temperature": [0.3, 0, 1],
        "topP": [0.25, 0, 1],
        "stopSequences": [*STOPS, list("abcdef")],
        "outputConfig.effort": ["low"],
        "guardrailIdentifier": ["abc123def456"],
        "guardrailVersion": ["DRAFT"],
        "additionalModelResponseFieldPaths": [["/stop_sequence"]],
        "request.additionalModelRequestFields": [{"top_k": 40}, {"anthropic_beta": ["a-beta"], "min_p": 0.1}],
    },
    seeds={
        "reasoningText": {"signature": SIGNATURE},
        **_SEEDS,
        "guardrailConfig": {"guardrailIdentifier": "abc123def456", "guardrailVersion": "DRAFT"},
    },
    rivals=("effort textFormat", "format"),
    apart={
        **alone("topP outputConfig additionalModelRequestFields guardrailConfig promptVariables"),
        **alone("toolChoice", **{"toolConfig.tools": _TOOLS}),
    },
    groups=("inferenceConfig", "toolConfig"),
    with_calls={"toolConfig": {"tools": _TOOLS}},
    skipped={
        "image.error audio.error": "Only a reply has them.",
        "content.toolAddition content.toolRemoval": "No recording or guide shows where they may stand.",
    },
)
_REPLY = Side(
    conversation="content",
    place=_place_in_reply,
    subject=lambda blocks: str(next(iter(blocks[0]))),
    values={**_VALUES, "response.additionalModelResponseFields": [{"note": "value"}]},
    seeds=_SEEDS,
    apart=alone("stopReason trace"),
    groups=("output", "message", "usage"),
    skipped={
        "message.role usage.inputTokens usage.outputTokens usage.totalTokens": "Every reply has these.",
        "stopReason=tool_use usage.cache*InputToken*": "Combinations have them.",
        "content.document content.video content.audio content.guardContent content.cachePoint "
        "content.searchResult content.toolAddition content.toolRemoval": "No event of a stream can hold them.",
        "guardrail.inputAssessment guardrail.outputAssessments": "A converter takes a trace whole, or not at all.",
        "image.error source.s3Location": "No recording or guide shows them in a reply.",
    },
)

SWEEP = Sweep(
    request=_REQUEST,
    reply=_REPLY,
    ending="stopReason",
    errors={status: {"message": FAILED} for status in ERROR_TYPES},
)
