"""wirerelay's speed beside the floor and its peers, all in one run: `nox -s bench`. Exit 1 if a limit is passed."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import contenders
import workloads
from workloads import MODELS, encode

# The client's format and the provider's.
PAIRS = (
    ("chat", "messages"),
    ("messages", "chat"),
    ("responses", "chat"),
    ("responses", "messages"),
    ("chat", "gemini"),
)
DELTAS = 500
# Multiples of the floor: the target, and the limit that keeps what has been reached.
TARGETS = {
    "small request": (7, 24),
    "agent request": (1.8, 4),
    "reasoning request": (2.2, 6.5),
    "image request": (3, 3),
    "reply": (6, 22),
    "stream event": (2, 4),
}
# any-llm reports no losses, and is ahead on requests between Chat and Messages.
KNOWN_FASTER = {("any-llm", "request")}
MOST_OVER_PEER = 1.1  # a tie falls either way from run to run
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


def _payloads(client: str, provider: str) -> Iterator[tuple[str, str, Any, int]]:
    """The name, phase and payload of each workload, and how many units it holds."""
    model = MODELS[provider]
    yield "small request", "request", encode(workloads.small_request(client, model)), 1
    yield "agent request", "request", encode(workloads.agent_request(client, model)), 1
    yield "reasoning request", "request", encode(workloads.reasoning_request(client, model)), 1
    yield "image request", "request", encode(workloads.image_request(client, model)), 1
    yield "reply", "response", encode(workloads.reply(provider)), 1
    frames = workloads.frames(workloads.stream(provider, DELTAS))
    yield "stream event", "stream", frames, len(frames)


def compare(peers: list[str], rounds: int) -> Iterator[str]:
    makers = {"floor": contenders.floor, "wirerelay": contenders.relay} | {
        p: contenders.PEERS[p] for p in peers
    }
    reached: dict[str, list[float]] = {name: [] for name in TARGETS}
    print("| Pair | Workload | Bytes | Floor, µs | wirerelay |" + "".join(f" {peer} |" for peer in peers))
    print("|---|---|--:|--:|--:|" + "--:|" * len(peers))
    for client, provider in PAIRS:
        for name, phase, payload, units in _payloads(client, provider):
            way = (client, provider) if phase == "request" else (provider, client)
            made = {who: make(phase, *way) for who, make in makers.items()}
            calls = {who: _bound(convert, payload) for who, convert in made.items() if convert}
            times = dict(zip(calls, best_times(list(calls.values()), rounds), strict=True))
            floor, own = times["floor"], times["wirerelay"]
            size = len(payload) if units == 1 else len(payload[units // 2])
            ratios = (f"{times[who] / floor:.1f}x" if who in times else "-" for who in ("wirerelay", *peers))
            print(
                f"| {client}:{provider} | {name} | {size:,} | {floor / units:.1f} | {' | '.join(ratios)} |",
                flush=True,
            )
            reached[name].append(own / floor)
            for peer in peers:
                if own > MOST_OVER_PEER * times.get(peer, own) and (peer, phase) not in KNOWN_FASTER:
                    yield f"{name}, {client}:{provider}: slower than {peer}"
    yield from _hold_to_targets(reached)


def _hold_to_targets(reached: dict[str, list[float]]) -> Iterator[str]:
    print("\n| Workload | Target | Reached | Met | The run fails over |\n|---|--:|--:|---|--:|")
    for name, (target, limit) in TARGETS.items():
        least, most = min(reached[name]), max(reached[name])
        met = "yes" if most <= target else "no"
        print(f"| {name} | {target}x | {least:.1f}x to {most:.1f}x | {met} | {limit}x |")
        if most > limit:
            yield f"{name}: over {limit}x the floor"


def _bound(convert: contenders.Convert, payload: Any) -> Callable[[], object]:
    return lambda: convert(payload)


def scale(rounds: int) -> Iterator[str]:
    print("\n| Pair | Ten times the turns | tools | events |\n|---|--:|--:|--:|")
    for source, target in PAIRS:
        model, ratios = MODELS[target], {}
        sized = {
            "turns": [encode(workloads.agent_request(source, model, steps=n, tools=1)) for n in (40, 400)],
            "tools": [encode(workloads.agent_request(source, model, steps=0, tools=n)) for n in (12, 120)],
            "events": [workloads.frames(workloads.stream(target, n)) for n in (DELTAS, 10 * DELTAS)],
        }
        for name, payloads in sized.items():
            convert = contenders.relay(
                *(("stream", target, source) if name == "events" else ("request", source, target))
            )
            small, large = best_times([_bound(convert, payload) for payload in payloads], rounds)
            ratios[name] = large / small
        print(f"| {source}:{target} | " + " | ".join(f"{ratio:.1f}x" for ratio in ratios.values()) + " |")
        yield from (
            f"ten times the {name}, {source}:{target}" for name, r in ratios.items() if r > MOST_FOR_TENFOLD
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
    print("\n" + ("\n".join(f"Failed: {limit}" for limit in missed) or "Every limit is kept."))
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
