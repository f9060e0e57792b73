"""Checks that the events which repeat others are there, and say the same.

The fold compares the words and the calls, on which clients act. This is about all the rest.
"""

from collections.abc import Hashable, Iterator

from wireproof.core.paths import Path
from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object, objects
from wireproof.formats.base.grammar import index_at, text_at
from wireproof.formats.responses.fold import GROWING

_CODE = "response.code_interpreter_call_code"
# These are known when an item is added. A tool search's `call_id` is not: see 4052f40534f2.
_SETTLED = ("type", "id", "name", "namespace", "role")
# Not a converter's own fields, nor `encrypted_content`, which OpenAI makes anew for each event, nor `status`,
# since an item that is cut off is marked so at the end.
_REPEATED = frozenset(
    """
    type id call_id name namespace role phase content summary text refusal annotations logprobs arguments input
    action actions operation code container_id output outputs result results queries tools error server_label
    """.split()  # noqa: SIM905
)
_WITHIN = (
    "url",
    "title",
    "start_index",
    "end_index",
    "index",
    "file_id",
    "filename",
    "query",
    "token",
    "logprob",
)


class Repeats:
    """Each method yields the places in the current event that differ from what was said before."""

    def __init__(self) -> None:
        self._added: dict[int, Json] = {}
        self._done: dict[int, Json] = {}
        self._parts: dict[tuple[int, str, int | None], Json] = {}  # as their last event has them
        self._annotations: dict[tuple[int, int | None], list[object]] = {}
        self._logprobs: dict[tuple[int, int | None], list[object]] = {}  # of a part's deltas
        self._code: dict[int, list[str]] = {}
        self._growing: dict[int, dict[Hashable, str]] = {}  # by item: what has deltas, and no `done` yet

    def unclosed(self, index: int) -> str | None:
        """The `done` event that an item lacks."""
        return next((f"{subject}.done" for subject in self._growing.pop(index, {}).values()), None)

    def unannounced(self, index: int) -> Iterator[Path]:
        """The annotations of a finished item that no event of their own has brought."""
        for position, part in objects(self._done[index].get("content")):
            is_streamed = (index, "content", position) in self._parts
            if (
                is_streamed
                and part.get("annotations")
                and not any(at == index for at, _ in self._annotations)
            ):
                yield "item", "content", position, "annotations"

    def read(self, subject: str, move: str, index: int, event: Json) -> Iterator[Path]:
        if subject in GROWING or subject == _CODE:
            yield from self._grow(subject, move, index, event)
        elif subject == "response.output_item":
            yield from self._item(move, index, as_object(event.get("item")))
        elif subject.endswith("_part"):
            name = "summary" if "summary" in subject else "content"
            self._parts[index, name, index_at(event, f"{name}_index")] = as_object(event.get("part")) | {
                "": move
            }
        else:  # the grammar holds the others to their item
            if index not in self._added or _differs(event.get("item_id"), self._added[index].get("id")):
                yield ("item_id",)
            if subject == "response.output_text.annotation":
                known = self._annotations.setdefault((index, index_at(event, "content_index")), [])
                if _differs(event.get("annotation_index"), len(known)):
                    yield ("annotation_index",)
                known.append(event.get("annotation"))

    def read_final(self, response: Json) -> Iterator[Path]:
        output = list(objects(response.get("output")))
        for position, item in output if len(output) == len(self._added) else ():
            if (done := self._done.get(position, item)) != item:
                names = (name for name in done if name in _REPEATED and done[name])
                yield from (
                    ("response", "output", position, n) for n in names if not _is_same(done[n], item.get(n))
                )
                if done.get("encrypted_content") and not item.get("encrypted_content"):
                    yield "response", "output", position, "encrypted_content"

    def _grow(self, subject: str, move: str, index: int, event: Json) -> Iterator[Path]:
        name = "summary" if "summary" in subject else "content"
        position = index_at(event, f"{name}_index")
        growing = self._growing.setdefault(index, {})
        if move == "done":
            growing.pop((subject, position), None)
        elif (subject, position) not in growing:
            growing[subject, position] = subject
            part = self._parts.get((index, name, position), {})
            if part.get("") == "added" and (part.get("text") or part.get("refusal")):
                yield ("delta",)  # the SDK appends it to what the part began with
        added = self._added.get(index, {})
        if _differs(event.get("name"), added.get("name")):
            yield ("name",)
        if subject == _CODE and _differs(event.get("item_id"), added.get("id")):
            yield ("item_id",)
        if move == "delta" and event.get("logprobs"):
            self._logprobs.setdefault((index, position), []).extend(
                token for _, token in objects(event.get("logprobs"))
            )
        if subject == _CODE and move == "delta":
            self._code.setdefault(index, []).append(text_at(event, "delta"))
        elif subject == _CODE:
            code = text_at(event, "code")
            if "".join(self._code.setdefault(index, [code])) != code:
                yield ("code",)

    def _item(self, move: str, index: int, item: Json) -> Iterator[Path]:
        added = self._added.setdefault(index, item)
        if move != "done":
            return
        self._done[index] = item
        settled = _SETTLED if item.get("type") == "tool_search_call" else (*_SETTLED, "call_id")
        yield from (
            ("item", name) for name in settled if (added.get(name) or None) != (item.get(name) or None)
        )
        if index in self._code and (text_at(added, "code") + "".join(self._code[index])) != text_at(
            item, "code"
        ):
            yield "item", "code"
        for name in ("content", "summary"):
            for position, part in objects(item.get(name)):
                last = self._parts.get((index, name, position), {})
                if last.get("") == "done" and not all(
                    _is_same(last[n], part.get(n)) for n in last if n in _REPEATED and last[n]
                ):
                    yield "item", name, position
                announced = self._annotations.get((index, position)) if name == "content" else None
                if announced and not _is_same(announced, part.get("annotations")):
                    yield "item", name, position, "annotations"
                streamed = self._logprobs.get((index, position)) if name == "content" else None
                if streamed and part.get("logprobs") and not _is_same(streamed, part["logprobs"]):
                    yield "item", name, position, "logprobs"


def _differs(given: object, due: object) -> bool:
    """One that is missing is the schema's concern."""
    return None not in (given, due) and given != due


def _is_due(name: str, repeat: Json) -> bool:
    return name in repeat or name in _REPEATED or name in _WITHIN


def _is_same(before: object, after: object) -> bool:
    """A repeat may add fields and leave out empty ones, and OpenAI rounds its numbers."""
    if before == after:
        return True
    if isinstance(before, dict) and isinstance(after, dict):
        return all(
            _is_same(value, after.get(name))
            for name, value in before.items()
            if value and _is_due(name, after)
        )
    if isinstance(before, list) and isinstance(after, list):
        return len(before) == len(after) and all(map(_is_same, before, after))
    return isinstance(before, float) and isinstance(after, int | float) and abs(before - after) < 1e-6
