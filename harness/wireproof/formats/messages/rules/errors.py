"""What Messages says of a failure."""

from wireproof.core.findings import Finding, Rule
from wireproof.formats.base.folding import as_object

ERROR_TYPE = Rule(
    "messages.error-type",
    "should",
    "An error's type is the one that goes with its status",
    "anthropic/types/shared/error_type.py; in a stream, the type is all that a client has",
)

_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


def check_error(body: object, status: int | None) -> list[Finding]:
    expected, given = _TYPES.get(status or 0), as_object(as_object(body).get("error")).get("type")
    if expected and isinstance(given, str) and given != expected:
        return [ERROR_TYPE.at(("error", "type"), f"with status {status} the type is {expected}")]
    return []
