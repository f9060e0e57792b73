"""The tap passes on what it gets, when it gets it."""

import asyncio
import gzip
import json
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp
import pytest
from internals import Reply, StandIn, Tap

ASKED = b'{"model": "gpt-4.1",  "messages": [{"role": "user", "content": "Gr\xc3\xbc\\u00df dich"}]}'
PATH = "/v1/chat/completions"
KEY = {"authorization": "Bearer sk-of-the-user"}
STREAM = Reply.stream([b"data: 1\r\n\r\n", b": comment\n\n", b"data: \xff2\n\n"], "text/event-stream")


class Seen(asyncio.Queue):
    def began(self, view):
        pass

    def ended(self, view):
        self.put_nowait(view)


@asynccontextmanager
async def tapped(reply):
    seen = Seen()
    async with (
        asyncio.timeout(20),
        StandIn(key="sk-of-the-user") as provider,
        Tap(provider.url, seen) as tap,
        aiohttp.ClientSession(tap.url, headers=KEY) as session,
    ):
        provider.lane().play(reply)
        yield session, provider.lane(), seen


def test_bytes_status_and_headers_pass_unchanged_and_the_view_holds_no_key():
    async def check():
        reply = Reply([b'{"error":  {}}'], 429, headers={"Retry-After": "7", "Set-Cookie": "sk-of-the-user"})
        async with tapped(reply) as (session, lane, seen):
            got = await session.post(PATH + "?a=%2F&key=sk-of-the-user", data=ASKED, headers={"x-own": "1"})
            assert (got.status, got.headers["retry-after"], await got.read()) == (429, "7", reply.body)
            (arrived,), view = lane.attempts, await seen.get()
        assert (arrived.body, arrived.headers["x-own"], arrived.query["a"]) == (ASKED, "1", "/")
        assert (view.body, view.status, view.reply_body) == (ASKED, 429, reply.body)
        assert "sk-of-the-user" not in repr(view)

    asyncio.run(check())


def test_a_piece_arrives_while_the_provider_holds_the_next():
    async def check():
        async with tapped(replace(STREAM, hold_at=1)) as (session, lane, seen):
            got = await session.post(PATH, data=ASKED)
            assert await got.content.readany() == STREAM.pieces[0]
            lane.attempts[0].release()
            assert await got.read() == b"".join(STREAM.pieces[1:])
            assert (await seen.get()).reply_body == STREAM.body

    asyncio.run(check())


def test_a_hang_up_reaches_the_provider():
    async def check():
        async with tapped(replace(STREAM, hold_at=1)) as (session, lane, seen):
            got = await session.post(PATH, data=ASKED)
            await got.content.readany()
            got.close()
            await lane.attempts[0].finished.wait()
            view = await seen.get()
            assert (lane.attempts[0].disconnected, view.hung_up, view.broke) == (True, True, None)

    asyncio.run(check())


def test_a_break_reaches_the_client_as_a_break():
    async def check():
        async with tapped(replace(STREAM, reset=True)) as (session, _, seen):
            got = await session.post(PATH, data=ASKED)
            with pytest.raises(aiohttp.ClientError):
                await got.read()
            view = await seen.get()
            assert view.broke
            assert (view.reply_body, view.hung_up) == (STREAM.body, False)

    asyncio.run(check())


def test_compressed_bodies_stay_so_on_the_wire_and_are_read_in_the_view():
    async def check():
        zipped = {"Content-Encoding": "gzip"}
        reply = Reply([gzip.compress(b'{"id": "a"}')], headers=zipped)
        async with tapped(reply) as (session, lane, seen):
            headers = zipped | {"Accept-Encoding": "br, gzip;q=0.5, zstd"}
            got = await session.post(PATH, data=gzip.compress(ASKED), headers=headers, auto_decompress=False)
            assert await got.read() == reply.body
            assert lane.attempts[0].headers["accept-encoding"] == "gzip;q=0.5"
            view = await seen.get()
        assert (view.fields, view.reply.json) == (json.loads(ASKED), {"id": "a"})

    asyncio.run(check())


def test_a_websocket_is_declined_so_that_the_client_falls_back():
    async def check():
        async with tapped(None) as (session, _, _):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="426"):
                await session.ws_connect("/v1/responses")

    asyncio.run(check())
