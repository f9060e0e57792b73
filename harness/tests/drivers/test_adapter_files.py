"""Mistakes in an adapter file, and the starters that `wireproof init` writes."""

import re
import shutil

import pytest
from internals import Selection, SetupError, init, open_driver, running

GATEWAY = '[gateway]\ncommand = ["true"]\n'


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("name = ", "not TOML"),
        ('name = "x"', r"either a \[process\] or a \[gateway\]"),
        ('[process]\ncommand = "node a.js"', "write it as a list"),
        ('[process]\ncommand = ["no-such-program-here"]', "cannot start 'no-such-program-here'"),
        ('[process]\ncommand = ["echo", "banner"]', "stray output.*banner"),
        ("""[process]\ncommand = ["echo", '{"id": 1, "protocol": 2}']""", "with protocol 2"),
        ('pairs = ["chat:claude"]\n' + GATEWAY, "unknown pair 'chat:claude'"),
        (GATEWAY + "lane = 2", "unknown field `lane`.*lanes"),
        (GATEWAY + "[gateway.providers.claude]", "the formats are chat"),
        (GATEWAY + 'model = "{name}"', r"unknown placeholder \{name\}"),
        (GATEWAY + 'headers = { a = "b\\nc: d" }', "gateway.headers"),
        (GATEWAY + 'manifest = ["*"]', "manifest: cannot read"),
        (GATEWAY + 'config = "{{ prot }}"', "'prot' is undefined"),
        (GATEWAY + 'config = "{% for %}"', "config, line 1"),
        ('[gateway]\ncommand = ["sh", "-c", "echo bad flag; exit 4"]', "(?s)status 4.*bad flag"),
        ('[gateway]\ncommand = ["sleep", "9"]\nstart_timeout = 0.1', "did not listen"),
        ("[gateway]", "give a `command`"),
    ],
)
def test_a_mistake_is_named(drive, toml, message):
    with pytest.raises(SetupError, match=message):
        drive(toml)


@pytest.mark.parametrize(
    "host", ["gateway.invalid", "127.0.0.1.invalid", "127.0.0.1@gateway.invalid", "[::1"]
)
def test_only_loopback_is_accepted(tmp_path, host):
    """The file is refused as it is read, before anything could connect."""
    (tmp_path / "g.toml").write_text(f'[gateway]\nurl = "http://{host}"')
    with pytest.raises(SetupError, match="loopback"):
        open_driver(str(tmp_path / "g.toml"), timeout=1)


def test_a_file_with_a_bom_and_crlf_is_read(drive, toy):
    saved = f'\ufeffname = "Toy"\n{toy()}'.replace("\n", "\r\n")
    assert drive(saved).identity.name == "Toy"


@pytest.mark.parametrize(
    ("kind", "name"), [("python", "adapter.py"), ("process", "process.toml"), ("gateway", "gateway.toml")]
)
def test_a_starter_runs_as_it_is(tmp_path, kind, name):
    if kind == "process" and not shutil.which("node"):
        pytest.skip("node is not installed")
    init(kind, tmp_path)
    selection = Selection([("chat", "chat")], ["tools/*", "errors/*"], core=True)
    results = running.run(str(tmp_path / name), selection, jobs=1).results
    assert {result.phase for result in results} == {"request", "response", "stream", "error"}
    assert all(result.holds for result in results)


@pytest.mark.parametrize("kind", ["litellm", "portkey", "musistudio", "llm-rosetta-gateway"])
def test_a_graded_gateways_starter_is_valid_and_has_the_scripts_that_it_names(kind, tmp_path):
    init(kind, tmp_path)
    (file,) = tmp_path.glob("*.toml")
    assert open_driver(str(file), timeout=1).offers("chat", "gemini")
    scripts = re.findall(r'"([\w./]+\.(?:py|[mc]js))"', file.read_text())
    assert [script for script in scripts if not (tmp_path / script).is_file()] == []


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "process.toml").write_text("mine")
    with pytest.raises(SetupError, match="nothing was written"):
        init("process", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
