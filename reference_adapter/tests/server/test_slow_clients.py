"""A client that does not read its stream costs little, and not for ever."""

import asyncio
import json
import socket

import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer
from relay_internals import Config, application

import wirerelay

EVENTS = b'data: {"id": "c", "choices": [{"index": 0, "delta": {"content": "%b"}}]}\n\n' % (b"x" * 1000) * 64


def test_little_is_converted_for_a_client_that_never_reads_and_then_it_is_let_go(monkeypatch):
    fed, open_stream = [], wirerelay.open_stream

    def counting(**arguments):
        stream = open_stream(**arguments)
        feed = stream.feed
        stream.feed = lambda piece: fed.append(len(piece)) or feed(piece)
        return stream

    monkeypatch.setattr(wirerelay, "open_stream", counting)

    async def run():
        released = asyncio.Event()

        async def endless(request):
            response = web.StreamResponse()
            await response.prepare(request)
            try:
                while True:
                    await response.write(EVENTS)
            finally:
                released.set()

        provider = web.Application()
        provider.router.add_post("/{path:.*}", endless)
        async with TestServer(provider) as behind:
            upstream = {"models": ["*"], "format": "chat", "url": str(behind.make_url("/v1"))}
            config = msgspec.convert({"upstream": [upstream], "timeout": 0.5}, Config)
            async with TestServer(application(config)) as gateway:
                body = json.dumps({"model": "m", "input": "Hi", "stream": True}).encode()
                head = b"POST /v1/responses HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body)
                with socket.create_connection(("127.0.0.1", gateway.port)) as client:
                    client.sendall(head + body)
                    await asyncio.wait_for(released.wait(), 20)

    asyncio.run(run())
    assert max(fed) <= 16_384
    assert sum(fed) < 1_000_000 or not hasattr(socket, "TCP_NOTSENT_LOWAT")
