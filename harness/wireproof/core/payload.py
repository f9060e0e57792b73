"""A payload as the judge receives it, parsed once and shared by the checks and the readers."""

import json
import re
from functools import cached_property
from typing import Any, NamedTuple, NoReturn

import msgspec

from wireproof.formats.base.surrogates import join_split_pairs

Json = dict[str, Any]

DONE = "[DONE]"  # the last event's data in Chat and Interactions
MAX_BYTES = 64 * 1024 * 1024
MAX_DEPTH = 128

# Not `splitlines`: it also breaks on U+2028, which a JSON string may hold.
_LINE_END = re.compile(r"\r\n|\r|\n")


class Unreadable(ValueError):
    """The payload is not the JSON or the event stream that its phase calls for."""


class TooDeep(Unreadable):
    def __init__(self, message: str = f"nested deeper than the limit of {MAX_DEPTH} levels") -> None:
        super().__init__(message)


class Event(NamedTuple):
    """One data event of a stream."""

    name: str | None  # its `event:` line
    data: Any  # parsed JSON, or the text itself where it is not JSON, as `[DONE]`
    terminated: bool = True  # a blank line followed; a strict client drops a last event that has none


class Payload:
    """Bytes, text or parsed JSON. A parsed stream is a list of its events' data."""

    def __init__(self, raw: object) -> None:
        self.raw = raw

    @classmethod
    def of(cls, payload: object) -> "Payload":
        return payload if isinstance(payload, Payload) else cls(payload)

    @cached_property
    def text(self) -> str | None:
        """The payload as text, or None where it came parsed."""
        if not isinstance(self.raw, str | bytes | bytearray):
            return None
        if len(self.raw) > MAX_BYTES:
            raise Unreadable(f"larger than the limit of {MAX_BYTES >> 20} MiB")
        try:
            return (self.raw if isinstance(self.raw, str) else self.raw.decode()).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            raise Unreadable(f"not UTF-8: {error.reason} at byte {error.start}") from None

    @cached_property
    def json(self) -> Any:
        return _well_formed(self._as_given)

    @cached_property
    def _as_given(self) -> Any:
        return _within_depth(self.raw) if self.text is None else _parse(self.text)

    @cached_property
    def is_sse(self) -> bool:
        """False for a parsed stream and for Gemini's JSON array, which have no `event:` lines."""
        return self.text is not None and not self.text.lstrip().startswith("[")

    @cached_property
    def events(self) -> list[Event]:
        if self.is_sse:
            events = _sse_events(self.text or "")
        elif isinstance(self._as_given, list):
            events = [Event(None, data) for data in self._as_given]
        else:
            raise Unreadable("a stream is SSE bytes or an array of events")
        data = [event.data for event in events]
        if not _has_surrogate(data):
            return events
        mended = _well_formed(join_split_pairs(data))
        return [event._replace(data=each) for event, each in zip(events, mended, strict=True)]


def parse_json(text: str) -> Any:
    return _well_formed(_parse(text))


def _parse(text: str) -> Any:
    try:
        try:
            value = msgspec.json.decode(text)
        except (msgspec.DecodeError, UnicodeEncodeError):
            value = json.loads(text, parse_constant=_refuse_constant)
    except RecursionError:
        raise TooDeep from None
    except ValueError as error:
        raise Unreadable(f"not JSON: {error}") from None
    return value if text.count("{") + text.count("[") <= MAX_DEPTH else _within_depth(value)


def _well_formed(value: Any) -> Any:
    """A lone surrogate, which JavaScript leaves where it cuts a string, reads as U+FFFD, as in any decoder."""
    if not _has_surrogate(value):
        return value
    units = json.dumps(value, ensure_ascii=False).encode("utf-16-le", "surrogatepass")
    return json.loads(units.decode("utf-16-le", "replace"))


def _has_surrogate(value: Any) -> bool:
    try:
        msgspec.json.encode(value)
    except UnicodeEncodeError:
        return True
    except TypeError as error:
        raise Unreadable(f"not JSON: {error}") from None
    return False


def json_or_text(text: str) -> Any:
    try:
        return parse_json(text)
    except Unreadable:
        return text


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _within_depth(value: Any) -> Any:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        # By identity, since objects may share a child or hold themselves.
        nested = {id(node): node for node in level if isinstance(node, dict | list | tuple)}.values()
        if not nested:
            return value
        level = [child for node in nested for child in (node.values() if isinstance(node, dict) else node)]
        for node in nested:
            # A call's arguments are JSON in a string, and count from their own root.
            if isinstance(node, dict) and isinstance(text := node.get("arguments"), str):
                _data_of([text])
    raise TooDeep


def _data_of(lines: list[str]) -> Any:
    text = "\n".join(lines)
    try:
        return _parse(text)
    except TooDeep:
        raise
    except Unreadable:
        return text


def _sse_events(text: str) -> list[Event]:
    events: list[Event] = []
    name: str | None = None
    data: list[str] = []
    stray: list[str] = []
    *lines, last = _LINE_END.split(text)
    for line in [*lines, last] if last else lines:
        field, _, value = line.partition(":")
        if not line:
            if data:
                events.append(Event(name, _data_of(data)))
            name, data = None, []
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.removeprefix(" ")
        elif stray or line.startswith("{"):
            stray.append(line)
    if data:
        events.append(Event(name, _data_of(data), terminated=False))
    # Both Gemini formats may end a failed stream with a bare JSON error, and their SDK reads it.
    if stray and isinstance(error := _data_of(stray), dict) and "error" in error:
        events.append(Event(None, error))
    return events
