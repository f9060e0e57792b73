"""The project's checks and chores. `nox --list` names them."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nox

sys.path.append(str(Path(__file__).parent / "harness" / "peers"))
import sessions  # noqa: F401  It adds the sessions that grade third parties.

nox.options.sessions = ["lint", "types", "tests"]
nox.options.reuse_venv = "yes"

PINNED = ("--constraint", "constraints.txt")
TRAFFIC, MORE_TRAFFIC = "../shared/traffic", "../shared/dialects"
CONVERSE = "../shared/converse"
FUZZ_TARGETS = ["framing", "decoders", "judge"]


def install(session: nox.Session, *, extras: str = "[dev]") -> None:
    if session.venv_backend != "none":
        session.install(*PINNED, "--editable", f".{extras}")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests. Arguments go to pytest: `nox -s tests -- --snapshot-update`. `-P 3.13` picks a Python."""
    install(session)
    session.run("pytest", *(session.posargs or ["--numprocesses", "auto"]))


@nox.session
def harms(session: nox.Session) -> None:
    """Give each faulty reply to the real clients, and check the harms against them. It needs Node 22."""
    install(session)
    with session.chdir("harness/tests/harm/clients"):
        flags = ("--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund")
        session.run("npm", "install", *flags, external=True)
    session.run("pytest", "harness/tests/harm", *session.posargs)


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
    folders = session.posargs or [
        folder for folder in (TRAFFIC, MORE_TRAFFIC, CONVERSE) if Path(folder).is_dir()
    ]
    session.run("python", "harness/tools/calibrate.py", *folders)


@nox.session
def schemas(session: nox.Session) -> None:
    """Derive the schemas from the newest official SDKs, and say what changed. `-- --check` writes nothing."""
    install(session, extras="")
    session.install("--upgrade", "openai", "anthropic", "google-genai", "botocore")
    session.run("python", "harness/tools/derive_schemas.py", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time wirerelay beside four other converters."""
    install(session, extras="")
    session.install("--requirement", "reference_adapter/benchmarks/requirements.txt")
    session.run("python", "reference_adapter/benchmarks/bench.py", *session.posargs)


@nox.session
def bench_serve(session: nox.Session) -> None:
    """Load `wirerelay serve`, LiteLLM's proxy and a plain relay alike."""
    install(session, extras="")
    session.install("--no-deps", "--requirement", "harness/peers/litellm/requirements.txt")
    session.run("python", "harness/benchmarks/serve_load.py", *session.posargs)


@nox.session
def bench_harness(session: nox.Session) -> None:
    """Time the whole suite, and the harness's share of a gateway exchange."""
    install(session, extras="")
    session.run("python", "harness/benchmarks/suite_time.py")
    session.run("python", "harness/benchmarks/gateway_overhead.py")


@nox.session
def bench_watch(session: nox.Session) -> None:
    """Measure the delay that `watch` adds, beside a plain relay, and memory over 100,000 exchanges."""
    install(session, extras="")
    session.run("python", "harness/benchmarks/watch_delay.py")
    session.run("python", "harness/benchmarks/long_runs.py", *session.posargs)


@nox.session
def record(session: nox.Session) -> None:
    """Record cassettes. Arguments go to `wireproof record`."""
    install(session, extras="")
    session.run("wireproof", "record", *session.posargs)


@nox.session
def record_local(session: nox.Session) -> None:
    """Record the shipped cassettes again, from llama.cpp and Ollama on loopback. It needs micromamba."""
    install(session, extras="")
    session.run("python", "harness/tools/record_local.py", *session.posargs)


@nox.session
def local_loops(session: nox.Session) -> None:
    """Run each SDK's tool loop through `wirerelay serve` to llama.cpp and Ollama. It needs micromamba."""
    install(session)
    work = os.environ.get("LOCAL_SERVERS", ".nox/local-servers")
    session.run("python", "harness/tools/record_local.py", "--install", f"--work={work}")
    session.run("pytest", "reference_adapter/tests/server/test_real_servers.py", *session.posargs)


@nox.session(reuse_venv=False)
@nox.parametrize("origin", ["wheel", "git"], ids=["wheel", "git"])
def installed(session: nox.Session, origin: str) -> None:
    """Install the distribution, from a wheel or from the last commit, and use it outside the checkout."""
    with TemporaryDirectory() as folder:
        if origin == "wheel":
            session.run("python", "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ".")
        source = str(next(Path(folder).glob("*.whl"))) if origin == "wheel" else f"git+{Path.cwd().as_uri()}"
        session.install(*PINNED, source)
        with session.chdir(folder):
            session.run("wireproof", "run", "--out", "results")
            session.run("wireproof", "report", "results", "--out", "site")
            session.run("wireproof", "init", "python")
            session.run("wireproof", "init", "llm-rosetta-gateway", "gateway")
            session.run("wirerelay", "--version")
        if not Path(folder, "site", "index.html").is_file():
            session.error("the report has no index.html")


@nox.session
@nox.parametrize("target", FUZZ_TARGETS, ids=FUZZ_TARGETS)
def atheris(session: nox.Session, target: str) -> None:
    """Fuzz a parser for ten minutes. Arguments go to libFuzzer."""
    install(session, extras="")
    session.install("atheris")
    script = Path("fuzz/fuzz_parsers.py").resolve()
    with session.chdir(session.create_tmp()):
        session.run("python", str(script), target, "-max_total_time=600", *session.posargs)


@nox.session
def reported(session: nox.Session) -> None:
    """Try the default run on public bug reports, each put into wirerelay: `nox -s reported -- round_3`."""
    install(session, extras="")
    session.run("python", "-m", "flaws.reported", *session.posargs, env={"PYTHONPATH": "harness/tests"})


@nox.session
def mutants(session: nox.Session) -> None:
    """Let the suite alone kill a sample of mutants of wirerelay: `nox -s mutants -- --seed 2`."""
    install(session, extras="")
    session.install("mutmut==3.10.0", "coverage==7.18.1")
    session.run("python", "harness/tools/mutate.py", *session.posargs)
