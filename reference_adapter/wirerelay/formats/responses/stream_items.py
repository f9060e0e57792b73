"""Remembers how much of each item a stream has given, so that nothing is passed on twice."""

from wirerelay.formats.responses.wire_items import Item


class Progress:
    """Counts the characters of a run of parts: a message's content, say, or a summary."""

    __slots__ = ("part", "part_start", "sent")

    def __init__(self) -> None:
        self.sent = self.part = self.part_start = 0

    def enter(self, part: int | None) -> None:
        if part is not None and part > self.part:
            self.part, self.part_start = part, self.sent

    def rest_of_part(self, part: int | None, whole: str) -> str:
        self.enter(part)
        return "" if part is not None and part < self.part else whole[self.sent - self.part_start :]


class SeenItem:
    def __init__(self, type: str) -> None:
        self.type = type
        self.content = Progress()  # or a call's arguments
        self.summary = Progress()
        self.citations = 0
        self.text_start = 0  # where a message begins in the text of the whole stream
        self.early_arguments: list[str] = []  # those that came before the call had a name
        self.is_announced = self.is_signed = self.is_done = False


class SeenItems:
    """Some servers omit ids or indexes, some give every item the index 0, and some change ids as they go."""

    def __init__(self) -> None:
        self._by_id: dict[str, SeenItem] = {}
        self._by_index: dict[int, SeenItem] = {}
        self._by_type: dict[str, list[SeenItem]] = {}

    def add(self, type: str, id: str | None, index: int | None) -> SeenItem:
        seen = SeenItem(type)
        self._by_type.setdefault(type, []).append(seen)
        if id:
            self._by_id[id] = seen
        if index is not None:
            self._by_index[index] = seen
        return seen

    def find(self, type: str, id: str | None, index: int | None) -> SeenItem:
        """The item that an event is about, which may not have been announced."""
        seen = self._by_id.get(id) if id else None
        if seen is not None and seen.type == type:
            return seen
        if index is not None:
            seen = self._by_index.get(index)
        elif type in self._by_type:
            seen = self._by_type[type][-1]
        if seen is None or seen.type != type or (seen.is_done and (id or index is None)):
            return self.add(type, id, index)
        return seen

    def match(self, output: list[Item]) -> list[SeenItem]:
        """Each item of a final snapshot: by its id, or else as the next of its type that no id claims."""
        known = [self._by_id.get(item.id or "") for item in output]
        claimed = set(known)
        spare = {type: iter([s for s in seen if s not in claimed]) for type, seen in self._by_type.items()}
        matched = []
        for item, seen in zip(output, known, strict=True):
            type = item.type or "message"
            if seen is None or seen.type != type:
                seen = next(spare.get(type, iter(())), None) or self.add(type, item.id, None)
            matched.append(seen)
        return matched
