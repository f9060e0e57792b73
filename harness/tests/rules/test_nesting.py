import json

import pytest

from wireproof import compare, lint


def nested(levels, opening="["):
    """An object of that many levels, as text."""
    return '{"a":' + opening * (levels - 2) + "[]" + "]" * (levels - 2) + "}"


FORMS = {
    "bytes": ("request", str.encode),
    "objects": ("request", json.loads),
    "event": ("stream", "data: {}\n\n".format),
    "arguments": ("request", lambda text: json.dumps({"input": [{"arguments": text}]})),
}


def is_refused(payload, phase):
    return [finding.rule for finding in lint(payload, format="responses", phase=phase)] == ["unreadable"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("opening", ["[", '["]",'])
@pytest.mark.parametrize("levels", [128, 129, 900])
def test_more_than_128_levels_are_refused(form, opening, levels):
    phase, shape = FORMS[form]
    assert is_refused(shape(nested(levels, opening)), phase) == (levels > 128)


def test_tuples_and_cycles_are_nesting_too():
    tuples, cycle = (), {}
    for _ in range(900):
        tuples = (tuples,)
    cycle |= {"a": cycle, "b": cycle}
    assert is_refused({"a": tuples}, "request")
    assert is_refused(cycle, "request")


def test_compare_refuses_a_deep_source_and_fails_a_deep_output():
    route = {"source": "responses", "target": "responses", "phase": "request"}
    with pytest.raises(ValueError, match="128 levels"):
        compare(nested(129), {"input": "Hi"}, **route)
    assert compare({"input": "Hi"}, nested(129), **route).verdict == "invalid"
