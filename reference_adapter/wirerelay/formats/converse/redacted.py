"""Claude's redacted reasoning. Its blob holds the text of Anthropic's `data`, which is so in base64 twice."""

from base64 import b64decode, b64encode

from wirerelay.conversion import Conversion
from wirerelay.formats.converse.families import is_claude


def data_in(blob: str) -> str:
    """A reply does not name its model. Another maker's blob is not itself base64, and stays as it is."""
    try:
        data = b64decode(blob, validate=True)
        b64decode(data, validate=True)
    except ValueError:
        return blob
    return data.decode()


def blob_of(data: str, ctx: Conversion) -> str:
    may_be_claude = ctx.is_reply or is_claude(ctx) or (ctx.model or "").startswith("arn:")
    return b64encode(data.encode()).decode() if may_be_claude else data
