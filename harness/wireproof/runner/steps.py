"""One judged conversion. A result may take several, and the worst counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wireproof import judge
from wireproof.core.payload import Payload
from wireproof.core.phases import Phase
from wireproof.drivers.base import Output
from wireproof.formats.reading import read
from wireproof.judge import Judgement
from wireproof.results import BY_CHANCE
from wireproof.runner import rules


class Unsupported(Exception):
    """The adapter does not offer what the exchange needs. The message says what that is."""


@dataclass(frozen=True)
class Step:
    judgement: Judgement
    source: bytes
    output: Output
    name: str | None = None
    phase: Phase | None = None  # where it need not be the result's


class UnknownState(Unsupported):
    """A gateway denies access to stored state, as it may if it never issued that. `step` is for where it did."""

    def __init__(self, step: Step) -> None:
        super().__init__("The gateway does not know the stored state that the request refers to.")
        self.step = step


def bytes_of(payload: Payload) -> bytes:
    assert isinstance(payload.raw, bytes)
    return payload.raw


def worst(steps: Sequence[Step]) -> Step:
    return min(steps, key=lambda step: judge.VERDICTS.index(step.judgement.verdict))


def best(steps: Sequence[Step]) -> Step:
    return max(steps, key=lambda step: judge.VERDICTS.index(step.judgement.verdict))


def without_body(output: Output, said: Payload, **route: Any) -> Judgement | None:
    """The verdict on a conversion that gave nothing. `route` is as for `judge_refusal`."""
    if output.unsupported:
        raise Unsupported(output.unsupported)
    if output.crash is not None:
        return rules.broken(
            rules.CRASHED, "crashed", output.crash, subject=BY_CHANCE if output.by_chance else None
        )
    if output.refusal is None:
        return None
    judgement = judge.judge_refusal(said, **route, reason=output.refusal)
    is_denied = not judgement.holds and route["phase"] == "request" and output.status in (403, 404)
    if is_denied and read(said, format=route["source"], phase="request").first("state.previous"):
        raise UnknownState(Step(judgement, bytes_of(said), output, phase="request"))
    return judgement
