"""The delay that `watch` adds to a stream, beside two plain relays in its place. It exits 1 above the target."""

import asyncio
import json
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

import aiohttp
from loopback import PATH, free_port, serving, url, watching

TARGET = 1.5
ROUNDS, EVENTS = 200, 20
REQUEST = {
    "model": "gpt-5.2",
    "messages": [{"role": "user", "content": "Count to twenty. " * 500}],
    "max_completion_tokens": EVENTS,
    "stream": True,
}


async def measure(ports: dict[str, int]) -> dict[tuple[str, str], float]:
    """Medians in microseconds. The routes take turns, so that the machine's mood falls on each alike."""
    delays: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    async with aiohttp.ClientSession() as session:
        for _ in range(ROUNDS):
            for route, port in ports.items():
                began, arrivals = time.monotonic_ns(), []
                async with session.post(url(port) + PATH, json=REQUEST) as reply:
                    async for line in reply.content:
                        arrivals.append((time.monotonic_ns(), line))
                delays[route, "first byte"].append(arrivals[0][0] - began)
                for arrived, line in arrivals[1:]:
                    if line.startswith(b"data: {"):
                        sent = int(json.loads(line[6:])["choices"][0]["delta"]["content"])
                        delays[route, "each event"].append(arrived - sent)
    return {key: median(values) / 1000 for key, values in delays.items()}


def main() -> int:
    provider, alone, front, gateway, behind = (free_port() for _ in range(5))
    with ExitStack() as stack:
        serving(stack, {provider: 0})
        serving(stack, {alone: provider})
        serving(stack, {gateway: behind})
        serving(stack, {front: gateway, behind: provider})
        delays = asyncio.run(
            measure({"gateway": alone, "plain": front, "watch": watching(stack, provider)[0]})
        )
    ratios = []
    for moment in ("first byte", "each event"):
        plain, watch = (delays[route, moment] - delays["gateway", moment] for route in ("plain", "watch"))
        ratios.append(watch / plain)
        print(f"{moment}: watch adds {watch:.0f} µs, plain relays {plain:.0f} µs, so {ratios[-1]:.2f} times")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
