"""A tool loop through the gateway to llama.cpp and Ollama on loopback, from each client format."""

import os
import runpy
from pathlib import Path

import pytest
from internals import FORMATS, read

from wireproof import lint

ROOT = Path(__file__).parents[3]
WORK = Path(os.environ.get("LOCAL_SERVERS", ROOT / ".nox/local-servers")).resolve()
MODEL = "smollm2-135m-instruct"
QUESTION = "What is the weather in Oslo?"
USER = {"role": "user", "content": QUESTION}
CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
FUNCTION = {"name": "get_weather", "parameters": CITY}
# The path, the first request, and what asks for an answer in words: so small a model would call for ever.
CLIENTS = {
    "chat": (
        "/v1/chat/completions",
        {"messages": [USER], "tools": [{"type": "function", "function": FUNCTION}]},
        {"tool_choice": "none"},
    ),
    "responses": (
        "/v1/responses",
        {"input": [USER], "tools": [{"type": "function", "strict": False, **FUNCTION}]},
        {"tool_choice": "none"},
    ),
    "messages": (
        "/v1/messages",
        {"max_tokens": 48, "messages": [USER], "tools": [{"name": "get_weather", "input_schema": CITY}]},
        {"tool_choice": {"type": "none"}, "max_tokens": 8},
    ),
    "gemini": (
        f"/v1beta/models/{MODEL}:generateContent",
        {
            "contents": [{"role": "user", "parts": [{"text": QUESTION}]}],
            "tools": [{"functionDeclarations": [FUNCTION]}],
        },
        {"toolConfig": {"functionCallingConfig": {"mode": "NONE"}}},
    ),
    "interactions": (
        "/v1beta/interactions",
        {"input": QUESTION, "tools": [{"type": "function", **FUNCTION}]},
        {"generation_config": {"tool_choice": "none"}},
    ),
}


@pytest.fixture(scope="module", params=["llama.cpp", "ollama"])
def upstream(request, tmp_path_factory):
    name = request.param
    if not (WORK / "model.gguf").exists() or not (WORK / name).exists():
        pytest.skip(f"there is no {name} in {WORK}: run `nox -s record_local -- --only {name} --dry-run`")
    tool = runpy.run_path(str(ROOT / "harness/tools/record_local.py"))
    start = tool["ollama_server" if name == "ollama" else "llama_server"]
    with start(WORK, tmp_path_factory.mktemp("server") / "log") as port:
        url = f"http://127.0.0.1:{port}/v1"
        yield {"models": ["*"], "format": "chat", "url": url, "options": {"chat_dialect": name}}


@pytest.mark.parametrize("phase", ["response", "stream"])
@pytest.mark.parametrize("format", CLIENTS)
def test_a_tool_loop_completes(through_gateway, upstream, format, phase):
    path, first, in_words = CLIENTS[format]
    client, stream = FORMATS[format].client, phase == "stream"
    if stream:
        path = path.replace(":generateContent", ":streamGenerateContent?alt=sse")

    async def use(url, _, session):
        async def ask(body):
            reply = await session.post(url + path, json=client.filled(body, MODEL, stream=stream))
            data = await reply.read()
            assert reply.status == 200, data
            assert [found for found in lint(data, format=format, phase=phase) if found.level == "must"] == []
            return read(data, format=format, phase=phase)

        called = await ask(first)
        call = called.first("tool.call").value
        assert (call.name.name, call.arguments) == ("get_weather", {"city": "Oslo"})
        answer = await ask(client.next_request(first, called.body, standard=True) | in_words)
        assert "".join(fact.value for fact in answer.of("text")).strip()
        assert answer.first("tool.call") is None
        assert answer.first("stop.state").value in ("completed", "truncated")

    through_gateway(use, lambda _: {"upstream": [upstream]})
