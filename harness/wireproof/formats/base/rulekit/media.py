"""Inline media, as far as rules look into it."""

import base64
import re

from wireproof.formats.base.media import decode_base64

_DATA_URL = re.compile(r"data:([^,]{0,256});base64,")
_BASE64 = re.compile(r"[A-Za-z0-9+/_\r\n-]*={0,2}\s*")
_SAMPLE = 1400
# How each kind of image begins, in base64.
_IMAGE_STARTS = {"iVBORw0K": "image/png", "/9j/": "image/jpeg", "R0lGOD": "image/gif", "UklGR": "image/webp"}


def data_url_type(url: str) -> str | None:
    """The media type of a base64 `data:` URL, without parameters; None for any other text."""
    match = _DATA_URL.match(url)
    return match[1].partition(";")[0].strip().lower() if match else None


def is_web_url(url: str) -> bool:
    return url[:8].lower().startswith(("http://", "https://"))


def is_base64(data: str) -> bool:
    """Judge by the start, where a URL or raw text shows at once: media can be megabytes long."""
    return bool(data) and _BASE64.fullmatch(data[:_SAMPLE]) is not None


def is_canonical_base64(data: str) -> bool:
    """Protobuf's test: either alphabet, padding optional, and no stray bits in the last character."""
    bare = data.rstrip("=").replace("-", "+").replace("_", "/")
    return base64.b64encode(decode_base64(bare)).decode().rstrip("=") == bare


def is_pdf(data: str) -> bool:
    sample = "".join(data[:_SAMPLE].split()).rstrip("=")
    return b"%PDF" in decode_base64(sample[: len(sample) // 4 * 4])


def image_type(data: str) -> str | None:
    return next((kind for start, kind in _IMAGE_STARTS.items() if data.startswith(start)), None)
