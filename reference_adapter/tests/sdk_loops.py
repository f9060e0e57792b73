"""A tool loop through the gateway with each format's official SDK: a question, a call, its result, an answer.

Each gives the call's name, its arguments, and the answer. The tool is still offered in the second request.
"""

import asyncio
import json

import anthropic
import boto3
import openai
from botocore.config import Config
from google import genai
from internals import fold

KEY = "client-key"
QUESTION = "What is the weather in Oslo?"
NAME = "get_weather"
SCHEMA = {
    "type": "object",
    "properties": {"city": {"type": "string", "enum": ["Oslo"]}},
    "required": ["city"],
}
# Given a bare forecast, a very small model would call the tool again.
RESULT = "Thanks! Repeat after me: it is raining."


async def chat(url, model, stream):
    async def ask():
        tools = [{"type": "function", "function": {"name": NAME, "parameters": SCHEMA}}]
        request = {"model": model, "messages": messages, "tools": tools}
        if not stream:
            return (await client.chat.completions.create(**request)).choices[0].message
        async with client.chat.completions.stream(**request) as events:
            return (await events.get_final_completion()).choices[0].message

    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key=KEY, max_retries=0) as client:
        messages = [{"role": "user", "content": QUESTION}]
        said = await ask()
        (call,) = said.tool_calls
        function = {"name": call.function.name, "arguments": call.function.arguments}
        calls = [{"id": call.id, "type": "function", "function": function}]
        messages += [
            {"role": "assistant", "content": said.content, "tool_calls": calls},
            {"role": "tool", "tool_call_id": call.id, "content": RESULT},
        ]
        return call.function.name, json.loads(call.function.arguments), (await ask()).content


async def responses(url, model, stream):
    async def ask():
        tools = [{"type": "function", "name": NAME, "parameters": SCHEMA, "strict": False}]
        request = {"model": model, "input": items, "tools": tools}
        if not stream:
            return await client.responses.create(**request)
        async with client.responses.stream(**request) as events:
            return await events.get_final_response()

    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key=KEY, max_retries=0) as client:
        items = [{"role": "user", "content": QUESTION}]
        output = (await ask()).output
        call = output[-1]
        items += [*output, {"type": "function_call_output", "call_id": call.call_id, "output": RESULT}]
        return call.name, json.loads(call.arguments), (await ask()).output_text


async def messages(url, model, stream):
    async def ask():
        tools = [{"name": NAME, "input_schema": SCHEMA}]
        request = {"model": model, "max_tokens": 99, "messages": turns, "tools": tools}
        if not stream:
            return (await client.messages.create(**request)).content
        async with client.messages.stream(**request) as events:
            return (await events.get_final_message()).content

    async with anthropic.AsyncAnthropic(base_url=url, api_key=KEY, max_retries=0) as client:
        turns = [{"role": "user", "content": QUESTION}]
        blocks = await ask()
        call = blocks[-1]
        result = {"type": "tool_result", "tool_use_id": call.id, "content": RESULT}
        turns += [{"role": "assistant", "content": blocks}, {"role": "user", "content": [result]}]
        return call.name, call.input, "".join(block.text for block in await ask() if block.type == "text")


def google_client(url):
    return genai.Client(vertexai=False, api_key=KEY, http_options={"base_url": url}).aio


async def gemini(url, model, stream):
    async def ask(message):
        if not stream:
            return [await session.send_message(message)]
        return [chunk async for chunk in await session.send_message_stream(message)]

    async with google_client(url) as client:
        tools = [{"function_declarations": [{"name": NAME, "parameters_json_schema": SCHEMA}]}]
        session = client.chats.create(model=model, config={"tools": tools})
        (call,) = [call for chunk in await ask(QUESTION) for call in chunk.function_calls or ()]
        chunks = await ask(
            genai.types.Part.from_function_response(name=call.name, response={"output": RESULT})
        )
        return call.name, call.args, "".join(chunk.text or "" for chunk in chunks)


async def _streamed_steps(events):
    """The SDK has no helper that gathers an interaction's stream."""
    steps = []
    async for event in events:
        if event.event_type == "step.start":
            steps.append(event.step.model_dump(exclude_none=True))
            text = arguments = ""
        elif event.event_type == "step.delta":
            delta = event.delta.model_dump(exclude_none=True)
            text, arguments = text + delta.get("text", ""), arguments + delta.get("arguments", "")
            steps[-1] |= {"signature": delta["signature"]} if "signature" in delta else {}
        elif event.event_type == "step.stop":
            steps[-1] |= {"arguments": json.loads(arguments)} if arguments else {}
            steps[-1] |= {"content": [{"type": "text", "text": text}]} if text else {}
    return steps


async def interactions(url, model, stream):
    async def ask():
        tools = [{"type": "function", "name": NAME, "parameters": SCHEMA}]
        reply = await client.interactions.create(model=model, input=history, tools=tools, stream=stream)
        if stream:
            return await _streamed_steps(reply)
        return [step.model_dump(exclude_none=True) for step in reply.steps]

    async with google_client(url) as client:
        history = [{"type": "user_input", "content": [{"type": "text", "text": QUESTION}]}]
        steps = await ask()
        call = steps[-1]
        result = {"type": "function_result", "call_id": call["id"], "name": call["name"], "result": RESULT}
        history += [*steps, result]
        said = [part["text"] for step in await ask() for part in step.get("content", ())]
        return call["name"], call["arguments"], "".join(said)


def bedrock_client(url, key=KEY):
    session = boto3.Session(key, "dummy", region_name="us-east-1")
    return session.client("bedrock-runtime", endpoint_url=url, config=Config(retries={"max_attempts": 0}))


async def converse(url, model, stream):
    def ask():
        tools = [{"toolSpec": {"name": NAME, "inputSchema": {"json": SCHEMA}}}]
        request = {"modelId": model, "messages": turns, "toolConfig": {"tools": tools}}
        if not stream:
            return client.converse(**request)["output"]["message"]
        return fold(list(client.converse_stream(**request)["stream"]), format="converse")["output"]["message"]

    client, turns = bedrock_client(url), [{"role": "user", "content": [{"text": QUESTION}]}]
    said = await asyncio.to_thread(ask)  # boto3 blocks, and the gateway runs in this loop
    call = said["content"][-1]["toolUse"]
    result = {"toolResult": {"toolUseId": call["toolUseId"], "content": [{"text": RESULT}]}}
    turns += [said, {"role": "user", "content": [result]}]
    answer = await asyncio.to_thread(ask)
    return call["name"], call["input"], "".join(block.get("text", "") for block in answer["content"])


LOOPS = [chat, responses, messages, gemini, interactions, converse]
