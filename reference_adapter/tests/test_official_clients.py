"""The providers' own Python clients read what wirerelay writes, through a mock transport."""

import json
import re
from dataclasses import dataclass

import anthropic
import httpx2
import openai
import pytest
from google import genai
from google.genai import errors as gemini_errors

import wirerelay

NOWHERE = "http://127.0.0.1:9"
SAMPLE = 5  # exchanges of each format, whole and streamed
CALLS = [("weather", {"city": "Köln"}), ("weather", {"city": "Rome"})]
AWAITING_TOOLS = {
    "chat": "tool_calls",
    "responses": "completed",
    "messages": "tool_use",
    "gemini": "STOP",
    "interactions": "requires_action",
}


@dataclass
class Seen:
    text: str
    calls: list
    stop: str
    tokens: tuple | None  # all input, all output


class Clients:
    """Each method named for a format makes one call, which the transport answers with `reply`."""

    def __init__(self):
        http = httpx2.Client(transport=httpx2.MockTransport(lambda _: self.reply), trust_env=False)
        common = {"api_key": "test", "base_url": NOWHERE, "http_client": http, "max_retries": 0}
        self.openai, self.anthropic = openai.OpenAI(**common), anthropic.Anthropic(**common)
        options = {"base_url": NOWHERE, "httpx_client": http, "retry_options": {"attempts": 1}}
        self.google = genai.Client(api_key="test", vertexai=False, http_options=options)

    def read(self, format, body, *, stream=False, status=200, headers=None):
        kind = {"content-type": "text/event-stream" if stream else "application/json"}
        self.reply = httpx2.Response(status, headers=kind | dict(headers or {}), content=body)
        return getattr(self, format)(stream)

    def chat(self, stream):
        api, ask = self.openai.chat.completions, {"model": "m", "messages": []}
        if stream:
            with api.stream(**ask) as events:
                try:
                    reply = events.get_final_completion()
                except (openai.LengthFinishReasonError, openai.ContentFilterFinishReasonError):
                    reply = events.current_completion_snapshot
        else:
            reply = api.create(**ask)
        choice, usage = reply.choices[0], reply.usage
        calls = [
            (call.function.name, json.loads(call.function.arguments))
            for call in choice.message.tool_calls or ()
        ]
        tokens = usage and (usage.prompt_tokens, usage.completion_tokens)
        return Seen(choice.message.content or "", calls, choice.finish_reason, tokens)

    def responses(self, stream):
        api, ask = self.openai.responses, {"model": "m", "input": ""}
        if stream:
            with api.stream(**ask) as events:
                *earlier, last = events
                reply = events.get_final_response() if last.type != "response.incomplete" else last.response
            deltas = [event.delta for event in earlier if event.type == "response.output_text.delta"]
            assert "".join(deltas) == reply.output_text
        else:
            reply = api.create(**ask)
        calls = [
            (item.name, json.loads(item.arguments)) for item in reply.output if item.type == "function_call"
        ]
        tokens = reply.usage and (reply.usage.input_tokens, reply.usage.output_tokens)
        return Seen(reply.output_text, calls, reply.status, tokens)

    def messages(self, stream):
        api, ask = self.anthropic.messages, {"model": "m", "max_tokens": 9, "messages": []}
        if stream:
            with api.stream(**ask) as events:
                reply = events.get_final_message()
        else:
            reply = api.create(**ask)
        usage = reply.usage
        cached = (usage.cache_read_input_tokens or 0) + (usage.cache_creation_input_tokens or 0)
        text = "".join(block.text for block in reply.content if block.type == "text")
        calls = [(block.name, block.input) for block in reply.content if block.type == "tool_use"]
        return Seen(text, calls, reply.stop_reason, (usage.input_tokens + cached, usage.output_tokens))

    def gemini(self, stream):
        api = self.google.models
        ask = {"model": "m", "contents": "Hi", "config": {"automatic_function_calling": {"disable": True}}}
        chunks = list(api.generate_content_stream(**ask)) if stream else [api.generate_content(**ask)]
        calls = [(call.name, call.args) for chunk in chunks for call in chunk.function_calls or ()]
        usage = chunks[-1].usage_metadata
        read = usage and usage.prompt_token_count + (usage.tool_use_prompt_token_count or 0)
        tokens = usage and (read, usage.total_token_count - read)
        return Seen(
            "".join(chunk.text or "" for chunk in chunks),
            calls,
            chunks[-1].candidates[0].finish_reason,
            tokens,
        )

    def interactions(self, stream):
        reply = self.google.interactions.create(model="m", input="Hi", stream=stream)
        if stream:
            reply, text, calls = fold_steps(reply)
        else:
            outputs = [step for step in reply.steps if step.type == "model_output"]
            text = "".join(part.text for step in outputs for part in step.content if part.type == "text")
            calls = [(step.name, step.arguments) for step in reply.steps if step.type == "function_call"]
        usage = reply.usage
        read = usage and usage.total_input_tokens + (usage.total_tool_use_tokens or 0)
        tokens = usage and (read, usage.total_output_tokens + (usage.total_thought_tokens or 0))
        return Seen(text, calls, reply.status, tokens)


class InteractionFailedError(Exception):
    """The Interactions client neither accumulates a stream nor raises at its error event."""


def fold_steps(events):
    text, names, arguments = "", {}, {}
    for event in events:
        if event.event_type == "error":
            raise InteractionFailedError(event.error.message)
        if event.event_type == "step.start" and event.step.type == "function_call":
            names[event.index], arguments[event.index] = event.step.name, ""
        elif event.event_type == "step.delta" and event.delta.type == "text":
            text += event.delta.text
        elif event.event_type == "step.delta" and event.delta.type == "arguments_delta":
            arguments[event.index] += event.delta.arguments
    return event.interaction, text, [(names[index], json.loads(arguments[index] or "{}")) for index in names]


STREAM_FAILURES = {
    "chat": openai.APIError,
    "responses": openai.APIError,
    "messages": anthropic.APIStatusError,
    "gemini": gemini_errors.APIError,
    "interactions": InteractionFailedError,
}


@pytest.fixture(scope="module")
def clients():
    return Clients()


@pytest.fixture
def relayed(clients, relay_stream):
    def read(body, source, target, stream):
        route = {"source": source, "target": target}
        body = relay_stream(body, **route)[0] if stream else wirerelay.convert_response(body, **route).body
        return clients.read(target, body, stream=stream)

    return read


@pytest.mark.parametrize("phase", ["response", "stream"])
def test_the_client_sees_the_text_calls_stop_and_usage(source, target, phase, sample, relayed):
    seen = relayed(sample(source, phase), source, target, phase == "stream")
    assert seen == Seen("Köln ☀ first.", CALLS, AWAITING_TOOLS[target], (100, 30))


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("reason", "stops"),
    [
        ("STOP", ("stop", "completed", "end_turn", "STOP", "completed")),
        ("MAX_TOKENS", ("length", "incomplete", "max_tokens", "MAX_TOKENS", "incomplete")),
    ],
)
def test_the_client_sees_how_a_text_ended(reason, stops, stream, target, relayed):
    reply = {
        "candidates": [{"content": {"role": "model", "parts": [{"text": "Hi"}]}, "finishReason": reason}]
    }
    seen = relayed(json.dumps([reply] if stream else reply).encode(), "gemini", target, stream)
    assert (seen.text, seen.stop) == ("Hi", dict(zip(AWAITING_TOOLS, stops, strict=True))[target])


def test_the_client_raises_a_rate_limit(source, target, sample, clients):
    error = wirerelay.convert_error(sample(source, "error"), source=source, target=target, status=429)
    with pytest.raises(Exception, match="Slow down") as raised:
        clients.read(target, error.body, status=error.status, headers=error.headers)
    assert raised.type.__name__ == ("ClientError" if target == "gemini" else "RateLimitError")


@pytest.mark.parametrize(
    ("ending", "message"), [("finish", "ended before"), ("fail", "broke off"), ("error", "Slow down")]
)
def test_a_cut_or_failed_stream_makes_the_client_raise(source, target, ending, message, sample, clients):
    sse, stream = sample(source, "stream"), wirerelay.open_stream(source=source, target=target)
    sent = stream.feed(sse[: sse.index(b"\n\n", sse.index(b"first.")) + 2])
    if ending == "error":
        tags = {"responses": "type", "messages": "type", "interactions": "event_type"}
        error = json.loads(sample(source, "error")) | ({tags[source]: "error"} if source in tags else {})
        sent += stream.feed(
            b"event: error\n" * (source in tags) + b"data: %b\n\n" % json.dumps(error).encode()
        )
    sent += stream.fail() if ending == "fail" else stream.finish()
    with pytest.raises(STREAM_FAILURES[target], match=message):
        clients.read(target, sent, stream=True)


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("stream", [False, True])
def test_on_real_traffic_every_client_sees_what_the_providers_own_does(
    source, stream, traffic, clients, relayed
):
    replies = [
        (exchange["id"], (exchange["sse"] if stream else json.dumps(exchange["response"])).encode())
        for exchange in traffic(source)
        if (exchange["status"], exchange["stream"]) == (200, stream)
        and not {"legacy", "framing"} & exchange.keys()
        and "placeholders" not in exchange.get("altered", "")
        # The provider's own client raises at an error, and at an audio model's chunks without `choices`.
        and not re.search(r'data: \{"error"|"gpt-audio', exchange.get("sse", ""))
    ]
    small = [(id, body) for id, body in replies if len(body) < 12_000]
    assert small
    for id, body in small[:: len(small) // SAMPLE + 1]:
        own = clients.read(source, body, stream=stream)
        for target in AWAITING_TOOLS.keys() - {source}:
            seen = relayed(body, source, target, stream)
            assert (seen.text, seen.calls) == (own.text, own.calls), (id, target)
            assert own.tokens is None or seen.tokens == own.tokens, (id, target)
