"""Which results break a property, and when two of them are the same failure."""

from dataclasses import dataclass
from typing import NamedTuple

from wireproof.formats.registry import Format
from wireproof.results import Phase, Result
from wireproof.suite.cases import Case

# A loss that was declared breaks no property, even if it was avoidable.
_BREAKING = ("crashed", "invalid", "silent", "harness-error")


class Symptom(NamedTuple):
    phase: Phase
    verdict: str
    rule: str
    exception: str  # tells one crash from another


def symptom_of(result: Result) -> Symptom | None:
    if result.verdict not in _BREAKING:
        return None
    cause = result.cause
    exception = cause.message.partition(":")[0] if cause and result.verdict == "crashed" else ""
    return Symptom(result.phase, result.verdict, cause.rule if cause else result.verdict, exception)


@dataclass(frozen=True)
class Failure:
    """A small case, and its results on the pairs where it shows the symptom."""

    symptom: Symptom
    format: Format  # that of the case's payloads
    case: Case
    results: list[Result]

    @property
    def message(self) -> str:
        cause = self.results[0].cause
        return cause.message if cause else self.symptom.verdict
