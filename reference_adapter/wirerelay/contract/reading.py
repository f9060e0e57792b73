"""Turns a caller's files and values into typed ones, or into a refusal that names the place."""

from pathlib import Path
from typing import TypeVar

import msgspec

from wirerelay.contract.refusal import Refusal, RefusalCode
from wirerelay.errors import PayloadError
from wirerelay.wire import files, jsontext

T = TypeVar("T")


def read_text(path: Path, code: RefusalCode) -> str:
    try:
        return files.read_text(path)
    except files.FileError as error:
        raise Refusal(code, str(error)) from None


def typed(value: object, type: type[T], code: RefusalCode, name: str) -> T:
    """`value` is JSON text, plain objects, or already of the type, whose constructor checks nothing."""
    try:
        data = jsontext.to_bytes(value).decode("utf-8-sig").encode()
        jsontext.check_limits(data)
        return msgspec.json.decode(data, type=type)
    except (PayloadError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(code, f"{name}: {error}") from None
