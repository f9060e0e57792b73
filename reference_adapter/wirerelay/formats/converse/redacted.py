"""Claude's redacted reasoning. Its blob holds the text of Anthropic's `data`, which is so in base64 twice."""

import re
from base64 import b64decode, b64encode

from wirerelay.conversion import Conversion
from wirerelay.formats.converse.families import is_claude

_TOKEN = re.compile(rb"[\w+/=-]+")
_BASE64 = re.compile(r"[A-Za-z0-9+/]*={0,2}")


def data_in(blob: str) -> str:
    """A reply does not name its model, so a blob that holds no token stays as it is."""
    try:
        data = b64decode(blob, validate=True)
    except ValueError:
        return blob
    return data.decode() if _TOKEN.fullmatch(data) else blob


def blob_of(data: str, ctx: Conversion) -> str:
    may_be_claude = ctx.is_reply or is_claude(ctx) or (ctx.model or "").startswith("arn:")
    is_blob = not may_be_claude and len(data) % 4 == 0 and _BASE64.fullmatch(data)
    return data if is_blob else b64encode(data.encode()).decode()
