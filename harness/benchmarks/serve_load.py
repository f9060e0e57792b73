"""`wirerelay serve` beside LiteLLM's proxy and a plain relay, all in front of one Chat provider. Linux only.

The gateways get Messages requests, and so convert. The relay gets the same request in Chat.
"""

import argparse
import asyncio
import json
import re
import socket
import subprocess
import sys
import time
import tomllib
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import aiohttp
from loopback import HOST, PATH, free_port, serving, url

PEERS = Path(__file__).parents[1] / "peers"
KEY, MODEL = "sk-benchmark", "gpt-5.2"
EVENTS, OPEN_STREAMS, AT_ONCE, SECONDS, HUGE_TURNS = 20, 500, 32, 5, 600_000


class Target(NamedTuple):
    url: str
    pid: int


def body(text: str = "Count to twenty.", *, stream: bool = True, turns: int = 1) -> bytes:
    """It is valid in both formats."""
    said = [{"role": "assistant" if n % 2 else "user", "content": text} for n in range(turns)]
    return json.dumps({"model": MODEL, "max_tokens": EVENTS, "stream": stream, "messages": said}).encode()


def start(stack: ExitStack, arguments: list[str], name: str, config: str, env: dict[str, str]) -> Target:
    port, home = free_port(), Path(stack.enter_context(TemporaryDirectory()))
    (home / name).write_text(config)
    command = [sys.executable, *arguments, str(home / name), "--host", HOST, "--port", str(port)]
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=home, env=env | {"HOME": str(home)}, stdout=quiet, stderr=quiet)
    stack.enter_context(process)
    stack.callback(process.kill)
    while process.poll() is None:
        with suppress(OSError), socket.create_connection((HOST, port)):
            return Target(f"{url(port)}/v1/messages", process.pid)
        time.sleep(0.2)
    sys.exit(f"{arguments} did not start")


def wirerelay(stack: ExitStack, provider: int) -> Target:
    config = f'key = "{KEY}"\n[[upstream]]\nmodels = ["*"]\nformat = "chat"\nurl = "{url(provider)}/v1"\n'
    return start(stack, ["-m", "wirerelay.server"], "config.toml", config, {})


def litellm(stack: ExitStack, provider: int) -> Target:
    route = {"model": f"openai/{MODEL}", "api_base": f"{url(provider)}/v1", "api_key": KEY}
    config = {
        "model_list": [{"model_name": MODEL, "litellm_params": route}],
        "litellm_settings": {"use_chat_completions_url_for_anthropic_messages": True},
        "general_settings": {"master_key": KEY},
    }
    offline = tomllib.loads((PEERS / "litellm/gateway.toml").read_text())["gateway"]["env"]
    return start(
        stack, [str(PEERS / "offline.py"), "litellm", "--config"], "c.yaml", json.dumps(config), offline
    )


async def first_text(session: aiohttp.ClientSession, target: Target, data: bytes) -> float:
    """The seconds until it came. The provider's words are numbers."""
    began, took = time.perf_counter(), 0.0
    async with session.post(target.url, data=data, raise_for_status=True) as reply:
        async for line in reply.content:
            if not took and re.search(rb'"\d+ "', line):
                took = time.perf_counter() - began
    assert took, "the stream had no text"
    return took


async def streams_a_second(session: aiohttp.ClientSession, target: Target) -> float:
    async def keep_asking() -> int:
        count = 0
        while time.perf_counter() < began + SECONDS:
            count += bool(await first_text(session, target, body()))
        return count

    began = time.perf_counter()
    return sum(await asyncio.gather(*(keep_asking() for _ in range(AT_ONCE)))) / (time.perf_counter() - began)


def megabytes(target: Target) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{target.pid}/status").read_text())[0]) >> 10


async def memory(session: aiohttp.ClientSession, target: Target) -> str:
    before = megabytes(target)
    async with AsyncExitStack() as streams:
        for _ in range(OPEN_STREAMS):
            reply = await streams.enter_async_context(session.post(target.url, data=body("Hold on.")))
            await reply.content.readany()
        return f"{before} to {megabytes(target)}"


async def stall(session: aiohttp.ClientSession, target: Target) -> float:
    """The longest that a small request waits while a huge one passes."""

    async def ask(data: bytes) -> float:
        began = time.perf_counter()
        async with session.post(target.url, data=memoryview(data), raise_for_status=True) as reply:
            await reply.read()
        return time.perf_counter() - began

    huge, waits = asyncio.create_task(ask(body(stream=False, turns=HUGE_TURNS + 1))), []
    while not huge.done():
        waits.append(await ask(body(stream=False)))
        await asyncio.sleep(0.02)
    huge.result()
    return max(waits)


async def measure(direct: Target, targets: dict[str, Target]) -> None:
    headers = {"content-type": "application/json", "authorization": f"Bearer {KEY}"}
    async with aiohttp.ClientSession(headers=headers, connector=aiohttp.TCPConnector(limit=0)) as session:
        rounds = [
            [await first_text(session, t, body()) for t in (direct, *targets.values())] for _ in range(60)
        ]
        base, *delays = map(median, zip(*rounds, strict=True))
        size = len(body(turns=HUGE_TURNS)) >> 20
        print(f"| | Added delay, ms | Streams a second | MB, idle to {OPEN_STREAMS} open streams ", end="")
        print(f"| Longest wait beside a {size} MB request, ms |\n|---|--:|--:|--:|--:|")
        for (name, target), delay in zip(targets.items(), delays, strict=True):
            rate, held = await streams_a_second(session, target), await memory(session, target)
            waited = await stall(session, target)
            print(
                f"| {name} | {(delay - base) * 1000:.1f} | {rate:.0f} | {held} | {waited * 1000:,.0f} |",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--without-litellm", action="store_true")
    gateways = {"wirerelay serve": wirerelay} | (
        {} if parser.parse_args().without_litellm else {"LiteLLM": litellm}
    )
    provider, relay = free_port(), free_port()
    with ExitStack() as stack:
        direct = Target(url(provider) + PATH, serving(stack, {provider: 0}).pid)
        targets = {"plain relay": Target(url(relay) + PATH, serving(stack, {relay: provider}).pid)}
        asyncio.run(
            measure(direct, targets | {name: begin(stack, provider) for name, begin in gateways.items()})
        )


if __name__ == "__main__":
    main()
