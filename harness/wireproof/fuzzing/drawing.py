"""Hypothesis, used as a seeded source of examples and as their shrinker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import Flaky
from hypothesis.strategies import SearchStrategy

T = TypeVar("T")


class Enough(BaseException):
    """Ends a search from inside. Hypothesis would take an `Exception` for a failure to shrink."""


class _Found(Exception):
    pass


@contextmanager
def no_files_left() -> Iterator[None]:
    """Even without a database, Hypothesis keeps caches in the working folder."""
    with TemporaryDirectory(prefix="wireproof-") as folder:
        set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)


def search(examples: SearchStrategy[T], fails: Callable[[T], bool], *, count: int, start: str) -> None:
    """Shows `fails` the examples of one seed. From the first that fails, it is shown ever smaller ones.

    An exception of `fails` ends the search and is raised.
    """
    errors: list[Exception] = []

    @seed(start)
    @settings(
        settings.get_profile("default"),
        max_examples=count,
        database=None,
        deadline=None,
        derandomize=False,
        phases=(Phase.generate, Phase.shrink),
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(examples)
    def check(example: T) -> None:
        try:
            is_failure = fails(example)
        except Exception as error:
            errors.append(error)
            raise Enough from error
        if is_failure:
            raise _Found

    with suppress(_Found, Flaky, Enough):
        check()
    if errors:
        raise errors[0]
