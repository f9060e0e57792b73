"""What `publish.py` writes, and that a reader can repeat it."""

import html
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from internals import links, open_run, site_files

ROOT = Path(__file__).parents[3]
PEER = "oxa"  # the quickest to install


def publish(*arguments):
    command = [sys.executable, "harness/peers/publish.py", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    for name in ("wirerelay", PEER):
        assert publish(folder, ROOT / "reports" / name).stderr == ""
    return folder


def test_the_overview_leads_to_every_pair_and_to_runs_that_were_published_before(reports):
    targets = re.findall(r"\]\(([^)]+)\)", (reports / "README.md").read_text())
    assert len(targets) == 36 + 2
    assert all((reports / target).is_file() for target in targets)


def test_a_partial_run_is_not_published(version_1, tmp_path):
    assert "only a complete run of the whole suite" in publish(tmp_path, version_1).stderr
    assert list(tmp_path.iterdir()) == []


def test_the_commands_on_a_bugs_page_show_the_bug_in_a_fresh_clone(reports, tmp_path):
    requirements = ROOT / "harness/peers" / PEER / "requirements.txt"
    fetch = ["pip", "download", "--retries=0", "--no-deps", "-r", requirements, "-d", tmp_path]
    if subprocess.run([sys.executable, "-m", *fetch], capture_output=True, check=False).returncode:
        pytest.skip("pip cannot fetch the peer")
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)

    run = open_run(reports / PEER)
    bug = run.bugs[0]
    page = site_files([run])[links.bug(PEER, bug.id)].decode()
    commands = html.unescape(re.search('(?s)<pre class="copy">(.*?)</pre>', page)[1])
    # This Python, but none of the packages that the tests run with.
    path = os.pathsep.join([str(Path(sys.base_prefix, "bin")), os.defpath])
    kept = {name: value for name, value in os.environ.items() if name.startswith(("PIP_", "SSL_", "HOME"))}
    done = subprocess.run(
        ["sh", "-ec", commands],
        cwd=tmp_path / "clone",
        env=kept | {"PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    [rule, *_] = (fault.rule for fault in run.result(bug.example).faults if fault.bug == bug.id)
    assert (done.returncode, rule in done.stdout) == (1, True), done.stdout + done.stderr
