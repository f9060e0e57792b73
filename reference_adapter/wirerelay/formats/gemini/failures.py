"""The error envelope of generateContent."""

from wirerelay.canonical.names import Json
from wirerelay.canonical.reply import Failure
from wirerelay.formats.google_shared.failures import message_for, status_for

_NAMES = {
    401: "UNAUTHENTICATED",
    402: "FAILED_PRECONDITION",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    408: "DEADLINE_EXCEEDED",
    409: "ABORTED",
    429: "RESOURCE_EXHAUSTED",
    499: "CANCELLED",
    501: "UNIMPLEMENTED",
    502: "UNAVAILABLE",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}


def encode_failure(failure: Failure) -> tuple[int, Json]:
    status = status_for(failure)
    name = _NAMES.get(status, "INVALID_ARGUMENT" if status < 500 else "INTERNAL")
    return status, {"error": {"code": status, "message": message_for(failure), "status": name}}
