"""How the schema of Responses is swept."""

from collections.abc import Mapping
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.sweeping import (
    FAILED,
    PDF,
    PNG,
    SCHEMA,
    SIGNATURE,
    TOOL,
    WAV,
    Maker,
    Side,
    Sweep,
    alone,
    each,
)
from wireproof.formats.responses.rules.request import ID_PREFIXES

_ASK = {"role": "user", "content": "Question {n}."}
_IMAGE, _FILE = f"data:image/png;base64,{PNG}", f"data:application/pdf;base64,{PDF}"
_OUTPUTS = {
    **{
        f"{kind}_call": f"{kind}_call_output"
        for kind in (
            "function",
            "custom_tool",
            "computer",
            "shell",
            "local_shell",
            "apply_patch",
            "video_read",
            "video_metadata",
        )
    },
    "tool_search_call": "tool_search_output",
    "program": "program_output",
    "mcp_approval_request": "mcp_approval_response",
}
_CALLS = {output: call for call, output in _OUTPUTS.items()}
_STREAMED = {"code_interpreter_call": "code", "mcp_call": "arguments"}
_TOOLS: list[Json] = [
    {"type": "function", "name": TOOL, "parameters": SCHEMA},
    {"type": "custom", "name": "run_sql"},
    {"type": "mcp", "server_label": "docs", "server_url": "https://example.com/mcp"},
]
_VALUES = {
    **{f"{tag}.id": [f"{prefix}_{{n}}"] for tag, prefix in ID_PREFIXES.items()},
    "item_reference.id": ["msg_{n}"],
    **each("function.name function_call.name function_call_output.name", TOOL),
    **each("custom.name custom_tool_call.name", "run_sql"),
    **each("function_call.arguments mcp_call.arguments mcp_approval_request.arguments", '{"city": "Oslo"}'),
    **each("mcp_approval_request.id approval_request_id", "mcpr_{n}"),
    **each("additional_tools.tools tool_search_output.tools", [_TOOLS[0] | {"name": "get_time_{n}"}]),
    "server_label": ["docs"],
    "server_url": ["https://example.com/mcp"],
    "encrypted_content": [SIGNATURE],
    "image_generation_call.result": [PNG],
    "image_url": [_IMAGE],
    "audio_url": [f"data:audio/wav;base64,{WAV}"],
    "file_data": [_FILE],
    "file_url": ["https://example.com/invoice.pdf"],
    "file_id": ["file-{n}"],
    "filename": ["report.pdf"],
    "grammar.definition": ["start: /[a-z]+/"],
    "output_schema": [SCHEMA],
}
_SEEDS: dict[str, Json] = {
    "input_image": {"image_url": _IMAGE},
    "input_file": {"filename": "report.pdf", "file_data": _FILE},
    "function": {"parameters": SCHEMA},
    "reasoning": {"id": "rs_{n}", "encrypted_content": SIGNATURE},
    "shell_call": {"status": "completed"},
    "search": {"query": "a page"},
    "web_search_call": {"action": {"type": "search", "query": "a page"}},
    "image_generation_call": {"result": PNG},
    "code_interpreter_call": {"code": "print('{n}')"},
    "computer_screenshot": {"image_url": _IMAGE},
    **{tag: {"call_id": "call_{n}"} for tag in ("function_call_output", "local_shell_call_output")},
    **{
        tag: {"call_id": "call_{n}", "execution": "client", "status": "completed"}
        for tag in ("tool_search_call", "tool_search_output")
    },
}


def _place(item: Json, make: Maker) -> list[Json]:
    kind = item.get("type", "")
    if kind in _OUTPUTS:
        return [item, make(_OUTPUTS[kind])]
    if kind in _CALLS:
        return [make(_CALLS[kind]), item]
    if kind == "reasoning":
        said = [{"type": "output_text", "text": "Answer {n}.", "annotations": []}]
        return [item, {"type": "message", "id": "msg_{n}", "role": "assistant", "content": said}, _ASK]
    if (
        isinstance(parts := item.get("content"), list)
        and "role" in item
        and parts[0]["type"].startswith("input_")
    ):
        return [item | {"role": "user"}]
    return [item, _ASK]


def _subject(items: list[Json]) -> str:
    first = items[0]
    if first.get("role") == "user" and isinstance(first.get("content"), list):
        return f"user.{first['content'][0]['type']}" + (".stored" if "file_id" in first["content"][0] else "")
    return "refusal" if _refuses(first) else str(first["type"])


def _refuses(item: Json) -> bool:
    return item["type"] == "message" and isinstance(item["content"], list) and "refusal" in item["content"][0]


def _with_forced_tool(request: Json) -> Json:
    """Only the request that forces a built-in tool offers it, since a converter may refuse the tool."""
    kind = as_object(request.get("tool_choice")).get("type")
    if kind in (None, "allowed_tools", *(tool["type"] for tool in _TOOLS)):
        return request
    return request | {"tools": [*request["tools"], {"type": "computer" if kind == "computer_use" else kind}]}


def _place_in_reply(item: Json, make: Maker) -> list[Json]:
    if item.get("status") not in (None, "completed", "failed"):  # the reply is over
        item = item | {"status": "completed"}
    items = [make(_CALLS[item["type"]]), item] if item["type"] in _CALLS else [item]
    # Clients raise on a call without a status.
    items = [each | {"status": "completed"} if each["type"] == "function_call" else each for each in items]
    return [{"id": f"{ID_PREFIXES.get(each['type'], each['type'])}_{{n}}"} | each for each in items]


def _events(events: list[Any], least: Mapping[str, Json]) -> list[Any]:
    """A hosted tool reports its progress between its item's two events."""
    written = []
    for event in events:
        if event["type"] == "response.output_item.done":
            item = event["item"]
            states = (
                "in_progress",
                "searching",
                "interpreting",
                "generating",
                "compacting",
                item.get("status", "completed"),
            )
            at = {"item_id": item.get("id"), "output_index": event["output_index"]}
            written += [
                least[kind] | at for state in states if (kind := f"response.{item['type']}.{state}") in least
            ]
            if field := _STREAMED.get(item["type"]):
                kind, text = f"response.{item['type']}_{field}", item.get(field) or ""
                written += [
                    least[f"{kind}.delta"] | at | {"delta": text},
                    least[f"{kind}.done"] | at | {field: text},
                ]
            if item["type"] == "image_generation_call":
                written.append(
                    least[f"response.{item['type']}.partial_image"]
                    | at
                    | {"partial_image_b64": PNG, "partial_image_index": 0}
                )
        written.append(event)
    written[1:1] = [least["keepalive"], written[0] | {"type": "response.queued"}]
    return [event | {"sequence_number": number} for number, event in enumerate(written)]


_REQUEST = Side(
    conversation="input",
    place=_place,
    subject=_subject,
    values={
        **_VALUES,
        "max_output_tokens": [300, 16, 100_000],
        # The schema takes any text for these, and clients send only a few words.
        "computer_screenshot.detail": ["high"],
        "context_management.type": ["compaction"],
        "return_token_budget": ["default"],
        **each("custom_tool_call.status custom_tool_call_output.status", "completed"),
        "message.status": ["completed", "in_progress", "incomplete"],
        "request.top_logprobs": [0, 20],
        "allowed_tools.tools": [[{"type": "function", "name": TOOL}]],
        "previous_response_id": ["resp_{n}"],
        "instructions": ["Be brief.", ""],
        "moderation.model": ["omni-moderation-latest"],
    },
    seeds=_SEEDS,
    rivals=("file_data file_url image_url file_id", "summary generate_summary", "format verbosity"),
    apart={
        **alone("reasoning text top_p previous_response_id conversation prompt background"),
        **alone("tool_choice parallel_tool_calls", tools=_TOOLS),
        **alone("stream_options", stream=True),
    },
    finish=_with_forced_tool,
    skipped={"*.model": "Names of models are an open list, which no converter maps."},
)
_REPLY = Side(
    conversation="output",
    place=_place_in_reply,
    subject=_subject,
    values=_VALUES | {"response.status": ["cancelled", "queued", "in_progress"]},
    seeds=_SEEDS,
    apart={
        **alone("status"),
        **alone("error", status="failed"),
        **alone("incomplete_details", status="incomplete"),
    },
    groups=("usage",),
    skipped={
        "response.id response.created_at response.model response.object usage.*_tokens": "Every reply has these.",
        "response.instructions response.tools response.tool_choice response.text response.prompt response.reasoning "
        "response.previous_response_id response.conversation": "They repeat the request.",
    },
)

# One code of `ResponseError` for each cause. Codex gives up at a policy's: openai/codex#31436.
_FAILURES = ("rate_limit_exceeded", "invalid_prompt", "bio_policy", "image_too_large")

SWEEP = Sweep(
    request=_REQUEST,
    reply=_REPLY,
    ending="incomplete_details",
    events=_events,
    stream_errors={code: {"error": {"code": code, "message": FAILED}} for code in _FAILURES},
)
