"""Interactions over HTTP, and what its provider stores."""

from wireproof.core.payload import Json
from wireproof.formats.base.http import Refusal, Route
from wireproof.formats.base.storage import ReplyChain
from wireproof.formats.google.http import VERSIONS, GoogleHttp
from wireproof.formats.interactions.client import InteractionsClient

_STORED = VERSIONS + r"/interactions/([^/]+)"
_CODES = {
    400: "invalid_request",
    401: "authentication",
    403: "permission_denied",
    404: "not_found",
    413: "invalid_request",
    429: "too_many_requests",
    500: "api_error",
}


class InteractionsHttp(GoogleHttp):
    endpoint = VERSIONS + "/interactions"
    recorded_endpoint = r"/v1\w*/(?:projects/.+/)?interactions$"
    side_routes = (Route("GET", _STORED, "fetch"), Route("DELETE", _STORED, "delete"))

    def path(self, model: str, *, stream: bool) -> str:
        return "/v1beta/interactions"

    def error_body(self, refusal: Refusal) -> Json:
        return {"error": {"code": _CODES[refusal.status], "message": refusal.message}}

    def error_event(self, body: Json) -> Json:
        return {"event_type": "error", "error": body["error"]}


class StoredInteractions(ReplyChain):
    client = InteractionsClient()
    noun = "interaction"
