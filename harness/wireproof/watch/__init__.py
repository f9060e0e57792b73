"""Judges a running gateway against its real provider, from a tap on each side."""

from wireproof.watch.judging import Settings
from wireproof.watch.tally import Tally
from wireproof.watch.watching import Watch

__all__ = ["Settings", "Tally", "Watch"]
