"""Adapters from Chat to Chat. Each but the first breaks one property."""

import json
import os
import threading
from itertools import count
from types import SimpleNamespace


class Stream:
    def feed(self, piece):
        return piece

    def finish(self):
        return b""


class Correct:
    pairs = ("chat:chat",)

    def convert_request(self, payload):
        return self.change(json.loads(payload))

    def change(self, request):
        return request

    def convert_response(self, payload):
        return payload

    def open_stream(self):
        return Stream()


class AddsAnUnknownField(Correct):
    def change(self, request):
        return request | {"proxy_trace": "1"} if "tools" in request else request


class DropsTools(Correct):
    def change(self, request):
        return {name: value for name, value in request.items() if "tool" not in name}


class CannotReadItsOwnOutput(Correct):
    """It marks what it has converted, and loses the limit of a marked request."""

    def convert_request(self, payload):
        request = json.loads(payload)
        if request.get("metadata") == {}:
            request.pop("max_completion_tokens", None)
        return {"metadata": {}} | request


class NumbersCallsAsItGoes(Correct):
    numbers = count()

    def convert_request(self, payload):
        return payload.replace(b'"call_', b'"call_%d_' % next(self.numbers))


class PadsInstructionsByLength(Correct):
    """White space around an instruction means nothing to the model, and all to a cache."""

    def change(self, request):
        first = request["messages"][0]
        if first["role"] in ("system", "developer"):
            content, padding = first["content"], "\n" * len(request["messages"])
            holder, field = (first, "content") if isinstance(content, str) else (content[-1], "text")
            holder[field] += padding
        return request


class DecodesEachPiece(Correct):
    def open_stream(self):
        return SimpleNamespace(feed=lambda piece: piece.decode(errors="replace"), finish=bytes)


class DropsCacheCountsOfResponses(Correct):
    """It says so, and its streams keep them."""

    def convert_response(self, payload):
        response = json.loads(payload)
        dropped = response["usage"].pop("prompt_tokens_details", None)
        return SimpleNamespace(
            body=response, diagnostics=["$.usage.prompt_tokens_details"] if dropped else []
        )


class Raises(Correct):
    def change(self, request):
        return request if "tools" not in request else request["functions"]


class Hangs(Correct):
    def change(self, request):
        threading.Event().wait()


class EndsItsProcess(Correct):
    def change(self, request):
        os._exit(3)
