"""Real exchanges with Bedrock as the control."""

from collections import Counter

import pytest
from internals import read, read_recordings

from wireproof import lint

# These were taken, and are not what was sent or is taken today.
KNOWN = {
    "5630e71d71c9": "saved from the JavaScript SDK, with its bytes as an object",
    "26b211adb85f": "saved from the JavaScript SDK, with its bytes as an object",
    "ee1d64efbd57": "its video's format is a media type, which the service model does not list",
}


@pytest.fixture(scope="module")
def exchanges(traffic_dir):
    return list(read_recordings([traffic_dir.parent / "converse"], Counter(), []))


def fails(exchange, phase):
    payload = exchange.request if phase == "request" else exchange.reply
    return any(f.level == "must" for f in lint(payload, format="converse", phase=phase, model=exchange.model))


def reply_phase(exchange):
    return "error" if exchange.status >= 400 else "stream" if exchange.stream else "response"


def test_every_400_is_caught_and_what_was_taken_passes(exchanges):
    assert {each.id for each in exchanges if fails(each, "request")} == KNOWN.keys() | {
        each.id for each in exchanges if each.status == 400
    }


def test_every_reply_is_valid_and_read_whole(exchanges):
    assert [each.id for each in exchanges if fails(each, reply_phase(each))] == []
    readings = (read(each.reply, format="converse", phase=reply_phase(each)) for each in exchanges)
    assert [fact.path for reading in readings for fact in reading.of("unknown")] == []
