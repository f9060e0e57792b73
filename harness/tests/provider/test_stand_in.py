"""The stand-in as a driver uses it, over plain HTTP."""

import asyncio
import json
import time
from dataclasses import replace
from functools import wraps

import aiohttp
import pytest
from internals import MAX_BYTES, Reply, StandIn, example

import wireproof

HI = [{"role": "user", "content": "Hi"}]
REQUESTS = {
    "chat": ("/v1/chat/completions", {"model": "m", "messages": HI}),
    "responses": ("/v1/responses", {"model": "m", "input": "Hi"}),
    "messages": ("/v1/messages", {"model": "m", "max_tokens": 9, "messages": HI}),
    "gemini": ("/v1beta/models/m:generateContent", {"contents": [{"parts": [{"text": "Hi"}]}]}),
    "interactions": ("/v1/interactions", {"model": "m", "input": "Hi"}),
}
STREAM = Reply.stream([b'data: {"n": 1}\n\n', b'data: {"n": 2}\n\n'], "text/event-stream")


def credentials(format, key="right"):
    if format in ("gemini", "interactions"):
        return {"x-goog-api-key": key}
    if format == "messages":
        return {"x-api-key": key, "anthropic-version": "2023-06-01"}
    return {"authorization": f"Bearer {key}"}


class Caller:
    def __init__(self, stand_in, session):
        self.stand_in, self.session, self.lane = stand_in, session, stand_in.lane()

    async def post(self, format="chat", *, lane=None, headers=None, data=None, **fields):
        path, body = REQUESTS[format]
        headers = credentials(format) if headers is None else headers
        return await self.session.post(
            (lane or self.lane).url + path, headers=headers, data=data or json.dumps(body | fields)
        )


def served(test):
    """Runs an async test, whose `caller` it provides, against a stand-in of its own."""

    async def run(arguments):
        async with StandIn(key="right") as stand_in, aiohttp.ClientSession() as session, asyncio.timeout(30):
            await test(**arguments | {"caller": Caller(stand_in, session)})

    return wraps(test)(lambda **arguments: asyncio.run(run(arguments)))


@pytest.fixture
def caller():
    """Filled in by `served`, inside the event loop."""


@pytest.mark.parametrize("format", REQUESTS)
@served
async def test_refusals_in_the_providers_own_words(caller, format):
    """A missing key, a wrong key and a broken body get each provider's status and a valid envelope."""
    refusals = [
        await caller.post(format, headers={}),
        await caller.post(format, headers=credentials(format, "wrong")),
        await caller.post(format, data=b'{"model": '),
        await caller.post(format, data=b"[]"),
        await caller.post(format, tools=7),
    ]
    missing, wrong = (403, 400) if format == "gemini" else (401, 401)
    assert [refusal.status for refusal in refusals] == [missing, wrong, 400, 400, 400]
    for refusal in refusals:
        assert wireproof.lint(await refusal.read(), format=format, phase="error") == []
    assert (await caller.post(format)).status == 200
    assert [attempt.refused for attempt in caller.lane.attempts] == [True] * 5 + [False]


@served
async def test_credentials(caller):
    """A key counts only where that provider looks for it, and no attempt keeps it."""
    assert (await caller.post("chat", headers={"x-api-key": "right"})).status == 401
    assert (await caller.post("messages", headers={"x-api-key": "right"})).status == 400
    path, body = REQUESTS["gemini"]
    assert (await caller.session.post(f"{caller.lane.url}{path}?key=right", json=body)).status == 200
    assert not any("right" in [*each.headers.values(), *each.query.values()] for each in caller.lane.attempts)


@served
async def test_oversized_request(caller):
    """A body past the limit is refused on its length alone."""
    host, port = caller.lane.url.removeprefix("http://").split(":")
    reader, writer = await asyncio.open_connection(host, port)
    writer.write(f"POST /v1/messages HTTP/1.1\r\nHost: x\r\nContent-Length: {MAX_BYTES + 1}\r\n\r\n".encode())
    assert b" 413 " in await reader.readline()
    writer.close()


@served
async def test_lanes(caller):
    """Each lane has its own script and attempts, a retry gets the same reply, and a script sees the request."""
    one, two = caller.stand_in.lane("one"), caller.stand_in.lane("two 2")
    one.play(Reply.json({"error": {}}, 429, {"Retry-After": "7"}))
    two.play(lambda attempt: Reply.json({"echo": attempt.model}))
    for _ in range(2):
        limited = await caller.post(lane=one)
        assert (limited.status, limited.headers["retry-after"]) == (429, "7")
    assert await (await caller.post("gemini", lane=two)).json() == {"echo": "m"}
    assert (len(one.attempts), len(two.attempts), len(caller.lane.attempts)) == (2, 1, 0)
    one.play()
    assert (await caller.post(lane=one)).status == 200
    assert len(one.attempts) == 1


@served
async def test_faulty_script(caller):
    """A script's exception is raised where the test is, and does not pass for a provider's failure."""

    async def exchange():
        async with StandIn() as stand_in:
            stand_in.lane().play(lambda attempt: 1 / 0)
            assert (await caller.post(lane=stand_in.lane())).status == 500

    with pytest.raises(ZeroDivisionError):
        await exchange()


@served
async def test_pieces(caller):
    """Pieces arrive as they were cut, even inside a character, and a paced reply waits between them."""
    pieces = [b'data: "\xc3', b'\xa9"\n', b"\n"]
    caller.lane.play(replace(STREAM, pieces=pieces, pace=0.02))
    start = time.monotonic()
    response = await caller.post(stream=True)
    assert [piece async for piece, _ in response.content.iter_chunks() if piece] == pieces
    assert time.monotonic() - start >= 0.03


@served
async def test_reset(caller):
    """A reset delivers what was written, then fails the read. An early end would not."""
    caller.lane.play(replace(STREAM, reset=True))
    response = await caller.post(stream=True)
    assert await response.content.readexactly(len(STREAM.body)) == STREAM.body
    with pytest.raises(aiohttp.ClientError):
        await response.read()
    assert not (await caller.lane.accepted()).disconnected


@served
async def test_held(caller):
    """A held stream gives its first pieces, and the rest only once it is released."""
    caller.lane.play(replace(STREAM, hold_at=1))
    response = await caller.post(stream=True)
    attempt = await caller.lane.accepted()
    await attempt.held.wait()
    assert await response.content.readany() == STREAM.pieces[0]
    assert not attempt.finished.is_set()
    attempt.release()
    assert await response.read() == STREAM.pieces[1]
    assert not attempt.disconnected


@pytest.mark.parametrize("hold_at", [0, 1])
@served
async def test_disconnect(caller, hold_at):
    """A caller that hangs up, before the headers or mid-stream, is noticed while the reply is still held."""

    async def read():
        async with await caller.post(stream=True) as response:
            await response.read()

    caller.lane.play(replace(STREAM, hold_at=hold_at))
    reading = asyncio.create_task(read())
    attempt = await caller.lane.accepted()
    await attempt.held.wait()
    reading.cancel()
    await attempt.finished.wait()
    assert attempt.disconnected


@pytest.mark.parametrize(
    ("format", "link", "result"),
    [
        (
            "responses",
            "previous_response_id",
            {"type": "function_call_output", "call_id": "c", "output": "ok"},
        ),
        (
            "interactions",
            "previous_interaction_id",
            {"type": "function_result", "call_id": "c", "result": "ok"},
        ),
    ],
)
@served
async def test_stored_state(caller, format, link, result):
    """Only a stored reply can be continued, and a result must answer a call in the stored history."""
    stored = (await (await caller.post(format)).json())["id"]
    unstored = (await (await caller.post(format, store=False)).json())["id"]
    assert (await caller.post(format, **{link: unstored})).status == (400 if format == "responses" else 404)
    assert "result-unmatched" in await (await caller.post(format, input=[result], **{link: stored})).text()
    assert (await caller.post(format, input="More", **{link: stored})).status == 200
    history = json.dumps(caller.lane.attempts[-1].expanded["input"])
    assert history.index("Hi") < history.index("stand-in provider") < history.index("More")


@served
async def test_media(caller):
    """Media is served without a key, and each fetch is on record."""
    url = caller.lane.serve_media("a cat.png", b"\x89PNG", "image/png")
    assert (await caller.session.head(url)).content_length == 4
    response = await caller.session.get(url)
    assert (await response.read(), response.content_type) == (b"\x89PNG", "image/png")
    assert (await caller.session.get(url + "x")).status == 404
    assert [attempt.action for attempt in caller.lane.attempts] == ["media"] * 3


@served
async def test_gemini_array_stream(caller):
    """Without `alt=sse`, Gemini streams one JSON array."""
    url = f"{caller.lane.url}/v1/models/m:streamGenerateContent"
    response = await caller.session.post(url, json=REQUESTS["gemini"][1], headers=credentials("gemini"))
    assert [chunk["candidates"][0].get("finishReason") for chunk in await response.json()][-2:] == [
        None,
        "STOP",
    ]


@served
async def test_output_schema(caller):
    """A reply that is asked for JSON has the schema's shape."""
    schema = {"type": "object", "properties": {"n": {"type": "integer", "minimum": 5}}, "required": ["n"]}
    response = await caller.post(
        response_format={"type": "json_schema", "json_schema": {"name": "s", "schema": schema}}
    )
    assert (await response.json())["choices"][0]["message"]["content"] == '{"n": 5}'


def test_example_of_an_endless_schema():
    """A schema that describes no finite value still gives a small one."""
    names = [f"p{number}" for number in range(20)]
    schema = {"type": "object", "properties": {name: {"$ref": "#"} for name in names}, "required": names}
    assert len(json.dumps(example(schema))) < 100_000


@served
async def test_the_rules_see_the_beta_header(caller):
    fields = {"max_tokens": 2000, "thinking": {"type": "enabled", "budget_tokens": 8000}}
    beta = credentials("messages") | {"Anthropic-Beta": "a-2025-01-01,interleaved-thinking-2025-05-14"}
    assert (await caller.post("messages", **fields)).status == 400
    assert (await caller.post("messages", headers=beta, **fields)).status == 200


@served
async def test_an_agent_that_follows_every_call_comes_to_an_end(caller):
    """Its one tool hands the call's prompt to another agent, and it sends a reminder after each result."""
    schema = {"type": "object", "properties": {"prompt": {"type": "string"}}, "required": ["prompt"]}
    tools = [{"type": "function", "function": {"name": "delegate", "parameters": schema}}]

    async def agent(prompt):
        turns = [{"role": "user", "content": prompt}]
        while len(caller.lane.attempts) < 10:
            reply = await (await caller.post(messages=turns, tools=tools)).json()
            if not (calls := reply["choices"][0]["message"].get("tool_calls")):
                return
            await agent(json.loads(calls[0]["function"]["arguments"])["prompt"])
            turns.append({"role": "assistant", "tool_calls": calls})
            turns.append({"role": "tool", "tool_call_id": calls[0]["id"], "content": "Done."})
            turns.append({"role": "assistant", "content": "Noted."})
            turns.append({"role": "user", "content": "Mind the time."})

    await agent("Tidy up.")
    assert len(caller.lane.attempts) == 3


@served
async def test_a_thread_holds_the_earlier_turns_and_an_unknown_one_has_the_code_that_the_sdk_replays_on(
    caller,
):
    tools = [{"name": "look", "input_schema": {"type": "object"}}]
    first = await (await caller.post("messages", tools=tools, thread={"type": "create"})).json()

    async def go_on(previous, call):
        turn = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call, "content": "Seen."}]}
        thread = {"type": "continue", "previous_message_id": previous}
        return await caller.post("messages", messages=[turn], thread=thread)

    assert (await go_on(first["id"], first["content"][0]["id"])).status == 200
    held = caller.lane.attempts[-1].expanded
    assert (held["tools"], [turn["role"] for turn in held["messages"]]) == (
        tools,
        ["user", "assistant", "user"],
    )
    assert (await go_on(first["id"], "toolu_other")).status == 400
    unknown = await go_on("msg_other", "toolu_other")
    assert (unknown.status, (await unknown.json())["error"]["details"]) == (
        404,
        {"error_code": "thread_not_found"},
    )
