"""Responses over HTTP, and what its provider stores."""

from wireproof.core.payload import Json
from wireproof.formats.base.http import Route
from wireproof.formats.base.storage import ReplyChain
from wireproof.formats.openai.http import OpenAIHttp
from wireproof.formats.responses.client import ResponsesClient

_STORED = r"/v1/responses/([^/]+)"


class ResponsesHttp(OpenAIHttp):
    endpoint = "/v1/responses"
    count_endpoint = "/v1/responses/input_tokens"
    recorded_endpoint = r"/responses$"
    side_routes = (Route("GET", _STORED, "fetch"), Route("DELETE", _STORED, "delete"))

    def error_event(self, body: Json) -> Json:
        fields = {name: body["error"].get(name) for name in ("code", "message", "param")}
        return {"type": "error", "sequence_number": 0, **fields}

    def token_count(self, count: int) -> Json:
        return {"object": "response.input_tokens", "input_tokens": count}


class StoredResponses(ReplyChain):
    client = ResponsesClient()
    noun = "response"
    missing_status = 400  # 101a62c1e879

    def delete(self, name: str) -> Json:
        return super().delete(name) | {"id": name, "object": "response", "deleted": True}
