"""Wraps the reference, so that an edit of its input or its output makes another adapter."""

import inspect
import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Literal

from internals import ServerSentEvents, framing, to_json

from wirerelay.conformance import adapter as reference


@dataclass
class Converted:
    body: bytes
    diagnostics: list = field(default_factory=list)
    status: int | None = None
    headers: dict | None = None
    original: object = None  # the reference's own result, which it wants back with the reply


@dataclass(frozen=True)
class Edit:
    """`change` alters a body, a list of events or `{status, headers, body}`, in place or by returning another.

    It may also name any of `source`, `target` and `given`, the payload as it came in.
    """

    when: Literal["before", "after"]
    phase: str
    change: Callable


class Wrapper:
    """The reference with some edits. `edited` counts the payloads that they really changed."""

    refusal = reference.refusal

    def __init__(self, *edits):
        self.edits = edits
        self.edited = 0

    def convert_request(self, payload, *, source, target, model, stream, api_version):
        given, route = json.loads(payload), {"source": source, "target": target}
        payload = to_json(self.edit("before", "request", given, given, route))
        result = reference.convert_request(
            payload, **route, model=model, stream=stream, api_version=api_version
        )
        body = self.edit("after", "request", json.loads(result.body), given, route)
        return Converted(to_json(body), list(result.diagnostics), original=result)

    def convert_response(self, payload, *, request, **route):
        given = json.loads(payload)
        payload = to_json(self.edit("before", "response", given, given, route))
        result = reference.convert_response(payload, request=request.original, **route)
        body = self.edit("after", "response", json.loads(result.body), given, route)
        return Converted(to_json(body), list(result.diagnostics))

    def convert_error(self, payload, *, status, headers, source, target):
        route = {"source": source, "target": target}
        given = {"status": status, "headers": headers, "body": payload}
        result = reference.convert_error(payload, status=status, headers=headers, **route)
        error = {"status": result.status, "headers": dict(result.headers), "body": json.loads(result.body)}
        error = self.edit("after", "error", error, given, route)
        body = to_json(error["body"])
        return Converted(body, list(result.diagnostics), error["status"], error["headers"])

    def open_stream(self, *, request, **route):
        stream = reference.open_stream(request=request.original, **route)
        if any(edit.phase == "stream" for edit in self.edits):
            return _EditedStream(stream, self, route)
        return stream

    def edit(self, when, phase, value, given, route):
        for edit in self.edits:
            if (edit.when, edit.phase) == (when, phase):
                names = inspect.signature(edit.change).parameters
                known = {name: item for name, item in {**route, "given": given}.items() if name in names}
                copy = deepcopy(value)
                changed = edit.change(copy, **known) or copy
                self.edited += to_json(changed) != to_json(value)
                value = changed
        return value


class Relay:
    """A stream that passes everything on. Subclasses tamper with the bytes."""

    def __init__(self, stream):
        self.stream = stream

    @property
    def diagnostics(self):
        return self.stream.diagnostics

    def feed(self, piece):
        return self.stream.feed(piece)

    def finish(self):
        return self.stream.finish()


class _EditedStream(Relay):
    """Holds the whole stream, so that an edit sees all its events."""

    def __init__(self, stream, wrapper, route):
        super().__init__(stream)
        self._wrapper, self._route, self._received = wrapper, route, b""

    def feed(self, piece):
        self._received += piece
        return b""

    def finish(self):
        route, given = self._route, events_in(self._received)
        events = self._wrapper.edit("before", "stream", given, given, route)
        output = self.stream.feed(framing.as_sent(events, route["source"], "stream")) + self.stream.finish()
        events = self._wrapper.edit("after", "stream", events_in(output), given, route)
        return framing.as_sent(events, route["target"], "stream")


def events_in(stream):
    return deepcopy(ServerSentEvents().data(stream))
