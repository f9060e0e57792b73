"""Each SDK's tool loop through `wirerelay serve` to llama.cpp and Ollama: `nox -s local_loops`."""

import asyncio
import os
import runpy
import sys
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from sdk_loops import KEY, LOOPS, NAME

from wireproof import lint

ROOT = Path(__file__).parents[3]
WORK = Path(os.environ.get("LOCAL_SERVERS", ROOT / ".nox/local-servers")).resolve()
MODEL = "smollm2-135m-instruct"
CONFIG = """
key = "{key}"

[[upstream]]
models = ["*"]
format = "chat"
url = "http://127.0.0.1:{port}/v1"
options = {{ chat_dialect = "{name}" }}
"""


@pytest.fixture(scope="module", params=["llama.cpp", "ollama"])
def gateway(request, tmp_path_factory):
    """Gives its URL."""
    name, home = request.param, tmp_path_factory.mktemp("server")
    if not (WORK / "model.gguf").exists() or not (WORK / name).exists():
        pytest.skip(f"there is no {name} in {WORK}: run `nox -s local_loops`")
    tool = runpy.run_path(str(ROOT / "harness/tools/record_local.py"))
    start = tool["ollama_server" if name == "ollama" else "llama_server"]
    with start(WORK, home / "server.log") as upstream:
        (home / "relay.toml").write_text(CONFIG.format(key=KEY, port=upstream, name=name))
        port = tool["free_port"]()
        command = [sys.executable, "-m", "wirerelay.server", home / "relay.toml", f"--port={port}"]
        with tool["serving"](command, port, "/", home / "relay.log", dict(os.environ)):
            yield f"http://127.0.0.1:{port}"


async def with_replies_kept(url, use):
    """Runs `use(url)` through a plain relay, as an SDK shows no bytes and lets much pass."""
    replies = []

    async def relay(request):
        headers = {name: value for name, value in request.headers.items() if name.lower() != "host"}
        async with session.post(url + request.raw_path, data=await request.read(), headers=headers) as reply:
            replies.append(await reply.read())
            return web.Response(status=reply.status, body=replies[-1], content_type=reply.content_type)

    async with aiohttp.ClientSession() as session, RawTestServer(relay) as server:
        return await use(str(server.make_url("")).rstrip("/")), replies


@pytest.mark.parametrize("phase", ["response", "stream"])
@pytest.mark.parametrize("loop", LOOPS)
def test_a_tool_loop_completes(gateway, loop, phase):
    run = with_replies_kept(gateway, lambda relay: loop(relay, MODEL, phase == "stream"))
    (name, arguments, answer), replies = asyncio.run(run)
    assert (name, arguments) == (NAME, {"city": "Oslo"})
    assert "rain" in answer  # only the result says so
    findings = [lint(reply, format=loop.__name__, phase=phase) for reply in replies]
    assert [[found for found in each if found.level == "must"] for each in findings] == [[], []]
