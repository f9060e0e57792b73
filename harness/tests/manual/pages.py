"""Reads the manual's pages into their fenced blocks."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[3]
PAGES = {
    path.relative_to(ROOT).as_posix(): path
    for pattern in ("README.md", "CONTRIBUTING.md", "CHANGELOG.md", "docs/*.md", "harness/peers/README.md")
    for path in sorted(ROOT.glob(pattern))
}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    language: str
    text: str
    lead: str  # the paragraph before it


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page):
    text = text_of(page)
    return [
        Block(*found.groups(), text[: found.start()].rstrip().rpartition("\n\n")[2].replace("\n", " "))
        for found in FENCED.finditer(text)
    ]


def prose(page):
    return FENCED.sub("", text_of(page))


def commands(block):
    """Each command of a block, with the lines that it is shown to print."""
    if block.language == "sh":
        return [(line, "") for line in block.text.splitlines()]
    if block.language != "console":
        return []
    if not block.text.startswith("$ "):
        return [(line, "") for line in block.text.splitlines()]
    return [tuple(step.split("\n", 1)) for step in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]]
