"""A conversation as its provider wrote it, sealed for storage.

A sealed snapshot is JSON text: `version`, `key` (a fingerprint) and `sealed`, which is base64 of a nonce and
the AES-256-GCM ciphertext. The first two are authenticated with it.
"""

import hmac
import os
from collections.abc import Callable

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec import Struct

from wirerelay.contract.deployment import MAX_SNAPSHOT_BYTES
from wirerelay.contract.refusal import Refusal, typed
from wirerelay.model.names import Format, Json
from wirerelay.model.reply import StopState

VERSION = 1
# By version, the function that makes its content that of the next. Raising VERSION adds one.
MIGRATIONS: dict[int, Callable[[Json], Json]] = {}

_KEY_BYTES, _NONCE_BYTES = 32, 12


class Totals(Struct, frozen=True):
    """Tokens billed over a conversation. Each turn's input counts the earlier turns again.

    A sum is None once a turn's count is unknown.
    """

    turns: int = 0
    input: int | None = 0
    output: int | None = 0


class PendingCall(Struct, frozen=True):
    id: str
    name: str
    has_native_id: bool = True  # generateContent may give none, and must then get none back


class Ending(Struct, frozen=True):
    """How one reply ended."""

    response_id: str | None
    model: str | None
    state: StopState
    raw: str | None


class Snapshot(Struct, frozen=True):
    """`items` are native messages, items, contents or steps. The leading instructions are not among them."""

    provider: str
    format: Format
    model: str
    items: list[Json]
    endings: list[Ending]
    pending: list[PendingCall]
    totals: Totals
    lossy: bool


class _Versioned(Struct):
    version: int


class _Envelope(Struct):
    version: int
    key: str
    sealed: bytes


class Keyring:
    """The first key seals, and each opens. To rotate, put a new key first, `reseal`, then drop the old one."""

    def __init__(self, *keys: bytes) -> None:
        if not keys or any(not isinstance(key, bytes) or len(key) != _KEY_BYTES for key in keys):
            raise Refusal("invalid_key", f"a keyring takes one or more keys of {_KEY_BYTES} random bytes")
        self._ciphers = {
            _derive(key, b"fingerprint")[:8].hex(): AESGCM(_derive(key, b"seal")) for key in keys
        }

    @staticmethod
    def new_key() -> bytes:
        return os.urandom(_KEY_BYTES)

    def seal(self, snapshot: Snapshot, *, max_bytes: int = MAX_SNAPSHOT_BYTES) -> str:
        content = msgspec.json.encode(snapshot)
        _check_size(len(content), max_bytes)
        key, cipher = next(iter(self._ciphers.items()))
        nonce = os.urandom(_NONCE_BYTES)
        sealed = nonce + cipher.encrypt(nonce, content, _header(VERSION, key))
        text = msgspec.json.encode(_Envelope(VERSION, key, sealed)).decode()
        _check_size(len(text), max_bytes)
        return text

    def open(self, sealed: str | bytes, *, max_bytes: int = MAX_SNAPSHOT_BYTES) -> Snapshot:
        _check_size(len(sealed), max_bytes)
        version = typed(sealed, _Versioned, "snapshot_tampered", "not a snapshot").version
        if version > VERSION:
            message = f"the snapshot has format version {version}, and this wirerelay reads up to {VERSION}"
            raise Refusal("snapshot_too_new", message)
        content = self._decrypt(typed(sealed, _Envelope, "snapshot_tampered", "not a snapshot"))
        for older in range(version, VERSION):
            content = MIGRATIONS[older](content)
        return msgspec.convert(content, Snapshot)

    def reseal(self, sealed: str | bytes) -> str:
        """Under the first key, and in the current format version."""
        return self.seal(self.open(sealed))

    def _decrypt(self, envelope: _Envelope) -> Json:
        if envelope.key not in self._ciphers:
            raise Refusal("snapshot_wrong_key", "the snapshot was sealed with a key that the keyring lacks")
        nonce, ciphertext = envelope.sealed[:_NONCE_BYTES], envelope.sealed[_NONCE_BYTES:]
        try:
            data = self._ciphers[envelope.key].decrypt(
                nonce, ciphertext, _header(envelope.version, envelope.key)
            )
        except (InvalidTag, ValueError):
            raise Refusal("snapshot_tampered", "the snapshot has changed since it was sealed") from None
        return msgspec.json.decode(data, type=Json)


def _derive(key: bytes, purpose: bytes) -> bytes:
    return hmac.digest(key, b"wirerelay snapshot " + purpose, "sha256")


def _header(version: int, key: str) -> bytes:
    return f"{version}:{key}".encode()


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise Refusal("snapshot_too_large", f"the snapshot is larger than the limit of {max_bytes:,} bytes")
