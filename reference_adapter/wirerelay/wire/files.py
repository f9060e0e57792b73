"""Reads a user's configuration, within limits. A failure is a `FileError` that names the file and the cause."""

import re
import tomllib
from pathlib import Path
from typing import Any

MAX_FILE_BYTES = 16 * 1024 * 1024

# tomllib needs quadratic time and memory for a dotted key.
_DEEP_KEY = re.compile(r"^[ \t\[]*+(?:[\w\"' -]++\.){128}", re.MULTILINE)


class FileError(Exception):
    pass


def read_text(path: Path) -> str:
    """Line ends become `\\n`."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FileError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FileError(f"{path}: not UTF-8; save it as UTF-8") from None


def load_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        if _DEEP_KEY.search(text):
            raise FileError(f"{path}: nested too deeply")
        return tomllib.loads(text)
    except ValueError as error:
        raise FileError(f"{path}: not TOML: {error}") from None
    except RecursionError:
        raise FileError(f"{path}: nested too deeply") from None
