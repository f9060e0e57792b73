"""boto3 as a client of the stand-in, on loopback and with dummy credentials."""

import boto3
import pytest
from botocore.config import Config
from botocore.exceptions import ClientError, EventStreamError
from internals import FORMATS, TEXT, Reply, fold

WIRE = FORMATS["converse"]
MODEL = WIRE.default_model
ASK = [{"role": "user", "content": [{"text": "Weather in Oslo?"}]}]
SCHEMA = {"type": "object", "properties": {"city": {"enum": ["Oslo"]}}, "required": ["city"]}
TOOLS = {"tools": [{"toolSpec": {"name": "weather", "inputSchema": {"json": SCHEMA}}}]}


def bedrock(lane, key="AKIDSTANDIN"):
    session = boto3.Session(key, "dummy-secret", region_name="us-east-1")
    return session.client(
        "bedrock-runtime", endpoint_url=lane.url, config=Config(retries={"max_attempts": 0})
    )


@pytest.mark.parametrize("stream", [False, True])
def test_a_tool_loop(lane, stream):
    client = bedrock(lane)

    def ask(messages):
        request = {"modelId": MODEL, "messages": messages, "toolConfig": TOOLS}
        if stream:
            return fold(list(client.converse_stream(**request)["stream"]), format="converse")
        return client.converse(**request)

    first = ask(ASK)
    call = first["output"]["message"]["content"][0]["toolUse"]
    assert (first["stopReason"], call["name"], call["input"]) == ("tool_use", "weather", {"city": "Oslo"})
    result = {"toolResult": {"toolUseId": call["toolUseId"], "content": [{"json": {"degrees": 3}}]}}
    second = ask([*ASK, first["output"]["message"], {"role": "user", "content": [result]}])
    assert second["output"]["message"]["content"] == [{"text": TEXT}]
    assert [(each.model, each.stream, each.findings) for each in lane.attempts] == [(MODEL, stream, [])] * 2


def test_an_arn_is_a_model_and_tokens_are_counted(lane):
    arn = "arn:aws:bedrock:us-east-1:000000000000:application-inference-profile/abc123"
    client = bedrock(lane)
    client.converse(modelId=arn, messages=ASK)
    assert lane.attempts[0].model == arn
    assert client.count_tokens(modelId=MODEL, input={"converse": {"messages": ASK}})["inputTokens"] > 0


def test_refusals_raise_their_own_classes(lane):
    client = bedrock(lane)
    with pytest.raises(client.exceptions.ValidationException, match=r"converse\.empty-text"):
        client.converse(modelId=MODEL, messages=[{"role": "user", "content": [{"text": ""}]}])
    stranger = bedrock(lane, "AKIDOTHER")
    with pytest.raises(stranger.exceptions.AccessDeniedException):
        stranger.converse(modelId=MODEL, messages=ASK)


def test_without_its_type_an_error_has_no_class(lane):
    """The evidence of `converse.error-type`."""
    lane.play(lambda _: Reply.json({"message": "Slow down."}, 429))
    with pytest.raises(ClientError) as raised:
        bedrock(lane).converse(modelId=MODEL, messages=ASK)
    assert type(raised.value) is ClientError


@pytest.mark.parametrize(
    "ending",
    [{"throttlingException": {"message": "Slow down."}}, {"error": {"code": "E", "message": "Slow down."}}],
)
def test_a_failure_inside_a_stream_raises_however_the_bytes_are_cut(lane, ending):
    pieces = WIRE.framing.pieces([{"messageStart": {"role": "assistant"}}, ending], "bytes")
    lane.play(lambda _: Reply.stream(pieces, WIRE.framing.content_type("bytes")))
    events = iter(bedrock(lane).converse_stream(modelId=MODEL, messages=ASK)["stream"])
    assert next(events) == {"messageStart": {"role": "assistant"}}
    with pytest.raises(EventStreamError, match="Slow down"):
        next(events)
