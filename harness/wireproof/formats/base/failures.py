"""Reads the error in a body, also where a host gives only a text in place of its format's object."""

from wireproof.formats.base import reader
from wireproof.formats.base.reader import Reader, SignalsOverflow

# Beside any other field, `error` may be a mere label such as "Bad Request", and either may be passed on.
_NO_EXPLANATION = frozenset({"code", "type", "error_type", "status", "status_code", "id", "request_id"})


def read_failure(body: Reader, signals_overflow: SignalsOverflow) -> Reader:
    """Returns the object, which reads as empty if there is none."""
    error = body.child("error")
    reader.failure(error, signals_overflow)
    # xAI writes the first (1b59687cab4a), and FastAPI the second.
    name = "detail" if body.data.keys() == {"detail"} else "error"
    if body.data.keys() - {name} <= _NO_EXPLANATION and (words := body.text(name)):
        body.emit("error.message", words, name)
    return error
