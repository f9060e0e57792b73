"""Every refusal.

ConversionError
    PayloadError          the payload is not JSON, has the wrong shape, or is past a limit
    RouteError            the formats, the converter or the route are unknown or do not fit together
    UnconvertibleError    the target cannot be given a valid request
        MediaError        a URL must be fetched, and the host gave no resolver or its resolver failed
    ConversionLossError   the loss policy forbids what the conversion would lose
"""

from collections.abc import Sequence

from wirerelay.model.diagnostics import Diagnostic
from wirerelay.model.names import Path, show


class ConversionError(Exception):
    """`path` is the place at fault in the caller's payload, if there is one, and `at` is its steps."""

    def __init__(self, message: str, path: Path | None = None) -> None:
        self.message = message
        self.at = path
        self.path = None if path is None else show(path)
        super().__init__(f"{self.path}: {message}" if self.path else message)


class PayloadError(ConversionError):
    pass


class RouteError(ConversionError):
    pass


class UnconvertibleError(ConversionError):
    pass


class MediaError(UnconvertibleError):
    pass


class ConversionLossError(ConversionError):
    """`diagnostics` are all those of the conversion, and the message names the ones that the policy forbids."""

    def __init__(self, message: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)
