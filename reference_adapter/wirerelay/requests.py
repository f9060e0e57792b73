"""Converts requests."""

from collections.abc import Sequence
from typing import cast

from wirerelay import same_format
from wirerelay.adapt import settings, signatures
from wirerelay.adapt.requests import adapt_request
from wirerelay.canonical.diagnostics import Diagnostic
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Request
from wirerelay.capabilities.catalogue import find_model
from wirerelay.capabilities.model import UNKNOWN
from wirerelay.capabilities.suffixes import Intent, apply_intent, parse_model_name
from wirerelay.errors import ConversionLossError, PayloadError, UnconvertibleError
from wirerelay.formats import codec_of
from wirerelay.options import DEFAULTS, Options
from wirerelay.result import Result
from wirerelay.routes import find_route, source_of
from wirerelay.state import RequestState, StepState
from wirerelay.wire import jsontext

_REASONING = ("reasoning", "effort", "budget", "show_thoughts")
# A format on the way has no model to fit, so it is given a limit that the last step takes out again.
_NO_LIMIT = 2**31 - 1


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
    options = options or DEFAULTS
    jsontext.check_limits(payload)
    trip = _Trip(model, stream)
    try:
        *detours, last = route.steps
        for step in detours:
            payload = trip.step(payload, Job(*step, options), is_last=False)
        body = trip.step(payload, Job(*last, options), is_last=True)
    except UnicodeDecodeError as error:
        raise PayloadError(f"not UTF-8: {error.reason}", ()) from None
    except RecursionError:
        raise jsontext.too_deep() from None
    if options.loss_policy != "allow":
        _enforce(options, trip.diagnostics)
    state = RequestState(trip.states)
    return Result(body, trip.diagnostics, route, "request", trip.model, bool(trip.stream), state)


class _Trip:
    """One request along its route, with what must not pass through the formats on the way."""

    __slots__ = ("diagnostics", "held", "model", "states", "stream")

    def __init__(self, model: str | None, stream: bool | None) -> None:
        self.model, self.stream = model, stream
        self.diagnostics: list[Diagnostic] = []
        self.states: tuple[StepState, ...] = ()
        self.held: list[tuple[str, object, Path]] | None = None

    def step(self, data: bytes, job: Job, *, is_last: bool) -> bytes:
        job.diagnostics = self.diagnostics
        if job.source == job.target:
            return self._same_format(data, job, is_last=is_last)
        request = self._decode(data, job)
        if intent := self._name_model(request.model, job, is_last=is_last):
            assert job.options.suffixes
            apply_intent(request, intent, job.options.suffixes)
        if not is_last:
            self._hold(request)
        elif self.held is not None:
            self._restore(request, with_reasoning=intent is None)
        state = StepState(job.source, job.target, self.model, request.include_usage, len(request.turns))
        self.states += (state,)
        return jsontext.encode(self._encode(request, state, job))

    def _decode(self, data: bytes, job: Job) -> Request:
        codec = codec_of(job.source)
        request = codec.decode_request(codec.request.parse(data, job), job)
        if self.stream is None:
            self.stream = "stream" in request.settings
        elif self.stream:
            request.set("stream", True, ("stream",))
        else:
            request.settings.pop("stream", None)
        return request

    def _name_model(self, own: str | None, job: Job, *, is_last: bool) -> Intent | None:
        self.model = job.model = self.model or own
        if not self.model and not codec_of(job.target).model_in_url and job.source != job.target:
            raise UnconvertibleError(f"a {job.target} request names its model: give `model`", ("model",))
        if not self.model or not is_last:
            return None
        intent = parse_model_name(self.model, job.options.suffixes) if job.options.suffixes else None
        if intent:
            self.model = job.model = intent.model
        job.facts = find_model(self.model, job.options.models) or UNKNOWN
        return intent if intent and intent.reasoning is not None else None

    def _encode(self, request: Request, state: StepState, job: Job) -> Json:
        codec = codec_of(job.target)
        adapt_request(request, codec, state, job)
        search = job.options.encode_web_search and settings.host_web_search(request, job)
        if codec.model_in_url:
            request.settings.pop("stream", None)
        body = codec.encode_request(request, job)
        if request.settings:
            settings.report_unsaid(request, job)
        if search:
            settings.add_fields(body, search)
        return body

    def _hold(self, request: Request) -> None:
        """Reasoning settings skip the formats on the way, so that only the model rounds them."""
        fields = cast(Json, request.settings)
        held = [(name, fields.pop(name), request.at[name]) for name in _REASONING if name in fields]
        self.held = held if self.held is None else self.held
        if "max_tokens" not in fields:
            request.set("max_tokens", _NO_LIMIT, ())

    def _restore(self, request: Request, *, with_reasoning: bool) -> None:
        if request.settings.get("max_tokens") == _NO_LIMIT:
            del request.settings["max_tokens"]
        for name, value, at in self.held if self.held and with_reasoning else ():
            request.set(name, value, at)

    def _same_format(self, data: bytes, job: Job, *, is_last: bool) -> bytes:
        codec = codec_of(job.source)
        quiet = Job(job.source, job.target, job.options)
        own_stream = self.stream
        request = self._decode(data, quiet)
        intent = self._name_model(request.model, job, is_last=is_last)
        state = StepState(job.source, job.target, self.model, request.include_usage, len(request.turns))
        self.states += (state,)
        changes: Json = {}
        has_foreign = signatures.any_foreign(request.turns, job)
        if intent or has_foreign or (is_last and self.held is not None):
            changes = self._refit(data, job, intent, has_foreign=has_foreign)
        if not codec.model_in_url:
            if self.model != request.model:
                changes["model"] = self.model
            if own_stream is not None and own_stream != bool(same_format.load_object(data).get("stream")):
                changes["stream"] = own_stream
        return same_format.patch(data, changes)

    def _refit(self, data: bytes, job: Job, intent: Intent | None, *, has_foreign: bool) -> Json:
        """The fields that a reasoning intent changes, and the conversation without foreign signatures."""
        bodies, reports = [], []
        for changed in (False, True):
            trial = Job(job.source, job.target, job.options)
            trial.model, trial.facts = job.model, job.facts
            request = self._decode(data, trial)
            if changed and self.held is not None:
                self._restore(request, with_reasoning=intent is None)
            if changed and intent and job.options.suffixes:
                apply_intent(request, intent, job.options.suffixes)
            body = self._encode(request, StepState(job.source, job.target), trial)
            bodies.append(jsontext.decode(jsontext.encode(body)))
            reports.append(trial.diagnostics)
        changes = same_format.difference(*bodies)
        job.diagnostics += [diagnostic for diagnostic in reports[1] if diagnostic not in reports[0]]
        if has_foreign:
            field = codec_of(job.source).conversation_field
            changes[field] = bodies[1][field]
            job.diagnostics += [found for found in reports[0] if found.path.startswith(f"$.{field}")]
        return changes


def _enforce(options: Options, diagnostics: list[Diagnostic]) -> None:
    strict = options.loss_policy == "strict"
    if forbidden := [found for found in diagnostics if strict or found.severity == "error"]:
        named = "; ".join(f"{found.path}: {found.message} ({found.code})" for found in forbidden[:5])
        more = f"; and {len(forbidden) - 5} more" if len(forbidden) > 5 else ""
        raise ConversionLossError(
            f"the {options.loss_policy} loss policy forbids: {named}{more}", diagnostics
        )
