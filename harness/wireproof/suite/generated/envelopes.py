"""One full reply of each format, whose conversion is held to the habits of the client's own provider."""

from collections.abc import Iterator

from wireproof.formats.base.composing import Choice, Prompt, Turn
from wireproof.formats.base.writing import Chunking, Generation, Usage
from wireproof.formats.lint import catalogue
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case
from wireproof.suite.generated import material

# The `should` rules that nothing in this reply gives a converter a reason to break.
_HABITS = (
    *("schema.unknown-value", "reply-item-id-repeated", "usage-share"),
    *("stream.sequence-number", "stream.created-repeated", "stream.part-order", "stream.late-block"),
    *("stream.after-end", "stream.metadata-early", "stream.block-index", "stream.block-left-open"),
)
_PROMPT = Prompt(
    turns=[Turn("user", ["How is the weather?"])],
    tools=material.TOOLS,
    effort="low",
    shows_reasoning=True,
    asks_for_usage=True,
)


def envelope_cases() -> Iterator[Case]:
    habits = [r.id for r in catalogue() if r.level == "should" and r.id.partition(".")[2] in _HABITS]
    for format, wire in FORMATS.items():
        response = wire.composer.reply([Choice(_generation(format), cited=True)])
        yield Case(
            id=format,
            why="A reply names its model, uses only values that the SDK knows, and keeps its events in order.",
            about=["identity"],
            enforces=habits,
            request={client: FORMATS[client].composer.request(_PROMPT) for client in FORMATS},
            response={format: response},
            stream={format: wire.unfold(response, Chunking())},
            phases=["response", "stream"],
            variations="none",
        )


def _generation(format: Format) -> Generation:
    return material.generation(
        format,
        usage=Usage(11, 7, reasoning=64, cache_read=2048),
        thoughts=["The user wants the weather."],
        texts=["It was mild yesterday."],
        calls=material.calls("twin-calls"),
    )
