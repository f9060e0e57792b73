"""Leaves a request with the media that the target takes, in a form that it takes."""

import base64

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Media, Text
from wirerelay.canonical.paths import show
from wirerelay.errors import MediaError
from wirerelay.formats import codec_of
from wirerelay.formats.codec import Codec
from wirerelay.wire.media import modality_of, usual_mime

_TEXTUAL = ("text/", "application/json", "application/xml")


def fit_media(media: Media, codec: Codec, job: Job) -> Media | Text | None:
    if media.inline is not None and media.inline[-1:] in ("", ","):
        job.report("content_omitted", media.at, f"the {media.modality} has no data, which providers refuse")
        return None
    if media.file_id and codec_of(job.source).vendor != codec.vendor:
        job.report("file_reference_omitted", media.at, f"{job.target} cannot read another provider's files")
        return None
    if codec.takes_media(media, job) and media.url and not codec.takes_url(media, job):
        _fetch(media, job)
    if codec.takes_media(media, job):
        return media
    if (text := _plain_text(media)) is not None:
        return Text(media.at, f"[Document: {media.name}]\n{text}" if media.name else text, cache=media.cache)
    message = f"{job.taker} does not take {media.mime or media.modality}"
    job.report("unsupported_media_type", media.at, message)
    return None


def note_missing(media: Media, job: Job) -> Text:
    """For a tool's result. No user can take it out of the history, so a refusal would end the agent's session."""
    job.noted = job.noted or set()
    job.noted.add(show(job.as_written(media.at)))
    return Text(media.at, f"[{media.modality.capitalize()} omitted]", cache=media.cache)


def _fetch(media: Media, job: Job) -> None:
    resolve, url = job.options.resolve_media, media.url or ""
    if resolve is None:
        message = f"{job.target} does not fetch this URL; set Options.resolve_media to supply its bytes"
        raise MediaError(message, job.as_written(media.at))
    try:
        mime, data = resolve(url)
        mime, inline = usual_mime(mime.partition(";")[0].strip()), base64.b64encode(data).decode()
    except Exception as error:
        raise MediaError(f"the resolver failed: {error}", job.as_written(media.at)) from error
    media.mime = mime or media.mime
    media.modality, media.url, media.inline = modality_of(media.mime), None, inline


def _plain_text(media: Media) -> str | None:
    if not (media.data and media.mime and media.mime.startswith(_TEXTUAL)):
        return None
    try:
        return base64.b64decode(media.data).decode()
    except ValueError:
        return None
