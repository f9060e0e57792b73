"""Puts a site in a folder that may hold other things. Only what an earlier build wrote is replaced or removed."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from wireproof import inputs
from wireproof.errors import SetupError
from wireproof.outputs import write_files

RECORD = ".wireproof-site.json"  # the digests of the files that were written, by path

_Record = dict[str, list[str]]


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    try:
        _write(site, folder)
    except OSError as error:
        raise SetupError(f"{error.filename or folder}: {error.strerror or error}") from None


def _write(site: Mapping[str, bytes], folder: Path) -> None:
    record = folder / RECORD
    earlier: _Record = inputs.load_json(record, _Record) if record.exists() else {}
    now = {name: [_digest(content)] for name, content in site.items()}
    either = {name: earlier.get(name, []) + now.get(name, []) for name in earlier | now}
    ours = {name for name, digests in either.items() if _is_ours(folder, name, digests)}
    for name in sorted(site.keys() - ours):
        if (folder / name).exists() or (folder / name).is_symlink():
            raise SetupError(
                f"{folder / name} is not as wireproof wrote it: move it, or choose another --out"
            )
    # Both builds are on record until this one is whole, so an interrupted build can be run again.
    write_files(
        {record: msgspec.json.encode(either, order="sorted")}
        | {folder / name: content for name, content in site.items()}
    )
    for name in ours - site.keys():
        _remove(folder, Path(name))
    write_files({record: msgspec.json.encode(now, order="sorted")})


def _is_ours(folder: Path, name: str, digests: list[str]) -> bool:
    path = folder / name
    if path.resolve() != folder.resolve() / name or Path(name).is_absolute():
        return False  # it leads through a link, or out of the folder
    return path.is_file() and _digest(path.read_bytes()) in digests


def _remove(folder: Path, name: Path) -> None:
    (folder / name).unlink()
    with suppress(OSError):  # raised by the first folder that is not empty
        for parent in name.parents[:-1]:
            (folder / parent).rmdir()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
