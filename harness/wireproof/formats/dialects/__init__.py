"""How a host departs from the format that it serves. docs/dialects.md describes the file."""

from wireproof.formats.dialects.catalogue import DialectLike, at_url, resolve, served, shipped, shipped_names
from wireproof.formats.dialects.file import Dialect, Endpoint
from wireproof.formats.dialects.parsing import parse

__all__ = [
    "Dialect",
    "DialectLike",
    "Endpoint",
    "at_url",
    "parse",
    "resolve",
    "served",
    "shipped",
    "shipped_names",
]
