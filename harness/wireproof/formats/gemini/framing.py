"""generateContent streams as SSE where the query asks for it, and as one JSON array otherwise."""

import json
from collections.abc import Mapping
from typing import Any

from wireproof.formats.base.framing import Delivery, ServerSentEvents


class GeminiFraming(ServerSentEvents):
    deliveries = (*ServerSentEvents.deliveries, "json-array")

    def content_type(self, delivery: Delivery) -> str:
        return "application/json" if delivery == "json-array" else super().content_type(delivery)

    def frames(self, events: list[Any], delivery: Delivery) -> list[bytes]:
        if delivery == "json-array":
            items = [json.dumps(event, indent=2).encode() + b"\n" for event in events]
            return [(b",\r\n" if index else b"[") + item for index, item in enumerate(items)] + [b"]"]
        frames = super().frames(events, delivery)
        if delivery in self.variants:
            return frames
        return [frame.replace(b"\n", b"\r\n") for frame in frames]  # as Google sends

    def delivery_asked(self, query: Mapping[str, str]) -> Delivery:
        return "events" if query.get("alt") == "sse" else "json-array"
