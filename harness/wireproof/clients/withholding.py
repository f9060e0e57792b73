"""Keeps a client's prompts and tool texts out of its results. They are its makers', and results get published."""

import re
from collections.abc import Iterable, Iterator

from wireproof.judge.values import strings_in
from wireproof.masking import Mask
from wireproof.runner.playing import Played
from wireproof.tap import View

_ESCAPE = re.compile(r"\\+(?:u[0-9a-fA-F]{4}|[a-z])")
_WORD = re.compile(r"[^\W_]+")
_QUOTED = re.compile(r""""((?:[^"\\]|\\.)*)"?|(?<!\w)'((?:[^'\\]|\\.)*)""")
# So many words in a row give a text away. Outside quotes, fewer would match the harness's own wording.
_RUN_IN_QUOTES, _RUN = 2, 5


class Withholding(Mask):
    """Masks what a message quotes from these requests."""

    def __init__(self, requests: Iterable[View]) -> None:
        super().__init__(mark="(the client's words)")
        texts = {text for view in requests for text in strings_in(view.fields) if " " in text}
        self._runs = {
            run for text in texts for size in (_RUN_IN_QUOTES, _RUN) for run, _ in _runs(text, size)
        }

    def __bool__(self) -> bool:
        return True

    def spans(self, text: str) -> list[tuple[int, int]]:
        quotes = (found.span(found.lastindex or 0) for found in _QUOTED.finditer(text))
        return [span for run, span in _runs(text, _RUN) if run in self._runs] + [
            (start, end)
            for start, end in quotes
            if " " in text[start:end]
            and any(run in self._runs for run, _ in _runs(text[start:end], _RUN_IN_QUOTES))
        ]

    def of(self, played: Played) -> Played:
        """Without payloads and logs, which quote too much to be masked."""
        assert played.result is not None
        played.result.evidence, played.result.other_steps = None, {}
        return Played(played.result, {}).masked(self)


def _runs(text: str, size: int) -> Iterator[tuple[tuple[str, ...], tuple[int, int]]]:
    words = list(_WORD.finditer(_ESCAPE.sub(lambda escape: " " * len(escape[0]), text)))
    for at in range(len(words) - size + 1):
        run = words[at : at + size]
        yield tuple(word[0] for word in run), (run[0].start(), run[-1].end())
