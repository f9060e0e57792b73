"""The script that derives the schemas says what an SDK release changed."""

import json
import sys
from importlib import import_module
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / "tools"


@pytest.fixture
def derive(monkeypatch, tmp_path, capsys):
    monkeypatch.syspath_prepend(TOOLS)
    script = import_module("derive_schemas")
    monkeypatch.setattr(script, "FORMATS", {"messages": script.FORMATS["messages"]})

    def run(*options):
        monkeypatch.setattr(sys, "argv", ["derive_schemas.py", "--dir", str(tmp_path), *options])
        return script.main(), [line.strip() for line in capsys.readouterr().out.splitlines()[1:]]

    return run


def test_a_rerun_writes_the_same_bytes_and_reports_nothing(derive, tmp_path):
    derive()
    first = (tmp_path / "messages/schema.json").read_bytes()
    assert derive() == derive("--check") == (0, [])
    assert (tmp_path / "messages/schema.json").read_bytes() == first


def test_check_lists_the_changes_and_writes_nothing(derive, tmp_path):
    derive()
    file = tmp_path / "messages/schema.json"
    older = json.loads(file.read_bytes())
    message = older["$defs"]["BetaMessage"]["properties"]
    del message["stop_sequence"]
    message["retired"] = {"type": "string"}
    message["stop_reason"]["anyOf"][0]["enum"].remove("refusal")
    older["phases"]["stream"]["anyOf"].remove({"$ref": "#/$defs/BetaRawMessageStopEvent"})
    file.write_text(json.dumps(older))

    status, lines = derive("--check")

    assert status == 1
    assert lines == [
        "- field BetaMessage.retired",
        '+ enum value BetaMessage.stop_reason: "refusal"',
        "+ field BetaMessage.stop_sequence",
        "+ event type stream: message_stop",
        "+ form stream: BetaRawMessageStopEvent",
    ]
    assert json.loads(file.read_bytes()) == older
