"""The catalogue as `wirerelay models` shows it: what the contract would rely on, by model."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from wirerelay.contract.support import NAMES, Support
from wirerelay.model.names import Format
from wirerelay.profiles.catalogue import find_model, listed
from wirerelay.profiles.model import Model


class Entry(Struct, frozen=True):
    model: str  # a name, or a glob of names
    capabilities: list[str]
    max_output_tokens: int | None
    reasoning_efforts: Sequence[str]
    reasoning_budget: tuple[int, int] | None

    def __str__(self) -> str:
        facts = {
            "capabilities": ", ".join(self.capabilities),
            "max_output_tokens": self.max_output_tokens,
            "reasoning_effort": ", ".join(self.reasoning_efforts),
            "reasoning_budget": " to ".join(map(str, self.reasoning_budget or ())),
        }
        return "\n".join([self.model, *(f"  {name}: {fact}" for name, fact in facts.items() if fact)])


def entries(name: str, format: Format | None, needed: Sequence[str]) -> Iterator[Entry]:
    """Of the model that has this name, or else of all whose names hold it."""
    if known := find_model(name, format=format):
        models: dict[str, Model] = {name: known}
    else:
        models = {glob: model for glob, model in listed(format).items() if name.lower() in glob}
    for glob, model in models.items():
        has: set[str] = set(model.capabilities)
        if format:
            support = Support(format, glob, model, None)
            has = {capability for capability in NAMES if support.why_not(capability) is None}
        if has.issuperset(needed):
            yield Entry(glob, sorted(has), model.max_output_tokens, model.efforts, model.budget)
