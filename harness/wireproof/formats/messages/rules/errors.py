"""Rules on a Messages error."""

from wireproof.formats.base.rules.replies import Error
from wireproof.formats.base.rules.rulebook import Faults, Rules

rules = Rules[Error]()

_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@rules.should(
    "error-type",
    "An error's type is the one that goes with its status",
    "anthropic/types/shared/error_type.py; in a stream, the type is all that a client has",
)
def _error_type(error: Error) -> Faults:
    expected, given = _TYPES.get(error.status or 0), error.body["error"]["type"]
    if expected and isinstance(given.value, str) and given.value != expected:
        yield given, f"with status {error.status} the type is {expected}"
