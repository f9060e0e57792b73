"""Installs the real clients at the versions that their files pin, and runs them. From the project's root."""

import os
import tomllib
from collections.abc import Sequence
from pathlib import Path
from shlex import split

import nox
from installing import INSTALL_SUITE, QUIETLY

_FILES = Path(__file__).parents[1] / "wireproof" / "clients" / "builtin"
CLIENTS = sorted(file.stem for file in _FILES.glob("*.toml"))
REFERENCE_GATEWAY = "harness/examples/wirerelay-gateway.toml"

_INSTALLED = Path("wireproof-out/clients")
# An install script would only copy the native program from its platform's package, so none is run.
_PROGRAMS = ("@anthropic-ai/claude-code-*", "opencode-*-*/bin", ".bin")


def _install(session: nox.Session, clients: Sequence[str]) -> tuple[str, list[Path]]:
    """The harness's Python and the agents' folders. The SDKs stay out of a peer's environment."""
    commands = {
        name: split(tomllib.loads((_FILES / f"{name}.toml").read_text())["install"]) for name in clients
    }
    folders: list[Path] = []
    for name, (program, *_, package) in commands.items():
        if program == "npm":
            prefix = _INSTALLED / name
            session.run_install(
                "npm", "install", "--prefix", str(prefix), *QUIETLY, package, external=True, silent=True
            )
            folders += [
                f for glob in _PROGRAMS for f in sorted((prefix / "node_modules").resolve().glob(glob))
            ]
    if session.venv_backend == "none":
        return "python", folders
    python = str(_INSTALLED / "venv" / "bin" / "python")
    sdks = {command[-1] for command in commands.values() if command[0] == "pip"}
    session.run_install("python", "-m", "venv", str(_INSTALLED / "venv"))
    session.run_install(python, "-m", "pip", "install", *INSTALL_SUITE, *sdks, external=True, silent=True)
    return python, folders


def run_clients(
    session: nox.Session,
    gateway: str,
    clients: Sequence[str],
    out: Path,
    *options: str,
    success_codes: Sequence[int] = (0,),
) -> None:
    python, folders = _install(session, clients)
    (out / "results.json").unlink(missing_ok=True)
    session.run(
        *(python, "-m", "wireproof", "run", gateway, f"--client={','.join(clients)}", f"--out={out}"),
        "--timeout=60",  # an agent is slow to start on a busy machine
        *options,
        *session.posargs,
        env={"PATH": os.pathsep.join([*map(str, folders), os.environ["PATH"]])},
        external=True,
        success_codes=success_codes,
    )


@nox.session
@nox.parametrize("client", CLIENTS, ids=CLIENTS)
def clients(session: nox.Session, client: str) -> None:
    """Run a real client through `wirerelay serve`: `nox -s "clients(codex)" -- --pair "*:chat"`."""
    run_clients(session, REFERENCE_GATEWAY, [client], _INSTALLED / "results" / client)
