"""The manual's links lead somewhere, and what it names exists, also where no test can run it."""

import re
import shlex
import subprocess
import sys
from functools import cache

import pytest
import typer
from manual.pages import PAGES, ROOT, blocks, commands, prose, text_of
from manual.reader import run

import wireproof
from wireproof.cli import app

COMMANDS = typer.main.get_command(app).commands


def anchors(file):
    headings = re.findall(r"^#+ (.+)", file.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def quoted(page):
    """Each command of the page, in a block or in a sentence, as words."""
    lines = [line for block in blocks(page) for line, _ in commands(block)]
    lines += re.findall(r"`((?:wireproof|wirerelay|nox|python|pytest) [^`]*)`", prose(page))
    lines += re.findall(r"run: (wireproof .*)", text_of(page))
    return [shlex.split(line, comments=True) for line in lines]


def flags(words):
    return {word.partition("=")[0] for word in words if word.startswith("--")}


@cache
def nox_sessions():
    listing = subprocess.check_output([sys.executable, "-m", "nox", "--list"], cwd=ROOT, text=True)
    names = re.findall(r"^[*-] (\S+)", listing, re.MULTILINE)
    return {*names, *(name.partition("(")[0] for name in names)}


def known_flags(command):
    return {"--help", *(flag for parameter in command.params for flag in parameter.opts)}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    broken = []
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(page))
    ):
        file = PAGES[page].parent / path if path else PAGES[page]
        if not file.exists() or (anchor and anchor not in anchors(file)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("page", PAGES)
def test_commands_have_their_flags_sessions_and_files(page):
    for words in quoted(page):
        match words:
            case ["wireproof", name, *rest] if not name.startswith("-"):
                assert flags(rest) <= known_flags(COMMANDS[name]), words
            case ["wireproof", *rest]:
                assert flags(rest) <= known_flags(typer.main.get_command(app)), words
            case ["wirerelay", name, *rest] if flags(rest):
                _, usage = run(["wirerelay", name, "--help"])
                assert flags(rest) <= set(re.findall(r"--[\w-]+", usage)), words
            case ["nox", "-s", *rest]:
                assert set(rest[: rest.index("--")] if "--" in rest else rest) <= nox_sessions(), words
            case ["python" | "pytest", file, *_] if "/" in file:
                assert (ROOT / file).exists(), words


def test_the_index_lists_every_page_and_the_reference_every_command():
    index, reference = text_of("docs/README.md"), text_of("docs/commands.md")
    pages = [path.name for page, path in PAGES.items() if page.startswith("docs/") and path.stem != "README"]
    assert [page for page in pages if f"]({page})" not in index] == []
    assert [name for name in COMMANDS if f"| `wireproof {name}` |" not in reference] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in text_of("README.md").splitlines() if "bin/pytest" in line]
    assert f"{command} || exit" in (ROOT / ".ci" / "run").read_text().splitlines()


def test_the_package_exports_a_short_list():
    assert wireproof.__all__ == ["Finding", "Judgement", "compare", "lint", "load_dialect"]
