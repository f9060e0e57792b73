"""Memory of `watch` and of `run --traffic` after a fifth of 100,000 exchanges, and after all. Linux only."""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from loopback import PATH, free_port, serving, url, watching, whole_reply


def request(number: int) -> dict[str, object]:
    return {"model": "gpt-5.2", "messages": [{"role": "user", "content": f"What is {number} squared?"}]}


def peak_with_children(pid: int) -> int:
    """In kilobytes."""
    own = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(map(int, own)) + sum(peak_with_children(int(child)) for child in children)


async def watch(counts: list[int]) -> list[int]:
    provider, peaks = free_port(), []
    with ExitStack() as stack:
        serving(stack, {provider: 0})
        port, process = watching(stack, provider)
        async with aiohttp.ClientSession() as session:
            for number in range(1, counts[-1] + 1):
                async with session.post(url(port) + PATH, json=request(number)) as reply:
                    await reply.read()
                peaks += [peak_with_children(process.pid)] if number in counts else []
        process.terminate()
        print(*(line for line in process.communicate()[0].splitlines() if re.match(r"[\d,]+ r|Set", line)))
    return peaks


def traffic(count: int) -> int:
    with TemporaryDirectory() as folder:
        with Path(folder, "traffic.jsonl").open("w") as lines:
            for number in range(count):
                exchange = {"url": url(80) + PATH, "status": 200, "stream": False, "request": request(number)}
                print(json.dumps(exchange | {"response": whole_reply(str(number**2))}), file=lines)
        command = [
            sys.executable,
            "-m",
            "wireproof",
            "run",
            "--traffic=traffic.jsonl",
            "--pair=chat:messages",
        ]
        process = subprocess.Popen([*command, "--jobs=1"], cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
    return usage.ru_maxrss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exchanges", type=int, default=100_000)
    total = parser.parse_args().exchanges
    counts = [total // 5, total]
    for name, (early, late) in (("watch", asyncio.run(watch(counts))), ("--traffic", map(traffic, counts))):
        sizes = f"{early >> 10} MB after {counts[0]:,}, {late >> 10} MB after {total:,}"
        print(f"{name}: {sizes}, so {late / early:.2f} times")


if __name__ == "__main__":
    main()
