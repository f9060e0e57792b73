"""wirerelay's speed beside the floor and its peers, all in one run: `nox -s bench`. Exit 1 if a target is missed."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import contenders
import workloads
from workloads import MODELS, encode

PAIRS = (("chat", "messages"), ("messages", "chat"), ("chat", "responses"))
DELTAS = 500
MOST_OVER_FLOOR = 3
MOST_FOR_TENFOLD = 12
MOST_IMPORT_MS = 100
_ROUND_NS = 3_000_000


def best_times(calls: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """The least CPU time of each, in microseconds. They take turns, so that noise meets them alike."""
    repeats = [max(1, int(_ROUND_NS // max(min(_time(call, 1) for _ in range(3)), 1))) for call in calls]
    times = [[_time(call, count) for call, count in zip(calls, repeats, strict=True)] for _ in range(rounds)]
    return [min(column) / 1000 for column in zip(*times, strict=True)]


def _time(call: Callable[[], object], count: int) -> float:
    start = time.process_time_ns()
    for _ in range(count):
        call()
    return (time.process_time_ns() - start) / count


def _payloads(source: str, target: str) -> Iterator[tuple[str, str, Any, int]]:
    """The name, phase and payload of each workload, and how many units it holds."""
    model = MODELS[target]
    yield "small request", "request", encode(workloads.small_request(source, model)), 1
    yield "agent request", "request", encode(workloads.agent_request(source, model)), 1
    yield "image request", "request", encode(workloads.image_request(source, model)), 1
    yield "reply", "response", encode(workloads.reply(source)), 1
    frames = workloads.frames(workloads.stream(source, DELTAS))
    yield "stream event", "stream", frames, len(frames)


def compare(peers: list[str], rounds: int) -> Iterator[str]:
    print("| Pair | Workload | Bytes | Floor, µs | wirerelay |" + "".join(f" {peer} |" for peer in peers))
    print("|---|---|--:|--:|--:|" + "--:|" * len(peers))
    for source, target in PAIRS:
        for name, phase, payload, units in _payloads(source, target):
            makers = {"floor": contenders.floor, "wirerelay": contenders.relay}
            made = {
                who: make(phase, source, target)
                for who, make in (makers | {p: contenders.PEERS[p] for p in peers}).items()
            }
            calls = {who: _bound(convert, payload) for who, convert in made.items() if convert}
            times = dict(zip(calls, best_times(list(calls.values()), rounds), strict=True))
            floor, own = times["floor"], times["wirerelay"]
            size = len(payload) if units == 1 else len(payload[units // 2])
            ratios = (f"{times[who] / floor:.1f}x" if who in times else "-" for who in ("wirerelay", *peers))
            print(
                f"| {source} to {target} | {name} | {size:,} | {floor / units:.1f} | {' | '.join(ratios)} |",
                flush=True,
            )
            if name in ("agent request", "image request") and own > MOST_OVER_FLOOR * floor:
                yield f"{name}, {source} to {target}: over {MOST_OVER_FLOOR}x the floor"
            yield from (
                f"{name}, {source} to {target}: slower than {p}"
                for p in peers
                if times.get(p, own * 2) <= own
            )


def _bound(convert: contenders.Convert, payload: Any) -> Callable[[], object]:
    return lambda: convert(payload)


def scale(rounds: int) -> Iterator[str]:
    print("\n| Pair | Ten times the turns | tools | events |\n|---|--:|--:|--:|")
    for source, target in PAIRS:
        model, ratios = MODELS[target], {}
        sized = {
            "turns": [encode(workloads.agent_request(source, model, steps=n, tools=1)) for n in (40, 400)],
            "tools": [encode(workloads.agent_request(source, model, steps=0, tools=n)) for n in (12, 120)],
            "events": [workloads.frames(workloads.stream(source, n)) for n in (DELTAS, 10 * DELTAS)],
        }
        for name, payloads in sized.items():
            convert = contenders.relay("stream" if name == "events" else "request", source, target)
            small, large = best_times([_bound(convert, payload) for payload in payloads], rounds)
            ratios[name] = large / small
        print(f"| {source} to {target} | " + " | ".join(f"{ratio:.1f}x" for ratio in ratios.values()) + " |")
        yield from (
            f"ten times the {name}, {source} to {target}"
            for name, r in ratios.items()
            if r > MOST_FOR_TENFOLD
        )


def import_time() -> Iterator[str]:
    program = "import time; t = time.process_time(); import wirerelay; print(time.process_time() - t)"
    least = min(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(10)) * 1000
    print(f"\n`import wirerelay`: {least:.0f} ms")
    if least >= MOST_IMPORT_MS:
        yield "the import"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", nargs="*", choices=contenders.PEERS, default=list(contenders.PEERS))
    parser.add_argument("--rounds", type=int, default=30)
    arguments = parser.parse_args()
    missed = [*compare(arguments.peers, arguments.rounds), *scale(arguments.rounds), *import_time()]
    print("\n" + ("\n".join(f"Missed: {target}" for target in missed) or "Every target is met."))
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
