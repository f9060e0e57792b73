"""`wireproof watch`, around a gateway that drops an instruction, and the results of long runs."""

import asyncio
import json
import os
import re
import runpy
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from internals import CaseInfo, Entry, Finding, Provenance, Result, Sample, Settings, Watch, run_of, settle

ROOT = Path(__file__).parents[3]
SERVERS = Path(os.environ.get("LOCAL_SERVERS", ROOT / ".nox/local-servers")).resolve()
KEY, PROMPT, PATH = "sk-live-0123456789abcdef", "Where is my secret parcel?", "/v1/chat/completions"
TURNS = [{"role": "system", "content": "Answer in French."}, {"role": "user", "content": PROMPT}]
REPLY = {
    "id": "a",
    "object": "chat.completion",
    "created": 1,
    "model": "m",
    "choices": [{"index": 0, "message": {"role": "assistant", "content": "Ici."}, "finish_reason": "stop"}],
}


@contextmanager
def serving(answer):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, body = answer(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def provider(request):
    if request["model"] == "locked":
        return 401, json.dumps({"error": {"message": f"The key {KEY} is wrong.", "type": "auth"}}).encode()
    return 200, json.dumps(REPLY).encode()


def watched(provider_url, folder, use, *options, stop=signal.SIGINT):
    """The gateway drops instructions, and hides errors. Returns what `watch` printed, and its exit status."""

    def gateway(request):
        request["messages"] = [turn for turn in request["messages"] if turn["role"] != "system"]
        reply = httpx.post(
            behind + PATH, json=request, headers={"authorization": f"Bearer {KEY}"}, timeout=120
        )
        return (200, reply.content) if reply.is_success else (200, json.dumps(REPLY).encode())

    with serving(gateway) as gateway_url:
        command = [sys.executable, "-u", "-m", "wireproof", "watch", f"--gateway={gateway_url}", *options]
        command += [f"--provider={provider_url}", "--port=0", "--provider-port=0", f"--out={folder}"]
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # under nohup, it would be ignored
        ) as process:
            try:
                front, behind = re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
                use(front + PATH)
            finally:
                process.send_signal(stop)
            return process.stdout.read(), process.wait()


@pytest.mark.parametrize("keeps_text", [False, True])
def test_a_bug_is_printed_once_and_no_key_is_stored(tmp_path, keeps_text):
    def use(url):
        for model in ("m", "m", "m", "locked"):
            assert (
                httpx.post(url, json={"model": model, "messages": TURNS}).content
                == json.dumps(REPLY).encode()
            )

    with serving(provider) as provider_url:
        printed, status = watched(provider_url, tmp_path, use, *["--keep-text"] * keeps_text)
    live, summary = printed.split("provider:", 1)
    stored = "".join(file.read_text() for file in tmp_path.iterdir())
    assert (status, len(re.findall("^corrupts .* instruction", live, re.MULTILINE))) == (1, 1)
    assert "8 results" in summary
    assert KEY[-12:] not in stored + printed
    assert (PROMPT in stored, "The key [masked] is wrong" in stored) == (keeps_text, keeps_text)


def wireproof(*arguments):
    command = [sys.executable, "-m", "wireproof", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_two_watches_merge_whole_and_differ_by_their_bugs(tmp_path):
    """The second is ended as by a terminal that closes."""
    for name, turns, stop in (("old", TURNS[1:], signal.SIGTERM), ("new", TURNS, signal.SIGHUP)):

        def use(url, turns=turns):
            httpx.post(url, json={"model": "m", "messages": turns})
            httpx.get(url + "/health")

        with serving(provider) as provider_url:
            watched(provider_url, tmp_path / name, use, stop=stop)
    differed = wireproof("diff", tmp_path / "old", tmp_path / "new")
    assert (differed.returncode, "New bugs: 1" in differed.stdout) == (1, True)
    wireproof("merge", tmp_path / "new", tmp_path / "old", "--out", tmp_path / "both")
    both = json.loads((tmp_path / "both/results.json").read_text())
    assert (len(both["results"]), len(both["bugs"]), both["set_aside"]) == (4, 1, {"other call": 2})


def test_a_gateway_that_is_down_is_named_and_has_no_bug():
    async def use(url):
        async with Watch(url, Settings(url), seen.append, print) as taps, httpx.AsyncClient() as client:
            with pytest.raises(httpx.TransportError):
                await client.post(taps.front.url + PATH, json={"model": "m", "messages": TURNS})

    seen = []
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        asyncio.run(use(f"http://127.0.0.1:{deaf.getsockname()[1]}"))
    assert [(each.unreached, each.set_aside, each.played) for each in seen] == [
        ("front", [], []),
        (None, ["request that could not reach the gateway"], []),
    ]


def test_a_tap_is_not_pointed_at_itself():
    done = wireproof("watch", "--gateway=http://127.0.0.1:4000", "--provider=http://localhost:8471")
    assert (done.returncode, "--provider names a tap's own port" in done.stderr) == (2, True)


def test_results_that_keep_much_text_are_thinned_sooner():
    sample = Sample(100)
    for number in range(10):
        result = Result(f"t/{number}", "chat", "messages", "request", "faithful", [])
        sample.add(Entry(result, CaseInfo("traffic"), {}), 30)
    assert [entry.result.repeats for entry in sample.entries()] == [7, 0, 0]


def test_traffic_passes_after_the_judge_has_died():
    async def use(provider_url):
        failed = threading.Event()
        async with (
            Watch(provider_url, Settings(provider_url), print, failed.set) as taps,
            httpx.AsyncClient() as client,
        ):
            taps.judge.kill()
            assert await asyncio.to_thread(failed.wait, 30)
            return (await client.post(taps.front.url + PATH, json={"model": "m", "messages": TURNS})).json()

    with serving(provider) as provider_url:
        assert asyncio.run(use(provider_url)) == REPLY


@pytest.mark.parametrize(
    "url", ["localhost:4000", "http://me:secret@127.0.0.1", "http://127.0.0.1?key=secret"]
)
def test_a_url_that_is_none_or_holds_a_key_is_refused(url):
    done = wireproof("watch", f"--gateway={url}", "--provider=http://127.0.0.1:1")
    assert (done.returncode, "--gateway takes a URL" in done.stderr, "secret" in done.stderr) == (
        2,
        True,
        False,
    )


@pytest.mark.skipif(not (SERVERS / "llama.cpp").exists(), reason=f"there is no llama.cpp in {SERVERS}")
def test_with_llama_cpp_only_the_gateways_own_bug_is_found(tmp_path):
    def use(url):
        for stream in (False, True):
            request = {
                "model": "smollm2-135m-instruct",
                "messages": TURNS,
                "max_tokens": 12,
                "stream": stream,
            }
            assert httpx.post(url, json=request, timeout=120).is_success

    llama_server = runpy.run_path(str(ROOT / "harness/tools/record_local.py"))["llama_server"]
    with llama_server(SERVERS, tmp_path / "log") as port:
        watched(f"http://127.0.0.1:{port}", tmp_path / "out", use, "--dialect=llama.cpp")
    run = json.loads((tmp_path / "out/results.json").read_text())
    assert [bug["id"] for bug in run["bugs"]] == ["request-lost-instruction"]
    assert sorted(result["phase"] for result in run["results"]) == [
        "request",
        "request",
        "response",
        "stream",
    ]


def test_a_long_run_keeps_few_results_and_the_same_scores_in_any_order():
    def sampled(limit, numbers):
        sample = Sample(limit)
        for number in numbers:
            rule = "lost.media" if number == 777 else "lost.instruction" if number % 4 == 0 else None
            findings = [Finding(rule, "must", "$", "", verdict="silent")] if rule else []
            result = Result(
                f"t/{number}", "chat", "messages", "request", "silent" if rule else "faithful", findings
            )
            sample.add(Entry(result, CaseInfo("traffic"), {}))
        run = run_of("a", Provenance("1", "2026-01-01", "python", "a"), sample.entries(), {})
        return settle(run, [("chat", "messages")])

    whole, thinned = sampled(None, range(1000)), sampled(100, range(1000))
    assert (len(whole.results), len(thinned.results)) == (1000, 7)
    assert (thinned.pairs[0].score, thinned.pairs[0].all) == (whole.pairs[0].score, whole.pairs[0].all)
    assert [(bug.id, bug.results) for bug in thinned.bugs] == [(bug.id, bug.results) for bug in whole.bugs]
    assert sampled(100, reversed(range(1000))) == thinned
