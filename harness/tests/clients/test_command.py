"""`wireproof run --client`, with a client of the user's own and a toy gateway."""

import json
import posixpath
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from internals import open_run, overview, site_files
from typer.testing import CliRunner

from wireproof.cli import app

HERE = Path(__file__).parent
TOY_GATEWAY = HERE.parent / "drivers" / "toy_gateway.py"
CLIENT = """
title = "Toy"
version = "1.2"
install = "get toy@1.2"
format = "chat"
model = "gpt-4.1"
commands.version = ["{program}", "1.2"]
commands.start = ["{{python}}", "-S", {script}, "{quirk}", "{{dir}}/notes.json", "{{prompt}}"]
tools.read = {{ name = "cat", arguments = {{ file = "{{path}}" }} }}
env.URL = "{{url}}"
"""
PLAIN = ("parallel-read", "answer")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, tasks=PLAIN, quirk="none", gateway=(), program="echo", more=""):
        script = json.dumps(str(HERE / "toy_client.py"))
        Path("toy.toml").write_text(CLIENT.format(script=script, quirk=quirk, program=program) + more)
        command = ["{python}", "-S", str(TOY_GATEWAY), "{port}", "{provider}", *gateway]
        Path("gate.toml").write_text(f'pairs = ["chat:chat"]\n[gateway]\ncommand = {json.dumps(command)}')
        cases = [f"--case=*/{task}" for task in tasks]
        return CliRunner().invoke(app, ["run", "gate.toml", "--client", "toy.toml", *cases, *options])

    return run


def written():
    return "".join(path.read_text() for path in Path("wireproof-out").iterdir())


def test_a_client_that_works_passes_and_sees_nothing_of_the_users(run, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-of-the-user")
    done = run()
    assert (done.exit_code, re.findall(r"(\S+) +works", done.output)) == (0, sorted(PLAIN))
    notes = json.loads(Path("notes.json").read_text())
    home = Path(notes["env"]["HOME"])
    assert "sk-of-the-user" not in str(notes)
    assert (Path(notes["cwd"]).parent, home.exists()) == (home.resolve(), False)
    assert {urlsplit(notes["env"][name]).hostname for name in ("URL", "HTTPS_PROXY", "http_proxy")} == {
        "127.0.0.1"
    }


def test_a_failed_task_names_its_bug_and_spares_the_next_task(run):
    done = run(gateway=["one-result"])
    graded = open_run(Path("wireproof-out"))
    effects = {result.case.rpartition("/")[2]: result for result in graded.results if result.phase == "task"}
    assert (done.exit_code, effects["answer"].holds) == (1, True)
    (bug,) = (bug for bug in graded.bugs if bug.id == effects["parallel-read"].faults[0].bug)
    assert (bug.harm, graded.result(bug.example).phase) == ("breaks", "request")
    assert "wireproof run gate.toml --client toy.toml --case clients/toy/parallel-read" in done.output


def test_a_baseline_excuses_a_known_failure_in_a_later_run(run):
    run("--update-baseline", gateway=["one-result", "terse"])
    assert run("--baseline=wireproof-baseline.toml", gateway=["one-result", "terse"]).exit_code == 0
    assert run("--baseline=wireproof-baseline.toml", gateway=["terse"]).exit_code == 1


def test_the_clients_own_words_are_kept_only_on_request_and_never_published(run, tmp_path):
    done = run(gateway=["terse", "quotes"])
    assert {"lost.tool.description", "task-failed"} <= set(open_run(Path("wireproof-out")).rules)
    assert not re.search("recipe|quinces|pinch", written() + done.output)

    run("--keep-text", gateway=["terse", "quotes"])
    assert "quinces" in written()
    results = tmp_path / "wireproof-out" / "results.json"
    results.write_text(results.read_text().replace('"clients":', '"whole":true,"reference":true,"clients":'))
    command = [sys.executable, "harness/peers/publish.py", tmp_path / "reports", results]
    published = subprocess.run(command, cwd=HERE.parents[2], capture_output=True, text=True, check=False)
    assert "holds the clients' prompts" in published.stderr


def test_a_client_that_hangs_without_a_gateway_is_not_its_fault_and_leaves_no_process(run):
    done = run(tasks=["answer"], quirk="hangs", more="start_timeout = 4")
    assert done.exit_code == 2
    assert "fails without a gateway too" in done.output
    pids = json.loads(Path("notes.json").read_text())["pids"]
    running = {p.pid for p in psutil.process_iter(["status"]) if p.info["status"] != psutil.STATUS_ZOMBIE}
    assert len(pids) == 2
    assert not running & set(pids)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"program": "no-such-toy"}, "Install it with:\n  get toy@1.2"),
        ({"program": "false"}, "Install it with:\n  get toy@1.2"),
        ({"more": 'files."../outside" = ""'}, "must be a path inside the client's home"),
        ({"more": "tools.fly.name = 'a'"}, "toy.toml: Invalid enum value 'fly'"),
        ({"more": 'env.A = "{nope}"'}, "unknown placeholder {nope}"),
        ({"tasks": ["image"]}, "nothing matches"),
    ],
)
def test_a_wrong_set_up_is_named(run, arguments, told):
    assert told in str(run(**arguments).exception)


def test_the_clients_page_says_what_fails_and_leads_to_the_bug(run):
    run(gateway=["one-result"])
    graded = open_run(Path("wireproof-out"))
    files = site_files([graded])
    page = files["clients/toy.html"].decode()
    assert re.search(r"<b>fails</b> <small>1 of 2 tasks", page)
    assert re.search(r'gate-clients/bugs/[^"]+">.*\s*<small>It stops <a [^>]+>parallel-read', page)
    assert "| Toy 1.2 | gate | fails 1 of 2 |" in overview([graded])["README.md"]
    for path in (path for path in files if path.endswith(".html")):
        for target, anchor in re.findall(r'href="(?!data:)([^"#?]*)[^"#]*#?([^"]*)"', files[path].decode()):
            linked = files[
                posixpath.normpath(posixpath.join(posixpath.dirname(path), target)) if target else path
            ]
            assert not anchor or f'id="{anchor}"' in linked.decode(), (path, target, anchor)
