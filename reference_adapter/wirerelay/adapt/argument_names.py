"""Gives a call's arguments other names: aliases for a provider that forbids the client's, and back."""

from collections.abc import Mapping

from wirerelay.wire import jsontext


def renamed(arguments: str, names: Mapping[str, str]) -> str:
    """Text that is no JSON object stays as it is."""
    if (found := jsontext.object_in(arguments)) is None:
        return arguments
    fields = jsontext.load(bytes(found))
    return jsontext.encode({names.get(name, name): value for name, value in fields.items()}).decode()


class Renamer:
    """In a stream, the arguments wait until they are whole."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._pieces: list[str] = []

    def feed(self, text: str) -> str:
        self._pieces.append(text)
        return ""

    def flush(self) -> str:
        return renamed("".join(self._pieces).strip() or "{}", self._names)
