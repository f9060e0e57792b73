"""Takes one request along its route, step by step."""

from typing import cast

from msgspec.structs import replace

from wirerelay import same_format
from wirerelay.adapt import settings, signatures
from wirerelay.adapt.replies import remember
from wirerelay.adapt.requests import adapt_request
from wirerelay.canonical.diagnostics import Diagnostic
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Request
from wirerelay.capabilities.catalogue import facts_of
from wirerelay.capabilities.claude_settings import interleaves
from wirerelay.capabilities.suffixes import Intent, apply_intent, parse_model_name
from wirerelay.errors import UnconvertibleError
from wirerelay.formats import codec_of
from wirerelay.formats.shared import TEXT_ARGUMENTS
from wirerelay.losses import lost_input
from wirerelay.options import Options
from wirerelay.state import StepState
from wirerelay.wire import jsontext

_REASONING = ("reasoning", "effort", "budget", "show_thoughts")
# A format on the way has no model to fit, so it is given a limit that the last step takes out again.
_NO_LIMIT = 2**31 - 1


class Trip:
    """One request along its route, with what must not pass through the formats on the way."""

    __slots__ = ("_says_stream", "diagnostics", "held", "input_lost", "model", "states", "stream")

    def __init__(self, model: str | None, stream: bool | None) -> None:
        self.model, self.stream = model, stream
        self.diagnostics: list[Diagnostic] = []
        self.input_lost: list[Diagnostic] = []  # those of them that the default policy refuses
        self.states: tuple[StepState, ...] = ()
        self.held: list[tuple[str, object, Path]] | None = None

    def step(self, data: bytes, job: Job, *, is_last: bool) -> bytes:
        same = job.source == job.target
        body = self._same_format(data, job) if same else self._convert(data, job, is_last=is_last)
        if job.diagnostics:
            self.diagnostics += job.diagnostics
            self.input_lost += lost_input(data, job.diagnostics, job.noted or ())
        return body

    def _convert(self, data: bytes, job: Job, *, is_last: bool) -> bytes:
        request = self._decode(data, job)
        if intent := self._name_model(request.model, job, is_last=is_last):
            apply_intent(request, intent, job)
        if not is_last:
            self._hold(request)
        elif self.held is not None:
            self._restore(request, with_reasoning=intent is None)
        state = StepState(job.source, job.target, self.model, request.include_usage, len(request.turns))
        remember(request, state)
        self.states += (state,)
        return jsontext.encode(self._encode(request, state, job))

    def _decode(self, data: bytes, job: Job) -> Request:
        codec = codec_of(job.source)
        request = codec.decode_request(codec.request.parse(data, job), job)
        self._says_stream = "stream" in request.settings
        if self.stream is None:
            self.stream = self._says_stream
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
        job.facts = facts_of(self.model, job.options.models, job.target)
        return intent if intent and intent.reasoning is not None else None

    def _encode(self, request: Request, state: StepState, job: Job) -> Json:
        codec = codec_of(job.target)
        adapt_request(request, codec, state, job)
        search = job.options.encode_web_search and settings.host_web_search(request, job)
        if codec.model_in_url:
            request.settings.pop("stream", None)
        body = codec.encode_request(request, job)
        state.arguments = job.argument_aliases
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

    def _same_format(self, data: bytes, job: Job) -> bytes:
        codec, options = codec_of(job.source), job.options
        asked_to_stream = self.stream
        reading = Job(job.source, job.target, options)
        request = self._decode(data, reading)
        intent = self._name_model(request.model, job, is_last=True)
        self.states += (
            StepState(job.source, job.target, self.model, request.include_usage, len(request.turns)),
        )
        changes: Json = {}
        has_foreign = signatures.any_foreign(request.turns, job)
        if (
            intent
            or has_foreign
            or (job.target == "gemini" and (options.gemini_safety or options.gemini_image_models))
        ):
            changes = self._refit(data, job, intent, has_foreign=has_foreign)
        if job.target in TEXT_ARGUMENTS and not has_foreign:
            job.respelled = reading.respelled
            changes |= same_format.with_valid_arguments(data, request.turns, job)
        if not codec.model_in_url:
            if self.model != request.model:
                changes["model"] = self.model
                if job.target == "messages":
                    changes |= _limit_for_new_model(request, changes, job)
            if asked_to_stream is not None and asked_to_stream != self._says_stream:
                changes["stream"] = asked_to_stream
        return same_format.patch(data, changes)

    def _refit(self, data: bytes, job: Job, intent: Intent | None, *, has_foreign: bool) -> Json:
        """The fields that the host's choices change, and the conversation without foreign signatures."""
        plain, found = self._trial(
            data, job, replace(job.options, gemini_safety={}, gemini_image_models=()), None
        )
        chosen, reported = self._trial(data, job, job.options, intent)
        changes = same_format.difference(plain, chosen)
        known = set(found)
        job.diagnostics += [diagnostic for diagnostic in reported if diagnostic not in known]
        if has_foreign:
            field = codec_of(job.source).conversation_field
            changes[field] = chosen[field]
            job.diagnostics += [
                diagnostic for diagnostic in found if diagnostic.path.startswith(f"$.{field}")
            ]
        return changes

    def _trial(
        self, data: bytes, job: Job, options: Options, intent: Intent | None
    ) -> tuple[Json, list[Diagnostic]]:
        trial = Job(job.source, job.target, options)
        trial.model, trial.facts = job.model, job.facts
        request = self._decode(data, trial)
        if intent:
            apply_intent(request, intent, trial)
        body = self._encode(request, StepState(job.source, job.target), trial)
        job.noted = trial.noted
        return jsontext.decode(jsontext.encode(body)), trial.diagnostics


def _limit_for_new_model(request: Request, changes: Json, job: Job) -> Json:
    """The client chose its limit for another model. It stays if the thinking budget would not fit under less."""
    most, settings = job.facts.max_output_tokens, request.settings
    budget = 0 if interleaves(request, job) else settings.get("budget", 0)
    if "max_tokens" in changes or not most or not budget < most < settings.get("max_tokens", 0):
        return {}
    job.report("setting_adjusted", ("max_tokens",), f"the output limit is now {most}")
    return {"max_tokens": most}
