"""Small conversions that several formats need alike."""

import re

from msgspec import Raw

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Media, Result, Text
from wirerelay.wire import jsontext

STORING_FORMATS = ("responses", "interactions")  # the others keep a reply only when asked
TEXT_ARGUMENTS = ("chat", "responses")  # in the others, arguments are JSON by their type

_NO_ARGUMENTS = Raw(b"{}")
_ERROR_PREFIX = "Error: "
_OVERFLOW = re.compile(
    r"context[ _](length|window|limit)|prompt is too long|input token count.*exceeds|maximum context", re.I
)


def arguments_object(call: Call, job: Job) -> Raw:
    """For the formats that take arguments as an object. Text that is none is kept, under one key."""
    if (arguments := jsontext.object_in(call.arguments)) is not None:
        return arguments
    if call.arguments.strip() in ("", "null"):
        return _NO_ARGUMENTS
    message = "the arguments are not a JSON object; their text is under `invalid_json`"
    job.report("tool_arguments_replaced", call.at, message)
    return Raw(jsontext.encode({"invalid_json": call.arguments}))


def valid_arguments(call: Call, job: Job) -> str:
    """For the formats that take them as text. Servers that parse a past call refuse one that was cut short."""
    if job.source not in TEXT_ARGUMENTS or not call.arguments or jsontext.is_json(call.arguments):
        return call.arguments
    return bytes(arguments_object(call, job)).decode()


def flagged_content(result: Result) -> list[Text | Media]:
    """For the formats without an error flag: the text says it."""
    if not result.is_error:
        return result.content
    first = result.content[0] if result.content else None
    if isinstance(first, Text):
        return [Text(first.at, _ERROR_PREFIX + first.text, cache=first.cache), *result.content[1:]]
    return [Text(result.at, _ERROR_PREFIX.rstrip(": ")), *result.content]


def is_overflow(*texts: object) -> bool:
    """Whether an error's code or message says that the prompt is longer than the model's context."""
    return any(isinstance(text, str) and _OVERFLOW.search(text[:2000]) for text in texts)
