"""The three official SDKs as clients of the stand-in."""

import asyncio
import json

import anthropic
import openai
import pytest
from google import genai
from internals import TEXT, StandIn

import wireproof

KEY = "stand-in-key"
QUESTION = "Weather in Oslo?"
SCHEMA = {"type": "object", "properties": {"city": {"enum": ["Oslo"]}}, "required": ["city"]}
CALL = ("weather", {"city": "Oslo"})


def openai_client(url, key=KEY):
    return openai.AsyncOpenAI(base_url=f"{url}/v1", api_key=key, max_retries=0)


def anthropic_client(url, key=KEY):
    return anthropic.AsyncAnthropic(base_url=url, api_key=key, max_retries=0)


def google_client(url, key=KEY):
    return genai.Client(vertexai=False, api_key=key, http_options={"base_url": url}).aio


def against_stand_in(conversation):
    """Runs `conversation(url)`, and returns its result with the attempts that it made."""

    async def run():
        async with StandIn(key=KEY) as stand_in:
            lane = stand_in.lane("sdk")
            return await conversation(lane.url), list(lane.attempts)

    return asyncio.run(run())


async def chat_loop(url, stream):
    async def ask(messages):
        tools = [{"type": "function", "function": {"name": "weather", "parameters": SCHEMA}}]
        request = {"model": "gpt-4.1", "messages": messages, "tools": tools}
        if not stream:
            return (await client.chat.completions.create(**request)).choices[0].message
        async with client.chat.completions.stream(
            **request, stream_options={"include_usage": True}
        ) as events:
            return (await events.get_final_completion()).choices[0].message

    async with openai_client(url) as client:
        messages = [{"role": "user", "content": QUESTION}]
        (call,) = (await ask(messages)).tool_calls
        function = {"name": call.function.name, "arguments": call.function.arguments}
        messages += [
            {"role": "assistant", "tool_calls": [{"id": call.id, "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": call.id, "content": "Rain"},
        ]
        return (call.function.name, json.loads(call.function.arguments)), (await ask(messages)).content


async def responses_loop(url, stream):
    async def ask(**fields):
        tools = [{"type": "function", "name": "weather", "parameters": SCHEMA, "strict": False}]
        if not stream:
            return await client.responses.create(model="gpt-4.1", tools=tools, **fields)
        async with client.responses.stream(model="gpt-4.1", tools=tools, **fields) as events:
            return await events.get_final_response()

    async with openai_client(url) as client:
        first = await ask(input=QUESTION)
        (call,) = first.output
        result = {"type": "function_call_output", "call_id": call.call_id, "output": "Rain"}
        second = await ask(input=[result], previous_response_id=first.id)
        assert (await client.responses.retrieve(second.id)).output_text == second.output_text
        return (call.name, json.loads(call.arguments)), second.output_text


async def messages_loop(url, stream):
    async def ask(messages):
        tools = [{"name": "weather", "input_schema": SCHEMA}]
        request = {"model": "claude-opus-4-8", "max_tokens": 99, "messages": messages, "tools": tools}
        if not stream:
            return (await client.messages.create(**request)).content
        async with client.messages.stream(**request) as events:
            return (await events.get_final_message()).content

    async with anthropic_client(url) as client:
        messages = [{"role": "user", "content": QUESTION}]
        (call,) = await ask(messages)
        messages += [
            {"role": "assistant", "content": [call]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call.id, "content": "Rain"}]},
        ]
        return (call.name, call.input), (await ask(messages))[0].text


async def gemini_loop(url, stream):
    async def ask(message):
        if not stream:
            return [await chat.send_message(message)]
        return [chunk async for chunk in await chat.send_message_stream(message)]

    async with google_client(url) as client:
        tools = [{"function_declarations": [{"name": "weather", "parameters_json_schema": SCHEMA}]}]
        chat = client.chats.create(model="gemini-3.5-flash", config={"tools": tools})
        (call,) = (await ask(QUESTION))[0].function_calls
        chunks = await ask(
            genai.types.Part.from_function_response(name=call.name, response={"output": "Rain"})
        )
        return (call.name, call.args), "".join(chunk.text for chunk in chunks)


async def interactions_loop(url, stream):
    async def ask(**fields):
        tools = [{"type": "function", "name": "weather", "parameters": SCHEMA}]
        reply = await client.interactions.create(
            model="gemini-3.5-flash", tools=tools, stream=stream, **fields
        )
        if not stream:
            return reply
        events = [event async for event in reply]
        return await client.interactions.get(events[-1].interaction.id)

    async with google_client(url) as client:
        first = await ask(input=QUESTION)
        call = first.steps[-1]
        result = {"type": "function_result", "call_id": call.id, "result": "Rain"}
        second = await ask(input=[result], previous_interaction_id=first.id)
        return (call.name, call.arguments), second.output_text


@pytest.mark.parametrize("stream", [False, True], ids=["unary", "streamed"])
@pytest.mark.parametrize("loop", [chat_loop, responses_loop, messages_loop, gemini_loop, interactions_loop])
def test_tool_loop(loop, stream):
    """An SDK completes a two-turn tool loop, and the judge finds nothing in any reply of it."""
    result, attempts = against_stand_in(lambda url: loop(url, stream))
    assert result == (CALL, TEXT)
    replies = [attempt for attempt in attempts if attempt.action == "generate"]
    assert [attempt.stream for attempt in replies] == [stream, stream]
    for attempt in replies:
        phase = "stream" if stream else "response"
        assert wireproof.lint(attempt.reply.body, format=attempt.format, phase=phase) == []


def test_refusals():
    """Each SDK raises its own error for an invalid request, with the rule in the message."""

    async def conversation(url):
        async with openai_client(url) as client:
            with pytest.raises(
                openai.BadRequestError, match=r"responses\.max-output-tokens-range"
            ) as refused:
                await client.responses.create(model="gpt-4.1", input="Hi", max_output_tokens=1)
            assert refused.value.param == "max_output_tokens"
        async with anthropic_client(url) as client:
            # This SDK's API version takes no temperature.
            with pytest.raises(anthropic.BadRequestError, match=r"messages\.version-sampling"):
                await client.messages.create(
                    model="claude-haiku-4-5",
                    max_tokens=9,
                    messages=[{"role": "user", "content": "Hi"}],
                    extra_body={"temperature": 0},
                )
        async with google_client(url) as client:
            with pytest.raises(
                genai.errors.ClientError, match=r"400 INVALID_ARGUMENT.*gemini\.temperature-range"
            ):
                await client.models.generate_content(
                    model="gemini-2.5-pro", contents="Hi", config={"temperature": 3}
                )

    _, attempts = against_stand_in(conversation)
    assert [attempt.refused for attempt in attempts] == [True] * 3


def test_side_calls():
    """Each SDK reads its own model list from the path that they share, and its token count."""

    async def conversation(url):
        async with openai_client(url) as client:
            models = [[model.id async for model in client.models.list()]]
            counts = [(await client.responses.input_tokens.count(model="gpt-4.1", input="Hi")).input_tokens]
        async with anthropic_client(url) as client:
            models.append([model.display_name async for model in client.models.list()])
            messages = [{"role": "user", "content": "Hi"}]
            counts.append((await client.messages.count_tokens(model="m", messages=messages)).input_tokens)
        async with google_client(url) as client:
            models.append([model.name.removeprefix("models/") async for model in await client.models.list()])
            counts.append((await client.models.count_tokens(model="m", contents="Hi")).total_tokens)
        return models, counts

    (models, counts), _ = against_stand_in(conversation)
    assert "gpt-5.4" in models[0]
    assert models[0] == models[1] == models[2]
    assert all(count > 0 for count in counts)


def test_cached_contents():
    """Text that went into Gemini's cache is back in the expanded request, until the cache is deleted."""

    async def conversation(url):
        async with google_client(url) as client:
            config = {"contents": ["A long text"], "system_instruction": "Be brief."}
            cache = await client.caches.create(model="gemini-2.5-flash", config=config)
            assert [listed.name async for listed in await client.caches.list()] == [cache.name]
            request = {
                "model": "gemini-2.5-flash",
                "contents": "Hi",
                "config": {"cached_content": cache.name},
            }
            await client.models.generate_content(**request)
            await client.caches.delete(name=cache.name)
            with pytest.raises(genai.errors.ClientError, match="not found"):
                await client.models.generate_content(**request)

    _, attempts = against_stand_in(conversation)
    expanded = attempts[2].expanded
    assert [content["parts"][0]["text"] for content in expanded["contents"]] == ["A long text", "Hi"]
    assert expanded["systemInstruction"]["parts"] == [{"text": "Be brief."}]
    assert "cachedContent" not in expanded
