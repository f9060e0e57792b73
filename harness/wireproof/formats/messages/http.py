"""Messages over HTTP, and the threads that its provider holds."""

from collections.abc import Mapping, Sequence

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.http import Http, Refusal, Route, bearer_token
from wireproof.formats.base.storage import Storage, Stored
from wireproof.formats.messages.client import MessagesClient

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    500: "api_error",
}
_NO_THREAD = "thread_not_found"  # anthropic/types/thread_not_found_error.py
_KEPT_BY_THREAD = ("system", "tools")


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
        error: Json = {"type": _ERROR_TYPES[refusal.status], "message": refusal.message}
        error |= {"details": {"error_code": refusal.code}} if refusal.code == _NO_THREAD else {}
        return {"type": "error", "error": error, "request_id": None}

    def model_entry(self, name: str) -> Json:
        return {"type": "model", "id": name, "display_name": name, "created_at": "1970-01-01T00:00:00Z"}

    def model_list(self, names: Sequence[str]) -> Json:
        first, last = (names[0], names[-1]) if names else (None, None)
        models = [self.model_entry(name) for name in names]
        return {"data": models, "has_more": False, "first_id": first, "last_id": last}


class Threads(Storage):
    """A reply is kept only if its request has a `thread`."""

    keeps_replies = True
    client = MessagesClient()

    def expand(self, request: Json) -> Json:
        thread = as_object(request.get("thread"))
        if thread.get("type") != "continue":
            return request
        name = thread.get("previous_message_id")
        held = self.get(name, Refusal(404, f"No thread ends with '{name}'.", code=_NO_THREAD)).context
        conversation = held["messages"] + self.client.history(request)
        return request | held | {"messages": conversation, "thread": {"type": "create"}}

    def remember(self, request: Json, reply: Json) -> None:
        if request.get("thread") and isinstance(reply.get("id"), str):
            held = {name: request[name] for name in _KEPT_BY_THREAD if name in request}
            held["messages"] = self.client.history(request) + self.client.turns(self.client.items(reply))
            self.put(reply["id"], Stored(reply, held))
