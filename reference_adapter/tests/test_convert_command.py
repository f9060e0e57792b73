"""`wirerelay convert`."""

import codecs
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from wirerelay.cli import main

CLAUDE = "claude-sonnet-4-5"
URL = "https://example.com/a.pdf?v=1"


@pytest.fixture
def convert(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and returns its exit code, output and error text."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            main(["convert", *arguments.split()])
        except SystemExit as exit:
            return exit.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


def test_a_request_goes_to_stdout_and_its_diagnostics_to_stderr(convert, sample):
    code, out, err = convert(f"--from chat --to messages --model {CLAUDE}", sample("chat", "request"))
    assert (code, json.loads(out)["system"]) == (0, "Be brief.")
    assert err.startswith("warning setting_omitted $.seed: ")
    err = convert(
        f"--converter chat-messages --model {CLAUDE} --json-diagnostics", sample("chat", "request")
    )[2]
    assert json.loads(err)["path"] == "$.seed"


@pytest.mark.parametrize("phase", ["request", "response", "stream", "error"])
def test_a_file_with_a_bom_and_crlf_gives_what_clean_stdin_does(phase, convert, sample):
    Path("saved").write_bytes(codecs.BOM_UTF8 + sample("chat", phase).replace(b"\n", b"\r\n"))
    arguments = f"--phase {phase} --from chat --to messages"
    clean = convert(arguments, sample("chat", phase))
    assert (clean[0], clean[1].count("{") > 1) == (0, True)
    assert convert(f"saved {arguments}") == clean


@pytest.mark.parametrize("phase", ["request", "response", "stream", "error"])
def test_a_utf_16_file_is_refused_by_that_name(phase, convert, sample):
    code, out, err = convert(
        f"--phase {phase} --from chat --to messages", sample("chat", phase).decode().encode("utf-16")
    )
    assert (code, out, "UTF-16" in err) == (2, "", True)


def test_the_state_file_carries_aliases_to_the_reply(convert, sample):
    request = sample("gemini", "request").replace(b'"weather"', b'"sky.weather"')
    alias = json.loads(convert(f"--from gemini --to messages --model {CLAUDE} --state s", request)[1])[
        "tools"
    ][0]["name"]
    assert alias != "sky.weather"
    Path("s").write_bytes(codecs.BOM_UTF8 + Path("s").read_bytes())
    for phase in ("response", "stream"):
        reply = sample("messages", phase).replace(b"weather", alias.encode())
        assert convert(f"--phase {phase} --state s", reply)[1].count('"sky.weather"') == 2


def test_options_media_and_a_detour_are_given_as_flags(convert):
    Path("a.pdf").write_bytes(b"%PDF")
    request = {
        "model": "gpt-5.1",
        "input": [{"role": "user", "content": [{"type": "input_file", "file_url": URL}]}],
    }
    flags = "--from responses --via chat --to messages --option claude-max-tokens=77"
    sent = json.loads(convert(f"{flags} --media {URL}=a.pdf", json.dumps(request).encode())[1])
    assert (sent["max_tokens"], sent["messages"][0]["content"][0]["source"]["data"]) == (77, "JVBERg==")
    code, out, err = convert(flags, json.dumps(request).encode())
    assert (code, out, "--media URL=FILE" in err) == (1, "", True)


def test_an_error_shows_its_status_and_retry_after(convert):
    error = b'{"error": {"code": 429, "message": "Wait.", "details": [{"retryDelay": "7s"}]}}'
    code, out, err = convert("--phase error --from gemini --to messages", error)
    assert (code, json.loads(out)["error"]["type"], err) == (
        0,
        "rate_limit_error",
        "status 429\nretry-after: 7\n",
    )


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--converter chat-messages --policy strict", 1, "setting_omitted"),
        ("--converter chat-messages --option colour=red", 2, "unknown option `colour`"),
        ("--converter chat-messages --media a.pdf", 2, "URL=FILE"),
        ("--converter chat-messages absent.json", 2, "absent.json"),
        ("--to messages", 2, "source"),
    ],
)
def test_a_refusal_exits_1_and_a_mistake_2_with_no_output(arguments, code, message, convert, sample):
    exited, out, err = convert(f"{arguments} --model {CLAUDE}", sample("chat", "request"))
    assert (exited, out) == (code, "")
    assert message in err


def test_an_escape_sequence_in_a_field_name_stays_text(convert):
    err = convert(
        "--converter chat-gemini", b'{"messages": [{"role": "user", "content": "Hi"}], "\\u001b[2J": 1}'
    )[2]
    assert "field_omitted" in err
    assert "\x1b" not in err


def test_the_installed_command_reads_a_pipe(sample):
    command = [
        Path(sys.executable).with_name("wirerelay"),
        "convert",
        "--phase=stream",
        "--converter=gemini-chat",
    ]
    run = subprocess.run(command, input=sample("gemini", "stream"), capture_output=True, check=True)
    assert run.stdout.endswith(b"data: [DONE]\n\n")


@pytest.mark.parametrize("target", ["chat", "messages"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.decode().encode("latin-1", "replace"), "not UTF-8"),
        (lambda data: data.replace(b"\n\n", b"\n"), "lost its blank lines"),
        (lambda data: data.replace(b"\n\n", b" "), "lost its blank lines"),
        (lambda data: b"<html>", "no event"),
    ],
)
def test_a_spoilt_stream_exits_2_with_the_cause(convert, sample, target, spoil, cause):
    code, _, err = convert(f"--phase stream --from chat --to {target}", spoil(sample("chat", "stream")))
    assert code == 2
    assert cause in err


@pytest.mark.parametrize("phase", ["request", "response", "stream", "error"])
@pytest.mark.parametrize("blank", [b"", b" \n"])
def test_an_empty_file_is_called_empty(convert, phase, blank):
    assert convert(f"--phase {phase} --from chat --to messages", blank) == (
        2,
        "",
        "wirerelay: the input is empty\n",
    )


@pytest.mark.parametrize("phase", ["response", "stream"])
def test_a_reply_saved_with_its_http_head_is_read(convert, sample, source, phase):
    head = b"HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200 \r\ncontent-type: application/json\r\n\r\n"
    arguments, body = f"--phase {phase} --from {source} --to {source}", sample(source, phase)
    assert convert(arguments, head + body) == (0, *convert(arguments, body)[1:])


def test_an_errors_head_gives_its_status_and_headers(convert):
    saved = b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 7\r\n\r\n"
    assert convert("--phase error --from chat --to messages", saved)[::2] == (
        0,
        "status 429\nretry-after: 7\n",
    )
