"""The TOML file that describes a client. docs/clients.md explains each key."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wireproof.drivers.config import Command, Seconds
from wireproof.errors import SetupError
from wireproof.formats.registry import Format
from wireproof.inputs import load_toml

BUILTIN = Path(__file__).parent / "builtin"

Ability = Literal["read", "edit", "run", "look", "search"]
Launch = Literal["start", "resume", "side"]


class _Table(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Tool(_Table, kw_only=True):
    name: str
    arguments: dict[str, Any] = {}
    input: str | None = None  # of a tool that takes free text
    finds: str = ""  # of the search for tools: the deferred one that these arguments load


class Commands(_Table, kw_only=True):
    version: Command
    start: Command
    resume: Command | None = None
    side: Command | None = None  # makes the client's side calls, such as counting tokens


class ClientFile(_Table, kw_only=True):
    title: str
    version: str
    install: str
    format: Format
    model: str
    compacts: bool = False  # it has a full context summarised
    start_timeout: Seconds = 120  # until its first request, which a busy machine delays and no gateway does
    commands: Commands
    env: dict[str, str] = {}
    files: dict[str, str] = {}  # by their paths in its home
    tools: Annotated[dict[Ability, Tool], Meta(min_length=1)]


@dataclass(frozen=True)
class Client:
    spec: str  # as the user named it
    path: Path
    file: ClientFile

    @property
    def name(self) -> str:
        return self.path.stem

    def can(self, need: str) -> bool:
        file = self.file
        others = msgspec.structs.asdict(file.commands) | {"compact": file.compacts}
        return need in file.tools or bool(others.get(need))


def builtin_names() -> list[str]:
    return sorted(path.stem for path in BUILTIN.glob("*.toml"))


def load_client(spec: str) -> Client:
    """`spec` is a built-in client's name, or a file. Raises `SetupError`."""
    is_own = spec.lower().endswith(".toml")
    if not is_own and spec not in builtin_names():
        raise SetupError(f"unknown client {spec!r}: use one of {', '.join(builtin_names())}, or a .toml file")
    path = Path(spec) if is_own else BUILTIN / f"{spec}.toml"
    try:
        file = msgspec.convert(load_toml(path), ClientFile)
    except msgspec.ValidationError as error:
        raise SetupError(f"{path}: {str(error).replace('`$.', '`')}") from None
    for name in file.files:
        if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
            raise SetupError(f"{path}: files: {name!r} must be a path inside the client's home")
    return Client(spec, path, file)
