"""The unit of work: one case, and those of its exchanges that were chosen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from wireproof.drivers.base import Driver
from wireproof.formats.dialects import Dialect
from wireproof.formats.registry import Format
from wireproof.results import Phase
from wireproof.runner.playing import Detail, Played, play
from wireproof.runner.trial import Memo
from wireproof.suite.cases import Case

Exchange = tuple[Any, Any, Phase]


@dataclass(frozen=True)
class Task:
    """`case` has an `id` and an `info()`. Another kind of case brings a subclass that plays it."""

    case: Any
    exchanges: Sequence[Exchange]
    dialect: Dialect | None = field(default=None, kw_only=True)  # the run's

    @property
    def dialect_name(self) -> str | None:
        return self.dialect.name if self.dialect else None

    def only(self, exchanges: Sequence[Exchange]) -> Self:
        return replace(self, exchanges=exchanges)

    async def play(self, index: int, driver: Driver, detail: Detail, memo: Memo) -> Played:
        exchange: Any = self.exchanges[index]
        return await play(self.case, exchange, driver, detail, memo, self.dialect)


def models_in(tasks: Iterable[Task]) -> set[tuple[Format, str]]:
    """Beside the providers' defaults."""
    return {named for task in tasks if isinstance(task.case, Case) for named in task.case.models.items()}
