"""Reading users' recordings: every layout, and what happens to bad ones."""

import base64
import codecs
import gzip
import json
import tracemalloc
import zlib
from collections import Counter

import pytest
import yaml
from internals import SetupError, files, layouts, read_recordings, traffic_cases

URL = "https://api.openai.com/v1/chat/completions"
REQUEST = {"model": "gpt-4.1", "messages": [{"role": "user", "content": "no 1e5 blåbær"}], "top_p": 1e-05}
CHOICE = {"index": 0, "message": {"role": "assistant", "content": "2026-01-01"}, "finish_reason": "stop"}
REPLY = {"id": "c", "object": "chat.completion", "created": 1, "model": "gpt-4.1", "choices": [CHOICE]}
SENT, ANSWER = json.dumps(REQUEST, ensure_ascii=False), json.dumps(REPLY)
LINE = json.dumps({"url": URL, "request": REQUEST, "response": REPLY})


def vcr(body=ANSWER, url=URL, method="POST", **reply):
    response = {"status": {"code": 200}, "headers": {}, "body": {"string": body}} | reply
    return {"request": {"method": method, "uri": url, "body": SENT}, "response": response}


def har(**content):
    request = {"method": "POST", "url": URL, "headers": [], "postData": {"text": SENT}}
    return {"request": request, "response": {"status": 200, "content": content}}


def cassette(*entries, key="interactions"):
    return yaml.dump({key: list(entries)}, Dumper=yaml.CDumper, allow_unicode=True)


def archive(*entries):
    return json.dumps({"log": {"version": 1.25, "entries": entries}}, indent=1, ensure_ascii=False)


def encoded(data):
    return base64.b64encode(data).decode()


def read(folder, **contents):
    for name, content in contents.items():
        (folder / name.replace("_", ".")).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
    set_aside, unreadable = Counter(), []
    return list(read_recordings([folder], set_aside, unreadable)), set_aside, unreadable


PACKED = gzip.compress(ANSWER.encode())
PARSED = {
    "request": {"uri": URL, "parsed_body": REQUEST},
    "response": {"status": {"code": 200}, "parsed_body": REPLY},
}
HTTPMOCK = {"when": {"path": "/v1/chat/completions", "body": SENT}, "then": {"status": 200, "body": ANSWER}}
RUBY = vcr(method="post")
RUBY["response"]["body"] = {"encoding": "ASCII-8BIT", "base64_string": encoded(ANSWER.encode())}
LAYOUTS = {
    "plain_yaml": cassette(vcr()),
    "gzip_yaml": cassette(vcr(PACKED)),
    "deflate_yaml": cassette(vcr(zlib.compress(ANSWER.encode()))),
    "httpx_yaml": cassette(vcr() | {"response": {"status_code": 200, "content": ANSWER}}),
    "parsed_yaml": cassette(PARSED),
    "ruby_yml": cassette(RUBY, key="http_interactions").replace("!!binary", "!binary"),
    "parallel_yaml": yaml.dump({"requests": [vcr()["request"]], "responses": [vcr()["response"]]}),
    "httpmock_yaml": yaml.dump_all([HTTPMOCK, None]),
    "vcr_json": json.dumps({"version": 1, "interactions": [vcr()]}),
    "plain_har": archive(har(text=ANSWER)),
    "base64_har": archive(har(text=encoded(ANSWER.encode()), encoding="base64")),
    "polly_har": archive(
        har(text=json.dumps([encoded(PACKED[:10]), encoded(PACKED[10:])]), encoding="base64")
    ),
    "lines_jsonl": f"\n{LINE}\n\n",
    "lines_json": LINE + "\n",
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_the_same_exchange_however_it_was_saved(tmp_path, name):
    clean = LAYOUTS[name].encode()
    from_windows = codecs.BOM_UTF8 + clean.replace(b"\n", b"\r\n")
    saved = {f"a{name}": clean, f"b{name}": from_windows, f"c{name}_gz": gzip.compress(from_windows)}
    found, set_aside, unreadable = read(tmp_path, **saved)
    assert (set_aside, unreadable) == ({}, [])
    assert [(r.format, r.model, r.request, r.reply) for r in found] == [
        ("chat", "gpt-4.1", REQUEST, REPLY)
    ] * 3
    assert len({recorded.id for recorded in found}) == 1


def test_real_files_of_every_recorder_are_valid_cases(traffic_dir):
    set_aside, unreadable = Counter(), []
    cases = list(traffic_cases([traffic_dir / "vcr-samples"], set_aside, unreadable))
    assert (set_aside, unreadable) == ({}, [])
    formats = Counter(format for case in cases for format in case.request)
    assert formats == {
        "messages": 3,
        "gemini": 3,
        "responses": 2,
        "chat": 2,
        "interactions": 1,
        "converse": 2,
    }
    assert sum(bool(case.stream) for case in cases) == 7
    (array,) = (case for case in cases if "json-array" in case.source)
    assert (array.models, array.url_says_stream) == ({"gemini": "gemini-flash-latest"}, True)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://h/openai/deployments/d/chat/completions?api-version=1", [("chat", "gpt-4.1")]),
        ("https://h/v1/projects/1/publishers/google/models/g-1:generateContent", [("gemini", "g-1")]),
        ("https://h/v1beta/models/g-1%3AstreamGenerateContent?key=k", [("gemini", "g-1")]),
        ("https://h/v1/messages?beta=true", [("messages", "gpt-4.1")]),
        ("https://h/v1/messages/count_tokens", []),
        ("https://h/v1/threads/t/messages", []),
        ("https://h/v1/embeddings?next=/chat/completions", []),
    ],
)
def test_the_url_tells_format_and_model(tmp_path, url, expected):
    found, set_aside, _ = read(tmp_path, a_yaml=cassette(vcr(url=url), vcr(method="GET")))
    assert [(recorded.format, recorded.model) for recorded in found] == expected
    assert set_aside == {"other call": 2 - len(expected)}


def test_folders_are_searched_in_depth_past_other_files(tmp_path):
    (tmp_path / "deep" / ".git").mkdir(parents=True)
    read(tmp_path / "deep", a_jsonl=LINE, README_md="# Traffic")
    read(tmp_path / "deep" / ".git", a_jsonl="junk")
    found, _, unreadable = read(tmp_path, LICENSE_txt="MIT")
    assert (len(found), unreadable) == (1, [])


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(40))
BROTLI = vcr(b"\x8b\xff\x80", headers={"Content-Encoding": ["br"]})


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bad_yaml", "interactions:\n- a: [\n", "bad.yaml:3: not YAML"),
        ("bad_yaml", BOMB, "aliases stand for more than"),
        ("bad_yaml", "a: &a [*a]", "undefined or circular"),
        ("bad_yaml", "a: " + "[" * 200 + "]" * 200, "nested deeper"),
        ("bad_yaml", "name: a workflow", "holds no recorded call"),
        ("bad_yaml", "", "holds no recorded call"),
        ("bad_yaml", cassette(vcr()).encode("utf-16"), "UTF-16"),
        ("bad_yaml", cassette(vcr()).encode("latin-1"), "not UTF-8"),
        ("bad_yaml", cassette(BROTLI), "compressed with br"),
        ("bad_yaml", cassette(vcr(status=None)), "no HTTP status"),
        ("bad_yaml", "requests: [{}]\nresponses: []", "differ in length"),
        ("bad_har", archive(har(text=ANSWER))[:200], "bad.har:11: not JSON"),
        ("bad_har", '{"log": {"entries": [' + "[" * 50_000, "nested deeper"),
        ("bad_jsonl", "[" * 50_000, "bad.jsonl:1: nested deeper"),
        ("bad_jsonl_gz", gzip.compress(LINE.encode())[:-20], "damaged or cut short"),
        ("bad_jsonl_gz", gzip.compress(b"\n" * 100_000), "gave up after 1000 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 32 else "",
)
def test_a_bad_file_is_named_with_its_cause_and_the_rest_go_on(tmp_path, name, content, cause):
    found, _, (problem,) = read(tmp_path, **{name: content}, good_jsonl=LINE)
    assert len(found) == 1
    assert problem.startswith(str(tmp_path / "bad."))
    assert cause in problem


def test_a_bad_line_is_named_without_its_text(tmp_path):
    found, _, unreadable = read(tmp_path, a_jsonl=f'{LINE}\n{{"secret\n7\n\xff\n{LINE}'.encode("latin-1"))
    assert len(found) == 2
    assert [problem.removeprefix(str(tmp_path)).split(": ")[0] for problem in unreadable] == [
        f"/a.jsonl:{number}" for number in (2, 3, 4)
    ]
    assert "secret" not in "".join(unreadable)


def test_what_unpacks_past_a_limit_is_refused(tmp_path, monkeypatch):
    for module in (files, layouts):
        monkeypatch.setattr(module, "MAX_BYTES", 100_000)
    long = b'"' + b"a" * 200_000
    bombs = {f"a_{kind}_gz": gzip.compress(long) for kind in ("jsonl", "yaml", "har")}
    many = gzip.compress(b'{"url": "/"}\n' * 50_000)
    found, _, unreadable = read(tmp_path, **bombs, b_yaml=cassette(vcr(gzip.compress(long))), c_jsonl_gz=many)
    assert found == []
    assert ["larger than the limit" in problem for problem in unreadable] == [True] * 4 + [False]
    assert "200 times its size" in unreadable[-1]


def test_yamls_words_count_in_each_of_their_spellings(tmp_path):
    body = "{store: True, stream: FALSE, seed: Null, user: 'True'}"
    entry = PARSED | {"request": {"uri": URL, "parsed_body": "BODY"}}
    found, _, _ = read(tmp_path, a_yaml=cassette(entry).replace("BODY", body))
    assert found[0].request == {"store": True, "stream": False, "seed": None, "user": "True"}


def test_python_tags_are_data(tmp_path):
    marker = tmp_path / "made"
    text = f"extra: !!python/object/apply:os.mkdir ['{marker}']\n" + cassette(vcr())
    found, _, _ = read(tmp_path, a_yaml=text.replace("method: POST", "method: !!python/unicode POST"))
    assert len(found) == 1
    assert not marker.exists()


def test_anchors_and_aliases_are_written_out(tmp_path):
    call = vcr()
    found, _, unreadable = read(tmp_path, a_yaml=cassette(call, call | {"response": call["response"]}))
    assert "*id" in (tmp_path / "a.yaml").read_text()
    assert ([(recorded.request, recorded.reply) for recorded in found], unreadable) == (
        [(REQUEST, REPLY)] * 2,
        [],
    )


def misshapen(value):
    """`value` with each of its parts in turn replaced by something of another shape."""
    yield from (None, 7, "x", [], [[]], {}, {"x": None}, True)
    if isinstance(value, dict):
        yield from (value | {name: odd} for name, part in value.items() for odd in misshapen(part))
    elif isinstance(value, list) and value:
        yield from ([odd] for odd in misshapen(value[0]))


def test_no_shape_of_entry_raises(tmp_path):
    line = json.loads(LINE) | {
        "id": "a",
        "format": "chat",
        "status": 200,
        "stream": False,
        "request_headers": {},
    }
    shapes = (line, line | {"stream": True}, line | {"status": 500}, vcr(), har(text=ANSWER), HTTPMOCK)
    entries = [odd for shape in shapes for odd in misshapen(shape)]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, entries)))
    set_aside = Counter()
    cases = list(traffic_cases([tmp_path], set_aside, []))
    passed_over = sum(set_aside[why] for why in ("other call", "unreadable entry", "call without bodies"))
    assert len(cases) + passed_over == len(entries)


def test_ids_and_sources_hold_no_key_and_no_prompt(tmp_path):
    line = json.loads(LINE) | {
        "id": "my secret prompt",
        "url": "https://me:secret@h/v1/chat/completions?key=secret",
    }
    (tmp_path / "a.jsonl").write_text(f"{json.dumps(line)}\n" * 2)
    first, second = traffic_cases([tmp_path], Counter(), [])
    assert (second.id, second.source) == (first.id + "~2", "a.jsonl:2")
    assert "secret" not in repr(first)


def test_traffic_without_any_exchange_is_an_error(tmp_path):
    (tmp_path / "a.yaml").write_text(cassette(vcr(url="https://h/v1/embeddings")))
    with pytest.raises(SetupError, match="set aside: 1 other call"):
        list(traffic_cases([tmp_path], Counter(), []))
    with pytest.raises(SetupError, match="no such file"):
        list(traffic_cases([tmp_path / "absent"], Counter(), []))


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.jsonl", lambda entries: "\n".join(map(json.dumps, entries))),
        ("a.yaml", lambda entries: cassette(*entries)),
        ("a.har", lambda entries: archive(*entries)),
    ],
)
def test_memory_stays_flat_on_ten_times_the_traffic(tmp_path, name, write):
    def peak(count):
        (tmp_path / name).write_text(write([vcr(ANSWER + " " * 10_000) for _ in range(count)]))
        tracemalloc.start()
        assert sum(1 for _ in read_recordings([tmp_path], Counter(), [])) == count
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(300) < 1.5 * peak(30)


@pytest.mark.parametrize(("header", "kept"), [("interleaved-thinking-2025-05-14", True), ("REDACTED", False)])
def test_a_request_is_checked_and_played_with_its_recorded_betas(tmp_path, header, kept):
    thinking = {"type": "enabled", "budget_tokens": 8000}
    body = {"model": "m", "max_tokens": 2000, "messages": REQUEST["messages"], "thinking": thinking}
    line = {"url": "https://h/v1/messages", "request": body, "request_headers": {"anthropic-beta": header}}
    (tmp_path / "a.jsonl").write_text(json.dumps(line))
    (case,) = traffic_cases([tmp_path], Counter(), [])
    assert bool(case.request) == kept
    assert case.headers == ({"anthropic-beta": header} if kept else {})
    assert not case.needs_connection("request")
