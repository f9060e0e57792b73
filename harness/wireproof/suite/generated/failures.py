"""Each error that a provider documents, as an HTTP status and inside a stream, where only its type says what it is."""

from collections.abc import Iterator
from itertools import count

from wireproof.formats.base.composing import Choice
from wireproof.formats.base.writing import Chunking, Generation, Usage
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case, Error

_SOURCE = "The types of the provider's SDK, and its guide to errors."


def failure_cases(format: Format) -> Iterator[Case]:
    wire = FORMATS[format]
    numbers = count(1)
    generation = Generation(
        model=wire.default_model,
        created=1790000000,
        new_id=lambda prefix: f"{prefix}{next(numbers):08}",
        texts=["It is"],
        calls=[],
        usage=Usage(11, 2),
    )
    opening = wire.unfold(wire.composer.reply([Choice(generation)]), Chunking())[:1]
    sweep = wire.composer.sweep
    for status, body in sweep.errors.items():
        yield Case(
            id=f"status-{status}",
            why="An error keeps its message, and whether it is worth another try.",
            source=_SOURCE,
            error={format: Error(status, body, wire.http.error_headers(status))},
        )
    for name, body in sweep.stream_errors.items():
        yield Case(
            id=f"streamed-{name}",
            why="An error inside a stream has no status, so its type must say whether it is worth another try.",
            source=_SOURCE,
            stream={format: [*opening, wire.http.error_event(body)]},
            variations="none",
        )
