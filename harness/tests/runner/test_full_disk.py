"""What an earlier command wrote stays whole when the disk fills."""

import resource
import subprocess
import sys

import pytest


@pytest.fixture
def cramped(tmp_path):
    """Runs the command where no file can grow past 6 KiB."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6144, 6144))

    def run(*arguments):
        command = [sys.executable, "-B", "-m", "wireproof", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=limit)

    return run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_earlier_results_and_the_site_survive(wireproof, cramped, tmp_path):
    wireproof("run", "--case", "settings/temperature-zero")
    wireproof("run", "--case", "content/single-turn", "--out", "other")
    wireproof("report", "wireproof-out")
    before = contents(tmp_path)
    for failed in (cramped("run", "--case", "settings/*", "--pair", "chat:*"), cramped("report", "other")):
        assert (failed.returncode, "File too large" in failed.stderr) == (2, True)
    assert contents(tmp_path) == before
    assert wireproof("report", "other").returncode == 0
