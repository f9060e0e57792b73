"""The project's checks and chores. `nox --list` names them."""

import sys
from pathlib import Path

import nox

sys.path.append(str(Path(__file__).parent / "harness" / "peers"))
import sessions  # noqa: F401  It adds the sessions that grade third parties.

nox.options.sessions = ["lint", "types", "tests"]
nox.options.reuse_venv = "yes"

PINNED = ("--constraint", "constraints.txt")
TRAFFIC = "../shared/traffic"


def install(session: nox.Session, *, extras: str = "[dev]") -> None:
    if session.venv_backend != "none":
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


@nox.session
def calibrate(session: nox.Session) -> None:
    """Measure the judge's false alarms and misses on recorded traffic: `nox -s calibrate -- FOLDER`."""
    if not session.posargs and not Path(TRAFFIC).is_dir():
        session.skip(f"there is no recorded traffic in {TRAFFIC}")
    install(session, extras="")
    session.run("python", "harness/tools/calibrate.py", *(session.posargs or [TRAFFIC]))


@nox.session
def schemas(session: nox.Session) -> None:
    """Derive the schemas from the newest official SDKs, and say what changed. `-- --check` writes nothing."""
    install(session, extras="")
    session.install("--upgrade", "openai", "anthropic", "google-genai")
    session.run("python", "harness/tools/derive_schemas.py", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time wirerelay beside three other converters."""
    install(session, extras="")
    session.install("--requirement", "reference_adapter/benchmarks/requirements.txt")
    session.run("python", "reference_adapter/benchmarks/bench.py", *session.posargs)
