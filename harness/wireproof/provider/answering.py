"""Decides the reply to one request. No I/O."""

from collections.abc import Sequence
from contextlib import suppress
from typing import assert_never

from wireproof.formats import rules
from wireproof.formats.findings import Finding
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.payload import Json, Payload, Unreadable
from wireproof.formats.reading import fold
from wireproof.provider import side_calls
from wireproof.provider.improvise import improvise
from wireproof.provider.lanes import Attempt, Lane
from wireproof.provider.refusals import Refusal
from wireproof.provider.replies import Reply

# The rules that only the whole conversation can decide.
_PAIRING = (".call-unanswered", ".result-unmatched")


class Desk:
    def __init__(self, models: Sequence[str]) -> None:
        self.models = models

    def answer(self, lane: Lane, attempt: Attempt, name: str | None) -> Reply:
        """`name` is the model or the stored object in the path. Raises `Refusal`."""
        format = attempt.format
        match attempt.action:
            case "generate":
                return self._generate(lane, attempt, name)
            case "count":
                return Reply.json(side_calls.token_count(format, _parse(attempt, name)))
            case "models":
                listed = (
                    side_calls.model(format, name) if name else side_calls.model_list(format, self.models)
                )
                return Reply.json(listed)
            case "create_cache":
                return Reply.json(side_calls.create_cache(lane.store, _parse(attempt, name)))
            case "caches":
                return Reply.json({"cachedContents": lane.store.caches()})
            case "fetch":
                return Reply.json(lane.store.fetch(format, name or ""))
            case "delete":
                lane.store.delete(format, name or "")
                return Reply.json(side_calls.deleted(format, name or ""))
            case "media" if name in lane.media:
                return lane.media[name or ""]
            case "media" | "unknown":
                raise Refusal(404, f"Invalid URL ({attempt.method} {attempt.path})")
            case _:
                assert_never(attempt.action)

    def _generate(self, lane: Lane, attempt: Attempt, model: str | None) -> Reply:
        request = _parse(attempt, model)
        is_gemini = attempt.format == "gemini"
        attempt.stream = (
            attempt.path.endswith(":streamGenerateContent") if is_gemini else bool(request.get("stream"))
        )
        attempt.expanded = request
        if lane.strict:
            self._check(lane, attempt, request)
        else:
            with suppress(Refusal):
                attempt.expanded = lane.store.expand(attempt.format, request)
        reply = lane.answer(attempt) or improvise(attempt)
        self._remember(lane, attempt, reply)
        return reply

    def _check(self, lane: Lane, attempt: Attempt, request: Json) -> None:
        attempt.findings = lint(
            request,
            format=attempt.format,
            phase="request",
            model=attempt.model,
            api_version=attempt.api_version,
            betas=betas_in(attempt.headers),
            stream=attempt.stream,
        )
        _refuse_if_broken(attempt.findings)
        attempt.expanded = lane.store.expand(attempt.format, request)
        if attempt.expanded is not request:
            whole = rules.check_request(attempt.format, attempt.expanded, model=attempt.model)
            attempt.findings += [finding for finding in whole if finding.rule.endswith(_PAIRING)]
            _refuse_if_broken(attempt.findings)

    def _remember(self, lane: Lane, attempt: Attempt, reply: Reply) -> None:
        if reply.status == 200 and attempt.format in ("responses", "interactions"):
            # A played reply may be broken on purpose.
            with suppress(Unreadable):
                response = (
                    fold(reply.body, format=attempt.format) if attempt.stream else Payload(reply.body).json
                )
                if isinstance(response, dict):
                    lane.store.remember(attempt.format, attempt.expanded, response)


def _parse(attempt: Attempt, model: str | None) -> Json:
    try:
        request = Payload(attempt.body).json
    except Unreadable as error:
        raise Refusal(400, f"The request body is {error}") from None
    if not isinstance(request, dict):
        raise Refusal(400, "The request body is not a JSON object")
    named = request.get("model")
    attempt.request, attempt.model = request, model or (named if isinstance(named, str) else None)
    return request


def _refuse_if_broken(findings: list[Finding]) -> None:
    for finding in findings:
        if finding.level == "must":
            raise Refusal.of(finding)
