"""A stream is turned into an array only where the array says the same."""

import pytest
from internals import Attempt, ProviderReply, reply_for

SOUND = b'data: {"candidates": []}\n\n'


@pytest.mark.parametrize(
    ("pieces", "delivery", "as_array"),
    [([SOUND], "events", True), ([SOUND, b'data: {"cand\n\n'], "events", False), ([SOUND], "reset", False)],
)
def test_a_broken_stream_is_played_only_as_events(pieces, delivery, as_array):
    def is_played(query):
        attempt = Attempt("gemini", "generate", "POST", "/", query, {}, stream=True)
        return reply_for(ProviderReply("stream", pieces, delivery=delivery), attempt) is not None

    assert (is_played({"alt": "sse"}), is_played({})) == (True, as_array)
