"""Converse over HTTP."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.http import Http, Refusal, bearer_token

TYPE_HEADER = "x-amzn-errortype"
# By status. The first is the usual one.
ERROR_TYPES = {
    400: ("ValidationException", "ServiceQuotaExceededException"),
    403: ("AccessDeniedException", "UnrecognizedClientException", "ExpiredTokenException"),
    404: ("ResourceNotFoundException",),
    408: ("ModelTimeoutException",),
    424: ("ModelErrorException", "ModelStreamErrorException"),
    429: ("ThrottlingException", "ModelNotReadyException"),
    500: ("InternalServerException",),
    503: ("ServiceUnavailableException",),
}
_COUNTED = ("messages", "system", "toolConfig", "additionalModelRequestFields")
_SIGNED = re.compile(
    r"AWS4-HMAC-SHA256 Credential=([^/\s]+)/\d{8}/[\w-]+/bedrock/aws4_request, ?"
    r"SignedHeaders=[\w;-]+, ?Signature=[0-9a-f]{64}"
)


class ConverseHttp(Http):
    endpoint = r"/model/(.+)/converse(?:-stream)?"
    count_endpoint = r"/model/(.+)/count-tokens"
    count_field = "inputTokens"
    recorded_endpoint = r"/model/.+/converse(?:-stream)?$"
    model_in_url = True
    missing_key_status = wrong_key_status = 403

    def path(self, model: str, *, stream: bool) -> str:
        return _model_path(model, "converse-stream" if stream else "converse")

    def count_path(self, model: str) -> str:
        return _model_path(model, "count-tokens")

    def count_body(self, request: Json) -> Json:
        return {"input": {"converse": {name: request[name] for name in _COUNTED if name in request}}}

    def counted(self, body: Json) -> Json:
        given = as_object(body.get("input"))
        if request := as_object(given.get("converse") or given.get("invokeModel")):
            return request
        raise Refusal(400, "input: give one of `converse` and `invokeModel`")

    def given_key(self, headers: Mapping[str, str], query: Mapping[str, str]) -> str | None:
        """An API key, or the access key's id in a SigV4 header. The signature needs a secret, and is not checked."""
        signed = _SIGNED.fullmatch(headers.get("authorization", ""))
        return signed[1] if signed and "x-amz-date" in headers else bearer_token(headers)

    def asks_to_stream(self, path: str, request: Json) -> bool:
        return path.endswith("/converse-stream")

    def error_body(self, refusal: Refusal) -> Json:
        return {"message": refusal.message}

    def error_headers(self, status: int) -> dict[str, str]:
        return {TYPE_HEADER: ERROR_TYPES.get(status, ERROR_TYPES[500 if status >= 500 else 400])[0]}

    def error_event(self, body: Json) -> Json:
        return {"modelStreamErrorException": body}


def _model_path(model: str, operation: str) -> str:
    return f"/model/{quote(model, safe='')}/{operation}"
