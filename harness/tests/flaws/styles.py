"""Correct adapters that write their output otherwise than the reference does."""

import json
import re
from contextlib import suppress
from hashlib import blake2b

from .editing import having, objects, strings, values
from .wrapping import Edit, Relay, Wrapper

_TEXT_TYPES = ("text", "input_text", "output_text")
# Under these, the keys are the client's own, and their order may matter.
_OPAQUE = (
    *("args", "arguments", "response", "parameters", "input_schema", "schema", "labels", "metadata"),
    *("parametersJsonSchema", "responseJsonSchema", "responseSchema", "partialArgs"),
)


def _restyling(change, *phases):
    return Wrapper(*(Edit("after", phase, change) for phase in phases))


def _messages(request):
    turns = request.get("messages") or request.get("input") or []
    return [turn for turn in turns if isinstance(turn, dict) and "role" in turn]


def _is_plain_text(part):
    return part.get("type") in _TEXT_TYPES and set(part) == {"type", "text"}


def _text_as_parts(request, target):
    for turn in _messages(request):
        if isinstance(turn.get("content"), str) and turn["content"] and turn["role"] != "function":
            kind = "output_text" if turn["role"] == "assistant" else "input_text"
            turn["content"] = [{"type": kind if target == "responses" else "text", "text": turn["content"]}]


def _text_as_strings(request):
    for turn in _messages(request):
        parts = turn.get("content")
        if isinstance(parts, list) and parts and "id" not in turn and all(map(_is_plain_text, parts)):
            turn["content"] = "\n\n".join(part["text"] for part in parts)


def _a_message_for_each_part(request, target):
    def split(turn):
        parts = turn.get(field)
        is_spoken = isinstance(parts, list) and parts and all("text" in part for part in parts)
        return (
            [{**turn, field: [part]} for part in parts]
            if turn.get("role") == "user" and is_spoken
            else [turn]
        )

    field = "parts" if target == "gemini" else "content"
    for name in ("messages", "contents", "input"):
        if isinstance(request.get(name), list):
            request[name] = [piece for turn in request[name] for piece in split(turn)]


def _developer_for_system(request, target):
    if target in ("chat", "responses"):
        for turn in _messages(request):
            turn["role"] = "developer" if turn["role"] == "system" else turn["role"]
    if target == "responses" and request.get("instructions") and isinstance(request.get("input"), list):
        request["input"].insert(0, {"role": "developer", "content": request.pop("instructions")})


def _own_call_ids(request):
    kinds = ("function", "tool_use", "function_call")
    calls = [call.get("call_id") or call.get("id") for kind in kinds for call in objects(request, type=kind)]
    ids = {old: f"call_{blake2b(old.encode(), digest_size=8).hexdigest()}" for old in calls if old}
    return strings(request, lambda text: ids.get(text, text))


def _rekeyed(value, arrange):
    if isinstance(value, list):
        return [_rekeyed(item, arrange) for item in value]
    if isinstance(value, dict):
        items = [(name, item if name in _OPAQUE else _rekeyed(item, arrange)) for name, item in value.items()]
        return dict(arrange(items))
    return value


def _snake_case(request, target):
    def respell(items):
        return [
            (re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name), item) for name, item in items
        ]

    return _rekeyed(request, respell) if target == "gemini" else request


def _reversed_keys(value):
    return _rekeyed(value, reversed)


def _indented_arguments(body):
    for call in having(body, "arguments"):
        with suppress(TypeError, ValueError):  # an object, or broken JSON
            call["arguments"] = json.dumps(json.loads(call["arguments"]), indent=2)


def _halves(event, target):
    """A text delta as two."""
    if not isinstance(event, dict):
        return [event]
    first, second = json.loads(json.dumps([event, event]))
    if target == "responses":
        is_text = event.get("type") == "response.output_text.delta" and not event.get("logprobs")
        places = [(first, second, "delta")] if is_text else []
    elif target == "chat":
        choices = event.get("choices") or [{}]
        is_text = set(choices[0].get("delta") or ()) == {"content"} and not event.get("usage")
        is_text = is_text and not values(choices, "finish_reason", "logprobs")
        places = [(first["choices"][0]["delta"], second["choices"][0]["delta"], "content")] if is_text else []
    else:
        is_text = set(event.get("delta") or ()) == {"type", "text"}
        places = [(first["delta"], second["delta"], "text")] if is_text else []
    for head, tail, name in places:
        text = head[name] or ""
        head[name], tail[name] = text[: len(text) // 2], text[len(text) // 2 :]
    return [first, second] if places else [event]


class _Restreaming(Wrapper):
    """Restyles each piece of a stream as it comes."""

    def __init__(self, restyle):
        super().__init__()
        self._restyle = restyle

    def open_stream(self, **route):
        def restyle(piece):
            restyled = self._restyle(piece, route["target"]) if piece else piece
            self.edited += restyled != piece
            return restyled

        class Restyled(Relay):
            def feed(self, piece):
                return restyle(self.stream.feed(piece))

            def finish(self):
                return restyle(self.stream.finish())

        return Restyled(super().open_stream(**route))


def _smaller_deltas(piece, target):
    def split(frame):
        halves = _halves(json.loads(frame[2]), target)
        for position, half in enumerate(halves):
            if "sequence_number" in half:
                half["sequence_number"] = 2 * half["sequence_number"] + position
        return b"".join(b"%bdata: %b\n\n" % (frame[1] or b"", json.dumps(half).encode()) for half in halves)

    return re.sub(rb"(?m)^(event: .*\n)?data: (\{.*\})\n\n", split, piece)


def _crlf_and_comments(piece, _target):
    return piece.replace(b"\n\n", b"\n\n: still here\n\n").replace(b"\n", b"\r\n")


def _pings(piece, target):
    ping = b'event: ping\ndata: {"type": "ping"}\n\nevent: content_block'
    return piece.replace(b"event: content_block", ping) if target == "messages" else piece


class _Reporting(Wrapper):
    """Restyles what the reference gives for a request or a response."""

    def __init__(self, restyle):
        super().__init__()
        self._restyle = restyle

    def convert_request(self, payload, **route):
        return self._restyled(super().convert_request(payload, **route))

    def convert_response(self, payload, **route):
        return self._restyled(super().convert_response(payload, **route))

    def _restyled(self, converted):
        before = (converted.body, converted.diagnostics)
        self._restyle(converted)
        self.edited += before != (converted.body, converted.diagnostics)
        return converted


def _indented_ascii(converted):
    converted.body = json.dumps(json.loads(converted.body), indent=2).encode() + b"\n"


def _steps(path):
    return [
        name or index or quoted
        for name, index, quoted in re.findall(r"\.([^.\[]+)|\[(\d+)\]|\[['\"](.*?)['\"]\]", path)
    ]


def _json_pointers(converted):
    converted.diagnostics = [
        {"field": "/" + "/".join(_steps(item.path)), "reason": item.message} for item in converted.diagnostics
    ]


def _sentences(converted):
    converted.diagnostics = [
        f"Not carried: {'.'.join(_steps(item.path))}. {item.message}" for item in converted.diagnostics
    ]


class Refused(Exception):
    pass


class Refusing(Wrapper):
    """Refuses a request whose media or stored context the target cannot take, with an error of its own."""

    refusal = (Refused, Wrapper.refusal)

    def convert_request(self, payload, **route):
        try:
            converted = super().convert_request(payload, **route)
        except Wrapper.refusal as error:
            self.edited += 1
            raise Refused(error) from None
        for item in converted.diagnostics:
            if item.code in ("unsupported_media_type", "file_reference_omitted", "stored_context_omitted"):
                self.edited += 1
                raise Refused(item.message)
        return converted


class Awaiting(Wrapper):
    async def convert_request(self, payload, **route):
        self.edited += 1
        return super().convert_request(payload, **route)

    async def convert_response(self, payload, **route):
        return super().convert_response(payload, **route)

    async def open_stream(self, **route):
        return _AwaitedStream(super().open_stream(**route))


class _AwaitedStream(Relay):
    async def feed(self, piece):
        return self.stream.feed(piece)

    async def finish(self):
        return self.stream.finish()


# Each with the phase in which it shows most.
STYLES = {
    "text-as-parts": (lambda: _restyling(_text_as_parts, "request"), "request"),
    "text-as-strings": (lambda: _restyling(_text_as_strings, "request"), "request"),
    "a-message-for-each-part": (lambda: _restyling(_a_message_for_each_part, "request"), "request"),
    "developer-for-system": (lambda: _restyling(_developer_for_system, "request"), "request"),
    "own-call-ids": (lambda: _restyling(_own_call_ids, "request"), "request"),
    "snake-case": (lambda: _restyling(_snake_case, "request"), "request"),
    "reversed-keys": (lambda: _restyling(_reversed_keys, "request", "response", "error"), "response"),
    "indented-arguments": (lambda: _restyling(_indented_arguments, "request", "response"), "response"),
    "indented-ascii": (lambda: _Reporting(_indented_ascii), "response"),
    "json-pointers": (lambda: _Reporting(_json_pointers), "request"),
    "sentences": (lambda: _Reporting(_sentences), "request"),
    "refusing": (Refusing, "request"),
    "smaller-deltas": (lambda: _Restreaming(_smaller_deltas), "stream"),
    "crlf-and-comments": (lambda: _Restreaming(_crlf_and_comments), "stream"),
    "pings": (lambda: _Restreaming(_pings), "stream"),
    "awaiting": (Awaiting, "stream"),
}
