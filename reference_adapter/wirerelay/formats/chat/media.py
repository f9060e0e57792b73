"""The media that a Chat request can hold."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Media
from wirerelay.formats.chat.dialect import dialect_of
from wirerelay.formats.openai_shared.limits import IMAGE_TYPES
from wirerelay.wire.media import file_name, is_on_the_web, to_url

_AUDIO_FORMATS: dict[str | None, str] = {"audio/wav": "wav", "audio/mpeg": "mp3"}
_DETAILS = ("low", "high")


def takes_media(media: Media, job: Job) -> bool:
    capabilities = job.facts.capabilities
    if media.modality == "image":
        return "image_input" in capabilities and media.mime in IMAGE_TYPES and not media.file_id
    if media.modality == "document":
        return "pdf_input" in capabilities and media.mime in (None, "application/pdf")
    if media.file_id:
        return False
    if media.modality == "audio":
        return "audio_input" in capabilities and media.mime in _AUDIO_FORMATS
    return "video_input" in capabilities and dialect_of(job) != "openai"


def takes_url(media: Media, job: Job) -> bool:
    if not is_on_the_web(media):
        return False
    if media.modality == "document":
        return dialect_of(job) == "openrouter"
    return media.modality != "audio"


def encode_media(media: Media, job: Job) -> Json:
    if media.modality == "image":
        link = {"url": to_url(media)}
        if media.detail in _DETAILS:
            link["detail"] = media.detail
        elif media.detail:
            link["detail"] = "high"
            job.report("setting_adjusted", media.detail_at, f"chat takes high detail, not {media.detail}")
        return {"type": "image_url", "image_url": link}
    if media.detail:
        job.report("setting_omitted", media.detail_at, "only an image has a level of detail")
    if media.modality == "audio":
        audio = {"data": media.data, "format": _AUDIO_FORMATS[media.mime]}
        return {"type": "input_audio", "input_audio": audio}
    if media.modality == "video":
        return {"type": "video_url", "video_url": {"url": to_url(media)}}
    if media.file_id:
        return {"type": "file", "file": {"file_id": media.file_id}}
    media.mime = "application/pdf"
    return {"type": "file", "file": {"filename": file_name(media), "file_data": to_url(media)}}
