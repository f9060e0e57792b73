"""`wireproof fuzz` finds a flaw for each property, and what it saves fails under `run` too."""

from pathlib import Path

import msgspec
import pytest
from internals import (
    PAIRS,
    SetupError,
    as_json,
    as_yaml,
    campaign,
    load_cases,
    no_files_left,
    read_run,
    search,
    sources,
)
from typer.testing import CliRunner

from wireproof.cli import app

FLAWED = Path(__file__).with_name("flawed.py")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def wireproof(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def fuzz(flaw, *arguments, examples=30):
    return wireproof("fuzz", f"{FLAWED}:{flaw}", "--pair=chat:chat", f"--examples={examples}", *arguments)


def saved(folder="wireproof-found"):
    return load_cases([Path(folder)], globs=["fuzz"])


def test_a_correct_adapter_passes_and_no_file_is_left():
    result = fuzz("Correct")
    assert (result.exit_code, list(Path().iterdir())) == (0, [])
    assert "Examples: 60 " in result.output


@pytest.mark.parametrize(
    ("flaw", "rule", "step"),
    [
        ("AddsAnUnknownField", "chat.schema.unknown-field", None),
        ("DropsTools", "lost.tool.definition", None),
        ("CannotReadItsOwnOutput", "lost.setting.max_tokens", "the way back"),
        ("DropsCacheCountsOfResponses", "stream.differs-from-response", "the stream against the response"),
        ("DecodesEachPiece", "changed.", "cut in pieces"),
        ("NumbersCallsAsItGoes", "changed.bytes-on-repeat", "the same request again"),
        ("PadsInstructionsByLength", "changed.prefix", "the two requests"),
        ("Raises", "crashed", None),
    ],
)
def test_a_flaw_is_found_and_its_case_fails_again(flaw, rule, step, monkeypatch):
    monkeypatch.setattr(campaign, "_MOST_TRIES", 1)
    found = fuzz(flaw, examples=25)
    assert found.exit_code == 1
    assert rule in found.output

    again = wireproof("run", f"{FLAWED}:{flaw}", "--cases=wireproof-found", "--case=fuzz", "--jobs=1")
    results = read_run(Path("wireproof-out")).results
    assert again.exit_code == 1
    assert all(result.fails for result in results)
    assert any(
        r.cause.rule.startswith(rule) and (r.evidence.step or "").startswith(step or "") for r in results
    )


def test_a_failure_is_shrunk_to_what_it_needs():
    fuzz("Raises", examples=10)
    (case,) = [case for case in saved() if case.request]
    request = case.request["chat"]
    assert set(request) == {"messages", "tools"}
    assert request["messages"] == [{"role": "user", "content": "a"}]
    assert [tool["function"]["name"] for tool in request["tools"]] == ["f"]


def test_one_seed_gives_the_same_cases(monkeypatch):
    monkeypatch.setattr(campaign, "_MOST_TRIES", 0)
    for folder, seed in (("a", 1), ("b", 1), ("c", 2)):
        fuzz("Raises", f"--seed={seed}", f"--out={folder}", examples=8)
    assert saved("a") == saved("b") != saved("c")


@pytest.mark.parametrize(("flaw", "cause"), [("Hangs", "no answer within"), ("EndsItsProcess", "status 3")])
def test_a_hang_or_a_dead_process_is_a_failure_like_any_other(flaw, cause, monkeypatch):
    monkeypatch.setattr(campaign, "_MOST_STALLS", 0)
    result = fuzz(flaw, "--timeout=1", examples=1)
    assert result.exit_code == 1
    assert cause in result.output
    assert "Cut short" in result.output
    assert saved()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["no_such_adapter"], "there is no adapter"),
        ([f"{FLAWED}:Correct", "--pair=gemini:chat"], "offers none of these pairs"),
        (["--pair=chat"], "unknown pair"),
        ([f"--out={FLAWED}"], "not a folder"),
    ],
)
def test_a_run_that_could_check_nothing_is_an_error(arguments, message):
    with pytest.raises(SetupError, match=message):
        wireproof("fuzz", "--examples=1", *arguments)


def test_a_generated_case_is_loaded_as_it_was_saved():
    cases = []
    with no_files_left():
        for source in sources(PAIRS):
            search(source.cases(), lambda case: bool(cases.append(case)), count=5, start="tests")
    awkward = ["1e5", "-.5", "no", "null", "<<", "a\ud83d", "\x85\u2028 ", "\ufeff", 1e-7, 1e21, 2**53 + 1]
    call = {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {"values": awkward}}
    last = next(case for case in cases if "messages" in case.response)
    last.response["messages"]["content"].append(call)
    Path("fuzz").mkdir()
    for number, case in enumerate(cases):
        Path("fuzz", f"{number:03}.yaml").write_text(as_yaml(case), encoding="utf-8")
    assert [as_json(msgspec.structs.replace(case, id="")) for case in saved(".")] == list(map(as_json, cases))
