"""Two payloads and nothing else: no request, no status, no case."""

import base64

import pytest

USER = {"role": "user", "content": "Q"}


def chat_reply(name, arguments):
    call = {"id": "c", "function": {"name": name, "arguments": arguments}}
    return {"choices": [{"message": {"tool_calls": [call]}, "finish_reason": "tool_calls"}]}


@pytest.mark.parametrize(
    ("kind", "verdict"), [("invalid_request_error", "faithful"), ("api_error", "silent")]
)
def test_an_errors_type_tells_whether_to_retry(judged, kind, verdict):
    error = {"error": {"message": "M", "type": "invalid_request_error"}}
    assert judged("chat:messages", error, {"error": {"message": "M", "type": kind}}, "error")[0] == verdict


@pytest.mark.parametrize(("required", "verdict"), [(["a"], "faithful"), ([], "silent")])
def test_a_flipped_strict_default_decides_where_an_argument_is_optional(judged, required, verdict):
    tool = {"name": "f", "parameters": {"type": "object", "properties": {"a": {}}, "required": required}}
    request = {"messages": [USER], "tools": [{"type": "function", "function": tool}]}
    assert (
        judged("chat:responses", request, {"input": "Q", "tools": [{"type": "function", **tool}]})[0]
        == verdict
    )


@pytest.mark.parametrize(
    ("item", "verdict"),
    [
        ({"type": "custom_tool_call", "name": "files_read", "input": "P"}, "faithful"),
        ({"type": "custom_tool_call", "name": "files_read", "input": "Other"}, "silent"),
        ({"type": "function_call", "name": "files.read", "arguments": '{"input": "P"}'}, "faithful"),
        ({"type": "function_call", "name": "files.write", "arguments": '{"input": "P"}'}, "silent"),
    ],
)
def test_a_call_may_be_restored_to_the_clients_own_tool(judged, item, verdict):
    output = {"status": "completed", "output": [item | {"call_id": "c"}]}
    assert (
        judged("chat:responses", chat_reply("files_read", '{"input": "P"}'), output, "response")[0] == verdict
    )


def test_the_reasoning_share_decides_only_the_case_that_is_about_it(judged):
    usage = {"candidatesTokenCount": 5, "thoughtsTokenCount": 20}
    reply = {"candidates": [{"finishReason": "STOP"}], "usageMetadata": usage}
    summed, short = ({"stop_reason": "end_turn", "usage": {"output_tokens": count}} for count in (25, 5))
    assert judged("gemini:messages", reply, summed, "response") == ("faithful",)
    assert judged("gemini:messages", reply, summed, "response", about=["usage"]) == (
        "silent",
        "lost.usage.reasoning",
    )
    assert judged("gemini:messages", reply, short, "response") == ("silent", "changed.usage.output")


@pytest.mark.parametrize(("mime", "verdict"), [("image/png", "faithful"), ("image/gif", "silent")])
def test_an_images_type_may_be_put_right(judged, mime, verdict):
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n").decode()
    linked = {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{data}"}}
    inline = {"type": "image", "source": {"type": "base64", "media_type": mime, "data": data}}
    request, output = ({"messages": [{"role": "user", "content": [part]}]} for part in (linked, inline))
    assert judged("chat:messages", request, output)[0] == verdict


def test_calls_that_share_an_index_are_two_calls(judged):
    calls = [{"id": name, "function": {"name": name, "arguments": "{}"}} for name in "ab"]

    def stream(*indexes):
        deltas = [
            {"tool_calls": [call | {"index": index}]} for call, index in zip(calls, indexes, strict=True)
        ]
        return [*({"choices": [{"delta": delta}]} for delta in deltas), "[DONE]"]

    assert judged("chat:chat", stream(0, 0), stream(0, 1), "stream") == ("faithful",)


def test_a_namespace_is_compared_within_its_format(judged):
    def reply(namespace):
        call = {
            "type": "function_call",
            "call_id": "c",
            "name": "read",
            "namespace": namespace,
            "arguments": "{}",
        }
        return {"status": "completed", "output": [call]}

    assert judged("responses:responses", reply("fs"), reply("db"), "response") == (
        "silent",
        "changed.tool.call.name",
    )


def test_a_linked_document_is_no_image(judged):
    url = "https://example.com/report"
    request = {
        "messages": [
            {"role": "user", "content": [{"type": "document", "source": {"type": "url", "url": url}}]}
        ]
    }
    output = {"contents": [{"parts": [{"fileData": {"fileUri": url, "mimeType": "image/jpeg"}}]}]}
    assert judged("messages:gemini", request, output) == ("silent", "changed.media.type")
