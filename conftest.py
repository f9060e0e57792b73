"""Fixtures for the tests of both packages."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

TRAFFIC = Path(__file__).parent.parent / "shared" / "traffic"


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
        with gzip.open(traffic_dir / f"{name}.jsonl.gz") as lines:
            return [json.loads(line) for line in lines]

    return read
