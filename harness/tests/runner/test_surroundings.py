"""The command among signals, pipes, terminals and folders that do not cooperate."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from internals import SetupError

from wireproof import cli, inputs

COMMAND = [sys.executable, "-m", "wireproof"]
ONE = ("--case", "content/unicode", "--pair", "chat:messages")
HANGS_WITH_A_CHILD = """
import os, subprocess, time

def convert_request(payload):
    child = subprocess.Popen(["sleep", "600"])
    print("my own words")
    with open("draft", "w") as file:
        file.write(f"{os.getpid()} {child.pid}")
    os.rename("draft", "pids")
    time.sleep(600)
"""


def eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] in ("", "Z")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_stops_a_hung_python_adapter_and_its_children(tmp_path, number):
    (tmp_path / "hangs.py").write_text(HANGS_WITH_A_CHILD)
    with (tmp_path / "log").open("w") as log:
        run = subprocess.Popen(
            [*COMMAND, "run", "hangs.py", *ONE, "--jobs=1"],
            cwd=tmp_path,
            stderr=log,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        )
    assert eventually((tmp_path / "pids").exists)
    run.send_signal(number)
    assert run.wait() in (-number, 128 + number)
    assert eventually(lambda: all(map(has_ended, (tmp_path / "pids").read_text().split())))
    own, *further = (tmp_path / "log").read_text().strip().splitlines()
    assert own == "my own words"
    assert number == signal.SIGKILL or further == []  # then Python reports the locks that it clears


@pytest.mark.parametrize("arguments", [("run", *ONE, "--jobs=1"), ("cases", "content/unicode", "--json")])
def test_a_closed_pipe_changes_neither_the_exit_status_nor_the_files(tmp_path, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "wireproof-out" / "junit.xml").exists() == ("run" in arguments)


def test_a_terminal_without_utf_8_gets_escapes(wireproof, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = wireproof("explain", *ONE[1:])
    assert (done.returncode, done.stderr) == (0, "")
    assert "\\xe9" in done.stdout


def test_a_folder_that_cannot_be_made_is_named_before_the_adapter_starts(wireproof, tmp_path):
    (tmp_path / "file").touch()
    done = wireproof("run", "nowhere.py", "--out", "file/out")
    assert (done.returncode, done.stderr) == (2, "wireproof: file: not a folder\n")


def test_a_file_that_cannot_be_written_is_named(wireproof, tmp_path):
    (tmp_path / "out" / "junit.xml").mkdir(parents=True)
    done = wireproof("run", *ONE, "--jobs=1", "--out", "out")
    assert (done.returncode, done.stderr) == (2, "wireproof: out/junit.xml: Is a directory\n")


def test_a_fault_of_the_harness_exits_2_and_not_1(monkeypatch, capsys):
    monkeypatch.setattr(cli, "app", lambda: 1 / 0)
    with pytest.raises(SystemExit) as ended:
        cli.main()
    assert ended.value.code == 2
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = " + "[" * 10_000, "nested too deeply"),
        ("a" + ".a" * 10_000 + " = 1", "nested too deeply"),
        ("a = " + "9" * 5_000, "not TOML"),
    ],
    ids=["arrays", "dotted key", "long number"],
)
def test_toml_past_a_limit_is_named(tmp_path, text, cause):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(SetupError, match=f"a.toml: {cause}"):
        inputs.load_toml(tmp_path / "a.toml")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "large").write_bytes(b" " * (2**20 + 1))
    for path in (tmp_path / "large", Path("/dev/zero")):
        with pytest.raises(SetupError, match="larger than the limit of 1 MiB"):
            inputs.read_bytes(path, limit=2**20)


def test_ctrl_c_is_left_to_the_parent_from_a_workers_first_moment(tmp_path):
    """`sitecustomize` runs before any of the harness is imported."""
    (tmp_path / "sitecustomize.py").write_text(
        "import signal, sys\nif '--multiprocessing-fork' in sys.argv: signal.raise_signal(signal.SIGINT)"
    )
    done = subprocess.run(
        [*COMMAND, "run", *ONE, "--jobs=1"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, done.stderr) == (0, b"")
