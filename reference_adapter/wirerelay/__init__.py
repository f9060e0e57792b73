"""Converts between the wire formats of LLM providers, and reports whatever it cannot carry. It does no I/O."""

from wirerelay.errors import (
    ConversionError,
    ConversionLossError,
    MediaError,
    PayloadError,
    RouteError,
    UnconvertibleError,
)
from wirerelay.model.diagnostics import Diagnostic
from wirerelay.model.reply import Stop, Usage
from wirerelay.options import Options, Suffixes
from wirerelay.pipeline.adapt.suffixes import parse_model_name
from wirerelay.pipeline.reply import convert_error, convert_response, stop_state
from wirerelay.pipeline.request import convert_request
from wirerelay.pipeline.result import Result
from wirerelay.pipeline.routes import converters
from wirerelay.pipeline.state import RequestState
from wirerelay.pipeline.stream import Stream, open_stream
from wirerelay.profiles.model import Model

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
