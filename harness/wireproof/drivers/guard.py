"""Stops what the harness has started, however the harness itself ends."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path


class Guard:
    """Outlives a harness that is killed outright, to end a process group and remove a folder."""

    # Its input ends when the harness does. The last line names the group.
    _SCRIPT = """
        while read -r line; do group=$line; done
        [ -z "$group" ] || kill -s KILL -- "-$group"
        [ -z "$1" ] || rm -rf -- "$1"
    """

    def __init__(self, folder: Path | None = None) -> None:
        reading, self._writing = os.pipe()
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", self._SCRIPT, "wireproof-guard", folder or ""],
            stdin=reading,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        os.close(reading)

    def watch(self, group: int | None) -> None:
        with suppress(BrokenPipeError):
            os.write(self._writing, f"{group or ''}\n".encode())

    def close(self) -> None:
        if self._process.returncode is None:
            self.watch(None)
            os.close(self._writing)
            self._process.wait()
