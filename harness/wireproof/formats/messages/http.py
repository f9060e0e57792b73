"""Messages over HTTP."""

from collections.abc import Mapping, Sequence

from wireproof.core.payload import Json
from wireproof.formats.base.http import Http, Refusal, Route, bearer_token

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    500: "api_error",
}


class MessagesHttp(Http):
    endpoint = "/v1/messages"
    count_endpoint = "/v1/messages/count_tokens"
    # Not any `/messages`: the Assistants API and many others have one.
    recorded_endpoint = r"/v1/messages$|/anthropic/models/[^/]+:(?:streamR|r)awPredict$"
    side_routes = (Route("GET", r"/v1/models(?:/(.+))?", "models"),)
    key_header = "x-api-key"
    version_header = "anthropic-version"
    not_found_rules = ("messages.model-name",)  # ffa262f35130

    def given_key(self, headers: Mapping[str, str], query: Mapping[str, str]) -> str | None:
        return headers.get(self.key_header) or bearer_token(headers)

    def error_body(self, refusal: Refusal) -> Json:
        error = {"type": _ERROR_TYPES[refusal.status], "message": refusal.message}
        return {"type": "error", "error": error, "request_id": None}

    def model_entry(self, name: str) -> Json:
        return {"type": "model", "id": name, "display_name": name, "created_at": "1970-01-01T00:00:00Z"}

    def model_list(self, names: Sequence[str]) -> Json:
        first, last = (names[0], names[-1]) if names else (None, None)
        models = [self.model_entry(name) for name in names]
        return {"data": models, "has_more": False, "first_id": first, "last_id": last}
