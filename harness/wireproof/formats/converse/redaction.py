"""Redacted reasoning is a blob. Claude's holds the text of Anthropic's `data`, so it is in base64 twice.

See 7d79a1e37e73, 7791de3d3f26 and 053cdd465b15. Other models' blobs hold other things, such as `rsn_…`.
"""

import re
from base64 import b64encode

from wireproof.formats.base.media import decode_base64

_TOKEN = re.compile(rb"[\w+/=-]+")  # wider than base64, for those and for data that a recorder has scrubbed


def blob_of(data: str) -> str:
    return b64encode(data.encode()).decode()


def data_in(blob: str) -> str:
    """Any other blob stands for itself. So a plain copy of `data` passes: no recording shows one refused."""
    held = decode_base64(blob)
    return held.decode() if _TOKEN.fullmatch(held) else blob
