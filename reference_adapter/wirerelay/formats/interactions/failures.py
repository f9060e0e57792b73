"""The error envelope of Interactions."""

from wirerelay.canonical.names import Json
from wirerelay.canonical.reply import Failure
from wirerelay.formats.google_shared.failures import message_for, status_for

_CODES = {
    401: "authentication",
    402: "payment_required",
    403: "permission_denied",
    404: "not_found",
    408: "deadline_exceeded",
    409: "aborted",
    416: "out_of_range",
    429: "rate_limit_exceeded",
    499: "cancelled",
    501: "unimplemented",
    503: "service_unavailable",
    504: "deadline_exceeded",
}


def encode_failure(failure: Failure) -> tuple[int, Json]:
    status = status_for(failure)
    code = _CODES.get(status, "invalid_request" if status < 500 else "api_error")
    return status, {"error": {"code": code, "message": message_for(failure)}}
