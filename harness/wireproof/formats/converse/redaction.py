"""Redacted reasoning is a blob. Claude's holds the text of Anthropic's `data`, so it is in base64 twice.

See 7d79a1e37e73, 7791de3d3f26 and 053cdd465b15. Other models' blobs hold other things, such as `rsn_…`.
"""

import re
from base64 import b64encode

from wireproof.formats.base.media import decode_base64

_BASE64 = re.compile(rb"[A-Za-z0-9+/]+={0,2}")


def blob_of(data: str) -> str:
    return b64encode(data.encode()).decode()


def data_in(blob: str) -> str:
    """Any other blob stands for itself. So a plain copy of `data` passes: no recording shows one refused."""
    held = decode_base64(blob)
    return held.decode() if len(held) % 4 == 0 and _BASE64.fullmatch(held) else blob
