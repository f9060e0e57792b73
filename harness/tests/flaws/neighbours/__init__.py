"""Mistakes near the known faults, on every pair whose payloads give them the chance."""

from ..flaw import flaws_in
from . import content, replies, settings, streams, tools

NEIGHBOURS = flaws_in(content, tools, settings, replies, streams)
