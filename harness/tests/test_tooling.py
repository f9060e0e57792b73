"""What users expect of a tool: a version, completion, and an action for GitHub."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


def run(*command, cwd=None, **variables):
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"} | variables
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("command", ["wireproof", "wirerelay"])
def test_each_command_has_its_version(command):
    assert run(command, "--version").stdout == f"{command} {version('wireproof')}\n"


def test_each_command_completes(tmp_path):
    typed = {"_WIREPROOF_COMPLETE": "complete_bash", "COMP_WORDS": "wireproof run --dia", "COMP_CWORD": "2"}
    assert run("wireproof", **typed).stdout.split() == ["--dialect"]

    line, out = "wirerelay convert --tar", tmp_path / "out"
    typed = {"_ARGCOMPLETE": "1", "COMP_LINE": line, "COMP_POINT": str(len(line))}
    run("wirerelay", **typed, _ARGCOMPLETE_STDOUT_FILENAME=str(out))
    assert out.read_text().split() == ["--target"]


def test_the_action_fails_on_a_new_bug_and_writes_the_summary(tmp_path):
    def act(**inputs):
        script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]
        given = {"ADAPTER": adapter.name, "BASELINE": "", "OUT": "out", "GITHUB_STEP_SUMMARY": "summary.md"}
        return run("bash", "-eo", "pipefail", "-c", script, cwd=tmp_path, **given | inputs).returncode

    adapter = tmp_path / "my adapter; echo.py"
    adapter.write_text(
        "class Adapter:\n    def convert_request(self, payload, **route):\n        return b'{}'\nadapter = Adapter()\n"
    )
    chosen = "--pair=chat:messages\n\n--case=content/single-turn\n--jobs=1\n"
    assert act(ARGUMENTS=chosen) == 1
    assert "breaks" in (tmp_path / "summary.md").read_text()
    assert act(ARGUMENTS=chosen + "--update-baseline", BASELINE="known.toml") == 0


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflows_and_their_use_of_the_action_are_valid():
    checked = run("actionlint", *map(str, (ROOT / ".github/workflows").iterdir()), cwd=ROOT)
    assert (checked.returncode, checked.stdout) == (0, "")
