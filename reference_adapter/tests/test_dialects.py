"""Each host's dialect, judged by the harness's own file for that host. `nox -s dialects` plays every case."""

import json
from typing import get_args

import pytest
from internals import open_run, shipped_names
from relay_internals import DialectName
from typer.testing import CliRunner

import wirerelay
from wireproof.cli import app

CASES = ["tools/round-trip-custom-tool", "tools/call-and-result", "reasoning/with-forced-tool"]


def test_it_has_the_dialects_that_the_harness_ships():
    assert set(get_args(DialectName)) == {"openai", "compatible", *shipped_names()}


@pytest.mark.parametrize("dialect", ["deepseek", "mistral", "xai"])
def test_tool_loops_hold(dialect, tmp_path):
    options = [f"--dialect={dialect}", f"--out={tmp_path}", "--jobs=1", *(f"--case={case}" for case in CASES)]
    outcome = CliRunner().invoke(
        app, ["run", "wirerelay", "--pair=responses:*", "--pair=chat:chat", *options]
    )
    assert outcome.exit_code == 0, outcome.output
    assert {result.dialect for result in open_run(tmp_path).results} == {dialect}


@pytest.mark.parametrize("asked", [False, True])
def test_within_chat_a_host_is_asked_for_the_usage_chunk_only_if_the_client_asked(asked):
    body = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "stream": True}
    body |= {"stream_options": {"include_usage": True}} if asked else {}
    options = wirerelay.Options(chat_dialect="vllm")
    sent = wirerelay.convert_request(body, source="chat", target="chat", options=options)
    assert json.loads(sent.body) == body
