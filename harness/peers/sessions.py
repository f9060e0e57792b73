"""The nox sessions that grade third-party converters. They run from the project's root."""

from pathlib import Path

import nox
from installing import INSTALL_SUITE, PEERS_FOLDER, install_command

PEERS = (
    "llm-rosetta",
    "llm-rosetta-gateway",
    "linguafranca",
    "oxa",
    "any-llm",
    "portkey",
    "musistudio",
    "litellm",
)
REFERENCE = "wirerelay"
OUT = Path("wireproof-out/peers")


def install_suite(session: nox.Session) -> None:
    session.install(*INSTALL_SUITE)


def install_peer(session: nox.Session, name: str) -> None:
    program, *arguments = install_command(name)
    if program == "pip":
        session.install(*arguments[1:])
    else:
        session.run_install(program, *arguments, external=True, silent=True)


def grade(session: nox.Session, name: str, adapter: str) -> None:
    """Status 1 means that faults were found, which is what the run is for."""
    out = OUT / name
    (out / "results.json").unlink(missing_ok=True)
    session.run("wireproof", "run", adapter, "--out", str(out), *session.posargs, success_codes=[0, 1])


@nox.session
@nox.parametrize("peer", PEERS, ids=PEERS)
def peers(session: nox.Session, peer: str) -> None:
    """Grade a third party. Arguments go to `wireproof run`: `nox -s "peers(oxa)" -- --core`."""
    folder = PEERS_FOLDER / peer
    install_suite(session)
    install_peer(session, peer)
    library = folder / "adapter.py"
    grade(session, peer, (library if library.exists() else folder / "gateway.toml").as_posix())


@nox.session
def matrix(session: nox.Session) -> None:
    """Grade the reference and every peer, then run `reports`."""
    install_suite(session)
    grade(session, REFERENCE, REFERENCE)
    for peer in PEERS:
        session.notify(f"peers({peer})")
    session.notify("reports")


@nox.session
def reports(session: nox.Session) -> None:
    """Write reports/ and site/ from the latest run of the reference and of each peer."""
    install_suite(session)
    names = (REFERENCE, *PEERS)
    session.run("python", str(PEERS_FOLDER / "publish.py"), "reports", *(str(OUT / name) for name in names))
    session.run("wireproof", "report", *(f"reports/{name}" for name in names))
