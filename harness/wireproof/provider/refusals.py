"""Each provider's own way of saying no."""

from collections.abc import Mapping
from typing import assert_never

from wireproof.formats.findings import Finding
from wireproof.formats.names import Format
from wireproof.provider.replies import Reply

SECRET_HEADERS = ("authorization", "x-api-key", "x-goog-api-key")

# For each status: Anthropic's type, generateContent's status, Interactions' code.
_NAMES = {
    400: ("invalid_request_error", "INVALID_ARGUMENT", "invalid_request"),
    401: ("authentication_error", "UNAUTHENTICATED", "authentication"),
    403: ("permission_error", "PERMISSION_DENIED", "permission_denied"),
    404: ("not_found_error", "NOT_FOUND", "not_found"),
    413: ("request_too_large", "INVALID_ARGUMENT", "invalid_request"),
    429: ("rate_limit_error", "RESOURCE_EXHAUSTED", "too_many_requests"),
    500: ("api_error", "INTERNAL", "api_error"),
}
# Every other broken rule is a 400. See b3adb5395732 and ffa262f35130.
_STATUS_BY_RULE = {"chat.model-tools": 404, "messages.model-name": 404}


class Refusal(Exception):
    """`param` and `code` are shown by OpenAI only."""

    def __init__(
        self, status: int, message: str, *, param: str | None = None, code: str | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.message, self.param, self.code = status, message, param, code

    @classmethod
    def of(cls, finding: Finding) -> "Refusal":
        place = finding.path.removeprefix("$").removeprefix(".")
        message = f"{place or 'body'}: {finding.message} [{finding.rule}]"
        return cls(_STATUS_BY_RULE.get(finding.rule, 400), message, param=place or None)

    def reply(self, format: Format) -> Reply:
        return Reply.json(self._envelope(format), self.status)

    def _envelope(self, format: Format) -> object:
        anthropic_type, google_status, interactions_code = _NAMES[self.status]
        match format:
            case "chat" | "responses":
                kind = {429: "requests", 500: "server_error"}.get(self.status, "invalid_request_error")
                return {
                    "error": {"message": self.message, "type": kind, "param": self.param, "code": self.code}
                }
            case "messages":
                error = {"type": anthropic_type, "message": self.message}
                return {"type": "error", "error": error, "request_id": None}
            case "gemini":
                return {"error": {"code": self.status, "message": self.message, "status": google_status}}
            case "interactions":
                return {"error": {"code": interactions_code, "message": self.message}}
            case _:
                assert_never(format)


def check_access(
    format: Format, headers: Mapping[str, str], query: Mapping[str, str], key: str | None
) -> None:
    """Demand a key where this provider looks for one. Without `key`, any will do."""
    given = _given_key(format, headers, query)
    if not given:
        raise Refusal(403 if format == "gemini" else 401, "No API key was given where this API expects one.")
    if key is not None and given != key:
        # generateContent answers a wrong key with 400: 5ca78a6d2062.
        raise Refusal(400 if format == "gemini" else 401, "API key not valid.", code="invalid_api_key")
    if format == "messages" and "anthropic-version" not in headers:
        raise Refusal(400, "anthropic-version: header is required")


def _given_key(format: Format, headers: Mapping[str, str], query: Mapping[str, str]) -> str | None:
    if format in ("gemini", "interactions"):
        return headers.get("x-goog-api-key") or query.get("key")
    scheme, _, token = headers.get("authorization", "").partition(" ")
    bearer = token.strip() if scheme.lower() == "bearer" else None
    return (headers.get("x-api-key") or bearer) if format == "messages" else bearer
