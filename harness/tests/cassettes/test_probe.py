"""`wireproof record` with a dialect, against the stand-in in the part of a host."""

import json

import pytest
from internals import COMPATIBLE, at_url, find_server, shipped

from wireproof import lint, load_dialect

USER = {"role": "user", "content": "Hi"}


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def faults(dialect, **fields):
    found = lint({"model": "m", "messages": [USER]} | fields, format="chat", phase="request", dialect=dialect)
    return [finding.rule for finding in found if finding.level == "must"]


def test_a_draft_refuses_and_takes_what_the_server_does(record, lane):
    lane.dialect = shipped("mistral")
    assert record("--probe", "--model=m", server="acme").status == 0
    drafted = load_dialect("acme.toml")
    assert faults(drafted, seed=1) == ["dialect.acme.seed"]
    assert faults(drafted, messages=[{"role": "developer", "content": "Hi"}]) == [
        "dialect.acme.developer-role"
    ]
    assert faults(drafted, response_format={"type": "json_object"}) == []
    endpoint = drafted.endpoints["chat"]
    assert {rule.status for rule in endpoint.rules if rule.name == "seed"} == {422}
    assert endpoint.errors.body["message"] == "{message}"
    assert ["usage-with-finish"] in [line.variations for line in endpoint.habits]
    status, text = record("--probe", "--dialect=acme.toml", server="acme")
    assert (status, "0 differences" in text) == (0, True), text


def test_drift_from_a_file_is_named_in_both_directions(record, lane):
    lane.dialect = shipped("deepseek")
    status, text = record("--probe", "--model=m", server="mistral")
    assert status == 1
    assert "accepts a request that breaks dialect.mistral.call-id (probe feature/long-call-id)" in text
    assert "refuses with 400 what the file allows" in text


def test_a_file_is_not_overwritten_and_none_is_drafted_of_a_server_that_serves_nothing(
    record, lane, tmp_path
):
    (tmp_path / "acme.toml").write_text("mine")
    assert "acme.toml exists" in record("--probe", server="acme").text
    assert (list(lane.attempts), (tmp_path / "acme.toml").read_text()) == ([], "mine")
    assert (
        "a plain request gets no reply" in record("--probe", server="other", url=f"{lane.url}/nowhere").text
    )
    assert not (tmp_path / "other.toml").exists()


@pytest.mark.parametrize(("server", "field"), [("mistral", "max_tokens"), ("groq", "max_completion_tokens")])
def test_a_host_is_recorded_with_its_model_and_the_limit_that_it_heeds(record, lane, tmp_path, server, field):
    lane.dialect = shipped(server)
    assert record("--case=tools/call-and-result", server=server).status == 0
    sent = json.loads(lane.attempts[0].body)
    assert (sent["model"], sent[field]) == (lane.dialect.endpoints["chat"].default_model, 2048)


def test_a_hosts_usual_key_goes_only_to_its_usual_address():
    def key(url):
        return find_server(
            "groq", {"GROQ_API_KEY": "gsk"}, base_url=url, key_variable=None, needs_key=True
        ).key

    assert (key(None), key("http://127.0.0.1:1")) == ("gsk", "no-key")
    assert all(at_url(f"{host.url}/chat/completions", "chat") == name for name, host in COMPATIBLE.items())
