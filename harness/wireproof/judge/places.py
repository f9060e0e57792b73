"""The places of a source that an adapter's diagnostic can name. Each of the source's conversions asks about them."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache

from wireproof.core import paths
from wireproof.core.casing import camel
from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.formats.reading import Reading

_WORD = re.compile(r"[A-Za-z_$][\w$]*")
_ID = re.compile(r"[\w-]+")
_SPELLED_PATH = re.compile(r"[\w$]+(?:\[\d+\]|[./][\w$]+)+")


@lru_cache(maxsize=1024)
def names_in(text: str) -> frozenset[str]:
    return frozenset(map(camel, _WORD.findall(text)))


@lru_cache(maxsize=4096)
def plain(path: Path) -> Path:
    """Casing aside, as Gemini has two."""
    return tuple(camel(step) if isinstance(step, str) else step for step in path)


def _as_written(value: object, path: Path) -> Path:
    """Gemini takes one item in place of a list, which a converter may still call the first."""
    steps = []
    for step in path:
        if isinstance(value, dict) and step == 0:
            continue
        steps.append(step)
        is_entry = isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value)
        value = value[step] if is_entry else value.get(step) if isinstance(value, dict) else None  # type: ignore[index]
    return tuple(steps)


class Places:
    def __init__(self, source: Reading) -> None:
        self._body, self._fold, self._calls = source.body, source.fold, source.of("tool.call", "tool.result")
        self._named: dict[tuple[str, str], list[Path]] = {}
        self.paths = {fact: plain(fact.path) for fact in source.facts}
        self.facts_under: dict[Path, list[Fact]] = {}
        for fact, path in self.paths.items():
            for length in range(len(path) + 1):
                self.facts_under.setdefault(path[:length], []).append(fact)

    def named_by(self, written: str, message: str) -> list[Path]:
        """By a diagnostic's path, or else by its words."""
        if (written, message) not in self._named:
            self._named[written, message] = self._at(written) or self._in_words(f"{written} {message}")
        return self._named[written, message]

    def is_foreign(self, path: Path) -> bool:
        """Whether it starts with a name that the source has nowhere, as one of a converter's inner format does."""
        return isinstance(path[0], str) and path[0] not in self._fields

    @cached_property
    def _fields(self) -> dict[str, list[Path]]:
        """Every place of the source, by the name of its field."""
        fields = defaultdict(list)
        pending: list[tuple[Path, object]] = [((), self._body)]
        while pending:
            path, value = pending.pop()
            if isinstance(value, dict):
                for name, item in value.items():
                    fields[camel(name)].append((*path, camel(name)))
                    pending.append(((*path, camel(name)), item))
            elif isinstance(value, list):
                pending += [((*path, index), item) for index, item in enumerate(value)]
        return dict(fields)

    def _at(self, written: str) -> list[Path]:
        """The places of the source that a path leads to."""
        path, fold = paths.parse(written), self._fold
        if not written:
            return []
        if not path:
            return [()]
        streamed = fold.from_stream(path) if fold else []
        candidates = [plain(place) for place in (*streamed, _as_written(self._body, path))]
        known = [place for place in candidates if place[:1] in self.facts_under or place[0] in self._body]
        return known if len(path) > 1 or streamed or known else []

    def _in_words(self, text: str) -> list[Path]:
        spelled = [place for written in _SPELLED_PATH.findall(text) for place in self._at(written)]
        places = (self._fields.get(camel(word), []) for word in _WORD.findall(text))
        quoted = [place for word in _ID.findall(text) for place in self._call_ids.get(word, ())]
        return spelled or quoted or [found[0] for found in places if len(found) == 1]

    @cached_property
    def _call_ids(self) -> dict[str, list[Path]]:
        """The calls and results that have each id. One that could pass for a word does not count."""
        places = defaultdict(list)
        for fact in self._calls:
            if (call_id := fact.value[0]) and not call_id.isalpha() and not call_id.isdecimal():
                places[call_id].append(self.paths[fact])
        return dict(places)
