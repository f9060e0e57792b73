"""A mutant is judged only where a replay shows that it answers otherwise, so a replay must miss nothing."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

replaying = SimpleNamespace(**runpy.run_path(Path(__file__).parents[1] / "tools/mutation/replaying.py"))
PLAIN = {"body": b"{}", "diagnostics": [], "status": None, "headers": {}}


class Adapter:
    def __init__(self, *, piece=b"!", lost=(), error=None, **result):
        self.result, self.piece, self.lost, self.error = PLAIN | result, piece, lost, error

    def convert_request(self, payload, *, source, target):
        if self.error:
            raise self.error
        return SimpleNamespace(**self.result, maker=self)

    def open_stream(self, *, request):
        assert request.maker is self  # and not what the recorded adapter returned
        return SimpleNamespace(feed=lambda data: data + self.piece, finish=bytes, diagnostics=self.lost)


@pytest.fixture
def calls():
    recorder = replaying.Recorder(Adapter())
    stream = recorder.open_stream(request=recorder.convert_request(b"{}", source="a", target="b"))
    assert stream.feed(b"data") == b"data!"
    stream.finish()
    return recorder.calls


def test_an_adapter_that_answers_alike_does_not_differ(calls):
    assert not replaying.differs(Adapter(), calls)


@pytest.mark.parametrize(
    "change",
    [
        {"body": b"[]"},
        {"diagnostics": ["lost"]},
        {"status": 400},
        {"headers": {"retry-after": "1"}},
        {"piece": b"?"},
        {"lost": ["lost"]},
        {"error": KeyError},
    ],
    ids=lambda change: next(iter(change)),
)
def test_any_other_answer_differs(calls, change):
    assert replaying.differs(Adapter(**change), calls)


def test_an_exchange_involves_the_formats_of_its_calls(calls):
    assert [name for name in "abc" if replaying.involves(calls, name)] == ["a", "b"]
