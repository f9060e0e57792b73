"""What the SDKs' agent loops share: their tools, their saved history, and their answer to a broken stream.

The loops run as programs of their own, and import nothing of wireproof.
"""

import json
import os
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

BASE_URL, KEY, MODEL = (os.environ[name] for name in ("BASE_URL", "KEY", "MODEL"))
INSTRUCTIONS = "You look after the files of one folder."
MOST_STEPS = 50

_HISTORY = Path.home() / "history.json"
_DECLINED = (404, 405, 501)


def _inside(path: str) -> Path:
    """A gateway can change a call's arguments, so no tool reaches beyond the folder."""
    return Path(Path(path).name)


def read_file(path: str) -> str:
    """Gives the text of a file."""
    return _inside(path).read_text(encoding="utf-8")


def edit_file(path: str, old: str, new: str) -> str:
    """Replaces one text in a file by another."""
    _inside(path).write_text(read_file(path).replace(old, new), encoding="utf-8")
    return "Edited."


def run_script(command: str) -> str:
    """Runs `sh check.sh`."""
    if command != "sh check.sh":
        raise PermissionError("Only `sh check.sh` is allowed.")
    done = subprocess.run(command.split(), capture_output=True, text=True, check=False)
    if done.returncode:
        raise ChildProcessError(f"Exit status {done.returncode}: {done.stderr}")
    return done.stdout


def view_image(path: str) -> str:
    """Shows a PNG file."""
    return b64encode(_inside(path).read_bytes()).decode()


TOOLS: list[Callable[..., str]] = [read_file, edit_file, run_script]


def declaration(tool: Callable[..., str]) -> dict[str, Any]:
    """For an SDK that does not read a function's signature."""
    names = [name for name in tool.__annotations__ if name != "return"]
    schema = {"type": "object", "properties": {name: {"type": "string"} for name in names}, "required": names}
    return {"name": tool.__name__, "description": tool.__doc__, "parameters": schema}


def result_of(tool: Callable[..., str], arguments: dict[str, Any]) -> str:
    try:
        return tool(**arguments)
    except OSError as error:
        return f"Error: {error}"


def check_whole(stop_reason: object) -> None:
    if stop_reason is None:
        raise EOFError("The stream ended before the reply did.")


def _status(error: BaseException | None) -> int | None:
    """Of the HTTP error that is its cause."""
    if error is None:
        return None
    status = getattr(error, "status_code", None) or getattr(getattr(error, "response", None), "status", None)
    status = status or getattr(getattr(error, "response", None), "status_code", None)
    return status if isinstance(status, int) and status >= 400 else _status(error.__context__)


@contextmanager
def optional() -> Iterator[None]:
    """A gateway may decline a side call, but not break on it."""
    try:
        yield
    except Exception as error:
        if _status(error) not in _DECLINED:
            raise


def main(converse: Callable[[list[Any], str | None], str], ask_aside: Callable[[str], None]) -> None:
    """`converse` adds the prompt and each whole turn to the history, and returns the final answer."""
    command, prompt = sys.argv[1:]
    if command == "side":
        ask_aside(prompt)
        return
    history = json.loads(_HISTORY.read_bytes()) if command == "resume" else []
    try:
        answer = converse(history, prompt)
    except Exception as error:
        # An SDK retries what is refused with a status. A stream that breaks is left to the application.
        if _status(error):
            raise
        answer = converse(history, None)
    _HISTORY.write_text(json.dumps(history))
    sys.stdout.buffer.write(f"{answer}\n".encode())
