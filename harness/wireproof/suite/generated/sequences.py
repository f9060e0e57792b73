"""A reply of each format with three thoughts, three texts and three calls."""

from collections.abc import Iterator

from wireproof.formats.base.composing import Choice, Prompt
from wireproof.formats.base.writing import Chunking, Generation, Usage
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case
from wireproof.suite.generated import material
from wireproof.suite.generated.conversations import ASKS, requests_of

_PROMPT = Prompt(turns=[ASKS], tools=material.TOOLS, effort="low", shows_reasoning=True)


def sequence_cases() -> Iterator[Case]:
    responses = {f: wire.composer.reply([Choice(_generation(f), cited=True)]) for f, wire in FORMATS.items()}
    yield Case(
        id="three-of-each",
        why="A reply may hold several thoughts, texts and calls, and the third of each must arrive as the first does.",
        request=requests_of(_PROMPT),
        response=responses,
        stream={format: FORMATS[format].unfold(body, Chunking()) for format, body in responses.items()},
        phases=["response", "stream"],
        variations="every",
    )


def _generation(format: Format) -> Generation:
    return material.generation(
        format,
        usage=Usage(11, 21, reasoning=64),
        thoughts=["The user wants the weather.", "Which city is meant?", "A tool can tell that."],
        texts=["Oslo was mild. ", "Köln had some rain. ", "Lima was under fog all day."],
        calls=material.calls("three-calls"),
    )
