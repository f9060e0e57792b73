"""Every fenced block of the manual is followed here, or by the test that `ELSEWHERE` names for it."""

import json
import shutil
import subprocess
import tomllib

import pytest
import yaml
from internals import SetupError, load_client, pairs_named
from manual.pages import PAGES, ROOT, Block, blocks
from manual.reader import Reader

import wireproof

HERE = "harness/tests/manual/test_examples.py"
ELSEWHERE = {
    ("README.md", "json"): f"{HERE}::test_the_readmes_bug_is_in_its_payloads",
    ("docs/adapters.md", "json"): f"{HERE}::test_the_example_of_a_diagnostic_declares_its_loss",
    ("docs/tutorial.md", "yaml"): f"{HERE}::test_a_workflow_uses_the_actions_own_inputs",
    ("docs/ci.md", "yaml"): f"{HERE}::test_a_workflow_uses_the_actions_own_inputs",
    ("docs/ci.md", "python toml"): "harness/tests/runner/test_run.py::test_the_manuals_pytest_example_runs",
    ("docs/cassettes.md", "console python yaml"): "harness/tests/cassettes/test_cassettes_page.py",
    ("docs/clients.md", "toml"): f"{HERE}::test_the_example_of_a_client_loads",
    ("docs/converse.md", "toml"): f"{HERE}::test_naming_converse_offers_every_pair",
    ("docs/contract.md", "python toml"): "reference_adapter/tests/contract/test_example.py",
    ("docs/contract-protocol.md", "python"): "reference_adapter/tests/contract/test_example.py",
    ("docs/fuzzing.md", "python"): "harness/tests/strategies/test_strategies_page.py",
    ("docs/wirerelay.md", "pycon"): "reference_adapter/tests/test_docs.py",
}
PICTURES = ("text", "mermaid")  # diagrams, and samples of output


def own_blocks(page):
    others = [kind for (name, kinds) in ELSEWHERE if name == page for kind in kinds.split()]
    return [block for block in blocks(page) if block.language not in (*others, *PICTURES)]


def texts(page, language):
    return [block.text for block in blocks(page) if block.language == language]


@pytest.mark.parametrize("page", [page for page in PAGES if own_blocks(page)])
def test_a_reader_can_follow(page, lane, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader(lane.url)
    assert [block.text for block in own_blocks(page) if not reader.follow(block)] == []
    assert reader.unused == set()


@pytest.mark.parametrize(
    "block",
    [
        Block("console", "$ wireproof --version\nwirerelay ...\n", ""),
        Block("console", "$ wireproof --version\n...\n$ echo $?\n1\n", ""),
        Block("sh", "wireproof cases --no-such-flag\n", ""),
        Block("sh", "curl example.invalid\n", ""),
        Block("python", "assert False\n", ""),
    ],
    ids=["output", "status", "flag", "program", "example"],
)
def test_a_reader_notices_a_wrong(block):
    with pytest.raises(AssertionError):
        Reader("").follow(block)


def test_each_test_that_is_named_exists():
    for (page, kinds), test in ELSEWHERE.items():
        file, _, name = test.partition("::")
        assert f"def {name}" in (ROOT / file).read_text(encoding="utf-8")
        assert all(texts(page, kind) for kind in kinds.split()), page


def test_the_readmes_bug_is_in_its_payloads():
    """The gateway itself is too slow to start here. Its input and output must give the finding that is shown."""
    sent, received = map(json.loads, texts("README.md", "json"))
    judgement = wireproof.compare(sent, received, source="messages", target="chat", phase="request")
    (finding,) = [finding for finding in judgement.findings if finding.level == "must"]
    assert f"{finding.message} (at {finding.path} of the input)" in texts("README.md", "text")[0]


def test_the_example_of_a_diagnostic_declares_its_loss():
    kept = {"model": "claude-haiku-4-5", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
    route = {"source": "chat", "target": "messages", "phase": "request"}
    diagnostics = [json.loads(*texts("docs/adapters.md", "json"))]
    assert wireproof.compare(kept | {"seed": 7}, kept, **route, diagnostics=diagnostics).verdict == "declared"


@pytest.mark.parametrize("page", ["docs/tutorial.md", "docs/ci.md"])
def test_a_workflow_uses_the_actions_own_inputs(page):
    """test_tooling.py runs the action itself."""
    (workflow,) = texts(page, "yaml")
    step = yaml.safe_load(workflow)["jobs"]["conformance"]["steps"][-1]
    assert step["with"].keys() <= yaml.safe_load((ROOT / "action.yml").read_text())["inputs"].keys()
    if shutil.which("actionlint"):
        subprocess.run(["actionlint", "-"], input=workflow, text=True, check=True)


def test_the_example_of_a_client_loads(tmp_path):
    (tmp_path / "my-agent.toml").write_text(*texts("docs/clients.md", "toml"))
    assert load_client(str(tmp_path / "my-agent.toml")).file.title == "My agent"


def test_naming_converse_offers_every_pair():
    patterns = tomllib.loads(*texts("docs/converse.md", "toml"))["pairs"]
    assert (len(pairs_named(patterns, "")), len(pairs_named(patterns[:1], ""))) == (36, 25)


def test_a_misspelt_dialect_gives_the_message_that_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "acme.toml").write_text(
        texts("docs/dialects.md", "toml")[0].replace("maxLength", "maxLenght")
    )
    with pytest.raises(SetupError) as raised:
        wireproof.load_dialect("acme.toml")
    assert f"{raised.value}\n" in texts("docs/dialects.md", "text")
