"""Where a client runs: a folder and a home of its own, with nothing of the user's and no way out but loopback."""

import asyncio
import re
import shutil
import socket
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Self

from wireproof.clients.file import Client
from wireproof.drivers.child import Child
from wireproof.drivers.config import CLIENT_KEY, fill
from wireproof.errors import SetupError
from wireproof.masking import Mask

if TYPE_CHECKING:
    from psutil import Process

_POLL = 0.05
_CENSUS_EVERY = 5  # polls
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")


class Sandbox:
    """It runs one command at a time. Leaving it ends all that they started, and removes the folders."""

    def __init__(self, client: Client, url: str) -> None:
        self._client, self._url = client, url
        self._pid: int | None = None
        self._since = 0
        self._descendants: set[Process] = set()

    def __enter__(self) -> Self:
        client, file = self._client, self._client.file
        with ExitStack() as stack:
            # A port that is ours and never listens, so that every call by way of a proxy is refused.
            refusing = stack.enter_context(socket.socket())
            refusing.bind(("127.0.0.1", 0))
            env = dict.fromkeys(_PROXIES, f"http://127.0.0.1:{refusing.getsockname()[1]}")
            env["NO_PROXY"] = "127.0.0.1"
            env |= {name.lower(): value for name, value in env.items()}
            self._child = Child(client.path, (), env | file.env, Mask())
            stack.callback(self._child.close)
            stack.callback(self.stop)
            self.home = self._child.folder.resolve()
            self.folder = self.home / "work"
            self._values = {"url": self._url, "key": CLIENT_KEY, "model": file.model, "home": self.home}
            for name, template in (_EMPTY_REPOSITORY | file.files).items():
                (self.home / name).parent.mkdir(parents=True, exist_ok=True)
                text = fill(template, self._values, f"{client.path}: files.{name}")
                (self.home / name).write_text(text, encoding="utf-8")
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def start(self, command: list[str], prompt: str = "") -> None:
        self.stop()
        self._since = self._child.log_size()
        self._pid = self._child.start(self._values | {"prompt": prompt}, command=command, cwd=self.folder).pid

    async def ended(self) -> int:
        """Waits for the exit status."""
        while True:
            self._take_census()
            for _ in range(_CENSUS_EVERY):
                if (status := self._child.status) is not None:
                    return status
                await asyncio.sleep(_POLL)

    @property
    def printed(self) -> str:
        """The end of what the last command wrote."""
        return _COLOUR.sub("", self._child.log(self._since)).replace(str(self.home), "~").strip()

    def stop(self) -> None:
        """Agents run their commands in sessions of their own, which a signal to the group would miss."""
        import psutil

        self._take_census()
        self._child.stop()
        for process in self._descendants:
            with suppress(psutil.Error):  # it also tells when the id has gone to another process
                process.kill()
        self._pid, self._descendants = None, set()

    def _take_census(self) -> None:
        import psutil

        if self._pid and self._child.status is None:
            with suppress(psutil.Error):
                self._descendants.update(psutil.Process(self._pid).children(recursive=True))


# Agents look for a project's instructions in each folder up to the root of its repository.
_EMPTY_REPOSITORY = {
    "work/.git/HEAD": "ref: refs/heads/main\n",
    "work/.git/objects/.keep": "",
    "work/.git/refs/.keep": "",
}


async def installed_version(client: Client) -> str:
    """Raises `SetupError`, with the command that installs it."""
    file, command = client.file, client.file.commands.version
    missing = f"{file.title} is not installed. Install it with:\n  {file.install}"
    if "{" not in command[0] and not shutil.which(command[0]):
        raise SetupError(missing)
    with Sandbox(client, "http://127.0.0.1") as sandbox:
        sandbox.start(command)
        with suppress(TimeoutError):
            status = await asyncio.wait_for(sandbox.ended(), file.start_timeout)
            if status == 0 and (versions := re.findall(r"\d+(?:\.\d+)+", sandbox.printed)):
                return str(versions[-1])
        last_line = sandbox.printed.rpartition("\n")[2]
        raise SetupError(f"{missing}\nAsked for its version, it said: {last_line or 'nothing'}")
