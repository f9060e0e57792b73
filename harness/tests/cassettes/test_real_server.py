"""`wireproof record` against llama.cpp and Ollama on loopback."""

import json
import os
import re
import runpy
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[3]
WORK = Path(os.environ.get("LOCAL_SERVERS", ROOT / ".nox/local-servers")).resolve()
NOWHERE = "http://127.0.0.1:1"

pytestmark = pytest.mark.skipif(
    not (WORK / "model.gguf").exists() or not (WORK / "llama.cpp").exists(),
    reason=f"there is no llama.cpp in {WORK}: run `nox -s record_local -- --only llama.cpp --dry-run`",
)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    llama_server = runpy.run_path(str(ROOT / "harness/tools/record_local.py"))["llama_server"]
    with llama_server(WORK, tmp_path_factory.mktemp("llama") / "log") as port:
        yield f"http://127.0.0.1:{port}"


def test_the_sdks_tool_loop_is_refreshed_and_still_replays(url, recipe, wireproof, tmp_path):
    def call_id():
        first, second = yaml.safe_load((tmp_path / "tests/cassettes/test_tool_loop.yaml").read_text())[
            "interactions"
        ]
        (call,) = json.loads(first["response"]["body"]["string"])["choices"][0]["message"]["tool_calls"]
        assert second["request"]["body"].count(call["id"]) == 2
        return call["id"]

    recipe(url, RECORD_MODE="once")
    old = call_id()
    outcome = wireproof("record", "llama.cpp", f"--base-url={url}", "--vcr=tests/cassettes")
    assert outcome == (0, "llama.cpp: 1 cassette written; no drift\n")
    assert call_id() != old
    recipe(NOWHERE)


def test_recording_an_unchanged_server_twice_shows_no_drift(url, wireproof, tmp_path):
    command = ["record", "llama.cpp", f"--base-url={url}", f"--dir={tmp_path}"]
    command += ["--case=content/single-turn", "--case=conduct", "--case=invalid/schema"]
    formats = ["--format=chat", "--format=responses", "--format=messages"]
    assert wireproof(*command, *formats, "--model=smollm2-135m-instruct").status == 0
    assert wireproof(*command) == (0, "llama.cpp: 21 cassettes written; no drift\n")


@pytest.mark.parametrize(("name", "start"), [("llama.cpp", "llama_server"), ("ollama", "ollama_server")])
def test_a_server_fits_its_shipped_dialect_and_its_own_draft(name, start, wireproof, tmp_path, monkeypatch):
    if not (WORK / name).exists():
        pytest.skip(f"there is no {name} in {WORK}")
    monkeypatch.chdir(tmp_path)
    with runpy.run_path(str(ROOT / "harness/tools/record_local.py"))[start](WORK, tmp_path / "log") as port:
        options = ["--probe", f"--base-url=http://127.0.0.1:{port}", "--model=smollm2-135m-instruct"]
        options += ["--max-output-tokens=40"]
        assert wireproof("record", "unknown", *options).status == 0
        assert 'ignores]]\nfields = ["tool_choice"]' in (tmp_path / "unknown.toml").read_text()
        assert wireproof("record", "unknown", *options, "--dialect=unknown.toml").status == 0
        drift = re.findall(r"\(probe (.+)\)", wireproof("record", name, *options).text)
    # Started with one slot, llama.cpp refuses a second choice, which by default it takes.
    assert drift == ["feature/several-choices"] * (name == "llama.cpp")
