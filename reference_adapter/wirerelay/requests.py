"""Converts requests."""

from collections.abc import Sequence

from wirerelay.canonical.job import Job
from wirerelay.errors import ConversionError, PayloadError
from wirerelay.losses import enforce
from wirerelay.options import DEFAULTS, Options, checked
from wirerelay.result import Result
from wirerelay.routes import find_route, source_of
from wirerelay.state import RequestState
from wirerelay.trip import Trip
from wirerelay.wire import jsontext


def convert_request(
    payload: object,
    *,
    source: str | None = None,
    target: str | None = None,
    model: str | None = None,
    options: Options | None = None,
    stream: bool | None = None,
    via: Sequence[str] | None = None,
    converter: str | None = None,
) -> Result:
    """Convert a client's request for a provider. Raises `ConversionError`.

    `payload` is JSON bytes or text, plain objects, or a wire type, which needs no `source`. `model` replaces
    the request's own. A generateContent client says `model` and `stream` in its URL, so pass them on.
    `via` lists formats to pass through, and `converter` names the whole route by its id.
    """
    if type(payload) is not bytes:
        source, payload = source_of(payload, source), jsontext.to_bytes(payload)
    route = find_route(source, target, via, converter, False)
    options = DEFAULTS if options is None else checked(options)
    if model is not None and not (isinstance(model, str) and model.isprintable()):
        raise ConversionError(f"`model` is the name of a model, not {model!r:.80}")
    jsontext.check_limits(payload)
    trip = Trip(model, stream)
    try:
        for origin, destination in route.steps[:-1]:
            payload = trip.step(payload, Job(origin, destination, options), is_last=False)
        body = trip.step(payload, Job(route.steps[-1][0], route.target, options), is_last=True)
    except UnicodeDecodeError as error:
        raise PayloadError(f"not UTF-8: {error.reason}", ()) from None
    except RecursionError:
        raise jsontext.too_deep() from None
    if trip.diagnostics:
        enforce(options.loss_policy, trip.diagnostics, trip.input_lost)
    state = RequestState(trip.states)
    return Result(body, trip.diagnostics, route, "request", trip.model, bool(trip.stream), state)
