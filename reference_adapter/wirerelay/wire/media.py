"""Media types and data URLs."""

import base64
from urllib.parse import unquote_to_bytes, urlsplit

from wirerelay.model.names import Path
from wirerelay.model.parts import Media, Modality

_BY_SUFFIX = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "pdf": "application/pdf",
    "txt": "text/plain",
    "md": "text/markdown",
    "csv": "text/csv",
    "wav": "audio/wav",
    "mp3": "audio/mpeg",
    "mp4": "video/mp4",
}
_SPELLINGS = {"image/jpg": "image/jpeg", "audio/mp3": "audio/mpeg", "audio/x-wav": "audio/wav"}
# What each kind of image begins with, in base64.
_IMAGE_MARKS = {"/9j/": "image/jpeg", "iVBO": "image/png", "R0lG": "image/gif", "UklG": "image/webp"}
_MODALITIES: dict[str, Modality] = {"image": "image", "audio": "audio", "video": "video"}


def usual_mime(mime: str) -> str:
    bare = mime.lower()
    return _SPELLINGS.get(bare, mime if ";" in mime else bare)


def modality_of(mime: str | None) -> Modality:
    return _MODALITIES.get((mime or "").partition("/")[0].lower(), "document")


def is_raw_audio(mime: str | None) -> bool:
    """Samples with no header, so that the type's parameters alone give their rate."""
    return (mime or "").lower().startswith(("audio/l16", "audio/pcm"))


def mime_of_name(name: str) -> str | None:
    """By the suffix of a file name or a URL."""
    try:
        return _BY_SUFFIX.get(urlsplit(name).path.rpartition(".")[2].lower())
    except ValueError:
        return None


def mime_of_image(data: str) -> str | None:
    """By its first bytes, in base64."""
    return _IMAGE_MARKS.get(data[:4])


def file_name(media: Media) -> str:
    """Its own name, or one that fits its type, for a target that demands a name."""
    suffix = next((suffix for suffix, mime in _BY_SUFFIX.items() if mime == media.mime), "bin")
    return media.name or f"document.{suffix}"


def from_url(at: Path, url: str, modality: Modality | None = None) -> Media:
    """A data URL is inline data, and its media type knows the modality better than the field does."""
    if url[:5].lower() != "data:":
        mime = mime_of_name(url)
        modality = modality or modality_of(mime)
        return Media(at, modality, mime if modality == modality_of(mime) else None, url=url)
    comma = url.find(",")
    mime, *parameters = url[5 : comma if comma > 0 else None].split(";")
    data = url if url.startswith("data:") and comma > 0 else url.partition(",")[2]
    if "base64" not in parameters:
        data = base64.b64encode(unquote_to_bytes(url.partition(",")[2])).decode()
    if not mime and modality == "image":
        mime = mime_of_image(data.rpartition(",")[2]) or ""
    return Media(at, modality_of(mime) if mime else modality or "document", usual_mime(mime) or None, data)


def is_on_the_web(media: Media) -> bool:
    return (media.url or "").lower().startswith(("https://", "http://"))


def to_url(media: Media) -> str:
    head = f"data:{media.mime or 'application/octet-stream'};base64,"
    if media.inline and media.inline.startswith(head):
        return media.inline
    return media.url or f"{head}{media.data}"


def standard_base64(data: str) -> str:
    """Google's SDK writes the URL-safe alphabet, which other providers refuse."""
    if "-" in data or "_" in data:
        data = data.replace("-", "+").replace("_", "/")
    return data + "=" * (-len(data) % 4)
