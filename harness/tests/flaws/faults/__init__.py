"""A flawed adapter for each known kind of fault, in the directions in which it was reported."""

from ..flaw import flaws_in
from . import errors, media, reasoning, schemas, state, stop_states, streaming, structure, tools, usage

FAULTS = flaws_in(structure, tools, schemas, reasoning, media, usage, stop_states, streaming, errors, state)
