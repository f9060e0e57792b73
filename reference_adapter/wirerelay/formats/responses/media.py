"""The media that a Responses request can hold."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Media
from wirerelay.formats.openai_shared.limits import IMAGE_TYPES
from wirerelay.wire.media import is_on_the_web

_DOCUMENT_TYPES = (None, "application/pdf", "text/csv")
_OFFICE_TYPES = "application/vnd.openxmlformats-officedocument."


def takes_media(media: Media, job: Job) -> bool:
    if media.modality == "image":
        return "image_input" in job.facts.capabilities and media.mime in IMAGE_TYPES
    is_known = media.mime in _DOCUMENT_TYPES or (media.mime or "").startswith(_OFFICE_TYPES)
    return media.modality == "document" and is_known and "pdf_input" in job.facts.capabilities


def takes_url(media: Media, job: Job) -> bool:
    return is_on_the_web(media)
