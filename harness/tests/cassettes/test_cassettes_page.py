"""The examples in docs/cassettes.md."""

import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

WORKFLOW = Path(__file__).parents[3] / ".github/workflows/drift.yml"


def test_each_command_works_in_the_order_given(manual, recipe, wireproof, lane, edited, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    monkeypatch.setenv("OPENAI_BASE_URL", lane.url)
    scheduled = yaml.safe_load(*manual("yaml"))["jobs"]["check"]["steps"][-1]["run"]
    for line in [
        *"".join(manual("console")).splitlines(),
        scheduled.replace("$GITHUB_STEP_SUMMARY", "summary"),
    ]:
        program, *arguments = shlex.split(line.replace("http://127.0.0.1:8000", lane.url))
        if program == "wireproof":
            outcome = wireproof(*arguments)
            assert outcome.status == 0, (line, outcome.text)
        elif program == "pytest":
            recipe("http://127.0.0.1:1")
        else:
            recipe(lane.url, **dict([program.split("=")]))
    assert "1 cassette checked; no drift" in Path("summary").read_text()
    lane.play(edited((b'"prompt_tokens"', b'"input_count"')))
    assert [wireproof("record", "openai", "--check", "--format=chat").text] == manual("text")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_both_workflows_pass_actionlint(manual):
    for workflow in [*manual("yaml"), WORKFLOW.read_text()]:
        subprocess.run(["actionlint", "-"], input=workflow, text=True, check=True)
