"""Finds the call that a fragment belongs to. Hosts omit, repeat and reuse indexes and ids, and cut names."""

from wirerelay.canonical.parts import Call
from wirerelay.streaming.arguments import is_object


class Draft:
    """One call, as the provider has spelled it so far."""

    def __init__(self) -> None:
        self.id = self.name = ""
        self.arguments: list[str] = []

    def add(self, fragment: Call) -> None:
        self.id = self.id or fragment.id
        if fragment.name:
            self.name = fragment.name if fragment.name.startswith(self.name) else self.name + fragment.name
        if fragment.arguments:
            self.arguments.append(fragment.arguments)

    def is_followed_by(self, fragment: Call, *, is_indexed: bool) -> bool:
        """Whether a fragment at this call's place, which names no other known call, begins the next."""
        has_new_id = bool(fragment.id) and fragment.id != self.id
        if has_new_id and self.id and (not is_indexed or (fragment.name and self.name)):
            return True
        if not fragment.name:
            return has_new_id and not fragment.arguments and bool(self.name) and is_object(self.arguments)
        if not (self.name and self.arguments):
            return False
        opens = fragment.arguments.startswith("{")
        if fragment.name != self.name:
            return opens or fragment.custom or is_object(self.arguments)
        if has_new_id:
            return is_object(self.arguments)
        if fragment.id or not opens or not is_object(self.arguments):
            return False
        return not is_indexed or "".join(self.arguments) not in ("{}", fragment.arguments)


class Drafts:
    def __init__(self) -> None:
        self._by_index: dict[int | None, Draft] = {}
        self._by_id: dict[str, Draft] = {}

    def find(self, fragment: Call, index: int | None, *, is_first: bool) -> Draft:
        """`is_first`: of the entries in its delta. Without indexes, each named entry is a call of its own."""
        draft = self._by_index.get(index)
        if draft and fragment.id != draft.id:
            draft = self._by_id.get(fragment.id, draft)
        if (
            draft is None
            or (index is None and not is_first and fragment.name and draft.name)
            or draft.is_followed_by(fragment, is_indexed=index is not None)
        ):
            draft = Draft()
        self._by_index[index] = self._by_index[None] = draft
        if fragment.id and not draft.id:
            self._by_id[fragment.id] = draft
        return draft
