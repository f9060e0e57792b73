"""What the official Python SDKs make of a reply. A transport hook plays it, so nothing is sent anywhere."""

import json
import warnings
from base64 import b64decode
from functools import cache
from io import BytesIO

import anthropic
import boto3
import httpx
import openai
import urllib3
from botocore.awsrequest import AWSResponse
from botocore.config import Config
from google import genai

ASK = [{"role": "user", "content": "Weather?"}]
_playing = []


def _transport(library):
    def answer(request):
        reply = _playing[-1]
        kind = "text/event-stream" if reply.phase == "stream" else "application/json"
        return library.Response(reply.status, content=reply.body.encode(), headers={"content-type": kind})

    return library.Client(transport=library.MockTransport(answer), trust_env=False)


@cache
def _client(sdk):
    url = "http://127.0.0.1:1"
    if sdk is genai:
        options = {"base_url": url, "httpx_client": _transport(httpx)}
        return genai.Client(vertexai=False, api_key="key", http_options=options)
    library = __import__(sdk.DefaultHttpxClient.__mro__[1].__module__.partition(".")[0])
    return sdk.Client(base_url=url, api_key="key", max_retries=0, http_client=_transport(library))


def _counts(usage, *names):
    return [getattr(usage, name, None) for name in names]


def _chat(stream):
    api = _client(openai).chat.completions
    if stream:
        with api.stream(model="m", messages=ASK) as events:
            reply = events.get_final_completion()
    else:
        reply = api.create(model="m", messages=ASK)
    choice = reply.choices[0]
    calls = choice.message.tool_calls or ()
    return {
        "text": choice.message.content,
        "calls": [[call.id, call.function.name, json.loads(call.function.arguments)] for call in calls],
        "stop": choice.finish_reason,
        "usage": _counts(reply.usage, "prompt_tokens", "completion_tokens", "total_tokens"),
    }


def _responses(stream):
    api = _client(openai).responses
    if stream:
        with api.stream(model="m", input=ASK) as events:
            reply = events.get_final_response()
    else:
        reply = api.create(model="m", input=ASK)
    calls = [item for item in reply.output if item.type == "function_call"]
    return {
        "text": reply.output_text,
        "calls": [[call.call_id, call.name, json.loads(call.arguments)] for call in calls],
        "stop": reply.status,
        "usage": _counts(reply.usage, "input_tokens", "output_tokens", "total_tokens"),
    }


def _messages(stream):
    api = _client(anthropic).messages
    if stream:
        with api.stream(model="m", max_tokens=9, messages=ASK) as events:
            reply = events.get_final_message()
    else:
        reply = api.create(model="m", max_tokens=9, messages=ASK)
    return {
        "text": "".join(block.text for block in reply.content if block.type == "text"),
        "calls": [[block.id, block.name, block.input] for block in reply.content if block.type == "tool_use"],
        "stop": reply.stop_reason,
        "reasoning": [
            [block.thinking, block.signature] for block in reply.content if block.type == "thinking"
        ],
        "usage": _counts(reply.usage, "input_tokens", "output_tokens"),
    }


def _gemini(stream):
    chat = _client(genai).chats.create(model="m")
    chunks = list(chat.send_message_stream("Weather?")) if stream else [chat.send_message("Weather?")]
    return {
        "text": "".join(chunk.text or "" for chunk in chunks),
        "calls": [[call.id, call.name, call.args] for chunk in chunks for call in chunk.function_calls or ()],
        "stop": [
            one.finish_reason for chunk in chunks for one in chunk.candidates or () if one.finish_reason
        ],
        "history": sorted({str(content.role) for content in chat.get_history(curated=True)}),
        "usage": _counts(chunks[-1].usage_metadata, "prompt_token_count", "total_token_count"),
    }


def _interactions(stream):
    reply = _client(genai).interactions.create(model="m", input="Weather?", stream=stream)
    if stream:
        return _interaction_events(reply)
    return {
        "text": reply.output_text,
        "calls": [
            [step.id, step.name, step.arguments] for step in reply.steps if step.type == "function_call"
        ],
        "stop": reply.status,
        "usage": _counts(reply.usage, "total_input_tokens", "total_tokens"),
    }


def _interaction_events(events):
    """The SDK has no accumulator, so this is the loop that its users write."""
    read, calls = {"text": ""}, {}
    for event in events:
        if event.event_type == "step.start" and event.step.type == "function_call":
            calls[event.index] = [event.step.id, event.step.name, ""]
        elif event.event_type == "step.delta" and event.delta.type == "text":
            read["text"] += event.delta.text
        elif event.event_type == "step.delta" and event.delta.type == "arguments_delta":
            calls[event.index][2] += event.delta.arguments
        elif event.event_type == "interaction.completed":
            read["stop"] = event.interaction.status
            read["usage"] = _counts(event.interaction.usage, "total_input_tokens", "total_tokens")
        elif event.event_type == "error":
            return {"error": str(event.error)}
    return read | {"calls": [[id, name, json.loads(text)] for id, name, text in calls.values()]}


@cache
def _bedrock():
    def answer(request, **_):
        reply = _playing[-1]
        body = b64decode(reply.body) if reply.phase == "stream" else reply.body.encode()
        return AWSResponse(
            request.url, reply.status, {}, urllib3.HTTPResponse(BytesIO(body), preload_content=False)
        )

    # With a key, a region and these defaults given, botocore looks for none of them anywhere.
    config = Config(retries={"max_attempts": 0}, defaults_mode="legacy")
    session = boto3.Session("key", "secret", region_name="us-east-1")
    client = session.client("bedrock-runtime", endpoint_url="http://127.0.0.1:1", config=config)
    client.meta.events.register("before-send", answer)
    return client


def _converse(stream):
    """boto3 gathers no stream. This goes by index, and takes a call when its block stops."""
    ask = {"modelId": "m", "messages": [{"role": "user", "content": [{"text": "Weather?"}]}]}
    if stream:
        reply, blocks, calls = {}, [], {}
        for event in _bedrock().converse_stream(**ask)["stream"]:
            [(kind, body)] = event.items()
            index, delta = body.get("contentBlockIndex"), body.get("delta", {})
            if kind == "contentBlockStart":
                calls[index] = body["start"]["toolUse"] | {"input": ""}
            elif "toolUse" in delta:
                calls[index]["input"] += delta["toolUse"]["input"]
            elif kind == "contentBlockStop" and index in calls:
                blocks.append({"toolUse": calls[index] | {"input": json.loads(calls[index]["input"])}})
            blocks += [delta] if "text" in delta else []
            reply |= body if kind in ("messageStop", "metadata") else {}
    else:
        reply = _bedrock().converse(**ask)
        blocks = reply["output"]["message"]["content"]
    calls = [block["toolUse"] for block in blocks if "toolUse" in block]
    return {
        "text": "".join(block.get("text", "") for block in blocks),
        "calls": [[call["toolUseId"], call["name"], call["input"]] for call in calls],
        "stop": reply.get("stopReason"),
        "usage": [
            reply.get("usage", {}).get(name) for name in ("inputTokens", "outputTokens", "totalTokens")
        ],
    }


_READERS = {
    "converse": _converse,
    "chat": _chat,
    "responses": _responses,
    "messages": _messages,
    "gemini": _gemini,
    "interactions": _interactions,
}


def read(reply):
    """`error` is the provider's failure as the SDK reports it, and `raised` is any other exception."""
    _playing[:] = [reply]
    try:
        with warnings.catch_warnings(action="ignore"):
            return _READERS[reply.format](reply.phase == "stream")
    except Exception as error:  # noqa: BLE001
        is_reported = any(kind.__name__ in ("APIError", "ClientError") for kind in type(error).__mro__)
        return {"error" if is_reported else "raised": f"{type(error).__name__}: {error}"}
