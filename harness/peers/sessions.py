"""The nox sessions that grade third-party converters. They run from the project's root."""

from pathlib import Path

import nox
from client_sessions import CLIENTS, REFERENCE_GATEWAY, run_clients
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
# The dialects that a peer has a setting for, and is graded on. The pairs are Claude Code's and Codex's.
DIALECTS = {
    "llm-rosetta": ("deepseek", "openrouter"),
    "llm-rosetta-gateway": ("deepseek", "openrouter"),
    "any-llm": ("openrouter", "llama.cpp"),
    "musistudio": ("deepseek", "openrouter"),
    "litellm": ("deepseek", "openrouter", "vllm"),
}
DIALECT_PAIRS = ("messages:chat", "responses:chat")
NOT_TRANSLATED = {("litellm-on-deepseek", "messages:chat")}  # it calls the host's own Messages endpoint
HOSTED = {f"{peer}-on-{dialect}": (peer, dialect) for peer in DIALECTS for dialect in DIALECTS[peer]}
GATEWAYS = [peer for peer in PEERS if (Path(__file__).parent / peer / "gateway.toml").exists()]
REFERENCE = "wirerelay"
REFERENCE_CLIENTS = "wirerelay-serve-clients"
# Each provider format costs minutes for each gateway, so the published runs have the two most used.
CLIENT_PAIRS = "--pair=*:chat,*:messages"
OUT = Path("wireproof-out/peers")


def install_suite(session: nox.Session) -> None:
    session.install(*INSTALL_SUITE)


def install_peer(session: nox.Session, name: str) -> None:
    program, *arguments = install_command(name)
    if program == "pip":
        session.install(*arguments[1:])
    else:
        session.run_install(program, *arguments, external=True, silent=True)


def adapter_file(peer: str) -> str:
    library = PEERS_FOLDER / peer / "adapter.py"
    return (library if library.exists() else library.with_name("gateway.toml")).as_posix()


def grade(session: nox.Session, name: str, adapter: str, *options: str) -> None:
    """Status 1 means that faults were found, which is what the run is for."""
    out = OUT / name
    (out / "results.json").unlink(missing_ok=True)
    session.run(
        "wireproof", "run", adapter, "--out", str(out), *options, *session.posargs, success_codes=[0, 1]
    )


@nox.session
@nox.parametrize("peer", PEERS, ids=PEERS)
def peers(session: nox.Session, peer: str) -> None:
    """Grade a third party. Arguments go to `wireproof run`: `nox -s "peers(oxa)" -- --core`."""
    install_suite(session)
    install_peer(session, peer)
    grade(session, peer, adapter_file(peer))


@nox.session
@nox.parametrize("peer", list(DIALECTS), ids=list(DIALECTS))
def peer_dialects(session: nox.Session, peer: str) -> None:
    """Grade a third party on each dialect that it has a setting for."""
    install_suite(session)
    install_peer(session, peer)
    for name, (own, dialect) in HOSTED.items():
        if own == peer:
            pairs = (f"--pair={pair}" for pair in DIALECT_PAIRS if (name, pair) not in NOT_TRANSLATED)
            grade(session, name, adapter_file(peer), f"--dialect={dialect}", *pairs)


@nox.session
@nox.parametrize("peer", GATEWAYS, ids=GATEWAYS)
def peer_clients(session: nox.Session, peer: str) -> None:
    """Run each real client that a third party's gateway offers to serve."""
    install_peer(session, peer)
    run_clients(
        session, adapter_file(peer), CLIENTS, OUT / f"{peer}-clients", CLIENT_PAIRS, success_codes=[0, 1]
    )


@nox.session
def reference_clients(session: nox.Session) -> None:
    """Run every real client through `wirerelay serve`, for the reports."""
    run_clients(session, REFERENCE_GATEWAY, CLIENTS, OUT / REFERENCE_CLIENTS, CLIENT_PAIRS)


@nox.session
def dialects(session: nox.Session) -> None:
    """Check that the reference holds every case in each shipped dialect."""
    install_suite(session)
    for file in sorted(Path("harness/wireproof/profiles/dialects").glob("*.toml")):
        out = f"wireproof-out/dialects/{file.stem}"
        session.run("wireproof", "run", "--dialect", file.stem, "--out", out, *session.posargs)


@nox.session
def matrix(session: nox.Session) -> None:
    """Grade the reference and every peer, then run `reports`."""
    install_suite(session)
    grade(session, REFERENCE, REFERENCE)
    for peer in PEERS:
        session.notify(f"peers({peer})")
    for peer in DIALECTS:
        session.notify(f"peer_dialects({peer})")
    session.notify("reference_clients")
    for peer in GATEWAYS:
        session.notify(f"peer_clients({peer})")
    session.notify("reports")


@nox.session
def reports(session: nox.Session) -> None:
    """Write reports/ and site/ from the latest run of the reference and of each peer."""
    install_suite(session)
    names = (REFERENCE, *PEERS, *HOSTED, REFERENCE_CLIENTS, *(f"{peer}-clients" for peer in GATEWAYS))
    session.run("python", str(PEERS_FOLDER / "publish.py"), "reports", *(str(OUT / name) for name in names))
    session.run("wireproof", "report", *(f"reports/{name}" for name in names))
