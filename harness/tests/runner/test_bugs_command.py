"""Every output of a run speaks of bugs."""

import json

FLAWS = """
body.pop("temperature", None)
body["messages"] = [turn for turn in body["messages"] if turn["role"] != "system"] or body["messages"]
"""
SOME = ("--pair", "chat:gemini", "--case", "instructions/*", "--case", "settings/temperature*")
WORST, MILDER = "The instruction in a request is dropped", "The temperature in a request is dropped"


def test_the_worst_bug_comes_first_everywhere_and_prints_as_an_issue(wireproof, flawed, results, tmp_path):
    wireproof("run", flawed("pass"), *SOME, "--out", "before")
    shown = wireproof("run", flawed(FLAWS), *SOME).stdout
    bugs = results()["bugs"]
    assert [(bug["harm"], bug["title"]) for bug in (bugs[0], bugs[-1])] == [
        ("corrupts", WORST),
        ("degrades", MILDER),
    ]
    assert "settings/temperature-zero" in bugs[-1]["cases"]
    written = [(tmp_path / "wireproof-out" / name).read_text() for name in ("matrix.md", "junit.xml")]
    for text in (
        shown,
        *written,
        wireproof("bugs").stdout,
        wireproof("diff", "before", "wireproof-out").stdout,
    ):
        assert -1 < text.find(WORST) < text.find(MILDER)

    issue = wireproof("bugs", bugs[-1]["id"]).stdout
    assert issue == wireproof("bugs", len(bugs)).stdout
    assert issue.startswith(f"# {MILDER}")
    added = [line for line in issue.partition("```diff")[2].splitlines() if line.startswith("+")]
    assert any('"temperature"' in line for line in added)
    command = issue.partition("```sh\n")[2].partition("\n")[0].split()
    assert MILDER in wireproof(*command[1:]).stdout
    assert wireproof("bugs", "99").returncode == 2


def test_a_wrong_count_is_shown_with_its_arithmetic(wireproof, tmp_path):
    usage = {
        "prompt_tokens": 14,
        "completion_tokens": 2,
        "total_tokens": 16,
        "prompt_tokens_details": {"cached_tokens": 1},
    }
    choice = {"index": 0, "message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}
    wrong = {"input_tokens": 14, "cache_read_input_tokens": 1, "output_tokens": 2}
    (tmp_path / "a.json").write_text(json.dumps({"choices": [choice], "usage": usage}))
    (tmp_path / "b.json").write_text(
        json.dumps({"content": [{"type": "text", "text": "Hi"}], "usage": wrong})
    )
    shown = wireproof("compare", "a.json", "b.json").stdout
    assert (
        "14 (`prompt_tokens`) became 15 (14 in `input_tokens` + 1 cached, which messages counts apart)"
        in shown
    )


def test_raising_at_an_unreadable_event_is_no_bug(wireproof, results, tmp_path):
    (tmp_path / "strict.py").write_text(
        "import json\nfrom wirerelay.conformance import adapter\nconvert_request = adapter.convert_request\n"
        "class open_stream:\n    feed = staticmethod(json.loads)\ndel adapter"
    )
    wireproof(
        "run",
        "strict.py",
        "--pair=messages:chat",
        "--phase=stream",
        "--case=streaming/unreadable-event",
        "--case=content/reply-text",
    )
    assert [result["verdict"] for result in results()["results"]] == ["crashed", "declared"]
