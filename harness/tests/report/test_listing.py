"""Payloads laid out, with the fact at fault marked."""

import json

import pytest
from internals import listing, paths


def marked(payload, *at):
    return [line.text.strip() for line in listing(payload, at) if line.kind == "marked"]


@pytest.mark.parametrize("key", ["plain", "a.b", "[0]", "0", 'say "so"', "Åse", "$ref", "a\nb", ""])
def test_any_path_that_the_judge_writes_finds_its_line(key):
    payload = json.dumps({"other": {key: 1}, "list": [{key: 2}, {key: 3}]})
    assert marked(payload, paths.show(("list", 1, key))) == [f"{json.dumps(key, ensure_ascii=False)}: 3"]


def test_a_missing_field_marks_its_parent_and_the_root_marks_nothing():
    assert marked('{"a": {"b": 1}, "c": 2}', "$.a.gone") == ['"a": {']
    assert marked('{"a": 1}', "$") == []


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_only_events_with_data_are_counted(end):
    stream = ': ping\n\nevent: a\ndata: {"n":0}\n\ndata:{"n":\ndata:1}\n\ndata: [DONE]\n\n'.replace("\n", end)
    assert marked(stream, "$[1].n") == ['"n": 1']
    assert marked(stream, "$[2]") == ["data: [DONE]"]


def test_numbers_keep_their_digits():
    assert listing("[1.10, 9007199254740993, 1e999]")[0].text == "[1.10, 9007199254740993, 1e999]"


def test_a_long_payload_is_folded_around_its_mark_and_says_how_much_is_hidden():
    lines = listing(json.dumps([f"item {n}" for n in range(1000)]), ["$[500]"])
    hidden = [int(line.text.split()[1]) for line in lines if line.kind == "fold"]
    assert len(lines) < 40
    assert len(lines) - len(hidden) + sum(hidden) == 1002
    assert [line.text for line in lines if line.kind == "marked"] == ['  "item 500",']


@pytest.mark.parametrize("payload", ['{"cut": "sho', "<html>Bad gateway</html>", "[" * 5000 + "]" * 5000])
def test_what_cannot_be_parsed_is_shown_as_it_came(payload):
    assert listing(payload, ["$.a"])[0].text[:1000] == payload[:1000]
