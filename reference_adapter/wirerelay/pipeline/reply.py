"""Converts whole replies and errors."""

import math
import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from wirerelay.conversion import Conversion, log
from wirerelay.errors import ConversionError, PayloadError, RouteError
from wirerelay.formats.registry import codec_of
from wirerelay.model.diagnostics import Diagnostic
from wirerelay.model.names import Format, Json
from wirerelay.model.reply import Failure, Reply, Stop, StopState
from wirerelay.options import DEFAULTS, Options, checked
from wirerelay.pipeline import same_format
from wirerelay.pipeline.adapt.reply import ReplyAdapter
from wirerelay.pipeline.result import Result
from wirerelay.pipeline.routes import Route, check_format, find_route, source_of
from wirerelay.pipeline.state import RequestState, StepState, passes_on
from wirerelay.wire import jsontext
from wirerelay.wire.mending import salvage

_RETRY_HEADERS = ("retry-after", "retry-after-ms", "x-should-retry")
# Google puts the delay in the body.
_RETRY_DELAY = re.compile(rb'"retryDelay"\s*:\s*"(\d{1,9}(?:\.\d+)?)s"')
_LONGEST_PAGE = 2000


def reply_route(
    source: str | None,
    target: str | None,
    via: Sequence[str] | None,
    converter: str | None,
    request: Result | RequestState | None,
) -> tuple[Route, list[StepState | None]]:
    """A reply goes back the way its request came, unless the host says otherwise. Each step has its state."""
    if request is None:
        route = find_route(source, target, via, converter, True)
        return route, [None] * len(route.steps)
    state = request.state if isinstance(request, Result) else request
    if not isinstance(state, RequestState) or not state.steps:
        raise RouteError("`request` is the Result of convert_request, or its state")
    client, provider = state.steps[0].client, state.steps[-1].provider
    if via is None and converter is None and len(state.steps) > 1:
        via = [step.client for step in reversed(state.steps[1:])]
    route = find_route(source or provider, target or client, via, converter, True)
    if (route.source, route.target) != (provider, client):
        raise RouteError(
            f"the request went from {client} to {provider}, so its reply cannot go {route.converter}"
        )
    if len(route.steps) == len(state.steps):
        return route, list(reversed(state.steps))
    if len(state.steps) > 1:
        raise RouteError("a request that took a detour needs its reply to take one of the same length")
    return route, [*[None] * (len(route.steps) - 1), state.steps[0]]


def convert_response(
    payload: object,
    *,
    source: str | None = None,
    target: str | None = None,
    request: Result | RequestState | None = None,
    options: Options | None = None,
    via: Sequence[str] | None = None,
    converter: str | None = None,
) -> Result:
    """Convert a provider's whole reply for a client. No loss policy applies: a reply always completes.

    `request` is the request's `Result`, or its `state`. Without it, tool aliases cannot be restored.
    Raises `ConversionError` for a payload that is not a reply.
    """
    source, payload = source_of(payload, source), jsontext.to_bytes(payload)
    route, states = reply_route(source, target, via, converter, request)
    jsontext.check_limits(payload)
    options = DEFAULTS if options is None else checked(options)
    diagnostics: list[Diagnostic] = []
    first = None
    try:
        for index, (origin, destination) in enumerate(route.steps):
            ctx = Conversion(origin, destination, options)
            payload, reply = _convert_reply(payload, states[index], ctx)
            first = first or reply
            if ctx.losses and not passes_on(origin, destination, states[index]):
                diagnostics += ctx.diagnostics
    except UnicodeDecodeError as error:
        raise PayloadError(f"not UTF-8: {error.reason}", ()) from None
    except RecursionError:
        raise jsontext.too_deep() from None
    assert first is not None
    return Result(
        payload, diagnostics, route, "response", first.model, usage=first.usage, stop=first.candidates[0].stop
    )


def _convert_reply(data: bytes, state: StepState | None, ctx: Conversion) -> tuple[bytes, Reply]:
    codec = codec_of(ctx.source)
    try:
        body = codec.response.parse(data, ctx)
    except PayloadError as error:
        body = salvage(data, codec.response.parse, error, ctx, codec.layout.metadata)
    adapter = ReplyAdapter(ctx, state)  # which tells `ctx` about the client
    reply = codec.decode_reply(body, ctx)
    adapter.adapt(reply)
    if passes_on(ctx.source, ctx.target, state):
        if state and state.earlier_calls:
            data = same_format.with_new_call_ids(data, codec.layout, set(state.earlier_calls) - {""})
        if state and state.tools:
            data = same_format.with_own_names(data, codec.layout, state.tools)
        return same_format.relabel(data, codec.layout, ctx.options), reply
    return jsontext.encode(adapter.target.encode_reply(reply, ctx)), reply


def convert_error(
    payload: object,
    *,
    source: str | None = None,
    target: str | None = None,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
    via: Sequence[str] | None = None,
    converter: str | None = None,
) -> Result:
    """Convert a provider's failure. The result has the `status` and the `headers` to send with its body.

    The payload may be anything, a proxy's page too. Without `status`, the error's own type tells it.
    """
    route = find_route(source_of(payload, source), target, via, converter, True)
    if not isinstance(status, int | None):
        raise ConversionError(f"`status` is an HTTP status, not {status!r:.80}")
    data = jsontext.to_bytes(payload)
    envelope = error_envelope(data)
    kept = retry_headers(headers, data)
    status = status if status and status >= 400 else None
    failure = _failure(envelope, data, route.source, status)
    client = codec_of(route.target)
    if route.source == route.target and client.layout.error in (envelope or ()) and data.lstrip()[:1] == b"{":
        status = status or failure.status
    else:
        if route.source == route.target and isinstance(param := (envelope or {}).get("param"), str):
            failure = replace(failure, param=param)
        status, body = client.encode_failure(failure)
        data = jsontext.encode(body)
    own = {name.lower(): str(value) for name, value in dict(headers or ()).items()}
    for name, value in client.endpoint.failure_headers(status).items():
        kept[name] = own[name] if own.get(name, "\n").isprintable() else value
    return Result(data, [], route, "error", stop=Stop("failed", failure.code), status=status, headers=kept)


def retry_headers(headers: Mapping[str, str] | None, body: bytes) -> dict[str, str]:
    """What an error says of trying again, as headers in lower case."""
    given = {name.lower(): str(value) for name, value in dict(headers or ()).items()}
    kept = {name: given[name] for name in _RETRY_HEADERS if name in given and given[name].isprintable()}
    if "retry-after" not in kept and (delay := _RETRY_DELAY.search(body)):
        kept["retry-after"] = str(math.ceil(float(delay[1])))
    return kept


def error_envelope(data: bytes) -> Json | None:
    try:
        jsontext.check_limits(data)
        value = jsontext.load(data)
    except PayloadError:
        return None
    # Gemini wraps the error of a stream without `alt=sse` in an array.
    value = value[0] if isinstance(value, list) and value else value
    return value if isinstance(value, dict) else None


def _failure(envelope: Json | None, data: bytes, source: Format, status: int | None) -> Failure:
    failure = codec_of(source).decode_failure(envelope or {}, status)
    if failure.message:
        return failure
    log.info("an error from %s has no message in the usual place", source)
    text = data[:_LONGEST_PAGE].decode(errors="replace").strip()
    return Failure(
        failure.status, text or f"The provider answered with status {failure.status}.", failure.code
    )


def stop_state(format: str, reason: str | None) -> StopState:
    """What a format's stop reason or status means. One that is not known is `unknown`, never `completed`."""
    return codec_of(check_format(format)).stop_states.get(reason or "", "unknown")
