"""Fixtures for the tests of wirerelay's public API.

The files in samples/ are authored, and tell one story in every format. Each reply thinks "Two cities.", says
"Köln ☀ first.", calls `weather` for Köln and for Rome, and uses 100 input tokens (40 cached) and 30 of output.
"""

import json
from pathlib import Path

import pytest
from internals import FORMATS

import wirerelay

SAMPLES = Path(__file__).parent / "samples"
# The formats whose streams are text. Converse has the snapshots, and tests of its own.
MODELS = {
    "chat": "gpt-5.1",
    "responses": "gpt-5.1",
    "messages": "claude-sonnet-4-5",
    "gemini": "gemini-2.5-flash",
    "interactions": "gemini-3-flash-preview",
}


@pytest.fixture(params=MODELS)
def source(request):
    return request.param


@pytest.fixture(params=MODELS)
def target(request):
    return request.param


@pytest.fixture
def model(target):
    """A model that the target serves."""
    return (MODELS | {"converse": "us.anthropic.claude-sonnet-4-5-20250929-v1:0"})[target]


@pytest.fixture(scope="session")
def sample():
    """`sample("chat", "stream")` gives the bytes of one file in samples/."""

    def sample(format, phase):
        file = next(SAMPLES.glob(f"{format}.{phase}.*"))
        if file.suffix == ".jsonl":  # the events of a binary stream
            return FORMATS[format].framing.encode(
                [json.loads(line) for line in file.read_bytes().splitlines()]
            )
        return file.read_bytes()

    return sample


@pytest.fixture(scope="session")
def events_of():
    """The JSON data of each event in a stream whose events are one line each."""
    return lambda sse: [json.loads(line[6:]) for line in sse.split(b"\n") if line.startswith(b"data: {")]


@pytest.fixture(scope="session")
def relay_stream():
    """Converts a whole stream, and returns the client's bytes with the finished `Stream`."""

    def relay(*pieces, **arguments):
        stream = wirerelay.open_stream(**arguments)
        return b"".join(map(stream.feed, pieces)) + stream.finish(), stream

    return relay
