"""Decides which differences an adapter's diagnostics declare.

A diagnostic declares a difference if it names the fact, a part that encloses it, or a field name that is
unique in the source. A path to the whole payload or to a whole list names nothing while anything in it
arrived intact, so one blanket warning declares no loss.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from wireproof.core import paths
from wireproof.core.casing import camel
from wireproof.core.facts import KINDS, Fact
from wireproof.core.paths import Path
from wireproof.judge.diff import Diff, Difference, once, origins
from wireproof.judge.places import Places, names_in, plain

_MOST_NAMED_IN_PASSING = 2  # a message that names more fields is a list of them, and each counts
_WHOLE_REPLIES = ("choices", "candidates")
_STREAMED_ITEM = (("outputItem",), ("outputItem", "type"))  # as in the event `response.output_item.added`
# What the formats call each kind of fact. A converter that goes through an inner format warns in its words.
_FIELD_NAMES: dict[str, str] = {
    "instruction": "instruction instructions system developer",
    "signature": "signature thought_signature encrypted_content",
    "reasoning.text": "reasoning reasoning_content reasoning_details thinking thinking_blocks",
    "reasoning.mode": "thinking thinking_config reasoning reasoning_effort",
    "reasoning.effort": "effort reasoning_effort thinking_level",
    "reasoning.budget": "budget_tokens thinking_budget",
    "media": "file image document audio video",
    "search.query": "web_search_call server_tool_use web_search_queries",
    "citation": "citations annotations grounding_supports",
    "tool.result.error": "is_error",
    "tool.choice": "tool_choice function_calling_config",
    "tool.allowed": "allowed_tools allowed_function_names",
    "tool.parallel": "parallel_tool_calls disable_parallel_tool_use",
    "tool.strict": "strict",
    "hosted.search": "web_search web_search_options google_search",
    "output.json": "response_format json_object response_mime_type output_format",
    "output.schema": "response_format json_schema output_format response_schema response_json_schema",
    "setting.max_tokens": "max_tokens max_completion_tokens max_output_tokens",
    "setting.logprobs": "logprobs top_logprobs",
    "setting.top_logprobs": "logprobs top_logprobs",
    "setting.stop": "stop stop_sequences",
    "setting.candidates": "n candidate_count",
    "cache.marker": "cache_control",
    "stop.state": "finish_reason stop_reason incomplete_details",
    "usage.reasoning": "reasoning_tokens thinking_tokens thoughts_token_count",
    "usage.cache_read": "cached_tokens cache_read_input_tokens cached_content_token_count",
    "usage.cache_write": "cache_write_tokens cache_creation_input_tokens",
}


def _starts(path: Path, prefix: Path) -> bool:
    return path[: len(prefix)] == prefix


@lru_cache(maxsize=4096)
def _prefixes(path: Path) -> tuple[Path, ...]:
    return tuple(path[:length] for length in range(1, len(path) + 1))


def _shape(path: Path) -> Path:
    return tuple(step for step in path if isinstance(step, str))


def diagnostic_field(diagnostic: object, *names: str) -> str:
    for name in names:
        value = diagnostic.get(name) if isinstance(diagnostic, Mapping) else getattr(diagnostic, name, None)
        if value:
            return ".".join(map(str, value)) if isinstance(value, (list, tuple)) else str(value)
    return ""


def diagnostic_parts(diagnostic: object) -> tuple[str, str]:
    """A diagnostic's path as written, and its message."""
    if isinstance(diagnostic, str):
        return "", diagnostic
    message = diagnostic_field(diagnostic, "message", "detail", "reason")
    return diagnostic_field(diagnostic, "path", "field"), message


def mentions(diagnostic: object, words: Iterable[str]) -> bool:
    text = " ".join(diagnostic_parts(diagnostic)).lower()
    return any(word in text for word in words)


def _anchors(diff: Diff, found: Difference) -> tuple[Path, ...]:
    if found.change != "invented":
        return _lost_candidate(diff, found.fact.candidate) or found.anchors
    # Stored context has no turn, so the words that stand in for it may be anywhere.
    is_words = found.fact.kind in ("instruction", "text", "tool.result.value")
    return found.anchors + (diff.lost_paths("state.previous") if is_words else ())


@once
def _lost_candidate(diff: Diff, candidate: int) -> tuple[Path, ...]:
    """A stream has no one place for a whole candidate, so to name any of it is to name it all."""
    if not candidate or any(fact.candidate == candidate for fact in diff.output.facts):
        return ()
    places = [fact.path for fact in diff.source.facts if fact.candidate == candidate]
    # A field that only repeats another is no fact, and is a part of the candidate all the same.
    return (*places, *{path[:2] for path in places if path and path[0] in _WHOLE_REPLIES})


class _Index:
    """Finds the differences that a diagnostic could name, by their positions, without trying each."""

    def __init__(self, diff: Diff) -> None:
        differences = diff.differences
        self.invented: list[int] = []
        self._invented_by_name: defaultdict[str | int, list[int]] = defaultdict(list)
        self.alike: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._all = range(len(differences))
        self._at: defaultdict[Path, list[int]] = defaultdict(list)
        self._under: defaultdict[Path, list[int]] = defaultdict(list)
        for position, found in enumerate(differences):
            self.alike[found.fact.kind, found.change].append(position)
            if found.change == "invented":
                self.invented.append(position)
                if found.fact.role is None and found.fact.path:
                    self._invented_by_name[plain(found.fact.path)[-1]].append(position)
            for path in map(plain, ((*found.fact.path, *found.within), *_anchors(diff, found))):
                self._at[path].append(position)
                for prefix in _prefixes(path):
                    self._under[prefix].append(position)

    def near(self, place: Path) -> Iterable[int]:
        part = place[:-1] if place[-1:] in (("type",), ("role",)) else place
        if not part:
            return self._all
        around = (position for prefix in ((), *_prefixes(place)) for position in self._at.get(prefix, ()))
        return {*self._under.get(part, ()), *around}

    def in_output(self, place: Path, names: frozenset[str]) -> Iterable[int]:
        named = (position for name in names for position in self._invented_by_name.get(name, ()))
        return {*(self._under.get(place, ()) if len(place) > 1 else ()), *named}


class Declarations:
    def __init__(self, diff: Diff, diagnostics: Iterable[object]) -> None:
        self.diff = diff
        self.declared: set[int] = set()  # positions in the diff's differences
        self.declared_by: dict[int, object] = {}  # for each of those, the nearest diagnostic
        self.true = self.total = 0
        self.idle: list[object] = []  # the diagnostics that name no difference
        for diagnostic in diagnostics:
            self._weigh(diagnostic)
        self.declared |= self._repeats(self.declared)

    def _weigh(self, diagnostic: object) -> None:
        written, message = diagnostic_parts(diagnostic)
        places = self._source.named_by(written, message)
        names = names_in(written or message)
        is_foreign = not any(place in self._source.facts_under for place in places)
        differences, index = self.diff.differences, self._index
        by_place = [{n for n in self._near(place) if self._names(place, differences[n])} for place in places]
        invented = index.in_output(plain(paths.parse(written)), names) if index.invented else ()
        named = {n for n in invented if self._names_in_output(written, names, differences[n])}.union(
            *by_place
        )
        for positions in index.alike.values() if is_foreign else ():
            if self._is_only_one_called(names_in(f"{written} {message}"), differences[positions[0]]):
                named.update(positions)
        if written and differences:
            named |= self._meant_by(plain(paths.parse(written)))
        self.declared |= named
        if not named:
            self.idle.append(diagnostic)
        for n in named:
            if n not in self.declared_by or plain(differences[n].fact.path) in places:
                self.declared_by[n] = diagnostic
        if not written and len(places) > _MOST_NAMED_IN_PASSING:
            self.total += len(places)
            self.true += sum(map(bool, by_place))
        else:
            self.total += 1
            self.true += bool(named) or self._names_an_adaptation([*places, plain(paths.parse(written))])

    def _meant_by(self, path: Path) -> set[int]:
        """A path that is not the source's may still leave no doubt about what it means."""
        if path in _STREAMED_ITEM and self.diff.source.fold:
            return self._lost_items
        is_of_arguments = path[-1:] == ("arguments",) and self._source.is_foreign(path)
        return self._broken_arguments if is_of_arguments else set()

    @cached_property
    def _lost_items(self) -> set[int]:
        """The losses in those items of a reply of which nothing arrived."""
        diff = self.diff
        arrived = {fact.path[:2] for fact in diff.partner}
        return {
            position
            for position, found in enumerate(diff.differences)
            if found.change == "lost" and found.fact.path[:1] == ("output",)
            if found.fact.path[:2] not in arrived
        }

    @cached_property
    def _broken_arguments(self) -> set[int]:
        """The changes to arguments that are not JSON, which are read as the text that they are."""
        return {
            position
            for position, found in enumerate(self.diff.differences)
            if found.rule == "changed.tool.call.arguments"
            if isinstance(found.fact.value.arguments, str) and not found.fact.value.custom
        }

    def _near(self, place: Path) -> Iterable[int]:
        is_empty_turn = len(place) == 2 and place not in self._source.facts_under
        return {*self._index.near(place), *(self._index.invented if is_empty_turn else ())}

    def _names_an_adaptation(self, places: list[Path]) -> bool:
        """It needed no word, but the word is true."""
        if self.diff.source.cut and () in places:
            return True
        adapted, around = self._adapted
        return any(place in around or not adapted.isdisjoint(_prefixes(place)) for place in places)

    @cached_property
    def _adapted(self) -> tuple[set[Path], set[Path]]:
        """The places of adaptations, and all that enclose one."""
        adapted = {
            plain(origins(self.diff).get(fact.owner or fact, fact).path) for _, fact in self.diff.adapted
        }
        return adapted, {prefix for path in adapted for prefix in _prefixes(path)}

    @cached_property
    def _source(self) -> Places:
        return self.diff.source.made(Places)

    @cached_property
    def _index(self) -> "_Index":
        return _Index(self.diff)

    @cached_property
    def _intact(self) -> set[Fact]:
        diff = self.diff
        affected = {difference.fact for difference in diff.differences}
        return {
            fact
            for fact in diff.partner
            if fact not in affected and KINDS[fact.kind].weight != "presentation"
        }

    @cached_property
    def _around_intact(self) -> set[Path]:
        return {prefix for fact in self._intact for prefix in ((), *_prefixes(plain(fact.path)))}

    def _is_too_wide(self, place: Path) -> bool:
        if place not in self._around_intact:
            return False
        under = self._source.facts_under[place]
        if place[:1] and place[0] in _WHOLE_REPLIES:
            return len(place) <= 2 or place[2:] in (("message",), ("content",), ("content", "parts"))
        return not place or (
            len(place) == 1 and any(isinstance(f.path[1:2] and f.path[1], int) for f in under)
        )

    def _names(self, place: Path, difference: Difference) -> bool:
        fact = difference.fact
        if difference.change != "invented":
            path = plain((*fact.path, *difference.within))
            # A part is often named by its `type` or `role`.
            part = (
                place[:-1]
                if place[-1:] in (("type",), ("role",)) and place not in self._source.facts_under
                else place
            )
            if place == path or (_starts(path, part) and not self._is_too_wide(part)):
                return True
            if _starts(place, path) and not self._is_another_fact(place, path):
                return True
            if fact.kind == "metadata.user" and place in map(plain, difference.anchors):
                return True  # one id, under two names
            if fact.kind == "stop.state" and self.diff.source.cut and not place:
                return True  # a stream that breaks off has no field to name
        elif fact.kind == "text" and len(place) == 2 and place not in self._source.facts_under:
            return isinstance(place[1], int)  # a turn that says nothing is just the place for a filler
        return any(self._is_at_anchor(place, plain(anchor)) for anchor in _anchors(self.diff, difference))

    def _is_another_fact(self, place: Path, path: Path) -> bool:
        """Whether `place`, inside the fact at `path`, leads to a smaller fact with a fate of its own."""
        return any(
            self._source.paths[fact] == place[:length]
            for length in range(len(path) + 1, len(place) + 1)
            for fact in self._source.facts_under.get(place[:length], [])
        )

    def _is_at_anchor(self, place: Path, anchor: Path) -> bool:
        if not (_starts(place, anchor) or (place and _starts(anchor, place))):
            return False
        if self._is_too_wide(place) and place != anchor:
            return False
        # A word on a cache marker or a stray field does not explain what was added beside it.
        under = self._source.facts_under.get(place, [])
        return not under or any(
            KINDS[f.kind].weight in ("content", "control") and f.kind != "unknown" for f in under
        )

    def _names_in_output(self, written: str, names: frozenset[str], difference: Difference) -> bool:
        """What has no source may be named by its place in the output, or by the name of its field."""
        if difference.change != "invented" or not difference.fact.path:
            return False
        path, place = plain(difference.fact.path), plain(paths.parse(written))
        if len(place) > 1 and _starts(path, place) and place not in self._source.facts_under:
            return True
        return difference.fact.role is None and path[-1] in names

    def _is_only_one_called(self, words: frozenset[str], difference: Difference) -> bool:
        """Whether a word is some format's for this kind of fact, and cannot be meant for one that is intact."""
        fact = difference.fact
        called = any(camel(name) in words for name in _FIELD_NAMES.get(fact.kind, "").split())
        if fact.kind == "instruction" and difference.change == "changed":
            return called  # the leading ones arrive, and nobody warns of those
        return called and not any(other in self._intact for other in self.diff.source.of(fact.kind))

    def _repeats(self, named: set[int]) -> set[int]:
        """A stream has no end in sight, so one diagnostic stands for each return of the same loss."""
        if not self.diff.source.fold:
            return set()
        kinds = [(d.change, d.fact.kind, d.fact.key, _shape(d.fact.path)) for d in self.diff.differences]
        wanted = {kinds[position] for position in named}
        return {position for position, kind in enumerate(kinds) if kind in wanted}
