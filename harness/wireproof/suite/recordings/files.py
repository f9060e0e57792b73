"""Finds recordings, and opens them as bytes that cannot grow without bound."""

import gzip
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from wireproof.core.payload import MAX_BYTES, Unreadable
from wireproof.errors import SetupError

SUFFIXES = (".jsonl", ".ndjson", ".yaml", ".yml", ".har", ".json")
GZIP_MAGIC = b"\x1f\x8b"
MAX_EXPANSION = 200  # of a gzip file; real traffic grows about tenfold

_WIDE_BOMS = (b"\xff\xfe", b"\xfe\xff")


def suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def recording_files(path: Path) -> list[Path]:
    """In a folder, hidden files and those with another suffix are passed over."""
    if not path.exists():
        raise SetupError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    return [
        file
        for file in sorted(path.rglob("*"))
        if suffix(file) in SUFFIXES
        and (file.is_file() or not file.exists())
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]


class Source:
    """A file's bytes. Raises `Unreadable` once one entry, or a gzip file as a whole, is past its limit."""

    def __init__(self, file: BufferedIOBase, *, room: float) -> None:
        self._file, self._room, self._in_entry = file, room, 0
        self.line, self._line_ended = 0, True

    def read(self, size: int = -1, /) -> bytes:
        """At most one line, so that a parser which pulls from here is on line `line`."""
        if data := self._counted(self._file.readline(size)):
            self.line += self._line_ended
            self._line_ended = data.endswith(b"\n")
        return data

    def readline(self) -> bytes:
        self.next_entry()
        return self._counted(self._file.readline(MAX_BYTES + 1))

    def next_entry(self) -> None:
        self._in_entry = 0

    def _counted(self, data: bytes) -> bytes:
        self._in_entry += len(data)
        self._room -= len(data)
        if self._in_entry > MAX_BYTES:
            raise Unreadable(f"one exchange is larger than the limit of {MAX_BYTES >> 20} MiB")
        if self._room < 0:
            raise Unreadable(f"expands past the limit of {MAX_EXPANSION} times its size; unpack it first")
        return data


@contextmanager
def open_source(path: Path) -> Iterator[Source]:
    with path.open("rb") as raw:
        is_packed = raw.peek().startswith(GZIP_MAGIC)
        with gzip.GzipFile(fileobj=raw) if is_packed else raw as file:
            if file.peek(2).startswith(_WIDE_BOMS):
                raise Unreadable("UTF-16; save it as UTF-8")
            if file.peek(3).startswith(BOM_UTF8):
                file.read(3)
            room = MAX_BYTES + MAX_EXPANSION * path.stat().st_size if is_packed else float("inf")
            yield Source(file, room=room)
