"""Servers for the benchmarks, each in its own process: a provider, a plain relay, and `watch`."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp import web

HOST = "127.0.0.1"
PATH = "/v1/chat/completions"
_HEAD = {"id": "chatcmpl-1", "created": 1, "model": "gpt-5.2"}
_USAGE = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def url(port: int) -> str:
    return f"http://{HOST}:{port}"


def whole_reply(text: str) -> dict[str, object]:
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return _HEAD | {"object": "chat.completion", "choices": [choice], "usage": _USAGE}


async def _provider(request: web.Request) -> web.StreamResponse:
    """A stream has as many events as its limit has tokens, each with the time at which it was sent."""
    body = await request.read()
    asked = json.loads(body) if len(body) < 1 << 20 else {}  # a huge one must not stall the provider
    if not asked.get("stream"):
        return web.json_response(whole_reply("Fine."))
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    for left in reversed(range(asked.get("max_completion_tokens") or asked["max_tokens"])):
        delta = {"role": "assistant", "content": f"{time.monotonic_ns()} "}
        choice = {"index": 0, "delta": delta, "finish_reason": None if left else "stop"}
        chunk = _HEAD | {"object": "chat.completion.chunk", "choices": [choice]}
        await response.write(f"data: {json.dumps(chunk)}\n\n".encode())
        await asyncio.sleep(600 if b"Hold on" in body else 0.003)
    await response.write(b"data: [DONE]\n\n")
    return response


async def _serve(routes: dict[int, int]) -> None:
    """On each port, a plain relay to another port, or the provider where that is 0."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def relay(request: web.Request) -> web.StreamResponse:
            target = url(routes[request.url.port or 0]) + request.path
            headers = {"content-type": request.content_type}
            async with session.post(target, data=await request.read(), headers=headers) as reply:
                response = web.StreamResponse(
                    status=reply.status, headers={"content-type": reply.content_type}
                )
                await response.prepare(request)
                pieces: AsyncIterator[bytes] = reply.content.iter_any()
                async for piece in pieces:
                    await response.write(piece)
                return response

        for port, upstream in routes.items():
            application = web.Application(client_max_size=1 << 30)
            application.router.add_post(PATH, relay if upstream else _provider)
            runner = web.AppRunner(application, access_log=None)
            await runner.setup()
            await web.TCPSite(runner, HOST, port, backlog=1024).start()
        print("ready", flush=True)
        await asyncio.Event().wait()


@contextmanager
def started(*arguments: str) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen([sys.executable, "-u", *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            if not (process.stdout and process.stdout.readline()):
                sys.exit(f"{arguments} did not start")
            yield process
        finally:
            process.terminate()


def serving(stack: ExitStack, routes: dict[int, int]) -> "subprocess.Popen[str]":
    return stack.enter_context(
        started(__file__, *(f"{port}:{upstream}" for port, upstream in routes.items()))
    )


def watching(stack: ExitStack, provider: int) -> tuple[int, "subprocess.Popen[str]"]:
    """`watch` around a gateway that only relays. Gives the port that clients call."""
    front, gateway, behind = free_port(), free_port(), free_port()
    serving(stack, {gateway: behind})
    options = [f"--gateway={url(gateway)}", f"--provider={url(provider)}", f"--port={front}"]
    options += [f"--provider-port={behind}", f"--out={stack.enter_context(TemporaryDirectory())}"]
    return front, stack.enter_context(started("-m", "wireproof", "watch", *options))


if __name__ == "__main__":
    asyncio.run(_serve({int(port): int(to) for port, _, to in (a.partition(":") for a in sys.argv[1:])}))
