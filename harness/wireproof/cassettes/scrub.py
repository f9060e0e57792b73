"""Keeps keys, cookies and account ids off the disk and off the screen."""

import json
import re
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, quote, urlsplit

from wireproof.cassettes.servers import Server

MARK = "SCRUBBED"
# No other header is stored.
KEPT_HEADERS = ("content-type", "anthropic-version", "anthropic-beta", "retry-after")

_SHORTEST_SECRET = 8  # a shorter one, such as the key `ollama`, is a word that replies use too
_SECRET_HEADER = re.compile(r"cookie|organi[sz]ation|project|account|workspace|tenant|auth|api-key|token$")
_WORD_START = r"(?<![\w+/-])"  # so that nothing matches inside a signature
_KEYS = re.compile(_WORD_START + r"(?:(?:sk-|gsk_|xai-)[\w*.-]{8,}[\w*]|AIza[\w-]{20,})")
_ACCOUNT_FIELDS = re.compile(
    r'("(?:user|account|org|organization|project|workspace)_?[iI]d"\s*:\s*)("(?:[^"\\]|\\.)*"|\d+)'
)
# Only in errors: a model's own text may hold such things, and stays as it was.
_ACCOUNTS = re.compile(
    _WORD_START + r"(?:(?:org|proj|user|acct|wrkspc)[-_](?=[a-z]*[A-Z\d])[A-Za-z\d]{8,}"
    r"|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
    r"|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)"
    r"|(?:(?<=projects/)|(?<=project=)|(?<=project_number:))[\w-]+|(?<=project )\d{6,}"
)
_ERROR_LINE = re.compile(r'^.*"error"\s*:\s*\{.*$', re.MULTILINE)


class Scrubber:
    def __init__(self, server: Server) -> None:
        self._secrets: set[str] = set()
        query = parse_qsl(urlsplit(server.base_url).query)
        self._add([server.key, *(value for name, value in query if "version" not in name)])

    def learn(self, headers: Iterable[tuple[str, str]]) -> None:
        """What a reply's headers say of the account is secret in bodies too."""
        for name, value in headers:
            if _SECRET_HEADER.search(name.lower()):
                self._add([value.partition(";")[0].partition("=")[2] if "cookie" in name.lower() else value])

    def text(self, text: str, *, is_error: bool = False) -> str:
        for secret in sorted(self._secrets, key=len, reverse=True):
            text = text.replace(secret, MARK)
        text = _ACCOUNT_FIELDS.sub(rf'\1"{MARK}"', _KEYS.sub(MARK, text))
        if is_error:
            return _ACCOUNTS.sub(MARK, text)
        return _ERROR_LINE.sub(lambda line: _ACCOUNTS.sub(MARK, line[0]), text)

    def headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        return {name: self.text(value) for name, value in headers.items() if name in KEPT_HEADERS}

    def _add(self, secrets: Iterable[str]) -> None:
        for secret in secrets:
            if len(secret) >= _SHORTEST_SECRET:
                in_json = json.dumps(secret)[1:-1]
                self._secrets |= {secret, quote(secret, safe=""), in_json, in_json.replace("/", r"\/")}
