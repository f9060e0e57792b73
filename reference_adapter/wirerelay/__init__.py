"""Converts between the wire formats of LLM providers, and reports whatever it cannot carry. It does no I/O."""

from wirerelay.canonical.diagnostics import Diagnostic
from wirerelay.canonical.reply import Stop
from wirerelay.canonical.usage import Usage
from wirerelay.capabilities import Model
from wirerelay.capabilities.suffixes import parse_model_name
from wirerelay.errors import (
    ConversionError,
    ConversionLossError,
    MediaError,
    PayloadError,
    RouteError,
    UnconvertibleError,
)
from wirerelay.options import Options, Suffixes
from wirerelay.replies import convert_error, convert_response, stop_state
from wirerelay.requests import convert_request
from wirerelay.result import Result
from wirerelay.routes import converters
from wirerelay.state import RequestState
from wirerelay.streams import Stream, open_stream

__all__ = [
    "ConversionError",
    "ConversionLossError",
    "Diagnostic",
    "MediaError",
    "Model",
    "Options",
    "PayloadError",
    "RequestState",
    "Result",
    "RouteError",
    "Stop",
    "Stream",
    "Suffixes",
    "UnconvertibleError",
    "Usage",
    "convert_error",
    "convert_request",
    "convert_response",
    "converters",
    "open_stream",
    "parse_model_name",
    "stop_state",
]
