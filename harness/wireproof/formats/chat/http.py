"""Chat Completions over HTTP."""

from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object, without
from wireproof.formats.base.http import Route
from wireproof.formats.openai.http import OpenAIHttp


class ChatHttp(OpenAIHttp):
    endpoint = "/v1/chat/completions"
    recorded_endpoint = r"/chat/completions$"
    side_routes = (Route("GET", r"/v1/models(?:/(.+))?", "models"),)
    not_found_rules = ("chat.model-tools",)  # b3adb5395732

    def streamed_to(self, request: Json, events: list[Any]) -> list[Any]:
        """Usage goes only to those who ask."""
        if as_object(request.get("stream_options")).get("include_usage"):
            return events
        kept = [e for e in events if not (as_object(e).get("usage") and e.get("choices") == [])]
        return [without(event, "usage") if isinstance(event, dict) else event for event in kept]
