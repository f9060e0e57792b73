import asyncio
import json
import subprocess
from pathlib import Path

import pytest
from internals import ClientRequest, open_driver, to_json


@pytest.fixture
def examples():
    return Path(__file__).parents[2] / "examples"


@pytest.fixture
def drive(tmp_path):
    """`drive(toml, use)` starts the adapter of that file, and returns what `await use(driver)` gives."""

    def drive(toml, use=None, timeout=10):
        path = tmp_path / "adapter.toml"
        path.write_bytes(toml if isinstance(toml, bytes) else toml.encode())

        async def run():
            async with open_driver(str(path), timeout=timeout) as driver:
                return await use(driver) if use else driver

        return asyncio.run(run())

    return drive


@pytest.fixture
def toy():
    """The adapter file of toy_gateway.py with these quirks, and `more` lines in its table."""

    def toy(*quirks, more=""):
        command = ["{python}", "-S", str(Path(__file__).with_name("toy_gateway.py")), "{port}", "{provider}"]
        return f'pairs = ["chat:chat"]\n[gateway]\ncommand = {json.dumps([*command, *quirks])}\n{more}'

    return toy


@pytest.fixture
def ask():
    def ask(content="Hi", *, model="gpt-4.1", stream=False, **fields):
        body = {"model": model, "messages": [{"role": "user", "content": content}], **fields}
        body |= {"stream": True} if stream else {}
        return ClientRequest("chat", "chat", model, to_json(body), stream, "2023-06-01")

    return ask


@pytest.fixture
def is_running():
    def is_running(pid):
        """A zombie has ended, though a container may have nobody to reap it."""
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        return state.strip()[:1] not in ("", "Z")

    return is_running
