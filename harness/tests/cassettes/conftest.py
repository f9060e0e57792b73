import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest
from internals import HOSTED, SetupError, client, default_reply
from typer.testing import CliRunner

from wireproof.cli import app


class Outcome(NamedTuple):
    status: int
    text: str

    def named(self, label):
        """The cassettes that it calls `drifted` or `failed`."""
        return [line.split(": ")[1] for line in self.text.splitlines() if line.startswith(f"  {label}: ")]


@pytest.fixture(autouse=True)
def _no_real_keys(monkeypatch):
    for hosted in HOSTED.values():
        for variable in (*hosted.key_variables, hosted.url_variable, "AWS_ACCESS_KEY_ID"):
            monkeypatch.delenv(variable, raising=False)


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds that the recorder would have waited."""
    seconds = []
    monkeypatch.setattr(client, "sleep", seconds.append)
    return seconds


@pytest.fixture
def edited():
    """A script for the stand-in: its own replies, with these bytes replaced. Its streams are compact."""

    def make(*changes):
        def script(attempt):
            reply = default_reply(attempt)
            body = reply.body
            for old, new in changes:
                body = body.replace(
                    re.sub(rb'(?<=[:,]) (?=["{\[\d])', b"", old) if attempt.stream else old, new
                )
            return replace(reply, pieces=[body])

        return script

    return make


@pytest.fixture
def wireproof():
    def run(*arguments):
        result = CliRunner().invoke(app, arguments)
        if isinstance(result.exception, SetupError):
            return Outcome(2, result.output + str(result.exception))
        if result.exception and not isinstance(result.exception, SystemExit):
            raise result.exception
        return Outcome(result.exit_code, result.output)

    return run


@pytest.fixture
def record(wireproof, lane, tmp_path):
    """`wireproof record`, always aimed at the stand-in."""

    def run(*arguments, server="mock", url=None):
        return wireproof("record", server, f"--base-url={url or lane.url}", f"--dir={tmp_path}", *arguments)

    return run


@pytest.fixture
def on_disk(tmp_path):
    return lambda pattern="*": {path: path.read_text() for path in tmp_path.rglob(pattern) if path.is_file()}


@pytest.fixture
def manual():
    """The blocks of one language in docs/cassettes.md."""
    page = (Path(__file__).parents[3] / "docs" / "cassettes.md").read_text()
    return lambda language: re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.fixture
def recipe(manual, tmp_path, monkeypatch):
    """Saves the manual's test in the working folder. Gives a function that runs it with the server at `url`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_weather.py").write_text(*manual("python"))

    def run(url, **variables):
        environment = {"HOME": str(tmp_path), "OPENAI_BASE_URL": f"{url}/v1", **variables}
        command = [sys.executable, "-m", "pytest", "-q", "tests"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        assert "1 passed" in done.stdout, done.stdout

    return run
