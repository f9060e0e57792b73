"""Reads users' files, within limits. Every failure is a `SetupError` that names the file and the cause."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import yaml

from wireproof.errors import SetupError

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_DEPTH = 128
MAX_ALIASED_SIZE = 10_000_000  # the characters that a YAML file's aliases may stand for

# tomllib needs quadratic time and memory for a dotted key.
_DEEP_KEY = re.compile(rf"^[ \t\[]*+(?:[\w\"' -]++\.){{{MAX_DEPTH}}}", re.MULTILINE)

T = TypeVar("T")


class _Loader(yaml.CSafeLoader):
    """YAML 1.2's plain scalars, which are JSON's: `no`, `2026-10-21` and `12:30` stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012


for _tag, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(?:0|[1-9][0-9]{0,99})", "-+0123456789"),
    ("float", r"[-+]?(?:[0-9]*\.[0-9]+(?:[eE][-+]?[0-9]+)?|[0-9]+\.?[eE][-+]?[0-9]{1,2})", "-+.0123456789"),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), list(_first))


def read_bytes(path: Path, *, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size  # 0 for a pipe
            data = file.read(limit + 1) if size <= limit else b""
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror or error}") from None
    if max(size, len(data)) > limit:
        raise SetupError(f"{path}: larger than the limit of {limit >> 20} MiB")
    return data


def read_text(path: Path, *, limit: int = MAX_FILE_BYTES) -> str:
    try:
        return read_bytes(path, limit=limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SetupError(f"{path}: not UTF-8 (byte {error.start}); save it as UTF-8") from None


def load_yaml(path: Path, *, trusted: bool = False) -> Any:
    """`trusted` spares the project's own files the check of limits and repeated keys."""
    text = read_text(path)
    try:
        if not trusted:
            check_yaml(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise SetupError(f"{path}:{mark.line + 1 if mark else 1}: {error.problem or error.context}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise SetupError(f"{path}: {' '.join(str(error).split())}") from None


def check_yaml(text: str | bytes) -> None:
    """Raises `yaml.MarkedYAMLError` for deep nesting, an alias bomb or a repeated key, before any is built."""
    sizes: dict[str, int] = {}
    total = aliased = 0
    # For each open collection: its anchor, the size before it, and a mapping's keys and values so far.
    stack: list[tuple[str | None, int, list[object] | None, set[str]]] = []
    for event in yaml.parse(text, _Loader):
        problem = None
        if isinstance(event, yaml.NodeEvent) and stack and (children := stack[-1][2]) is not None:
            children.append(None)
            if len(children) % 2 and isinstance(event, yaml.ScalarEvent):
                problem = f"the key `{event.value}` is repeated" if event.value in stack[-1][3] else None
                stack[-1][3].add(event.value)
        if isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor or "", MAX_ALIASED_SIZE + 1)
            total, aliased = total + size, aliased + size
            if aliased > MAX_ALIASED_SIZE:
                problem = (
                    f"aliases are undefined, circular, or stand for over {MAX_ALIASED_SIZE:,} characters"
                )
        elif isinstance(event, yaml.ScalarEvent):
            total += len(event.value) + 1
            sizes[event.anchor or ""] = len(event.value) + 1
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append(
                (event.anchor, total, [] if isinstance(event, yaml.MappingStartEvent) else None, set())
            )
            if len(stack) > MAX_DEPTH:
                problem = f"nested deeper than the limit of {MAX_DEPTH} levels"
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, *_ = stack.pop()
            total += 1
            sizes[anchor or ""] = total - before
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))


def load_toml(path: Path, *, limit: int = MAX_FILE_BYTES) -> dict[str, Any]:
    text = read_text(path, limit=limit)
    if _DEEP_KEY.search(text):
        raise SetupError(f"{path}: nested too deeply")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise SetupError(f"{path}: not TOML: {error}") from None
    except RecursionError:
        raise SetupError(f"{path}: nested too deeply") from None


def load_json(path: Path, type: type[T], *, limit: int = MAX_FILE_BYTES) -> T:
    try:
        return msgspec.json.decode(read_text(path, limit=limit), type=type)
    except msgspec.DecodeError as error:
        raise SetupError(f"{path}: {error}") from None
    except RecursionError:
        raise SetupError(f"{path}: nested too deeply") from None


def yaml_line(path: Path, steps: tuple[str | int, ...]) -> int:
    """The line of the key or item that `steps` lead to in a YAML file, as far as they lead."""
    node, line = yaml.compose(read_text(path), _Loader), 1
    for step in steps:
        if isinstance(node, yaml.MappingNode):
            named, node = next(((k, v) for k, v in node.value if k.value == step), (None, None))
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            named = node = node.value[step]
        else:
            break
        line = named.start_mark.line + 1 if named else line
    return line
