"""Errors that come with status 200, in a reply or a stream."""

import msgspec

from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Failure
from wirerelay.formats.openai_shared.failures import decode_failure


def failure_inside(error: object, at: Path) -> Failure:
    failure = decode_failure({"error": error}, None)
    return msgspec.structs.replace(failure, message=failure.message or "The provider failed.", at=at)
