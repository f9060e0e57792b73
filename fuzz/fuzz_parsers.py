"""Coverage-guided fuzzing: `fuzz_parsers.py framing|decoders|judge [libFuzzer's flags]`, in a scratch folder.

An input's first two bytes choose the formats and the phase. The corpus starts from the suite's own cases.
"""

import json
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["wirerelay", "wireproof"]):
    import wirerelay
    from wireproof import compare, lint
    from wireproof.core.payload import Unreadable
    from wireproof.core.phases import PHASES
    from wireproof.formats.base.framing import ServerSentEvents
    from wireproof.formats.registry import FORMATS, PAIRS
    from wireproof.suite import framing, load_cases
    from wirerelay.formats.registry import codec_of
    from wirerelay.wire.framing import EventSplitter

    for name in FORMATS:
        codec_of(name)

_ODD_VALUES = (
    None,
    True,
    0,
    -1,
    2**70,
    1.5,
    "",
    " ",
    "\ud83d",
    "data:",
    "{",
    [],
    [None],
    [[]],
    {},
    {"type": None},
)


def _choices(data: bytes) -> tuple[Any, Any, Any, bytes]:
    route, phase = data[:2].ljust(2)
    return *PAIRS[route % len(PAIRS)], PHASES[phase % 4], data[2:]


def check_framing(data: bytes) -> None:
    """Neither SSE parser raises, and where the bytes are cut changes nothing."""
    step, stream = data[0] % 7 + 1 if data else 1, data[2:]
    with suppress(Unreadable):
        assert isinstance(ServerSentEvents().events(stream), list)
    whole, cut = EventSplitter(), EventSplitter()
    pieces = [
        event for start in range(0, len(stream), step) for event in cut.feed(stream[start : start + step])
    ]
    assert whole.feed(stream) + whole.flush() == pieces + cut.flush()


def check_decoders(data: bytes) -> None:
    """wirerelay raises nothing but `ConversionError`, a stream not even that, and what comes out is JSON."""
    source, target, phase, payload = _choices(data)
    route = {"source": source, "target": target}
    if phase == "stream":
        stream = wirerelay.open_stream(**route)
        written = stream.feed(payload) + stream.finish()
        for _, event in EventSplitter().feed(written) if source != target else ():
            assert event == b"[DONE]" or json.loads(event)
    elif phase == "error":
        assert wirerelay.convert_error(payload, **route).status >= 400
    else:
        convert: Any = wirerelay.convert_request if phase == "request" else wirerelay.convert_response
        with suppress(wirerelay.ConversionError):
            model = {"model": FORMATS[target].default_model} if phase == "request" else {}
            assert json.loads(convert(payload, **route, **model).body) is not None


def check_judge(data: bytes) -> None:
    """The judge takes any output of an adapter's."""
    source, target, phase, payload = _choices(data)
    lint(payload, format=source, phase=phase)
    with suppress(Unreadable):
        compare(payload, payload, source=source, target=target, phase=phase, diagnostics=["$.messages[0]"])


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Random bytes seldom stay JSON, so most mutations change one value of one line."""
    chance = random.Random(seed)
    lines = data[2:].split(b"\n")
    index = chance.randrange(len(lines))
    head, brace, rest = lines[index].partition(b"{")
    with suppress(ValueError, RecursionError):
        places = list(_places(root := json.loads(brace + rest)))
        if places and chance.random() < 0.7:
            (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
            if chance.random() < 0.3:
                del holder[key]
            else:
                holder[key] = json.loads(
                    json.dumps(chance.choice([other[other_key], chance.choice(_ODD_VALUES)]))
                )
            lines[index] = head + json.dumps(root, separators=(",", ":")).encode()
            return (data[:2] + b"\n".join(lines))[:max_size]
    return bytes(atheris.Mutate(data, max_size))


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def write_corpus(folder: Path, phases: tuple[Any, ...]) -> None:
    folder.mkdir(exist_ok=True)
    variants = ((c, p, f, v) for c in load_cases() for p in phases for f, v in c.variants(p).items())
    for number, (case, phase, format, variant) in enumerate(variants):
        if phase == "request":
            variant = FORMATS[format].client.filled(variant, case.model(format), stream=None)
        choices = bytes(
            [list(FORMATS).index(format) * len(FORMATS) + number % len(FORMATS), PHASES.index(phase)]
        )
        (folder / str(number)).write_bytes((choices + framing.as_sent(variant, format, phase))[:4096])


if __name__ == "__main__":
    program, target, *flags = sys.argv
    write_corpus(Path("corpus"), ("stream",) if target == "framing" else PHASES)
    check = {"framing": check_framing, "decoders": check_decoders, "judge": check_judge}[target]
    atheris.Setup([program, "corpus", "-max_len=4096", *flags], check, custom_mutator=mutate)
    atheris.Fuzz()
