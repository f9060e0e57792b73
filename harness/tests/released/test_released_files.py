"""Files as users stored them with the first release. They are never edited or regenerated."""

from pathlib import Path

import msgspec
import yaml
from internals import load_cases, read_cassette

HERE = Path(__file__).parent


def test_a_case_opens_whole():
    path = HERE / "case-v1.yaml"
    (case,) = load_cases([path], globs=["case-v1"])
    written = yaml.safe_load(path.read_text().replace("<<LONG>>", "abab"))
    del written["fill"]
    assert msgspec.to_builtins(case) == written | {"id": "case-v1"}


def test_a_cassette_opens_whole():
    cassette = read_cassette(HERE / "cassette-v1.yaml", "cassette-v1")
    (exchange,) = cassette.exchanges
    assert msgspec.structs.astuple(cassette.recording) == (
        "recorded",
        "ollama",
        "0.24.0",
        "smollm2-135m-instruct",
        "2026-12-25",
    )
    assert (exchange.format, exchange.status, exchange.reply["usage"]["total_tokens"]) == ("chat", 200, 61)
