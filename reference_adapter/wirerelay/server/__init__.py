"""`wirerelay serve`: a small gateway over the library. docs/serve.md describes it."""

from wirerelay.server.command import main

__all__ = ["main"]
