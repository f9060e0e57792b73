"""Flaws that only a live connection shows."""

import json
import re
from pathlib import Path

import pytest
from internals import open_driver

from .playing import cases, causes, play

HERE = Path(__file__).parent
EXCHANGES = {
    "streaming/client-hangs-up": [("chat", "messages", "stream")],
    "settings/beta-header": [("messages", "messages", "request")],
    "settings/count-tokens": [("messages", "messages", "request")],
}


def failures(flaw, folder, patience):
    command = ["{python}", str(HERE / "flawed_proxy.py"), flaw, "{config}", "{port}"]
    example = (HERE.parents[1] / "examples" / "wirerelay-gateway.toml").read_text(encoding="utf-8")
    lines = f"command = {json.dumps(command)}\npatience = {patience}"
    path = folder / "adapter.toml"
    path.write_text(re.sub(r"(?m)^command = .*", lambda _: lines, example), encoding="utf-8")
    results = play(open_driver(str(path), timeout=30), EXCHANGES).results
    assert len(results) == len(EXCHANGES)
    return {result.case: causes(result) for result in results if not result.holds}


def test_a_gateway_that_ignores_a_hang_up_is_caught_by_the_case_for_it(tmp_path):
    case = "streaming/client-hangs-up"
    assert "disconnect-not-propagated" in cases()[case].faults
    assert failures("ignores-hang-ups", tmp_path, patience=2) == {case: ["stream.disconnect-not-passed-on"]}


@pytest.mark.parametrize(
    ("flaw", "expected"),
    [
        ("none", {}),
        ("drops-beta-headers", {"settings/beta-header": ["lost.header"]}),
        ("misnames-the-token-count", {"settings/count-tokens": ["lost.token-count"]}),
    ],
)
def test_the_proxy_fails_only_the_case_for_its_flaw(flaw, expected, tmp_path):
    assert failures(flaw, tmp_path, patience=20) == expected
