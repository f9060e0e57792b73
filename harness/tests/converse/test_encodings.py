"""What Bedrock encodes twice, and what it does not."""

import json
from base64 import b64encode

import pytest
from internals import FORMATS, Chunking, generated_cases, judge_signatures, load_cases, read

from wireproof import compare

DATA = "EkQK+//+c2VhbGVk"
BLOB = b64encode(DATA.encode()).decode()
FOREIGN = b64encode(b"rsn_sealed00").decode()


def turn(format, value):
    block = {
        "messages": {"type": "redacted_thinking", "data": value},
        "converse": {"reasoningContent": {"redactedContent": value}},
    }
    return {"role": "assistant", "content": [block[format]]}


@pytest.mark.parametrize(
    ("blob", "expected"), [(BLOB, DATA), (DATA, DATA), (FOREIGN, "rsn_sealed00"), ("é", "é")]
)
def test_only_a_blob_that_holds_a_token_is_unwrapped(blob, expected):
    reading = read({"messages": [turn("converse", blob)]}, format="converse", phase="request")
    assert [fact.value for fact in reading.of("signature")] == [expected]


@pytest.mark.parametrize(
    ("source", "said", "target", "sent", "passes"),
    [
        ("messages", DATA, "converse", BLOB, True),
        ("messages", DATA, "converse", DATA, True),
        ("messages", DATA, "converse", b64encode(BLOB.encode()).decode(), False),
        ("messages", "scrubbed_1", "converse", b64encode(b"scrubbed_1").decode(), True),
        ("converse", BLOB, "messages", DATA, True),
        ("converse", BLOB, "messages", BLOB, False),
    ],
)
def test_a_request_gives_claude_its_own_data(source, said, target, sent, passes):
    payloads = {"messages": [turn(source, said)]}, {"messages": [turn(target, sent)]}
    judged = compare(*payloads, source=source, target=target, phase="request", check_output=False)
    assert (judged.verdict == "faithful") == passes


@pytest.mark.parametrize(("sent", "passes"), [(BLOB, True), (b64encode(BLOB.encode()).decode(), False)])
def test_a_blob_returns_without_another_wrapping(sent, passes):
    reply, request = {"output": {"message": turn("converse", BLOB)}}, {"messages": [turn("converse", sent)]}
    judged = judge_signatures(reply, request, format="converse", phase="response")
    assert (judged.verdict == "faithful") == passes


def test_every_blob_of_the_suite_is_wrapped():
    blobs = []

    def note(node):
        blobs.extend([node["redactedContent"]] if "redactedContent" in node else [])

    for case in (*load_cases(), *generated_cases()):
        payloads = [side.get("converse") for side in (case.request, case.response, case.stream) if side]
        json.loads(json.dumps(payloads, default=str), object_hook=note)
    reading = read({"messages": [turn("converse", b) for b in blobs]}, format="converse", phase="request")
    assert blobs
    assert not {fact.value for fact in reading.of("signature")} & set(blobs)


def test_arguments_that_were_cut_off_are_streamed_as_they_came():
    call = {"toolUse": {"toolUseId": "a", "name": "f", "input": '{"text":"Dear'}}
    events = FORMATS["converse"].unfold({"output": {"message": {"content": [call]}}}, Chunking())
    deltas = [event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event]
    assert deltas == [{"toolUse": {"input": '{"text":"Dear'}}]
