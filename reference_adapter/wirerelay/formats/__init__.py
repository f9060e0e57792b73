"""The five formats. Each is loaded when it is first used, which keeps `import wirerelay` quick."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from wirerelay.canonical.names import Format

if TYPE_CHECKING:
    from wirerelay.formats.codec import Codec


@cache
def codec_of(format: Format) -> "Codec":
    codec: Codec = import_module(f"wirerelay.formats.{format}").CODEC
    return codec
