"""How a peer is installed: by nox, and by a reader who follows the commands of a report."""

from pathlib import Path
from shlex import join

PEERS_FOLDER = Path("harness/peers")
INSTALL_SUITE = ("--constraint", "constraints.txt", "--editable", ".")
QUIETLY = ("--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund")  # for npm


def install_command(name: str) -> list[str]:
    """From the project's root."""
    folder = PEERS_FOLDER / name
    if (Path(__file__).parent / name / "package.json").exists():
        return ["npm", "install", "--prefix", folder.as_posix(), *QUIETLY]
    alone = ["--no-deps"] if name == "litellm" else []  # see its requirements.txt
    return ["pip", "install", *alone, "--requirement", (folder / "requirements.txt").as_posix()]


def setup_commands(name: str) -> list[str]:
    """Each adapter gets an environment of its own, since the peers' pins conflict."""
    environment = f"wireproof-out/venvs/{name}"
    commands = [
        ["python3", "-m", "venv", environment],
        [".", f"{environment}/bin/activate"],
        ["pip", "install", *INSTALL_SUITE],
    ]
    is_peer = (Path(__file__).parent / name).is_dir()
    return [join(command) for command in commands + ([install_command(name)] if is_peer else [])]
