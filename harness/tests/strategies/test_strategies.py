"""What the strategies draw is valid, and reaches what makes conversion hard."""

import json
from functools import cache

import pytest
from internals import FORMATS, judge_prefix, no_files_left, read, search

import wireproof
from wireproof import strategies

each_format = pytest.mark.parametrize("format", FORMATS)


def drawn(strategy, count):
    examples = []
    with no_files_left():
        search(strategy, lambda example: bool(examples.append(example)), count=count, start="tests")
    return examples


@cache
def conversations(format):
    return drawn(strategies.conversations(format), 150)


@cache
def replies(format):
    return drawn(strategies.replies(format), 300)


def faults(payload, **how):
    return [finding for finding in wireproof.lint(payload, **how) if finding.level == "must"]


def facts(payloads, format, phase):
    return [fact for payload in payloads for fact in read(payload, format=format, phase=phase).facts]


@each_format
def test_both_requests_of_a_conversation_are_valid_for_its_model(format):
    for first, later, model in conversations(format):
        assert not faults(first, format=format, phase="request", model=model), first
        assert not faults(later, format=format, phase="request", model=model), later


@each_format
def test_a_conversation_grows_at_its_end(format):
    grown = [c for c in conversations(format) if c.first != c.later]
    assert len(grown) > 20
    assert all(judge_prefix(c.first, c.later, format=format).holds for c in grown)


@each_format
def test_a_reply_is_valid_and_its_stream_says_what_its_response_says(format):
    for response, stream in replies(format):
        assert not faults(response, format=format, phase="response"), response
        assert not faults(stream, format=format, phase="stream"), stream
        folded = read(stream, format=format, phase="stream").body
        same = wireproof.compare(
            response, folded, source=format, target=format, phase="response", check_output=False
        )
        assert same.verdict == "faithful", (response, stream)


@each_format
@pytest.mark.parametrize("phase", ["request", "response", "stream"])
def test_each_phase_has_a_strategy_of_bare_payloads(format, phase):
    payloads = drawn(getattr(strategies, f"{phase}s")(format), 5)
    assert len(payloads) == 5
    assert not any(faults(payload, format=format, phase=phase) for payload in payloads)


@each_format
def test_requests_reach_every_feature(format):
    said = facts([c.later for c in conversations(format)], format, "request")
    assert {fact.kind for fact in said} >= {
        *("instruction", "text", "media", "tool.call", "tool.result", "tool.schema", "tool.choice"),
        *("output.schema", "setting.max_tokens"),
    }
    assert any(fact.kind.startswith("reasoning.") for fact in said)
    assert {fact.value.modality for fact in said if fact.kind == "media"} >= {"image", "document"}
    assert {bool(fact.value.url) for fact in said if fact.kind == "media"} == {
        False,
        format != "converse",
    }  # it takes no URL
    text = "".join(fact.value for fact in said if fact.kind == "text")
    assert all(awkward in text for awkward in ("\x00", "\r\n", "\u2028", "\U0001f600"))
    schemas = json.dumps([fact.value.body for fact in said if fact.kind == "tool.schema"])
    assert all(f'"{keyword}"' in schemas for keyword in ("items", "anyOf", "enum", "required"))


@each_format
def test_requests_have_parallel_calls(format):
    kinds = [[fact.kind for fact in facts([c.later], format, "request")] for c in conversations(format)]
    tool_steps = (" ".join(kind for kind in some if kind in ("tool.call", "tool.result")) for some in kinds)
    assert any("tool.call tool.call" in steps for steps in tool_steps)


@pytest.mark.parametrize("format", ["chat", "responses"])
def test_an_instruction_may_stand_after_the_first_turn(format):
    kinds = [[fact.kind for fact in facts([c.later], format, "request")] for c in conversations(format)]
    assert any("instruction" in some[some.index("text") :] for some in kinds if "text" in some)


def test_names_and_ids_are_drawn_that_another_format_refuses():
    said = [
        fact
        for format in FORMATS
        for fact in facts([c.later for c in conversations(format)], format, "request")
    ]
    calls = [fact.value for fact in said if fact.kind == "tool.call"]
    assert any("." in call.name.name for call in calls)
    assert any(len(call.name.name) > 64 for call in calls)
    assert any(":" in (call.id or "") for call in calls)
    assert any(len(call.id or "") > 64 for call in calls)


@each_format
def test_replies_reach_every_feature(format):
    said = facts([reply.stream for reply in replies(format)], format, "stream")
    assert {fact.kind for fact in said} >= {
        "text",
        "reasoning.text",
        "tool.call",
        "usage.cache_read",
        *FORMATS[format].capabilities.reply_kinds & {"usage.reasoning"},
    }
    rare = {
        "converse": {"refused", "failed"},
        "chat": {"refused"},
        "responses": {"refused", "failed"},
        "messages": {"refused", "paused"},
        "gemini": {"refused", "failed"},
        "interactions": {"failed"},
    }
    assert {f.value for f in said if f.kind == "stop.state"} >= {
        "completed",
        "tools",
        "truncated",
        *rare[format],
    }


def test_the_arguments_of_parallel_calls_may_interleave():
    def indexes(stream):
        deltas = (choice["delta"] for chunk in stream[:-1] for choice in chunk["choices"])
        return [call["index"] for delta in deltas for call in delta.get("tool_calls", ())]

    assert any(indexes(reply.stream) != sorted(indexes(reply.stream)) for reply in replies("chat"))


@pytest.mark.parametrize("tools", [[], ["only_this"]])
def test_a_reply_calls_only_the_given_tools(tools):
    responses = [reply.response for reply in drawn(strategies.replies("messages", tools=tools), 30)]
    assert {
        f.value.name.name for f in facts(responses, "messages", "response") if f.kind == "tool.call"
    } == set(tools)


def test_an_unknown_format_is_refused_at_once():
    with pytest.raises(ValueError, match="unknown format 'openai'"):
        strategies.requests("openai")
