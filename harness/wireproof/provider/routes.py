"""Tells which format a call to the stand-in is in, and what it asks for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wireproof.formats.base.http import Action
from wireproof.formats.registry import FORMATS, Format


class Target(NamedTuple):
    format: Format
    action: Action
    name: str | None = None  # the model or the stored object that the path names


_LANE = re.compile(r"/lanes/([^/]+)(/.*)", re.DOTALL)


def split_lane(path: str) -> tuple[str, str]:
    """The lane's name, and the path within it."""
    match = _LANE.fullmatch(path)
    return (match[1], match[2]) if match else ("", path)


def route(method: str, path: str, headers: Mapping[str, str], query: Mapping[str, str]) -> Target:
    """Where providers share a path, the one whose marks the call bears gets it."""
    formats = sorted(FORMATS, key=lambda format: not FORMATS[format].http.is_marked(headers, query))
    for format in formats:
        for expected, pattern, action in FORMATS[format].http.routes:
            if method == expected and (match := re.fullmatch(pattern, path)):
                return Target(format, action, match[1] if match.groups() else None)
    media = re.fullmatch(r"/media/(.+)", path) if method in ("GET", "HEAD") else None
    return Target(formats[0], "media", media[1]) if media else Target(formats[0], "unknown")
