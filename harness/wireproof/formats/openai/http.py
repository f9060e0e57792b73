"""What OpenAI's formats share over HTTP."""

from collections.abc import Sequence

from wireproof.core.payload import Json
from wireproof.formats.base.http import Http, Refusal

_ERROR_TYPES = {429: "requests", 500: "server_error"}


class OpenAIHttp(Http):
    def error_body(self, refusal: Refusal) -> Json:
        kind = _ERROR_TYPES.get(refusal.status, "invalid_request_error")
        return {
            "error": {"message": refusal.message, "type": kind, "param": refusal.param, "code": refusal.code}
        }

    def model_entry(self, name: str) -> Json:
        return {"id": name, "object": "model", "created": 0, "owned_by": "wireproof"}

    def model_list(self, names: Sequence[str]) -> Json:
        return {"object": "list", "data": [self.model_entry(name) for name in names]}
