"""Keeps keys, cookies and account ids off the disk and off the screen."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, urlsplit

from wireproof.cassettes.servers import Server, without_account
from wireproof.masking import Mask

MARK = "SCRUBBED"
# No other header is stored.
KEPT_HEADERS = ("content-type", "anthropic-version", "anthropic-beta", "retry-after", "x-amzn-errortype")

_SHORTEST_SECRET = 8  # a shorter one, such as the key `ollama`, is a word that replies use too
_SECRET_HEADER = re.compile(
    r"cookie|organi[sz]ation|project|account|workspace|tenant|authorization|api-key|token$"
)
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
        query = parse_qsl(urlsplit(server.base_url).query)
        secrets = [server.key, *(value for name, value in query if "version" not in name)]
        secrets += server.signer.secrets if server.signer else ()
        self._mask = Mask((secret for secret in secrets if len(secret) >= _SHORTEST_SECRET), MARK)
        # These count only whole: a cookie holds the time, and so does a reply.
        self._learned: set[str] = set()

    def learn(self, headers: Iterable[tuple[str, str]]) -> None:
        """What a reply's headers say of the account is secret in bodies too."""
        for name, value in headers:
            if _SECRET_HEADER.search(name.lower()):
                secret = value.partition(";")[0].partition("=")[2] if "cookie" in name.lower() else value
                self._learned |= {secret} if len(secret) >= _SHORTEST_SECRET else set()

    def text(self, text: str, *, is_error: bool = False) -> str:
        for secret in sorted(self._learned, key=len, reverse=True):
            text = text.replace(secret, MARK)
        text = _ACCOUNT_FIELDS.sub(rf'\1"{MARK}"', _KEYS.sub(MARK, self._mask(without_account(text))))
        if is_error:
            return _ACCOUNTS.sub(MARK, text)
        return _ERROR_LINE.sub(lambda line: _ACCOUNTS.sub(MARK, line[0]), text)

    def data(self, data: bytes) -> bytes:
        """A piece of a binary stream, which stays the same where it holds no secret."""
        return self.text(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")

    def headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        return {name: self.text(value) for name, value in headers.items() if name in KEPT_HEADERS}
