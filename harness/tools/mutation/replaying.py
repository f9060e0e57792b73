"""Records what the suite asks of an adapter, so that a mutant is judged only where its answers differ.

A verdict depends on nothing but those answers, so this kills exactly the mutants that a whole run would.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple


class Handle(NamedTuple):
    """What an earlier call of the same exchange returned."""

    number: int


@dataclass
class Call:
    owner: Handle | None  # a stream, or else the adapter
    method: str
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    answer: object = None


class Recorder:
    """Stands for an adapter or for one of its streams."""

    def __init__(
        self, inner: Any, owner: Handle | None = None, log: tuple[list[Call], list[Any]] | None = None
    ) -> None:
        self._inner, self._owner = inner, owner
        self._log = self.calls, self._values = log or ([], [])

    def clear(self) -> None:
        self.calls.clear()
        self._values.clear()

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._inner, name)
        if name not in (
            "convert_request",
            "convert_response",
            "convert_error",
            "open_stream",
            "feed",
            "finish",
        ):
            return found

        def recorded(*arguments: Any, **keywords: Any) -> Any:
            named = {
                key: self._handle(value) if key == "request" else value for key, value in keywords.items()
            }
            call, number = Call(self._owner, name, arguments, named), len(self.calls)
            self.calls.append(call)
            self._values.append(None)
            try:
                value = self._values[number] = found(*arguments, **keywords)
            except Exception as error:
                call.answer = type(error).__name__
                raise
            call.answer = _answer(self._inner, name, value)
            return Recorder(value, Handle(number), self._log) if name == "open_stream" else value

        recorded.__wrapped__ = found  # type: ignore[attr-defined]  # the driver reads its signature
        return recorded

    def _handle(self, value: Any) -> Handle:
        return Handle(next(number for number, earlier in enumerate(self._values) if earlier is value))


def involves(calls: list[Call], format: str) -> bool:
    return any(format in (call.keywords.get("source"), call.keywords.get("target")) for call in calls)


def differs(adapter: Any, calls: list[Call]) -> bool:
    values: list[Any] = []
    for call in calls:
        owner = adapter if call.owner is None else values[call.owner.number]
        method: Callable[..., Any] = getattr(owner, call.method)
        keywords = {
            key: values[item.number] if isinstance(item, Handle) else item
            for key, item in call.keywords.items()
        }
        try:
            values.append(method(*call.arguments, **keywords))
            answer = _answer(owner, call.method, values[-1])
        except Exception as error:  # noqa: BLE001  A mutant may raise anything.
            values.append(None)
            answer = type(error).__name__
        if answer != call.answer:
            return True
    return False


def _answer(owner: Any, method: str, value: Any) -> object:
    if method in ("feed", "open_stream"):
        return hash(value) if method == "feed" else None
    if method == "finish":
        return hash((value, repr(owner.diagnostics)))
    return hash((value.body, repr(value.diagnostics), value.status, repr(value.headers)))
