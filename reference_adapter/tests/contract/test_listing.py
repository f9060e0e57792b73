"""`wirerelay models` lists what the contract relies on, and a refusal names all that is missing."""

import json
import pickle

import pytest

from wirerelay.cli import main
from wirerelay.contract import Refusal


@pytest.fixture
def models(capsys):
    def models(*arguments):
        main(["models", "--json", *arguments])
        return {entry["model"]: entry for entry in json.loads(capsys.readouterr().out)}

    return models


def test_each_model_is_listed_once_and_a_name_or_a_capability_narrows_the_list(models):
    assert {"gpt-4.1", "claude-haiku-4-5", "gemini-2.5-pro*", "gemini-flash-latest"} <= models().keys()
    assert [name for name in models() if "20??" in name] == []
    assert list(models("haiku-4")) == ["claude-haiku-4-5"]
    assert models("claude-haiku-4-5-20251001")["claude-haiku-4-5-20251001"]["max_output_tokens"] == 64_000
    assert all(name.startswith(("gemini", "*")) for name in models("--capability", "video_input"))


@pytest.mark.parametrize(("format", "is_listed"), [("chat", False), ("responses", True)])
def test_with_a_format_the_list_is_what_a_request_may_require(models, prepare, format, is_listed):
    listed = models("gpt-4.1", "--format", format)["gpt-4.1"]["capabilities"]
    assert ("stateful_continuation" in listed) is ("web_search" in listed) is is_listed
    needed = [name for name in listed if name != "structured_final"]
    assert prepare(format, profile={"model": "gpt-4.1"}, required_capabilities=needed).body


def test_the_plain_list_is_for_reading(capsys):
    main(["models", "claude-3-haiku"])
    assert capsys.readouterr().out == (
        "claude-3-haiku\n"
        "  capabilities: forced_tool_choice, image_input, instructions, prefill, tools\n"
        "  max_output_tokens: 4096\n"
    )


def test_an_unknown_model_or_capability_is_an_error(capsys):
    with pytest.raises(SystemExit, match="no model in the catalogue"):
        main(["models", "house-model-7"])
    with pytest.raises(SystemExit, match="2"):
        main(["models", "--capability", "vision"])
    assert "'vision' is no capability" in capsys.readouterr().err


def test_a_refusal_names_every_missing_capability_once(prepare):
    with pytest.raises(Refusal) as caught:
        prepare(
            "messages",
            profile={"model": "claude-3-haiku"},
            required_capabilities=["audio_input", "tools", "structured_final"],
            output_schema_id="s",
            store=True,
        )
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert refusal.capabilities == ["audio_input", "structured_final", "stateful_continuation"]
    assert refusal.capability == "audio_input"
    assert [refusal.message.count(f"`{name}`") for name in refusal.capabilities] == [1, 1, 1]
