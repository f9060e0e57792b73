"""The judge's work grows in step with its input. Work is counted in calls, not in time."""

import cProfile

import pytest
from internals import compare


def calls(source, output, diagnostics=()):
    route = {"source": "chat", "target": "chat", "phase": "request", "diagnostics": diagnostics}
    with cProfile.Profile() as profile:
        assert not compare(source, output, **route).holds
    return sum(entry.callcount for entry in profile.getstats())


def chained(levels, leaf):
    links = {f"d{n}": {"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(levels)}
    definitions = links | {f"d{levels}": {"type": "string", "description": leaf}}
    schema = {"type": "object", "properties": {"a": {"$ref": "#/$defs/d0"}}, "$defs": definitions}
    tool = {"type": "function", "function": {"name": "f", "parameters": schema}}
    return {"model": "m", "messages": [{"role": "user", "content": "Q"}], "tools": [tool]}


def test_a_chain_of_unions_is_read_once():
    _, small, large = (calls(chained(levels, "One"), chained(levels, "Two")) for levels in (2, 6, 12))
    assert large < 3 * small


def test_a_chain_may_be_longer_than_the_stack():
    assert calls(chained(1100, "One"), chained(1100, "Two"))


def conversation(turns, wording):
    roles = ("user", "assistant")
    return {
        "model": "m",
        "messages": [{"role": roles[n % 2], "content": wording.format(n)} for n in range(turns)],
    }


@pytest.mark.parametrize("wording", ["Turn {} is changed.", "Turn {} is here. And more."])
@pytest.mark.parametrize("declares", [False, True])
def test_changed_texts_are_placed_without_a_search(wording, declares):
    def work(turns):
        said = [{"path": f"$.messages[{n}]"} for n in range(turns * declares)]
        return calls(conversation(turns, "Turn {} is here."), conversation(turns, wording), said)

    _, small, large = map(work, (2, 400, 1600))
    assert large < 6 * small
