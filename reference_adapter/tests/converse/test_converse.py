"""What only Converse has: a binary stream, a type for each error in a header, and Bedrock's own demands."""

import json
import struct
from zlib import crc32

import pytest
from botocore.eventstream import EventStreamBuffer
from relay_internals import read_reply

import wirerelay

CLAUDE, NOVA = "us.anthropic.claude-haiku-4-5-20251001-v1:0", "us.amazon.nova-2-lite-v1:0"
ASK = {"role": "user", "content": "Hi"}
TO_CHAT = {"source": "converse", "target": "chat"}


def to_bedrock(model=CLAUDE, **fields):
    result = wirerelay.convert_request(
        {"messages": [ASK]} | fields, source="chat", target="converse", model=model
    )
    return result.json, [found.code for found in result.diagnostics]


def test_a_stream_may_be_cut_anywhere(sample, relay_stream):
    data, options = sample("converse", "stream"), wirerelay.Options(reply_id="a")
    bytewise = (data[at : at + 1] for at in range(len(data)))
    route = {"source": "converse", "target": "messages", "options": options}
    assert relay_stream(*bytewise, **route)[0] == relay_stream(data, **route)[0]


def test_no_damaged_or_unfinished_stream_ends_as_whole(sample, relay_stream):
    data = sample("converse", "stream")
    end = data.index(b'"stopReason"')
    for at in range(0, end, 7):
        for spoilt in (data[:at], data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]):
            assert relay_stream(spoilt, **TO_CHAT)[1].stop.state == "failed"


def test_botocore_reads_each_message_that_is_written(source, sample, relay_stream):
    buffer = EventStreamBuffer()
    buffer.add_data(relay_stream(sample(source, "stream"), source=source, target="converse")[0])
    events = [(message.headers[":event-type"], json.loads(message.payload)) for message in buffer]
    assert "".join(body.get("delta", {}).get("text", "") for _, body in events) == "Köln ☀ first."
    assert [name for name, _ in events[-2:]] == ["messageStop", "metadata"]


def test_a_history_with_calls_gets_tools_and_a_document_a_name_and_a_text():
    call = {"id": "c.1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    file = {"type": "file", "file": {"filename": "a_1.pdf", "file_data": "JVBERg=="}}
    turns = [
        {"role": "user", "content": [file, file]},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c.1", "content": "Done."},
    ]
    body, codes = to_bedrock(messages=turns)
    first, second, text = body["messages"][0]["content"]
    assert (first["document"]["name"], second["document"]["name"], *text) == (
        "a 1 pdf",
        "a 1 pdf (2)",
        "text",
    )
    assert [tool["toolSpec"]["name"] for tool in body["toolConfig"]["tools"]] == ["f"]
    assert {"tool_supplied", "content_supplied"} <= set(codes)


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        (CLAUDE, {"thinking": {"type": "enabled", "budget_tokens": 2048}}),
        (NOVA, {"reasoningConfig": {"type": "enabled", "maxReasoningEffort": "low"}}),
        ("us.meta.llama4-maverick-17b-instruct-v1:0", None),
    ],
)
def test_each_maker_gets_its_own_additional_fields(model, fields):
    body, codes = to_bedrock(model, reasoning_effort="low", max_tokens=4000)
    assert (body.get("additionalModelRequestFields"), codes) == (
        fields,
        [] if fields else ["reasoning_adjusted"],
    )


def framed(name, payload):
    headers = b"\x0b:event-type\x07" + struct.pack(">H", len(name)) + name
    data = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    data += struct.pack(">I", crc32(data)) + headers + payload
    return data + struct.pack(">I", crc32(data))


@pytest.mark.parametrize(("name", "payload"), [(b"metadata", b'{"metrics":NaN}'), (b"error", b"5")])
def test_an_odd_event_is_passed_on_to_a_converse_client_as_it_came(name, payload):
    buffer = EventStreamBuffer()
    buffer.add_data(wirerelay.open_stream(source="converse", target="converse").feed(framed(name, payload)))
    assert [(each.headers[":event-type"], each.payload) for each in buffer] == [(name.decode(), payload)]


def test_a_cache_point_outlives_a_blank_text_and_hides_no_trailing_space():
    marked = {"type": "text", "cache_control": {"type": "ephemeral"}}
    turns = [
        {"role": "user", "content": [{"type": "text", "text": "Hi"}, marked | {"text": " "}]},
        {"role": "assistant", "content": [marked | {"text": "Well, "}]},
    ]
    body = wirerelay.convert_request({"messages": turns}, source="messages", target="converse", model=CLAUDE)
    point = {"cachePoint": {"type": "default"}}
    assert [turn["content"] for turn in body.json["messages"]] == [
        [{"text": "Hi"}, point],
        [{"text": "Well,"}, point],
    ]


def test_a_block_with_several_fields_loses_none():
    image = {"format": "png", "source": {"bytes": "iVBORw0KGgo="}}
    block = {"text": "Hi", "image": image, "cachePoint": {"type": "default"}}
    request = {"messages": [{"role": "user", "content": [block]}]}
    result = wirerelay.convert_request(
        request, source="converse", target="messages", model="claude-haiku-4-5"
    )
    blocks = result.json["messages"][0]["content"]
    assert [(each["type"], "cache_control" in each) for each in blocks] == [("text", False), ("image", True)]


@pytest.mark.parametrize("metadata", [{"": "a"}, {"a": "no\u00a0break"}])
def test_metadata_that_bedrock_refuses_is_left_out(metadata):
    assert to_bedrock(metadata=metadata) == (to_bedrock()[0], ["setting_omitted"])


def test_the_contract_keeps_every_piece_of_a_streamed_image():
    events = [
        (b"messageStart", {"role": "assistant"}),
        (b"contentBlockStart", {"start": {"image": {"format": "png"}}}),
        *((b"contentBlockDelta", {"delta": {"image": {"source": {"bytes": x}}}}) for x in ("YQ==", "Yg==")),
        (b"contentBlockStop", {}),
        (b"messageStop", {"stopReason": "end_turn"}),
        (b"metadata", {"usage": {"inputTokens": 1, "outputTokens": 1}}),
    ]
    stream = b"".join(framed(name, json.dumps(payload).encode()) for name, payload in events)
    assert [part.data for part in read_reply(stream, 200, "converse").parts] == ["YWI="]


def redacted_turn(blob):
    return {
        "role": "assistant",
        "content": [{"reasoningContent": {"redactedContent": blob}}, {"text": "Blue."}],
    }


def after(content, model):
    messages = [ASK, {"role": "assistant", "content": content}, ASK]
    asked = {"max_tokens": 2000, "thinking": {"type": "enabled", "budget_tokens": 1024}, "messages": messages}
    return wirerelay.convert_request(asked, source="messages", target="converse", model=model)


def test_bedrock_has_claudes_redacted_reasoning_in_base64_once_more():
    content = [{"type": "redacted_thinking", "data": "c2VjcmV0"}, {"type": "text", "text": "Blue."}]
    sent = after(content, CLAUDE).json
    assert sent["messages"][1] == redacted_turn("YzJWamNtVjA=")
    back = wirerelay.convert_request(sent, source="converse", target="messages", model="claude-haiku-4-5")
    assert back.json["messages"][1]["content"] == content


@pytest.mark.parametrize(
    ("model", "blob"),
    [
        (CLAUDE, "YzJWamNtVjA="),
        ("arn:aws:bedrock:us-east-1:1:application-inference-profile/a", "YzJWamNtVjA="),
        ("maker.model-v1:0", "cnNuXzE="),
        ("arn:aws:bedrock:us-east-1:1:application-inference-profile/a", "cnNuXzE="),
        ("maker.model-v1:0", "AP8="),
    ],
)
def test_redacted_reasoning_returns_as_it_came(model, blob):
    reply = {"output": {"message": redacted_turn(blob)}, "stopReason": "end_turn"}
    request = after("Red.", model)
    converted = wirerelay.convert_response(reply, source="converse", target="messages", request=request)
    assert after(converted.json["content"], model).json["messages"][1] == redacted_turn(blob)
