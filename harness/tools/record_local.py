"""Make the shipped cassettes from nothing: llama.cpp and Ollama on loopback, and the stand-in for Gemini.

Needs micromamba. The servers and the model are fetched into --work once. Other arguments, such as --check, go to
`wireproof record`.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from importlib.metadata import version
from pathlib import Path
from typing import Any

from wireproof.suite.loading import bundled

HERE = Path(__file__).parent / "local_servers"
HOST = "127.0.0.1"
REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODEL = "smollm2-135m-instruct"
PACKER_NEEDS = ["numpy", "ml_dtypes", "safetensors", "gguf", "huggingface_hub"]
START_TIME = 120  # seconds

# Few and short, as every run replays them. None holds a URL, which a server would fetch.
CASES = [
    "content/single-turn",
    "tools/choice-named",
    "conduct",
    "invalid/schema",
    "invalid/temperature-range",
    "invalid/result-unmatched",
    "invalid/max-output-tokens-range",
]
SERVED = ["chat", "responses", "messages"]


def install(package: str, work: Path) -> str:
    """Gives the version. Each has a prefix of its own, as the two bring different builds of one library."""
    prefix = work / package
    if not prefix.exists():
        command = ["micromamba", "create", "--yes", "--quiet", f"--prefix={prefix}", "--override-channels"]
        subprocess.run([*command, "--channel=conda-forge", f"{package}=*=cpu*"], check=True)
    (about,) = (prefix / "conda-meta").glob(f"{package}-[0-9]*.json")
    return str(json.loads(about.read_bytes())["version"])


def pack_model(work: Path) -> None:
    if not (work / "model.gguf").exists():
        python = work / "packer" / "bin" / "python"
        subprocess.run([sys.executable, "-m", "venv", work / "packer"], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKER_NEEDS], check=True)
        quiet = os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"}
        subprocess.run(
            [python, HERE / "pack_model.py", REPOSITORY, work / "model.gguf"], env=quiet, check=True
        )


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def serving(
    command: list[Any], port: int, path: str, log: Path, environment: dict[str, str]
) -> Iterator[None]:
    """Runs a server for the block, which begins once `path` answers."""
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_TIME
        while not answers(port, path):
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{command[0]} did not start: see {log}")
            time.sleep(0.2)
        yield
    finally:
        process.terminate()
        process.wait()


def answers(port: int, path: str) -> bool:
    connection = HTTPConnection(HOST, port, timeout=5)
    try:
        connection.request("GET", path, headers={"authorization": "Bearer no-key"})
        return connection.getresponse().status < 500  # llama.cpp says 503 while it loads
    except OSError:
        return False
    finally:
        connection.close()


def record(name: str, port: int, release: str, formats: list[str], arguments: list[str]) -> int:
    command = [sys.executable, "-m", "wireproof", "record", name, f"--base-url=http://{HOST}:{port}"]
    command += [f"--server-version={release}", f"--dir={bundled('cassettes')}"]
    if "--probe" not in arguments:
        command += [f"--format={format}" for format in formats] + [f"--case={case}" for case in CASES]
    return subprocess.run(command + arguments, check=False).returncode


@contextmanager
def llama_server(work: Path, log: Path) -> Iterator[int]:
    """Gives its port."""
    port = free_port()
    command = [work / "llama.cpp/bin/llama-server", "--model", work / "model.gguf", "--alias", MODEL]
    command += ["--host", HOST, "--port", str(port), "--offline", "--no-webui"]
    command += ["--jinja", "--chat-template-file", HERE / "chat.jinja"]
    command += ["--threads", "1", "--parallel", "1", "--ctx-size", "2048", "--predict", "48", "--temp", "0"]
    with serving(command, port, "/health", log, {"HOME": str(log.parent), "OMP_NUM_THREADS": "1"}):
        yield port


def llama_cpp(work: Path, arguments: list[str]) -> int:
    release = install("llama.cpp", work)
    with llama_server(work, work / "llama.cpp.log") as port:
        return record("llama.cpp", port, release, SERVED, [f"--model={MODEL}", *arguments])


@contextmanager
def ollama_server(work: Path, log: Path) -> Iterator[int]:
    """Gives its port. Its home is the log's folder."""
    port, program, home = free_port(), work / "ollama/bin/ollama", log.parent
    environment = {"HOME": str(home), "OLLAMA_HOST": f"{HOST}:{port}", "OLLAMA_NO_CLOUD": "1"}
    (home / "Modelfile").write_text(f"FROM {work / 'model.gguf'}\n" + (HERE / "Modelfile").read_text())
    with serving([program, "serve"], port, "/api/version", log, environment):
        subprocess.run([program, "create", MODEL], cwd=home, env=environment, check=True, capture_output=True)
        yield port


def ollama(work: Path, arguments: list[str]) -> int:
    release = install("ollama", work)
    with ollama_server(work, work / "ollama.log") as port:
        return record("ollama", port, release, SERVED, [f"--model={MODEL}", *arguments])


def stand_in(work: Path, arguments: list[str]) -> int:
    """No server that runs locally speaks a Gemini format, so these replies are authored."""
    port = free_port()
    command = [sys.executable, "-m", "wireproof", "provider", f"--port={port}"]
    with serving(command, port, "/v1/models", work / "stand-in.log", dict(os.environ)):
        return record(
            "stand-in", port, version("wireproof"), ["gemini", "interactions"], ["--authored", *arguments]
        )


SERVERS = {"llama.cpp": llama_cpp, "ollama": ollama, "stand-in": stand_in}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--work", type=Path, default=Path(".nox/local-servers"))
    parser.add_argument("--only", choices=SERVERS, action="append")
    parser.add_argument("--install", action="store_true", help="fetch the servers and the model, and stop")
    options, arguments = parser.parse_known_args()
    work, names = options.work.resolve(), options.only or list(SERVERS)
    work.mkdir(parents=True, exist_ok=True)
    packages = [name for name in names if name != "stand-in"]
    if packages:
        pack_model(work)
    if options.install:
        for package in packages:
            print(package, install(package, work))
        return 0
    return max(SERVERS[name](work, arguments) for name in names)


if __name__ == "__main__":
    sys.exit(main())
