"""The several ways in which formats point at an image, a sound or a document, and what the data is."""

import binascii
import mimetypes
import re
from base64 import b64decode, b64encode
from typing import Literal
from urllib.parse import unquote_to_bytes, urlsplit

from wireproof.core.facts import Media

Modality = Literal["image", "audio", "video", "document"]

_SYNONYMS = {
    "audio/mp3": "audio/mpeg",
    "audio/wave": "audio/wav",
    "audio/x-wav": "audio/wav",
    "image/jpg": "image/jpeg",
}
_MODALITIES: dict[str, Modality] = {"image": "image", "audio": "audio", "video": "video"}
_RATE = re.compile(r"\brate=([0-9]{1,9})")
# Python's own table: the machine's would make verdicts differ between machines.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/markdown", ".md")  # which only newer Pythons know


def decode_base64(text: str) -> bytes:
    """Either alphabet, padded or not. What is not base64 stands for itself."""
    try:
        return b64decode(text.replace("-", "+").replace("_", "/") + "==")
    except (binascii.Error, ValueError):
        return text.encode(errors="replace")


def inline(data: str, mime: str | None, modality: Modality = "document") -> Media:
    if data.startswith("data:"):
        return linked(data, mime, modality)
    return _media(mime, modality)._replace(data=decode_base64(data))


def linked(url: str, mime: str | None = None, modality: Modality = "document") -> Media:
    if url.startswith("data:"):
        header, _, data = url[5:].partition(",")
        content = decode_base64(data) if header.endswith(";base64") else unquote_to_bytes(data)
        return _media(header, modality)._replace(data=content)
    if url.startswith(("gs://", "files/", "https://generativelanguage.googleapis.com/")):
        return stored(url, mime, modality)
    return _media(mime or type_by_ending(url), modality)._replace(url=url, is_guessed=not mime)


def stored(file_id: str, mime: str | None = None, modality: Modality = "document") -> Media:
    return _media(mime, modality)._replace(file_id=file_id)


def type_by_ending(url: str) -> str | None:
    try:
        return _TYPES.guess_type(urlsplit(url).path)[0]
    except ValueError:
        return None


def _media(mime: str | None, modality: Modality) -> Media:
    bare, _, parameters = (mime or "").lower().partition(";")
    bare, rate = bare.strip(), _RATE.search(parameters)
    modality = _MODALITIES.get(bare.partition("/")[0], modality)
    return Media(modality, _SYNONYMS.get(bare, bare) or None, rate=int(rate[1]) if rate else None)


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


def is_url_safe(data: str) -> bool:
    """Base64, bare or in a `data:` URL, in the alphabet that Google's SDK writes."""
    encoded = data.partition(",")[2] if data_url_type(data) is not None else data
    return ("-" in encoded or "_" in encoded) and is_base64(encoded)


def is_canonical_base64(data: str) -> bool:
    """Protobuf's test: either alphabet, padding optional, and no stray bits in the last character."""
    bare = data.rstrip("=").replace("-", "+").replace("_", "/")
    return b64encode(decode_base64(bare)).decode().rstrip("=") == bare


def is_pdf(data: str) -> bool:
    sample = "".join(data[:_SAMPLE].split()).rstrip("=")
    return b"%PDF" in decode_base64(sample[: len(sample) // 4 * 4])


def image_type(data: str) -> str | None:
    return next((kind for start, kind in _IMAGE_STARTS.items() if data.startswith(start)), None)
