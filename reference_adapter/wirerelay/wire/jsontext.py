"""JSON text, within limits.

msgspec refuses a lone surrogate, which JavaScript leaves where it cuts a string. Only this module falls back
on the standard library for one.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NoReturn

import msgspec
from msgspec import Raw

from wirerelay.errors import PayloadError
from wirerelay.model.names import Path

MAX_BYTES = 64 * 1024 * 1024
MAX_DEPTH = 128

encode: Callable[[Any], bytes] = msgspec.json.Encoder().encode
decode: Callable[[bytes | str | Raw], Any] = msgspec.json.Decoder().decode
_decode_raw = msgspec.json.Decoder(Raw).decode
_decode_members = msgspec.json.Decoder(dict[str, Raw]).decode
_decode_exact = msgspec.json.Decoder(float_hook=Raw).decode

_SURROGATE = re.compile("[\ud800-\udfff]")
_NEEDLESS_ESCAPE = re.compile(r"\\[u/]").search
_ALIKE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_BACKSLASH = ord("\\")
_NOT_IN_ESCAPES = bytes(set(_NOT_STRUCTURE) - set(b"\\/bfnrtu"))
_SHALLOW = 16
_SHORT = 4096
_LONG = 131_072


def to_bytes(payload: object) -> bytes:
    """A payload as a host may hold it: bytes, text, plain objects or a wire type."""
    if isinstance(payload, (bytes, bytearray, memoryview)):
        return bytes(payload)
    try:
        if isinstance(payload, str):
            # A lone surrogate becomes the JSON escape for it.
            return payload.encode(errors="backslashreplace")
        try:
            return encode(payload)
        except UnicodeEncodeError:
            return json.dumps(payload, default=_unwrap).encode()
    except RecursionError:
        raise too_deep() from None
    except (TypeError, ValueError, OverflowError) as error:
        raise PayloadError(f"not JSON: {error}", ()) from None


def _unwrap(value: object) -> Any:
    if not isinstance(value, Raw):
        raise TypeError(f"{type(value).__name__} holds a lone surrogate, or is not JSON")
    return json.loads(bytes(value))


def check_size(data: bytes | bytearray) -> None:
    if len(data) > MAX_BYTES:
        raise PayloadError(f"larger than the limit of {MAX_BYTES >> 20} MiB", ())


def check_limits(data: bytes) -> None:
    check_size(data)
    if len(data) > 2 * MAX_DEPTH and may_be_deep(data):
        _check_depth(load(data))


def may_be_deep(data: bytes, limit: int = MAX_DEPTH) -> bool:
    """A quick bound, from the brackets outside strings."""
    if len(data) > _LONG:
        if _has_few(data, b"{") and _has_few(data, b"["):
            return False
    elif len(data) < _SHORT and data.count(b"{") + data.count(b"[") <= limit:
        return False
    if _BACKSLASH in data:
        data = data.translate(None, _NOT_IN_ESCAPES).replace(b"\\\\", b"").replace(b'\\"', b"")
    # Taking out two quotes in a row leaves every bracket as much inside or outside a string as it was.
    brackets = data.translate(_ALIKE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(brackets.split(b'"')[::2])
    for peeled in range(_SHALLOW):
        if len(brackets) + peeled <= limit:
            return False
        brackets = brackets.replace(b"[]", b"")
    return brackets.count(b"[") + _SHALLOW > limit


def _has_few(data: bytes, opener: bytes) -> bool:
    """`find` skips through an inline image many times as fast as `count` does."""
    place = -1
    return any((place := data.find(opener, place + 1)) < 0 for _ in range(MAX_DEPTH // 4))


def _check_depth(value: Any) -> None:
    pending: list[tuple[Path, Any]] = [((), value)]
    while pending:
        path, value = pending.pop()
        if len(path) == MAX_DEPTH:
            raise too_deep(path[:8])
        items = value.items() if isinstance(value, dict) else enumerate(value)
        pending += [((*path, step), item) for step, item in items if isinstance(item, dict | list)]


def too_deep(path: Path = ()) -> PayloadError:
    return PayloadError(f"nested deeper than the limit of {MAX_DEPTH} levels", path)


def load(
    data: bytes | str,
    on_surrogate: Callable[[Path], None] | None = None,
    *,
    exact: bool = False,
    infinite: bool = False,
) -> Any:
    """Plain objects. Each lone surrogate becomes U+FFFD.

    With `exact`, a fraction is `Raw`, so that it is encoded again as it was written.
    With `infinite`, so are the `-Infinity` and `NaN` that Python's servers write, which are otherwise refused.
    """
    try:
        try:
            return _decode_exact(data) if exact else decode(data)
        except msgspec.DecodeError:
            text = data if isinstance(data, str) else data.decode("utf-8-sig")
            return _mend(json.loads(text, parse_constant=Raw if infinite else _no_constant), (), on_surrogate)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise PayloadError(f"not JSON: {error}", ()) from None


def members(data: bytes, *, infinite: bool = False) -> dict[str, Any]:
    """An object's fields, each as `Raw`, so that it is encoded again as it was written. Give them to `to_bytes`."""
    try:
        return _decode_members(data)
    except msgspec.DecodeError:
        load_object(data, infinite=infinite)
        return {name: Raw(json.dumps(value).encode()) for name, value in json.loads(data).items()}


def load_object(
    data: bytes, on_surrogate: Callable[[Path], None] | None = None, *, infinite: bool = False
) -> dict[str, Any]:
    if not isinstance(value := load(data, on_surrogate, exact=True, infinite=infinite), dict):
        raise PayloadError(f"expected a JSON object, got {type(value).__name__}", ())
    return value


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _mend(value: Any, path: Path, on_surrogate: Callable[[Path], None] | None) -> Any:
    if isinstance(value, dict):
        keys = [_mend(key, path, on_surrogate) for key in value]
        items = zip(keys, value.values(), strict=True)
        return {key: _mend(item, (*path, key), on_surrogate) for key, item in items}
    if isinstance(value, list):
        return [_mend(item, (*path, index), on_surrogate) for index, item in enumerate(value)]
    if isinstance(value, str) and _SURROGATE.search(value):
        if on_surrogate:
            on_surrogate(path)
        return _SURROGATE.sub("\ufffd", value)
    return value


def present(raw: Raw) -> Raw | None:
    """A `Raw` field that is absent or null is None. Raises `UnicodeDecodeError`, as parsing does not look inside."""
    return None if bytes(raw).decode() in ("", "null") else raw


def text_of(raw: Raw, absent: str = "null") -> str:
    """Without the layout of a file that was written for people, or escapes that JSON does not need."""
    if not raw or (text := msgspec.json.format(raw, indent=-1).decode()) == "null":
        return absent
    return encode(load(text, exact=True)).decode() if "\\" in text and _NEEDLESS_ESCAPE(text) else text


def is_json(text: str) -> bool:
    try:
        _decode_raw(text)
    except (msgspec.DecodeError, RecursionError):
        return object_in(text) is not None  # it may hold an escaped lone surrogate
    return True


def object_in(text: str) -> Raw | None:
    """The JSON object that `text` holds, ready to be embedded; None if it holds anything else."""
    if text[:1] != "{" and not text.lstrip().startswith("{"):
        return None
    try:
        if len(data := text.encode()) > 2 * MAX_DEPTH:
            check_limits(data)
        try:
            # An event's data is one line.
            return (
                Raw(msgspec.json.format(data, indent=-1))
                if "\n" in text or "\r" in text
                else _decode_raw(data)
            )
        except msgspec.DecodeError:
            return Raw(encode(load(data)))
    except (PayloadError, RecursionError):
        return None
