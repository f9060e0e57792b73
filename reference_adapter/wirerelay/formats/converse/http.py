"""Converse has the model in its URL, no version, and an error's type in a header."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from wirerelay.codec.http import Endpoint, Operation, TokenCounter, only
from wirerelay.formats.shared import is_overflow
from wirerelay.model.names import Json, Path
from wirerelay.model.reply import Failure
from wirerelay.options import Options

_STATUSES = {
    "ValidationException": 400,
    "UnrecognizedClientException": 401,
    "AccessDeniedException": 403,
    "ResourceNotFoundException": 404,
    "ModelTimeoutException": 408,
    "ModelStreamErrorException": 424,
    "ModelErrorException": 424,
    "ModelNotReadyException": 429,
    "ThrottlingException": 429,
    "InternalServerException": 500,
    "ServiceUnavailableException": 503,
}
_TYPES = {status: name for name, status in _STATUSES.items()} | {504: "ModelTimeoutException"}
_OVERFLOW = "Input is too long for requested model."  # the words that Bedrock's clients look for
_ACCESS_KEY = re.compile(r"AWS4-HMAC-SHA256 Credential=([^/]+)/")
_COUNTED = only("messages", "system", "toolConfig", "additionalModelRequestFields")


def error_type(status: int) -> str:
    return _TYPES.get(status, "ValidationException" if status < 500 else "InternalServerException")


def decode_failure(envelope: Json, status: int | None, at: Path = ()) -> Failure:
    fields = envelope["error"] if isinstance(envelope.get("error"), dict) else envelope
    message, kind = fields.get("message") or fields.get("Message"), fields.get("__type")
    message = message if isinstance(message, str) else ""
    kind = kind.rpartition("#")[2] if isinstance(kind, str) else ""
    kind = kind[:1].upper() + kind[1:]  # in a stream it begins in lower case
    status = status or _STATUSES.get(kind, 500)
    return Failure(status, message, kind or None, status in (400, 413) and is_overflow(message), at)


def encode_failure(failure: Failure) -> tuple[int, Json]:
    status, message = 503 if failure.status == 529 else failure.status, failure.message
    if failure.overflow:
        status, message = 400, message if message.startswith(_OVERFLOW) else f"{_OVERFLOW} {message}"
    return status, {"message": message or "The provider failed."}


class _Endpoint(Endpoint, frozen=True):
    def url(self, operation: Operation) -> str:
        method = "count-tokens" if operation.counts else "converse-stream" if operation.stream else "converse"
        # Slashes are escaped too: an ARN has them, and a client's model name must not lead to another path.
        model = quote(operation.model or "", safe="", errors="replace")
        return f"{self.path}{model if model.strip('.') else '-'}/{method}"

    def operation(self, path: str, query: Mapping[str, str]) -> Operation | None:
        model, _, method = path.removeprefix(self.path).rpartition("/")
        if path.startswith(self.path) and model and method in ("converse", "converse-stream", "count-tokens"):
            return Operation(method == "count-tokens", model, method == "converse-stream")
        return None

    def at_version(self, version: str | None, options: Options) -> tuple[str, Options]:
        return "", options

    def failure_headers(self, status: int) -> dict[str, str]:
        return {"x-amzn-errortype": error_type(status)}

    def given_key(self, headers: Mapping[str, str]) -> str:
        """Of a signed request, the access key's id. The gateway has no secret to check a signature with."""
        signed = _ACCESS_KEY.match(headers.get(self.key_header, ""))
        return signed[1] if signed else super().given_key(headers)


def _unwrap(body: Json) -> Json:
    given = body.get("input")
    return given["converse"] if isinstance(given, dict) and isinstance(given.get("converse"), dict) else {}


_COUNTER = TokenCounter(
    "inputTokens", _unwrap, lambda request, model: {"input": {"converse": _COUNTED(request, model)}}, {}
)
ENDPOINT = _Endpoint("/model/", counter=_COUNTER, versions=("",))
