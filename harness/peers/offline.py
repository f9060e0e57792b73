"""Runs an installed command so that it can reach loopback alone: `python offline.py COMMAND [ARGUMENT...]`."""

import sys
from importlib.metadata import entry_points
from typing import Any

LOOPBACK = (None, "127.0.0.1", "::1", "localhost", b"127.0.0.1", b"::1", b"localhost")


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in LOOPBACK:
        raise ConnectionRefusedError(f"a peer may reach loopback alone, not {host!r}")


if __name__ == "__main__":
    sys.addaudithook(refuse_other_hosts)
    del sys.argv[0], sys.path[0]  # the folders beside this file are named like the peers' packages
    sys.exit(entry_points(group="console_scripts")[sys.argv[0]].load()())
