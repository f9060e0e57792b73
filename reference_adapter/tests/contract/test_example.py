"""The example and the manual run as they stand."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from relay_internals import NAMES, RefusalCode

from wirerelay.contract import Deployment

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples" / "ticket_classifier"
MANUAL = (ROOT / "docs" / "contract.md").read_text()


def classify(deployment):
    command = [sys.executable, "classify.py", f"deployments/{deployment}.toml"]
    return subprocess.run(command, cwd=EXAMPLE, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("format", "path"),
    [
        ("chat", "/v1/chat/completions"),
        ("responses", "/v1/responses"),
        ("messages", "/v1/messages"),
        ("gemini", ":generateContent"),
        ("interactions", "/v1/interactions"),
    ],
)
def test_only_the_deployment_file_changes(format, path):
    run = classify(format)
    assert run.returncode == 0
    assert f"{path} (offline, with an authored reply)\nlabel: billing\n" in run.stdout


def test_a_profile_that_cannot_do_the_schema_is_refused_before_sending():
    run = classify("no-schema")
    assert run.returncode == 1
    assert run.stdout.startswith("refused: unsupported_capability: `structured_final`")
    assert run.stdout in (EXAMPLE / "README.md").read_text()


def test_the_tool_loop_tells_the_model_of_invalid_arguments_and_ends_with_its_answer():
    folder = ROOT / "examples" / "tool_loop"
    run = subprocess.run(
        [sys.executable, "answer.py"], cwd=folder, capture_output=True, text=True, check=True
    )
    assert "find_invoice: $.number: 204 is not of type" in run.stdout
    assert run.stdout.endswith("Yes, it was paid on 2 March.\n")
    assert run.stdout in (folder / "README.md").read_text()


@pytest.mark.parametrize("page", ["contract.md", "contract-protocol.md"])
def test_the_manuals_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    code = "".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL))
    assert "assert" in code
    exec(code, {})


def test_the_manuals_deployment_loads():
    [text] = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert Deployment.parse(tomllib.loads(text)).data_policy.provider_storage


def test_the_manual_names_every_code_and_capability():
    assert [name for name in (*get_args(RefusalCode), *NAMES) if f"`{name}`" not in MANUAL] == []
