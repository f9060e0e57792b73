"""Log probabilities, which generateContent keeps in two lists side by side."""

from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.tokens import Token, Tokens
from wirerelay.formats.gemini import wire


def decode_tokens(result: wire.LogprobsResult, at: Path) -> Tokens:
    chosen = [Token(token.token, token.log_probability) for token in result.chosen_candidates]
    for token, top in zip(chosen, result.top_candidates, strict=False):
        token.rivals = [Token(rival.token, rival.log_probability) for rival in top.candidates]
    return Tokens((*at, "logprobsResult"), chosen)


def encode_tokens(tokens: Tokens) -> Json:
    result: Json = {"chosenCandidates": [_token(token) for token in tokens.chosen]}
    if any(token.rivals for token in tokens.chosen):
        result["topCandidates"] = [
            {"candidates": [_token(rival) for rival in token.rivals or ()]} for token in tokens.chosen
        ]
    return result


def _token(token: Token) -> Json:
    return {"token": token.text, "logProbability": token.logprob}
