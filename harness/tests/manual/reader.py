"""Follows a page as its reader would, in an empty folder.

| The page has | The reader |
|---|---|
| A block after "Save this as `FILE`" | Saves it. A later command or example must use the file |
| A `diff` block after a paragraph that names a file | Makes that change |
| A `python` block | Runs it |
| A `console` block of `$` commands | Runs each as written. It must print what is shown, where `...` is any text |
| An `sh` block | Runs each command, which must exit 0. A run of many cases is narrowed to one |
| A command that serves until it is stopped | Starts it on a free port, waits until it listens, and stops it |

Every address in a command or a settings file is replaced with the stand-in's.
A command that installs, needs a program from npm or a key, or takes minutes is not run: `NOT_RUN` lists them.
test_pages.py still checks its flags, or that its nox session or file exists.
"""

import doctest
import io
import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from manual.pages import commands
from typer.testing import CliRunner

from wireproof.cli import app
from wirerelay.cli import main as wirerelay

NOT_RUN = re.compile(
    r"(python3 -m venv|source|pip install|mkdir|cd|nox|pytest|python harness/tools/\S+)( |$)|.* --client "
)
SAVED = re.compile(r"[Ss]ave (?:this|it)[\w ]* as `([^`]+)`")
# The one case of a narrowed run, by a word of its command.
ONE_CASE = {"generated": "conversations/blank-turn", "contract": "contract/audit/attempts-of-one-operation"}
SERVERS = {
    ("wireproof", "provider"): ["--port=0"],
    ("wireproof", "watch"): ["--port=0", "--provider-port=0"],
    ("wirerelay", "serve"): ["--port=0"],
}
# What a page may take for granted, unless it makes its own.
GIVEN = {
    "adapter.py": "from wirerelay.conformance import adapter\n",
}


class Reader:
    def __init__(self, server_url):
        self.server_url = server_url
        self.status = None
        self.names = {}
        self.unused = set()

    def follow(self, block):
        """Whether the block was of a kind that can be followed."""
        if saved := SAVED.search(block.lead):
            Path(saved[1]).parent.mkdir(parents=True, exist_ok=True)
            text = self._on_loopback(block.text) if block.language == "toml" else block.text
            Path(saved[1]).write_text(text, encoding="utf-8")
            self.unused.add(saved[1])
        elif block.language == "diff":
            _change(Path(re.findall(r"`(\S+\.\w+)`", block.lead)[-1]), block.text)
        elif block.language == "python":
            self._use(block.text)
            exec(block.text, self.names)
        elif block.language == "sh" or (block.language == "console" and block.text.startswith("$ ")):
            for line, shown in commands(block):
                if not NOT_RUN.match(line):
                    self._enter(line, shown, exactly=block.language == "console")
        else:
            return False
        return True

    def _on_loopback(self, text):
        return re.sub(r'https?://[^\s/"]+', self.server_url, text)

    def _use(self, text):
        self.unused = {name for name in self.unused if name not in text and name.split("/")[0] not in text}

    def _enter(self, line, shown, *, exactly):
        self._use(line)
        words = shlex.split(self._on_loopback(line), comments=True)
        for name in GIVEN.keys() & words:
            if not Path(name).exists():
                Path(name).write_text(GIVEN[name])
        if words == ["echo", "$?"]:
            printed = f"{self.status}\n"
        elif free_ports := SERVERS.get(tuple(words[:2])):
            printed = _serve(words + free_ports)
        else:
            self.status, printed = run(words if exactly else _narrowed(words))
            assert self.status in ((0, 1) if exactly else (0,)), f"{line}\n{printed}"
        assert not exactly or _matches(shown, printed), f"{line}\n{printed}"


def _matches(shown, printed):
    pattern = re.sub(
        r"^(\.\.\.\n)+", "...", shown, flags=re.MULTILINE
    )  # a line of dots may stand for no line
    printed = "".join(row.rstrip() + "\n" for row in printed.splitlines())
    return doctest.OutputChecker().check_output(pattern, printed, doctest.ELLIPSIS)


def _change(file, diff):
    before, after = (
        "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != other) for other in "+-"
    )
    text = file.read_text()
    assert text.count(before) == 1, f"{file} does not hold:\n{before}"
    file.write_text(text.replace(before, after))


def _narrowed(words):
    if words[:2] == ["wireproof", "fuzz"]:
        return [*words, "--examples=2"]
    if words[:2] != ["wireproof", "run"] or {"--case", "--traffic"} & set(words):
        return words
    case = next((ONE_CASE[word] for word in words if word in ONE_CASE), "settings/temperature-zero")
    return [*words, f"--case={case}"]


def run(words):
    program, *arguments = words
    if program == "wireproof":
        one_worker = ["--jobs=1"] if arguments[0] == "run" else []
        done = CliRunner().invoke(app, arguments + one_worker, catch_exceptions=False)
        return done.exit_code, done.output
    assert program == "wirerelay", f"{program} can be neither run nor checked"
    out = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    status = 0
    with redirect_stdout(out), redirect_stderr(out):
        try:
            wirerelay(arguments)
        except SystemExit as stopped:
            status = stopped.code
    return status, out.buffer.getvalue().decode()


def _serve(words):
    keys = {"ANTHROPIC_API_KEY": "unused", "AWS_BEARER_TOKEN_BEDROCK": "unused"}
    program = Path(sys.executable).with_name(words[0])
    with (
        patch.dict(os.environ, keys | {"PYTHONUNBUFFERED": "1"}),
        subprocess.Popen([program, *words[1:]], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            printed = server.stdout.readline()
        finally:
            server.terminate()
    assert "http://127.0.0.1:" in printed, words
    return printed
