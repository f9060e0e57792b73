"""The entries of one file, whatever holds them. An entry is one HTTP call, still in its recorder's layout."""

import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from ijson import JSONError, ObjectBuilder

from wireproof.core.payload import MAX_DEPTH, Unreadable, parse_json
from wireproof.suite.recordings.events import json_events, yaml_events
from wireproof.suite.recordings.files import open_source, suffix

MAX_IDLE_LINES = 1000  # blank or broken ones in a row

# Where vcrpy and go-vcr, Ruby VCR, and HAR list their calls.
_LISTS = ("interactions", "http_interactions", "entries")
_PARALLEL_LISTS = ("requests", "responses")
_FAILURES = (OSError, EOFError, zlib.error, ValueError, RecursionError, yaml.YAMLError, JSONError)


class Entry(NamedTuple):
    line: int
    value: Any  # an `Unreadable` where this one entry is broken


class BrokenFile(Exception):
    """The rest of a file cannot be read. The message gives the place and the cause."""


def entries(path: Path) -> Iterator[Entry]:
    if suffix(path) in (".jsonl", ".ndjson"):
        yield from _lines(path)
        return
    is_parallel = False
    for name, entry in _listed(path):
        if is_parallel := name in _PARALLEL_LISTS:
            break
        yield entry
    if is_parallel:
        yield from _paired(path)


def cause(error: Exception) -> str:
    """Never quotes the file, which may hold a prompt or a key."""
    match error:
        case UnicodeDecodeError():
            return "not UTF-8; save it as UTF-8"
        case RecursionError():
            return f"nested deeper than the limit of {MAX_DEPTH} levels"
        case JSONError(args=[bytes()]):
            return "not UTF-8; save it as UTF-8"
        case JSONError():
            return f"not JSON: {str(error).splitlines()[0]}"  # its further lines quote the file
        case yaml.MarkedYAMLError():
            return f"not YAML: {error.problem or error.context}"
        case yaml.reader.ReaderError():
            return f"not UTF-8 text: {error.reason}"
        case EOFError() | zlib.error():
            return "the compressed data is damaged or cut short"
        case OSError():
            return error.strerror or str(error)
    return str(error)


@contextmanager
def _naming(path: Path, line: Callable[[], int]) -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        mark = getattr(error, "problem_mark", None)
        at = mark.line + 1 if mark else line()
        raise BrokenFile(f"{path}:{at}: {cause(error)}" if at else f"{path}: {cause(error)}") from None


def _lines(path: Path) -> Iterator[Entry]:
    number = last_good = 0
    with _naming(path, lambda: number), open_source(path) as source:
        for number in count(1):
            if not (line := source.readline()):
                return
            if number - last_good > MAX_IDLE_LINES:
                raise Unreadable(f"gave up after {MAX_IDLE_LINES} lines in a row that are not JSON objects")
            if not line.removeprefix(BOM_UTF8).strip():
                continue
            try:
                value = parse_json(line.decode("utf-8-sig"))
            except ValueError as error:
                value = Unreadable(cause(error))
            last_good = number if isinstance(value, dict) else last_good
            yield Entry(number, value)


def _listed(path: Path) -> Iterator[tuple[str, Entry]]:
    """Each entry, after the name of the list that holds it."""
    with _naming(path, lambda: 0), open_source(path) as source, _naming(path, lambda: source.line):
        keys: list[str | None] = []  # the place of the next value; None stands for an item of a list
        document, entry = ObjectBuilder(), None
        for kind, value, line in (yaml_events if suffix(path) in (".yaml", ".yml") else json_events)(source):
            if entry is None and not kind.startswith("end") and _is_entry(keys):
                entry, start, depth = ObjectBuilder(), line, len(keys)
            elif not keys:
                document, first = ObjectBuilder(), line
            (entry or document).event(kind, value)
            _follow(keys, kind, value)
            if entry and len(keys) == depth:
                yield keys[-2] or "" if depth > 1 else "", Entry(start, entry.value)
                entry = None
                source.next_entry()
            elif not keys:
                # httpmock has one call in each document.
                if kind == "end_map" and document.value.keys() & {"when", "request"}:
                    yield "", Entry(first, document.value)
                source.next_entry()


def _is_entry(keys: list[str | None]) -> bool:
    match keys:
        case [None]:
            return True
        case [name, None] | ["log", name, None]:
            return name in _LISTS + _PARALLEL_LISTS
    return False


def _follow(keys: list[str | None], kind: str, value: Any) -> None:
    if kind == "map_key":
        keys[-1] = value
    elif kind.startswith("end"):
        keys.pop()
    elif kind.startswith("start"):
        keys.append("" if kind == "start_map" else None)
        if len(keys) > MAX_DEPTH:
            raise RecursionError


def _paired(path: Path) -> Iterator[Entry]:
    """LangChain lists all requests and then all responses. Two passes in step hold neither list."""
    requests = (entry for name, entry in _listed(path) if name == "requests")
    responses = (entry for name, entry in _listed(path) if name == "responses")
    for request, response in zip_longest(requests, responses):
        if request is None or response is None:
            raise BrokenFile(f"{path}: `requests` and `responses` differ in length")
        yield Entry(request.line, {"request": request.value, "response": response.value})
