"""Most conversations need no repair. One pass finds that out, at a fifth of the cost of the repairs."""

from collections.abc import Container

from wirerelay.adapt.signatures import MARK
from wirerelay.canonical.parts import Call, Result, Text
from wirerelay.canonical.request import Request
from wirerelay.formats.codec import Codec


def is_orderly(request: Request, codec: Codec, unchanged_names: Container[str]) -> bool:
    """Whether it is all text and legal calls, each answered at once and in order. Gives each result its name."""
    for turn in request.instructions:
        for part in turn.parts:
            if type(part) is not Text or not part.text:
                return False
        if not turn.parts:
            return False
    calls: list[Call] = []
    answered = 0
    for turn in request.turns:
        role = turn.role
        is_users = role == "user"
        if not turn.parts or not (is_users or (role == "assistant" and answered == len(calls))):
            return False
        for part in turn.parts:
            if type(part) is Text:
                if not part.text or part.signature or (is_users and answered < len(calls)):
                    return False
            elif type(part) is Call:
                if is_users or part.name not in unchanged_names or not part.arguments:
                    return False
                if part.custom or part.namespace or part.signature:
                    return False
                calls.append(part)
            elif type(part) is Result:
                if not is_users or answered == len(calls) or part.call_id != calls[answered].id:
                    return False
                if not part.call_id or (part.name and part.name != calls[answered].name):
                    return False
                for inner in part.content:
                    if type(inner) is not Text or not inner.text:
                        return False
                part.name = calls[answered].name
                answered += 1
            else:
                return False
    if not calls:
        return bool(request.turns)
    ids = {call.id for call in calls}
    are_legal = all(map(codec.call_id.fullmatch, ids)) and MARK not in " ".join(ids)
    return are_legal and answered == len(calls) == len(ids)
