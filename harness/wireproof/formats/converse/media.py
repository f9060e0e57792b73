"""Converse names a file's type by a word of its own, in `format`."""

from wireproof.formats.base.media import Modality

_OFFICE = "application/vnd.openxmlformats-officedocument"

MEDIA_TYPES: dict[Modality, dict[str, str]] = {
    "image": {name: f"image/{name}" for name in ("png", "jpeg", "gif", "webp")},
    "document": {
        "pdf": "application/pdf",
        "txt": "text/plain",
        "csv": "text/csv",
        "html": "text/html",
        "md": "text/markdown",
        "doc": "application/msword",
        "docx": f"{_OFFICE}.wordprocessingml.document",
        "xls": "application/vnd.ms-excel",
        "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    },
    "video": {
        **{name: f"video/{name}" for name in ("mp4", "webm", "mpeg")},
        "mpg": "video/mpeg",
        "mkv": "video/x-matroska",
        "mov": "video/quicktime",
        "flv": "video/x-flv",
        "wmv": "video/x-ms-wmv",
        "three_gp": "video/3gpp",
    },
    "audio": {
        **{name: f"audio/{name}" for name in ("wav", "opus", "aac", "flac", "mp4", "ogg", "pcm", "webm")},
        **dict.fromkeys(("mp3", "mpeg", "mpga"), "audio/mpeg"),
        **dict.fromkeys(("mkv", "mka"), "audio/x-matroska"),
        "x-aac": "audio/aac",
        "m4a": "audio/mp4",
    },
}


def format_of(media_type: str) -> tuple[Modality, str]:
    return next(
        (modality, name)
        for modality, types in MEDIA_TYPES.items()
        for name, known in types.items()
        if known == media_type
    )
