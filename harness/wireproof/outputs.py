"""Writes files so that a full disk or an interruption leaves the earlier ones whole."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from wireproof.errors import SetupError


def write_files(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until every one is on the disk. They are then put in place in the order given."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            place = path.resolve()
            place.parent.mkdir(parents=True, exist_ok=True)
            # A fixed name, so that the next run clears what a killed one left.
            draft = drafts[path] = place.with_name(f".{place.name}.draft")
            draft.unlink(missing_ok=True)
            draft.write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror or error}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
