"""Reads the several ways in which formats point at an image, a sound or a document."""

import binascii
import mimetypes
from base64 import urlsafe_b64decode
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
# Python's own table: the machine's would make verdicts differ between machines.
_TYPES = mimetypes.MimeTypes()


def decode_base64(text: str) -> bytes:
    """Either alphabet, padded or not. What is not base64 stands for itself."""
    try:
        return urlsafe_b64decode(text + "==")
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
    return _media(mime or _type_by_ending(url), modality)._replace(url=url)


def stored(file_id: str, mime: str | None = None, modality: Modality = "document") -> Media:
    return _media(mime, modality)._replace(file_id=file_id)


def _type_by_ending(url: str) -> str | None:
    try:
        return _TYPES.guess_type(urlsplit(url).path)[0]
    except ValueError:
        return None


def _media(mime: str | None, modality: Modality) -> Media:
    bare = (mime or "").partition(";")[0].strip().lower()
    return Media(_MODALITIES.get(bare.partition("/")[0], modality), _SYNONYMS.get(bare, bare) or None)
