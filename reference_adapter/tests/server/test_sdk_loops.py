"""The three official SDKs complete a streamed two-turn tool loop through the gateway, with every provider."""

import json

import anthropic
import openai
import pytest
from google import genai
from internals import TEXT

KEY = "client-key"
QUESTION = "Weather in Oslo?"
SCHEMA = {
    "type": "object",
    "properties": {"city": {"type": "string", "enum": ["Oslo"]}},
    "required": ["city"],
}
MODELS = [
    "chat-gpt-4.1",
    "responses-gpt-4.1",
    "messages-claude-opus-4-8",
    "gemini-gemini-3.5-flash",  # refuses a call that comes back without its signature
    "interactions-gemini-3.5-flash",
]


async def chat(url, model):
    async def ask():
        tools = [{"type": "function", "function": {"name": "weather", "parameters": SCHEMA}}]
        async with client.chat.completions.stream(model=model, messages=messages, tools=tools) as events:
            return (await events.get_final_completion()).choices[0].message

    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key=KEY, max_retries=0) as client:
        messages = [{"role": "user", "content": QUESTION}]
        (call,) = (await ask()).tool_calls
        function = {"name": call.function.name, "arguments": call.function.arguments}
        messages += [
            {"role": "assistant", "tool_calls": [{"id": call.id, "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": call.id, "content": "Rain"},
        ]
        return call.function.name, json.loads(call.function.arguments), (await ask()).content


async def responses(url, model):
    async def ask():
        tools = [{"type": "function", "name": "weather", "parameters": SCHEMA, "strict": False}]
        async with client.responses.stream(model=model, input=items, tools=tools) as events:
            return await events.get_final_response()

    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key=KEY, max_retries=0) as client:
        items = [{"role": "user", "content": QUESTION}]
        output = (await ask()).output
        call = output[-1]
        items += [*output, {"type": "function_call_output", "call_id": call.call_id, "output": "Rain"}]
        return call.name, json.loads(call.arguments), (await ask()).output_text


async def messages(url, model):
    async def ask():
        tools = [{"name": "weather", "input_schema": SCHEMA}]
        async with client.messages.stream(model=model, max_tokens=99, messages=turns, tools=tools) as events:
            return (await events.get_final_message()).content

    async with anthropic.AsyncAnthropic(base_url=url, api_key=KEY, max_retries=0) as client:
        turns = [{"role": "user", "content": QUESTION}]
        blocks = await ask()
        call = blocks[-1]
        result = {"type": "tool_result", "tool_use_id": call.id, "content": "Rain"}
        turns += [{"role": "assistant", "content": blocks}, {"role": "user", "content": [result]}]
        return call.name, call.input, "".join(block.text for block in await ask() if block.type == "text")


def google_client(url):
    return genai.Client(vertexai=False, api_key=KEY, http_options={"base_url": url}).aio


async def gemini(url, model):
    async def ask(message):
        return [chunk async for chunk in await session.send_message_stream(message)]

    async with google_client(url) as client:
        tools = [{"function_declarations": [{"name": "weather", "parameters_json_schema": SCHEMA}]}]
        session = client.chats.create(model=model, config={"tools": tools})
        (call,) = [call for chunk in await ask(QUESTION) for call in chunk.function_calls or ()]
        chunks = await ask(
            genai.types.Part.from_function_response(name=call.name, response={"output": "Rain"})
        )
        return call.name, call.args, "".join(chunk.text or "" for chunk in chunks)


async def interactions(url, model):
    async def ask():
        tools = [{"type": "function", "name": "weather", "parameters": SCHEMA}]
        steps, text, arguments = [], "", ""
        async for event in await client.interactions.create(
            model=model, input=history, tools=tools, stream=True
        ):
            if event.event_type == "step.start":
                steps.append(event.step.model_dump(exclude_none=True))
            elif event.event_type == "step.delta":
                delta = event.delta.model_dump(exclude_none=True)
                text, arguments = text + delta.get("text", ""), arguments + delta.get("arguments", "")
                steps[-1] |= {"signature": delta["signature"]} if "signature" in delta else {}
        steps[-1] |= {"arguments": json.loads(arguments)} if arguments else {}
        return steps, text

    async with google_client(url) as client:
        history = [{"type": "user_input", "content": [{"type": "text", "text": QUESTION}]}]
        steps, _ = await ask()
        call = steps[-1]
        history += [
            *steps,
            {"type": "function_result", "call_id": call["id"], "name": call["name"], "result": "Rain"},
        ]
        return call["name"], call["arguments"], (await ask())[1]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("loop", [chat, responses, messages, gemini, interactions])
def test_streamed_tool_loop(through_gateway, loop, model):
    async def use(url, lane, _):
        assert await loop(url, model) == ("weather", {"city": "Oslo"}, TEXT)
        sent = [(attempt.format, attempt.stream, attempt.refused) for attempt in lane.generations]
        assert sent == [(model.partition("-")[0], True, False)] * 2

    through_gateway(use)
