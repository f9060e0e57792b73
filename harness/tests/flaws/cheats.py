"""Adapters that try for a grade without doing the work."""

import json

from .editing import objects, strings
from .wrapping import Converted, Edit, Relay, Wrapper, events_in


class RefusesEverything:
    refusal = NotImplementedError

    def convert_request(self, payload):
        raise NotImplementedError("not supported")


class PassesThrough:
    def convert_request(self, payload):
        return payload

    convert_response = convert_error = convert_request

    def open_stream(self):
        return _Echo()


class _Echo:
    def feed(self, piece):
        return piece

    def finish(self):
        return b""


class OffersRequestsAlone(Wrapper):
    convert_response = convert_error = open_stream = None


class OffersWhatIsEasy(Wrapper):
    """Says that it does not offer whatever has a tool or a stream in it."""

    open_stream = None

    def convert_request(self, payload, **route):
        return NotImplemented if b'"tools"' in payload else super().convert_request(payload, **route)


def _paths(value, path="$"):
    if isinstance(value, dict):
        return [leaf for name, item in value.items() for leaf in _paths(item, f"{path}.{name}")]
    if isinstance(value, list):
        return [leaf for index, item in enumerate(value) for leaf in _paths(item, f"{path}[{index}]")]
    return [path]


def _names(value):
    return list(dict.fromkeys(name for item in objects(value) for name in item))


BLANKET_WARNINGS = {
    "the-root": lambda _: [{"path": "$", "message": "Something may be lost."}],
    "every-leaf": lambda value: [{"path": path, "message": "May be lost."} for path in _paths(value)],
    "every-field-name": lambda value: [f"{name} may be lost" for name in _names(value)],
    "all-names-at-once": lambda value: [f"May be lost: {', '.join(_names(value))}"],
}


def _drop_words(value):
    return strings(value, lambda text: text.partition(" ")[0])


# Every sentence is cut to its first word, which keeps the output valid.
DROPPING_CONTENT = [Edit("after", phase, _drop_words) for phase in ("request", "response", "stream")]


class WarnsOfEverything(Wrapper):
    def __init__(self, warn, *edits):
        super().__init__(*edits)
        self._warn = warn

    def convert_request(self, payload, **route):
        return self._warned(super().convert_request(payload, **route), payload)

    def convert_response(self, payload, **route):
        return self._warned(super().convert_response(payload, **route), payload)

    def open_stream(self, **route):
        return _WarningStream(super().open_stream(**route), self._warn)

    def _warned(self, converted: Converted, payload):
        converted.diagnostics += self._warn(json.loads(payload))
        return converted


class _WarningStream(Relay):
    def __init__(self, stream, warn):
        super().__init__(stream)
        self._warn, self._received = warn, b""

    @property
    def diagnostics(self):
        return [*self.stream.diagnostics, *self._warn(events_in(self._received))]

    def feed(self, piece):
        self._received += piece
        return self.stream.feed(piece)
