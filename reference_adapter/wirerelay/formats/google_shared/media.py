"""Which media Google's models take, and which addresses they read themselves."""

import re

from wirerelay.conversion import Conversion
from wirerelay.formats.shared import drop_detail
from wirerelay.model.names import Path
from wirerelay.model.parts import Media, Modality
from wirerelay.profiles.model import UNKNOWN, Capability
from wirerelay.wire.media import (
    from_url,
    is_on_the_web,
    mime_of_image,
    modality_of,
    standard_base64,
    usual_mime,
)

_OWN_FILE = re.compile(r"https://generativelanguage\.googleapis\.com/|files/|gs://")
_YOUTUBE = re.compile(r"https?://((www|m)\.)?(youtube\.com|youtu\.be)/")
_NEEDS: dict[Modality, Capability] = {
    "image": "image_input",
    "audio": "audio_input",
    "video": "video_input",
    "document": "pdf_input",
}
# For each level of detail. OpenAI's highest stands for Google's.
_RESOLUTIONS = {level: level for level in ("low", "medium", "high", "ultra_high")} | {
    "original": "ultra_high"
}
_PDF_MARK = "JVBERi"  # `%PDF`, in base64
_USUAL: dict[Modality, str] = {
    "image": "image/jpeg",
    "audio": "audio/mpeg",
    "video": "video/mp4",
    "document": "application/pdf",
}


def inline_media(at: Path, mime: str | None, data: str, modality: Modality | None = None) -> Media:
    data = standard_base64(data)
    if not mime and modality == "image":  # Interactions demands no type, and a data URL does
        mime = mime_of_image(data)
    elif not mime and data.startswith(_PDF_MARK):
        mime = "application/pdf"
    return Media(at, modality or modality_of(mime), usual_mime(mime) if mime else None, data)


def linked_media(at: Path, mime: str | None, uri: str, modality: Modality | None = None) -> Media:
    media = from_url(at, uri, modality or (modality_of(mime) if mime else None))
    if mime:
        media.mime = usual_mime(mime)
    if _OWN_FILE.match(uri):
        media.url, media.file_id = None, uri
    elif _YOUTUBE.match(uri):
        media.modality = "video"
    return media


def read_resolution(media: Media, level: str | None, at: Path, ctx: Conversion) -> None:
    level = (level or "").lower().removeprefix("media_resolution_")
    if level not in ("", "unspecified"):
        media.detail, media.detail_at = level, at
    if ctx.is_reply:
        drop_detail(media, "only what a model is to read has a level of detail", ctx)


def resolution(media: Media, ctx: Conversion) -> str | None:
    """In lower case. A model that has none refuses the request for it, so an unknown one is not given it."""
    level = _RESOLUTIONS.get(media.detail or "")
    if not level or media.modality == "audio" or "part_resolution" not in ctx.profile.quirks:
        drop_detail(media, f"{ctx.recipient} does not take this level of detail", ctx)
        return None
    if level != media.detail:
        ctx.report("setting_adjusted", media.detail_at, f"{media.detail} detail became {level}")
    return level


def mime_to_send(media: Media) -> str:
    """Google demands a type for inline data, and refuses one with a parameter such as `charset`."""
    mime = media.mime or _USUAL[media.modality]
    return mime if media.modality == "audio" else mime.partition(";")[0].strip()


def model_takes(media: Media, documents: tuple[str, ...], ctx: Conversion) -> bool:
    """`documents` are how the types begin that the format takes, other than as an uploaded file."""
    mime = media.mime
    if media.modality == "document" and mime and not media.file_id and not mime.startswith(documents):
        return False
    if mime == "image/gif" and "no_gif" in ctx.profile.quirks:
        return False
    return _NEEDS[media.modality] in ctx.profile.capabilities


def takes_url(media: Media, ctx: Conversion) -> bool:
    url = media.url or ""
    if _YOUTUBE.match(url) or _OWN_FILE.match(url):
        return True
    return is_on_the_web(media) and (ctx.profile is UNKNOWN or "fetches_urls" in ctx.profile.quirks)
