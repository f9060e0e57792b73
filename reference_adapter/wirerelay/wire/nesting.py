"""The limit on nesting, for a long payload that has been parsed. It need not read the payload's strings.

Wire types bound the depth everywhere but in their raw and untyped values. The function that collects those is
written from the types, as `dataclasses` writes its methods: a generic walk takes as long as the parsing did.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from wirerelay.wire import jsontext

_SHORT = 4096  # its brackets are counted sooner
_MOST_TYPES = 12  # one inside the other. Any below them count as untyped
_ROOM = jsontext.MAX_DEPTH - 3 * _MOST_TYPES  # each is an object, in at most two lists
_NOT_OPENERS = bytes(set(range(1, 256)) - set(b"[{"))


def check_depth(data: bytes, parsed: Struct) -> None:
    """`parsed` holds all of `data`. Raises `PayloadError`."""
    if len(data) > _SHORT:
        found: list[object] = []
        _collector(type(parsed))(parsed, found.append)
        texts = [*map(jsontext.encode, found)]
        openers = b"\0".join(texts).translate(None, _NOT_OPENERS).split(b"\0")  # JSON holds no such byte
        if max(map(len, openers)) <= _ROOM or not any(jsontext.may_be_deep(text, _ROOM) for text in texts):
            return
    jsontext.check_limits(data)


@cache
def _collector(kind: type) -> Callable[[Struct, Callable[[object], None]], None]:
    scope: dict[str, Any] = {}
    exec(
        "\n".join(_block("def collect(value, add):", _statements(kind, "value", (), scope) or ["pass"])),
        scope,
    )
    return cast(Callable[..., None], scope["collect"])


def _statements(hint: Any, name: str, above: tuple[type, ...], scope: dict[str, Any]) -> list[str]:
    """Those that `add` each raw or untyped value in the variable `name`."""
    lines: list[str] = []
    inner = f"{name}_"
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    for member in members:
        kind = get_origin(member) or member
        if kind in (str, int, float, bool, NoneType, Literal):
            continue
        if kind is Any:
            return [f"add({name})"]
        if kind is list:
            body = _block(f"for {inner} in {name}:", _statements(get_args(member)[0], inner, above, scope))
        elif issubclass(kind, Struct) and kind not in above and len(above) < _MOST_TYPES:
            body = []
            for field in fields(kind):
                body += _block(
                    f"if {inner} := {name}.{field.name}:",
                    _statements(field.type, inner, (*above, kind), scope),
                )
        else:
            body = [f"add({name})"]
        scope[label := f"kind_{len(scope)}"] = kind
        lines += _block(f"{'elif' if lines else 'if'} type({name}) is {label}:", body)
    return lines


def _block(head: str, body: list[str]) -> list[str]:
    return [head, *(f" {line}" for line in body)] if body else []
