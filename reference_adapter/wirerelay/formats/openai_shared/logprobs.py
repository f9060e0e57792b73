"""Log probabilities, which both of OpenAI's formats list alike."""

import msgspec

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.tokens import Token, Tokens


def decode_tokens(listed: object, at: Path, job: Job) -> Tokens | None:
    try:
        return Tokens(at, msgspec.convert(listed, list[Token])) if listed else None
    except msgspec.ValidationError:
        job.report("field_omitted", at, "these log probabilities are not in OpenAI's shape")
        return None


def encode_tokens(tokens: Tokens) -> list[Json]:
    return [
        _token(token) | {"top_logprobs": [_token(rival) for rival in token.rivals or ()]}
        for token in tokens.chosen
    ]


def _token(token: Token) -> Json:
    return {"token": token.text, "logprob": token.logprob, "bytes": token.utf8 or list(token.text.encode())}
