"""The manual's links lead somewhere, and its commands and examples work."""

import re
import shlex
from pathlib import Path

import pytest
import typer

import wireproof
from wireproof.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), ROOT / "harness" / "peers" / "README.md"]


def test_the_readmes_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    assert "assert" in example
    exec(example, {})


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in (ROOT / "README.md").read_text().splitlines() if "bin/pytest" in line]
    assert f"{command} || exit" in (ROOT / ".ci" / "run").read_text().splitlines()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files_and_commands_have_their_flags(page):
    text = page.read_text()
    links = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
    )
    assert [link for link in links if not (page.parent / link).exists()] == []

    commands = typer.main.get_command(app).commands
    for name, rest in re.findall(r"(?:^|`|run: )wireproof ([a-z]+)([^`\n#]*)", text, re.MULTILINE):
        flags = {flag for parameter in commands[name].params for flag in parameter.opts} | {"--help"}
        assert {word.partition("=")[0] for word in shlex.split(rest) if word.startswith("--")} <= flags


def test_the_package_exports_a_short_list():
    assert wireproof.__all__ == ["Finding", "Judgement", "compare", "lint", "load_dialect"]
