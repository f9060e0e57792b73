"""A payload laid out for reading, with the lines at given paths marked.

A long payload is folded around its marks. A stream counts as an array of its events' data.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from wireproof.report.text import counted, shortened

_Path = tuple[str | int, ...]

_WIDTH = 64
_LONGEST_STRING = 400
_LONGEST_LINE = 1000
_MOST_LINES = 70
_SHORTEST_FOLD = 8
_CONTEXT = 6
_STEP = re.compile(r'\.([^.\[]+)|\[(\d{1,9})\]|\[("(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*")\]')
_LINE_END = re.compile(r"\r\n|\r|\n")
_quote = json.JSONEncoder(ensure_ascii=False).encode


class Line(NamedTuple):
    text: str
    kind: Literal["plain", "marked", "fold"] = "plain"


class _Number(str):
    """Kept as it was written, since a changed digit may be the fault."""


_parse = json.JSONDecoder(parse_int=_Number, parse_float=_Number, parse_constant=_Number).decode


def listing(payload: str, paths: Iterable[str] = ()) -> list[Line]:
    marks = [steps for path in paths if (steps := _steps(path))]
    try:
        lines = list(_value(_parse(payload), marks))
    except (ValueError, RecursionError):
        lines = list(_stream(payload, marks))
    return [Line(shortened(line.text, _LONGEST_LINE), line.kind) for line in _folded(lines)]


def _steps(path: str) -> _Path:
    return tuple(
        key or (int(index) if index else json.loads(quoted, strict=False))
        for key, index, quoted in _STEP.findall(path)
    )


def _stream(payload: str, marks: list[_Path]) -> Iterator[Line]:
    """Text that is no stream comes out as it went in."""
    index = 0
    for number, block in enumerate(re.split("\n{2,}", _LINE_END.sub("\n", payload).strip("\n"))):
        if number:
            yield Line("")
        lines = block.split("\n")
        data = [line.removeprefix("data:").removeprefix(" ") for line in lines if line.startswith("data:")]
        yield from (Line(line) for line in lines if not line.startswith("data:"))
        if data:
            yield from _event("\n".join(data), _below(marks, index))
            index += 1


def _event(data: str, marks: list[_Path]) -> list[Line]:
    as_sent = [Line(f"data: {line}", "marked" if marks else "plain") for line in data.split("\n")]
    try:
        return list(_value(_parse(data), marks, label="data: ")) if marks else as_sent
    except (ValueError, RecursionError):
        return as_sent


def _value(
    value: Any, marks: list[_Path], indent: str = "", label: str = "", end: str = ""
) -> Iterator[Line]:
    """Where a path leads nowhere, as that of a missing field does, the opening of its parent is marked."""
    children = _children(value)
    if not children:
        yield Line(f"{indent}{label}{_inline(value)}{end}", "marked" if marks else "plain")
    elif () in marks:
        yield from (Line(line.text, "marked") for line in _value(value, [], indent, label, end))
    elif not marks and len(line := f"{indent}{label}{_inline(value)}{end}") <= _WIDTH:
        yield Line(line)
    else:
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        missing = any(mark[0] not in children for mark in marks)
        yield Line(f"{indent}{label}{opening}", "marked" if missing else "plain")
        for count, (key, child) in enumerate(children.items(), 1):
            name = f"{_quote(key)}: " if isinstance(key, str) else ""
            yield from _value(child, _below(marks, key), f"{indent}  ", name, "," * (count < len(children)))
        yield Line(f"{indent}{closing}{end}")


def _children(value: Any) -> dict[Any, Any]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def _below(marks: list[_Path], key: str | int) -> list[_Path]:
    return [mark[1:] for mark in marks if mark[0] == key]


def _inline(value: Any) -> str:
    if isinstance(value, _Number):
        return value
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_quote(key)}: {_inline(child)}" for key, child in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, str) and len(value) > _LONGEST_STRING:
        return f"{_quote(value[:_LONGEST_STRING])}… {len(value) - _LONGEST_STRING:,} more characters"
    return _quote(value)


def _folded(lines: list[Line]) -> list[Line]:
    if len(lines) <= _MOST_LINES:
        return lines
    marked = [number for number, line in enumerate(lines) if line.kind == "marked"][:_MOST_LINES]
    near = {number + offset for number in marked for offset in range(-_CONTEXT, _CONTEXT + 1)}
    edge = _CONTEXT if marked else _MOST_LINES // 3
    shown = sorted(n for n in {*near, *range(edge), *range(len(lines))[-edge:]} if 0 <= n < len(lines))
    folded: list[Line] = []
    for previous, number in zip([-1, *shown], shown, strict=False):
        hidden = lines[previous + 1 : number]
        folded += (
            [Line(f"… {counted(len(hidden), 'line')}", "fold")] if len(hidden) >= _SHORTEST_FOLD else hidden
        )
        folded.append(lines[number])
    return folded
