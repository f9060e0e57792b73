"""Keeps the configured secrets out of all that leaves the gateway. Providers quote keys in their errors.

A secret is overwritten with as many stars, so that JSON stays JSON and the offsets of citations hold.
"""

import base64
import json
import logging
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus

_SHORTEST = 8  # a shorter one, such as `EMPTY` or `ollama`, is a word that a model may well say
_TELLING = 16  # so long a start or end of a secret counts as the secret
_SUSPECT = 4  # so long a start of one makes a stream wait for what follows
_MOST_HELD = 1 << 16
_STRING = rb'"((?:[^"\\]++|\\.)*+)"'
_VALUE = re.compile(_STRING + rb"(\s*:)?")
# The fields whose values a client joins from event to event.
_DELTA = re.compile(
    rb'"(content|text|delta|thinking|partial_json|arguments|input|reasoning|reasoning_content|refusal|transcript)"'
    rb"\s*:\s*" + _STRING
)
# What JSON writers put in `\u` escapes: Go's, Gson, .NET's, and one that escapes all of those.
_ESCAPED_MARKS = ("<>&", "<>&='", "<>&+'`", "<>&=+'")
_JWT = re.compile(r"eyJ[\w-]+\.[\w-]+\.([\w-]+)")

Span = tuple[int, int]


class Secrets:
    def __init__(self, secrets: Iterable[str]) -> None:
        # All tokens of one issuer begin alike, and the signature is what makes one a secret.
        given = {token[1] if (token := _JWT.fullmatch(secret)) else secret for secret in secrets if secret}
        self._forms = dict(form for secret in given if len(secret) >= _SHORTEST for form in _forms(secret))
        self._long = [secret.encode() for secret in given if len(secret) > _TELLING]
        self._longest = max(map(len, self._forms), default=0)
        self._starts = _any_of({form[:_SUSPECT] for form in self._forms}, rb"(?=%b)")
        words = {secret.encode() for secret in given if len(secret) < _SHORTEST}
        self._words = _any_of(words, rb"(?<![\w\\])(?:%b)(?!\w)")

    def spans(self, data: bytes | bytearray) -> Iterator[Span]:
        for form, head in self._forms.items():
            start = data.find(head)
            while start >= 0:
                length = len(head)
                while (
                    length < len(form)
                    and data[start + length : start + length + 1] == form[length : length + 1]
                ):
                    length += 1
                found = form[:length].rstrip(b"\\")
                # Neither end may cut an escape in two.
                yield start + (data[start - 1 : start] == b"\\" and form[:1] in b"bfnrt/"), start + len(found)
                start = data.find(head, start + max(len(found), 1))
        for secret in self._long:  # quoted without its start, such as `sk-proj-`
            for found_end in re.finditer(re.escape(secret[-_TELLING:]), data):
                start, end = found_end.span()
                while start and secret.endswith(data[start - 1 : end]):
                    start -= 1
                yield start + (data[start - 1 : start] == b"\\"), end

    def mask(self, data: bytes) -> bytes:
        spans = list(self.spans(data))
        if not spans:
            return data
        masked = bytearray(data)
        for start, end in spans:
            masked[start:end] = b"*" * (end - start)
        return bytes(masked)

    def mask_text(self, text: str) -> str:
        return self.mask(text.encode(errors="backslashreplace")).decode(errors="replace")

    def mask_error(self, body: bytes) -> bytes:
        """No model wrote it, so the short secrets go too, where they are words of a JSON value."""
        return _VALUE.sub(
            lambda found: (
                found[0] if found[2] else self._words.sub(lambda word: b"*" * len(word[0]), found[0])
            ),
            self.mask(body),
        )

    def may_go_on(self, text: bytes) -> bool:
        """Whether it ends with the start of a secret."""
        tail = text[-self._longest :]
        ends = (tail[found.start() :] for found in self._starts.finditer(tail))
        return any(len(form) > len(end) and form.startswith(end) for end in ends for form in self._forms)


def _any_of(words: set[bytes], frame: bytes) -> re.Pattern[bytes]:
    return re.compile(frame % b"|".join(map(re.escape, words)) if words else rb"(?!)")


def _forms(secret: str) -> Iterator[tuple[bytes, bytes]]:
    """Each way to write it, with the start by which it is known."""
    escaped = json.dumps(secret)[1:-1]
    in_urls = {quote(secret), quote(secret, safe=""), quote_plus(secret)}
    in_urls |= {re.sub("%..", lambda code: code[0].lower(), form) for form in in_urls}
    in_json = {escaped, escaped.replace("/", "\\/")} | {
        "".join(f"\\u{ord(char):04{case}}" if char in marks else char for char in escaped)
        for marks in _ESCAPED_MARKS
        for case in "xX"
    }
    for form in {secret, *in_urls, *in_json, *(json.dumps(form)[1:-1] for form in in_json)}:
        yield form.encode(), form.encode()[:_TELLING]
    for shift in range(3):  # it may stand at any offset in what was encoded
        data = bytes(shift) + secret.encode()
        for encode in (base64.b64encode, base64.urlsafe_b64encode):
            own = encode(data)[(shift * 8 + 5) // 6 : len(data) * 8 // 6]
            yield own, own[: _TELLING * 4 // 3]


class StreamMask:
    """Takes whole events. It holds them back only while their deltas end with the start of a secret."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self._held = bytearray()
        self._deltas: dict[bytes, list[Span]] = {}  # by field, in what is held
        self._sent: dict[bytes, bytes] = {}  # by field, the last bytes that have left
        self._waits = False

    def feed(self, events: bytes) -> bytes:
        offset, fields = len(self._held), set()
        self._held += events
        for found in _DELTA.finditer(events):
            if found[2]:
                self._deltas.setdefault(found[1], []).append((offset + found.start(2), offset + found.end(2)))
                fields.add(found[1])
        if fields:
            self._waits = any(self._secrets.may_go_on(self._joined(field)) for field in fields)
        return b"" if self._waits and offset < _MOST_HELD else self.flush()

    def flush(self) -> bytes:
        for field, deltas in self._deltas.items():
            text = self._joined(field)
            if (masked := self._secrets.mask(text)) is not text:
                position = len(self._sent.get(field, b""))
                for start, end in deltas:
                    self._held[start:end] = masked[position : position + end - start]
                    position += end - start
            self._sent[field] = text[-_SUSPECT:]
        data = self._secrets.mask(bytes(self._held))
        self._held, self._deltas, self._waits = bytearray(), {}, False
        return data

    def _joined(self, field: bytes) -> bytes:
        return self._sent.get(field, b"") + b"".join(
            self._held[start:end] for start, end in self._deltas[field]
        )


class MaskingFormatter(logging.Formatter):
    def __init__(self, secrets: Secrets) -> None:
        super().__init__()
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.mask_text(super().format(record))
