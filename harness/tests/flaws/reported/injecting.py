"""Puts one reported fault into the reference. Where it does not fire, every byte is the reference's own."""

import inspect
import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

from internals import FORMATS, as_sent, to_json

from wirerelay.conformance import adapter as reference

from ..wrapping import Converted, Relay


class Reported(Exception):
    """The crash that a report describes. Any other exception is a mistake in the injection."""


@dataclass(frozen=True)
class Injection:
    """`change` is as in `wrapping.Edit`, and may return bytes. It can name `given`, `raw` and `asked`.

    Those are the payload that came in, its bytes, and the client's request.
    `request` and `reply` are the report's own input.
    """

    when: str
    phase: str
    change: Callable | None
    request: dict | None
    reply: object


def _injecting(when):
    return lambda phase, request=None, reply=None: (
        lambda change: Injection(when, phase, change, request, reply)
    )


# `instead` writes the whole request, where the reference would refuse it.
before, after, instead = _injecting("before"), _injecting("after"), _injecting("instead")


def holding(reply):
    """The fault of holding a stream back, for which the control is the reference itself."""
    return Injection("holding", "stream", None, None, reply)


def reading(reply):
    """A fault in how each read of a stream is taken. Its `change` gets the bytes of one read."""
    return lambda change: Injection("reading", "stream", change, None, reply)


class Injected:
    """With `active` off it is the control: it changes nothing, but holds back the streams that an edit needs whole."""

    refusal = reference.refusal

    def __init__(self, injection, *, active=True):
        self.injection, self.active = injection, active
        self.fired, self.mistakes, self._pair = 0, [], None

    def convert_request(self, payload, *, source, target, model, stream, api_version):
        known = {"raw": payload, "given": _parsed(payload), "asked": _parsed(payload)}
        route = {"source": source, "target": target, "model": model, "stream": stream}
        self._pair = self._pair or (source, target)
        if self._pair != (source, target):  # a case may convert back, or turn to another provider
            return reference.convert_request(payload, **route, api_version=api_version)
        if (own := self.edit("instead", "request", payload, known)) is not payload:
            return Converted(own)
        payload = self.edit("before", "request", payload, known)
        result = reference.convert_request(payload, **route, api_version=api_version)
        body = self.edit("after", "request", result.body, known)
        return Converted(body, list(result.diagnostics), original=(result, known["asked"]))

    def convert_response(self, payload, *, request, source, target):
        original, asked = request.original
        known = {"raw": payload, "given": _parsed(payload), "asked": asked}
        payload = self.edit("before", "response", payload, known)
        result = reference.convert_response(payload, request=original, source=source, target=target)
        body = self.edit("after", "response", result.body, known)
        return Converted(body, list(result.diagnostics), result.status, result.headers)

    def convert_error(self, payload, *, status, headers, source, target):
        result = reference.convert_error(
            payload, status=status, headers=headers, source=source, target=target
        )
        error = to_json({"status": result.status, "body": json.loads(result.body)})
        known = {"raw": payload, "given": {"status": status, "body": _parsed(payload)}}
        error = json.loads(self.edit("after", "error", error, known))
        return Converted(to_json(error["body"]), list(result.diagnostics), error["status"], result.headers)

    def open_stream(self, *, request, source, target):
        original, asked = request.original
        stream = reference.open_stream(request=original, source=source, target=target)
        if self.injection.when == "reading":
            return _Misread(stream, self) if self.active else stream
        if self.injection.when == "holding":
            self.fired += self.active
        if self.injection.phase != "stream" or (self.injection.when == "holding" and not self.active):
            return stream
        return _Held(stream, self, source, target, asked)

    def edit(self, when, phase, payload, known, format=None):
        if not self.active or (when, phase) != (self.injection.when, self.injection.phase):
            return payload
        value = FORMATS[format].framing.data(payload) if format else _parsed(payload)
        if not value:
            return payload
        change, copy = self.injection.change, deepcopy(value)
        try:
            changed = change(copy, **{n: known[n] for n in list(inspect.signature(change).parameters)[1:]})
        except Reported:
            self.fired += 1
            raise
        except Exception as mistake:  # noqa: BLE001  It must not pass for the fault.
            self.mistakes.append(mistake)
            return payload
        changed = copy if changed is None else changed
        if changed in (value, payload):
            return payload
        self.fired += 1
        return changed if isinstance(changed, bytes) else as_sent(changed, format, phase)


class _Held(Relay):
    def __init__(self, stream, adapter, source, target, asked):
        super().__init__(stream)
        self._edit, self._source, self._target, self._asked = adapter.edit, source, target, asked
        self._raw = b""

    def feed(self, piece):
        self._raw += piece
        return b""

    def finish(self):
        given = FORMATS[self._source].framing.data(self._raw)
        known = {"raw": self._raw, "given": given, "asked": self._asked}
        output = self.stream.feed(self._edit("before", "stream", self._raw, known, self._source))
        return self._edit("after", "stream", output + self.stream.finish(), known, self._target)


class _Misread(Relay):
    def __init__(self, stream, adapter):
        super().__init__(stream)
        self._adapter = adapter

    def feed(self, piece):
        taken = self._adapter.injection.change(piece)
        self._adapter.fired += taken != piece
        return self.stream.feed(taken)


def _parsed(payload):
    try:
        value = json.loads(payload)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
