"""A cassette on disk: a vcrpy file at `<server>/<format>/<case>.yaml`, with its provenance as metadata."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml

from wireproof import inputs
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS, Format
from wireproof.results import Recording
from wireproof.suite.loading import case_files
from wireproof.suite.recordings import Recorded
from wireproof.suite.recordings.exchanges import recognise
from wireproof.suite.recordings.layouts import as_call

STREAM_SUFFIX = ".stream"


class Interaction(NamedTuple):
    """One call, with nothing secret left in it."""

    url: str
    request_headers: dict[str, str]
    request: str
    status: int
    reply_headers: dict[str, str]
    reply: str | bytes  # bytes for a binary stream

    @property
    def text(self) -> str:
        return self.reply if isinstance(self.reply, str) else self.reply.decode(errors="replace")

    def entry(self) -> dict[str, Any]:
        """As vcrpy lays it out."""
        return {
            "request": {
                "method": "POST",
                "uri": self.url,
                "headers": {name: [value] for name, value in self.request_headers.items()},
                "body": self.request,
            },
            "response": {
                "status": {"code": self.status, "message": ""},
                "headers": {name: [value] for name, value in self.reply_headers.items()},
                "body": {"string": self.reply},
            },
        }

    def exchange(self) -> Recorded:
        return _exchange(self.entry())


@dataclass(frozen=True)
class Cassette:
    name: str  # `<format>/<case>`
    recording: Recording
    interactions: list[Interaction]
    exchanges: list[Recorded]  # the same calls, parsed

    @property
    def format(self) -> Format:
        return self.exchanges[0].format

    @property
    def case_id(self) -> str:
        return self.name.partition("/")[2].removesuffix(STREAM_SUFFIX)


class _Request(msgspec.Struct):
    uri: str
    headers: dict[str, tuple[str]]
    body: str


class _Status(msgspec.Struct):
    code: int


class _Body(msgspec.Struct):
    string: Any

    def __post_init__(self) -> None:
        if not isinstance(self.string, str | bytes):
            raise TypeError("a body is text, or `!!binary`")


class _Response(msgspec.Struct):
    status: _Status
    headers: dict[str, tuple[str]]
    body: _Body


class _Entry(msgspec.Struct):
    request: _Request
    response: _Response


class _File(msgspec.Struct):
    metadata: Recording
    interactions: list[_Entry]


def server_folders(root: Path) -> list[Path]:
    return sorted(path for path in root.glob("[!.]*") if path.is_dir())


def read_cassette(path: Path, name: str, *, trusted: bool = False) -> Cassette:
    try:
        file = msgspec.convert(inputs.load_yaml(path, trusted=trusted), _File)
        interactions = [_interaction(entry) for entry in file.interactions]
        if not interactions:
            raise ValueError("it holds no call")
        return Cassette(name, file.metadata, interactions, [each.exchange() for each in interactions])
    except (msgspec.ValidationError, ValueError) as error:
        raise SetupError(f"{path}: not a cassette of `wireproof record`: {error}") from None


def read_server(folder: Path) -> list[Cassette]:
    return [read_cassette(path, name) for name, path in cassette_files(folder)]


def cassette_files(folder: Path) -> list[tuple[str, Path]]:
    """Each name and path. Other vcrpy files, which users keep in a `cassettes` folder too, are passed over."""
    return [
        (name, path)
        for name, path in case_files(folder)
        if name.rpartition("/")[0].partition("/")[0] in FORMATS and not _is_foreign(inputs.read_bytes(path))
    ]


def _is_foreign(content: bytes) -> bool:
    return b"\nversion: " in b"\n" + content and b"metadata:" not in content


def cassette_file(cassette: Cassette) -> bytes:
    from vcr.request import Request  # type: ignore[import-untyped]
    from vcr.serialize import serialize  # type: ignore[import-untyped]

    contents = {
        "requests": [Request("POST", i.url, i.request, i.request_headers) for i in cassette.interactions],
        "responses": [interaction.entry()["response"] for interaction in cassette.interactions],
        "metadata": msgspec.to_builtins(cassette.recording),
    }
    return str(serialize(contents, _Serializer)).encode()


class _Dumper(yaml.CSafeDumper):
    """Writes a stream as a block, one line to a line, so that a new recording reads well as a diff."""


class _Serializer:
    @staticmethod
    def serialize(contents: object) -> str:
        return yaml.dump(contents, Dumper=_Dumper, width=1 << 30)


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    # YAML 1.1 would leave a version such as `1e3` bare, which YAML 1.2 reads as a number.
    style = "|" if "\n" in text else "'" if re.match(r"[-+.\d]", text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)


def _interaction(entry: _Entry) -> Interaction:
    request, response = entry.request, entry.response
    return Interaction(
        request.uri,
        {name: value for name, (value,) in request.headers.items()},
        request.body,
        response.status.code,
        {name: value for name, (value,) in response.headers.items()},
        response.body.string,
    )


def _exchange(entry: dict[str, Any]) -> Recorded:
    recorded = recognise(as_call(entry))
    if recorded is None or not isinstance(recorded.request, dict):
        raise ValueError("a call is of no known format")
    return recorded
