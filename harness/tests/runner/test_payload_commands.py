"""`wireproof lint`, `compare` and `cases`."""

import json

import pytest
from internals import FORMATS, Payload, framing, guess, load_cases

TURNS = [{"role": "user", "content": "Hi"}]


def test_lint_names_the_field_at_fault_and_obeys_no_escape_sequence(wireproof):
    request = {"model": "gpt-4.1", "messages": [{"role": "\x1b[2J[red]", "content": "Hi"}]}
    done = wireproof("lint", "-", "--format", "chat", stdin=json.dumps(request))
    assert done.returncode == 1
    assert "$.messages[0].role" in done.stdout
    assert "[red]" in done.stdout
    assert "\x1b" not in done.stdout


def test_lint_refuses_what_it_cannot_place(wireproof):
    done = wireproof("lint", "-", stdin='{"hello": 1}')
    assert (done.returncode, done.stderr) == (2, "wireproof: -: its format cannot be told; give --format\n")


def test_compare_judges_two_files(wireproof, tmp_path):
    (tmp_path / "a.json").write_text(
        json.dumps({"model": "gpt-4.1", "messages": TURNS, "seed": 7}), "utf-8-sig"
    )
    (tmp_path / "b.json").write_text(
        json.dumps({"model": "claude-sonnet-4-5", "messages": TURNS, "max_tokens": 4096})
    )
    silent = wireproof("compare", "a.json", "b.json")
    assert (silent.returncode, silent.stdout.splitlines()[-1]) == (
        1,
        "silent: a request from chat to messages",
    )
    declared = wireproof("compare", "a.json", "b.json", "--declared", "$.seed", "--json")
    assert (declared.returncode, json.loads(declared.stdout)["verdict"]) == (0, "declared")


def test_lint_and_compare_see_betas(wireproof, tmp_path):
    thinking = {"type": "enabled", "budget_tokens": 8000}
    request = {"model": "claude-sonnet-4-6", "max_tokens": 2000, "messages": TURNS, "thinking": thinking}
    (tmp_path / "a.json").write_text(json.dumps(request))
    for command in (["lint", "a.json"], ["compare", "a.json", "a.json"]):
        assert wireproof(*command).returncode == 1
        assert wireproof(*command, "--beta", "interleaved-thinking-2025-05-14").returncode == 0


def test_cases_are_exported_ready_to_send(wireproof):
    exported = json.loads(wireproof("cases", "content/*", "--core", "--json").stdout)
    assert {case["tier"] for case in exported} == {"core"}
    assert {case["request"]["chat"]["model"] for case in exported if "request" in case} == {"gpt-5.2"}


@pytest.mark.parametrize("phase", ["request", "response", "stream"])
def test_the_format_and_phase_of_core_payloads_are_guessed(phase):
    for case in load_cases(globs=["content/*"]):
        for format, variant in case.variants(phase).items() if case.tier == "core" else ():
            if phase == "request":
                variant = FORMATS[format].client.filled(variant, case.model(format), stream=None)
            assert guess(Payload(framing.as_sent(variant, format, phase)), None, None) == (format, phase), (
                case.id
            )


def test_a_reply_saved_with_its_http_headers_is_read(wireproof, tmp_path):
    reply = (
        '{"candidates": [{"content": {"role": "model", "parts": [{"text": "Hi"}]}, "finishReason": "STOP"}]}'
    )
    heads = "HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200 \r\ncontent-type: application/json\r\n\r\n"
    (tmp_path / "bare.json").write_text(reply)
    (tmp_path / "curl.txt").write_bytes((heads + reply).encode())
    assert wireproof("lint", "curl.txt").stdout == wireproof("lint", "bare.json").stdout != ""
    assert wireproof("compare", "curl.txt", "bare.json").returncode == 0


def test_an_empty_file_is_called_empty(wireproof, tmp_path):
    (tmp_path / "empty.json").write_text("\n")
    done = wireproof("lint", "empty.json", "--format", "chat", "--phase", "request")
    assert (done.returncode, done.stderr) == (2, "wireproof: empty.json: it is empty\n")
