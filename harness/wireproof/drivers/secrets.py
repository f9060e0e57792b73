"""Which values of an adapter file are kept out of every output."""

import re
from collections.abc import Iterator

from wireproof.drivers.config import CLIENT_KEY, PLACEHOLDER, AdapterFile
from wireproof.masking import Mask

_SECRET_NAME = r"key|token|secret|passw|auth|credential|cookie"
# These hold a word such as `anthropic`. Masking it would spoil every payload that has it.
_CHOICE_NAME = re.compile(r"[-_](provider|type)$", re.I)
# `api_key: VALUE` in a configuration, or `--api-key VALUE` in a command.
_ASSIGNED = re.compile(
    rf"""(?:{_SECRET_NAME})[\w-]*["']?(?:[ \t]*[:=][ \t]*|\0)["']?([^\s\0"'{{}},]+)""", re.I
)
_URL_PASSWORD = re.compile(r"://[^/@\s:]*:([^/@\s]+)@")
_SHORTEST = 4
_SHORTEST_WRITTEN = 6  # a configuration also has `auth: false`
_SHORTEST_UNNAMED = 8  # shorter values, such as `true`, are words that payloads use too


def mask_for(file: AdapterFile) -> Mask:
    return Mask(_secrets(file))


def _secrets(file: AdapterFile) -> Iterator[str]:
    for name, value in _named_values(file):
        if _CHOICE_NAME.search(name) and re.fullmatch(r"[A-Za-z-]{1,16}", value):
            continue
        is_named = re.search(_SECRET_NAME, name, re.I)
        for text in PLACEHOLDER.sub("\n", value).split("\n"):
            yield from (found for found in _URL_PASSWORD.findall(text) if len(found) >= _SHORTEST)
            text = re.sub(r"(?i)^(?:bearer|basic) ", "", text.strip())
            if len(text) >= (_SHORTEST if is_named else _SHORTEST_UNNAMED) and text != CLIENT_KEY:
                yield text
    program = file.process or file.gateway
    for written in (
        "\0".join(program.command or ()) if program else "",
        file.gateway and file.gateway.config,
    ):
        found = _ASSIGNED.findall(written or "") + _URL_PASSWORD.findall(written or "")
        yield from (value for value in found if len(value) >= _SHORTEST_WRITTEN and not value.isdecimal())


def _named_values(file: AdapterFile) -> Iterator[tuple[str, str]]:
    if file.process:
        yield from file.process.env.items()
    if gateway := file.gateway:
        yield from gateway.env.items()
        yield from [("key", gateway.key), *gateway.headers.items()]
        for table in gateway.providers.values():
            yield from [("key", table.key or ""), *table.headers.items()]
        for client in gateway.clients.values():
            yield from client.headers.items()
