"""The suite for the application contract, which an adapter offers through its optional `contract` method."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wireproof.contract.rules import RULES

if TYPE_CHECKING:
    from wireproof.runner.tasks import Task

__all__ = ["RULES", "contract_tasks"]


def contract_tasks(globs: Sequence[str] = ()) -> "list[Task]":
    # The runner imports this package for its rules, and the tasks import the runner.
    from wireproof.contract.playing import load_tasks

    return load_tasks(globs)
