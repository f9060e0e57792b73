"""`wireproof init`."""

import shlex
from importlib.resources import files
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument

from wireproof.cli.common import say
from wireproof.errors import SetupError
from wireproof.suite.loading import bundled


class _Starter(NamedTuple):
    adapter: str  # the file that is given to `wireproof run`
    install: str = ""
    peer_files: tuple[str, ...] = ()  # a gateway that this project grades starts from the same files


_NPM = "npm install --ignore-scripts"
_STARTERS = {
    "python": _Starter("adapter.py"),
    "process": _Starter("process.toml"),
    "gateway": _Starter("gateway.toml"),
    "litellm": _Starter("litellm.toml", "pip install 'litellm[proxy]'"),
    "portkey": _Starter("gateway.toml", _NPM, ("package.json", "start.mjs")),
    "musistudio": _Starter("gateway.toml", _NPM, ("package.json", "start.cjs")),
    "llm-rosetta-gateway": _Starter(
        "gateway.toml", "pip install -r requirements.txt", ("requirements.txt", "../offline.py")
    ),
}


def _files(kind: str) -> dict[str, bytes]:
    starter = _STARTERS[kind]
    if not starter.peer_files:
        own = files("wireproof").joinpath("starters", kind).iterdir()
        return {file.name.removesuffix(".txt"): file.read_bytes() for file in own}
    paths = (bundled("harness/peers") / kind / name for name in (starter.adapter, *starter.peer_files))
    return {path.name: path.read_bytes().replace(b'"../', b'"') for path in paths}


def init(
    kind: Annotated[str, Argument(metavar="KIND", help=f"One of {', '.join(_STARTERS)}.")],
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where the files go.")] = Path(),
) -> None:
    """Write a starter adapter that runs as it is. No file is overwritten."""
    if kind not in _STARTERS:
        raise SetupError(f"unknown kind {kind!r}: use one of {', '.join(_STARTERS)}")
    planned = {folder / name: content for name, content in _files(kind).items()}
    try:
        if taken := [str(path) for path in planned if path.exists() or path.is_symlink()]:
            raise SetupError(
                f"{', '.join(taken)}: already there, so nothing was written; name another folder"
            )
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in sorted(planned.items()):
            with path.open("xb") as file:
                file.write(content)
            say(f"Wrote {path}")
    except OSError as error:
        raise SetupError(f"{error.filename}: {error.strerror}") from None
    if install := _STARTERS[kind].install:
        say(f"Install the gateway, in that folder: {install}")
    adapter = shlex.quote(str(folder / _STARTERS[kind].adapter))
    say(f"Next: wireproof run {adapter} --core")


COMMANDS = [init]
