"""Fixtures for the tests of both packages."""

import gzip
import json
from base64 import b64decode
from functools import cache
from pathlib import Path

import pytest

TRAFFIC = Path(__file__).parent.parent / "shared" / "traffic"


def _with_stream(line):
    """A binary stream is given as `sse` too, which is where tests look for one."""
    return line | {"sse": b64decode(line["eventstream"])} if "eventstream" in line else line


@pytest.fixture(scope="session")
def traffic_dir():
    """The folder of recorded traffic, which is not part of the project."""
    if not TRAFFIC.is_dir():
        pytest.skip("the recorded traffic in ../shared/traffic is absent")
    return TRAFFIC


@pytest.fixture(scope="session")
def traffic(traffic_dir):
    """`traffic("chat")` gives the exchanges of one file. They are shared: do not change them."""

    @cache
    def read(name):
        folder = traffic_dir.parent / name if name == "converse" else traffic_dir
        with gzip.open(folder / f"{name}.jsonl.gz") as lines:
            return [_with_stream(json.loads(line)) for line in lines]

    return read
