"""Reads recorded exchanges from files, one at a time. docs/traffic.md lists the layouts and the limits."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from wireproof.core.payload import Unreadable
from wireproof.suite.recordings.entries import BrokenFile, Entry, cause, entries
from wireproof.suite.recordings.exchanges import Recorded, recognise
from wireproof.suite.recordings.files import recording_files
from wireproof.suite.recordings.layouts import as_call

__all__ = ["Recorded", "read_recordings"]

_MOST_NAMED = 20  # broken entries of one file


def read_recordings(
    paths: Sequence[Path], set_aside: Counter[str], unreadable: list[str]
) -> Iterator[Recorded]:
    """What cannot be read is named in `unreadable`, and the rest go on. Only a missing path raises."""
    files = {file.absolute(): file for path in paths for file in recording_files(path)}
    for file in files.values():
        try:
            yield from _read_file(file, set_aside, unreadable)
        except BrokenFile as error:
            set_aside["unreadable file"] += 1
            unreadable.append(str(error))


def _read_file(file: Path, set_aside: Counter[str], unreadable: list[str]) -> Iterator[Recorded]:
    is_empty, broken = True, 0
    for entry in entries(file):
        is_empty = False
        try:
            found = _read_entry(entry, file)
        except (ValueError, RecursionError, zlib.error) as error:
            set_aside["unreadable entry"] += 1
            broken += 1
            if broken <= _MOST_NAMED:
                unreadable.append(f"{file}:{entry.line}: {cause(error)}")
            continue
        if isinstance(found, Recorded):
            yield found
        else:
            set_aside[found] += 1
    if broken > _MOST_NAMED:
        unreadable.append(f"{file}: {broken - _MOST_NAMED} more entries cannot be read")
    if is_empty:
        raise BrokenFile(f"{file}: holds no recorded call in a known layout")


def _read_entry(entry: Entry, file: Path) -> Recorded | str:
    """The exchange, or why it is set aside."""
    if isinstance(entry.value, Unreadable):
        raise entry.value
    call = as_call(entry.value)
    if call.notes.get("legacy"):
        return "retired version of a format"
    recorded = recognise(call, f"{file.name}:{entry.line}")
    if recorded is None:
        return "other call"
    return "call without bodies" if recorded.request is None and recorded.reply is None else recorded
