"""The official SDKs complete a two-turn tool loop through the gateway, with the stand-in as the provider."""

import pytest
from internals import TEXT
from sdk_loops import LOOPS, NAME

MODELS = [
    "chat-gpt-4.1",
    "responses-gpt-4.1",
    "messages-claude-opus-4-8",
    "gemini-gemini-3.5-flash",  # refuses a call that comes back without its signature
    "interactions-gemini-3.5-flash",
]


@pytest.mark.parametrize(("model", "stream"), [*((model, True) for model in MODELS), (MODELS[0], False)])
@pytest.mark.parametrize("loop", LOOPS)
def test_a_tool_loop(through_gateway, loop, model, stream):
    async def use(url, lane, _):
        assert await loop(url, model, stream) == (NAME, {"city": "Oslo"}, TEXT)
        sent = [(attempt.format, attempt.stream, attempt.refused) for attempt in lane.generations]
        assert sent == [(model.partition("-")[0], stream, False)] * 2

    through_gateway(use)
