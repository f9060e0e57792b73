"""`wireproof init`."""

import shlex
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from typer import Argument

from wireproof.cli.common import say
from wireproof.errors import SetupError

# For each kind, the file that is given to `wireproof run`.
_ADAPTERS = {
    "python": "adapter.py",
    "process": "process.toml",
    "gateway": "gateway.toml",
    "litellm": "litellm.toml",
}


def init(
    kind: Annotated[str, Argument(metavar="KIND", help="python, process, gateway or litellm.")],
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where the files go.")] = Path(),
) -> None:
    """Write a starter adapter that runs as it is. No file is overwritten."""
    if kind not in _ADAPTERS:
        raise SetupError(f"unknown kind {kind!r}: use one of {', '.join(_ADAPTERS)}")
    starters = files("wireproof").joinpath("starters", kind).iterdir()
    planned = {folder / starter.name.removesuffix(".txt"): starter.read_bytes() for starter in starters}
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
    adapter = shlex.quote(str(folder / _ADAPTERS[kind]))
    say(f"Next: wireproof run {adapter} --core")


COMMANDS = [init]
