"""The project's checks and chores. `nox --list` names them."""

import nox

nox.options.sessions = ["lint", "types", "tests"]
nox.options.reuse_venv = "yes"

# A lane that has installed the project once runs every session in place with `--no-venv --no-install`.
PINNED = ("--constraint", "constraints.txt")


def install(session: nox.Session, *, extras: str = "[dev]") -> None:
    session.install(*PINNED, "--editable", f".{extras}")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests. Arguments go to pytest: `nox -s tests -- --snapshot-update`."""
    install(session)
    session.run("pytest", *(session.posargs or ["--numprocesses", "auto"]))


@nox.session
def lint(session: nox.Session) -> None:
    """Check style and formatting everywhere, and the layers of imports."""
    install(session)
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Check the source with strict mypy."""
    install(session)
    session.run("mypy")
