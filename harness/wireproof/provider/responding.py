"""Decides the reply to one request. No I/O."""

from collections.abc import Sequence
from contextlib import suppress
from typing import assert_never

from wireproof.core.payload import Json, Payload, Unreadable
from wireproof.formats import rules
from wireproof.formats.base.http import Refusal
from wireproof.formats.dialects import checking
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.reading import fold
from wireproof.formats.registry import FORMATS
from wireproof.provider.lanes import Attempt, Lane
from wireproof.provider.model import count_tokens, default_reply
from wireproof.provider.replies import Reply

# The rules that only the whole conversation can decide.
_PAIRING = (".call-unanswered", ".result-unmatched")


class Responder:
    def __init__(self, models: Sequence[str]) -> None:
        self.models = models

    async def respond(self, lane: Lane, attempt: Attempt, name: str | None) -> Reply:
        """`name` is the model or the stored object in the path. Raises `Refusal`."""
        http, storage = FORMATS[attempt.format].http, lane.storage[attempt.format]
        match attempt.action:
            case "generate":
                return await self._generate(lane, attempt, name)
            case "count":
                return Reply.json(http.token_count(count_tokens(http.counted(_parse(attempt, name)))))
            case "models":
                return Reply.json(http.model_entry(name) if name else http.model_list(self.models))
            case "create":
                request = _parse(attempt, name)
                return Reply.json(storage.create(request, count_tokens(request)))
            case "list":
                return Reply.json(storage.listing())
            case "fetch":
                return Reply.json(storage.fetch(name or ""))
            case "delete":
                return Reply.json(storage.delete(name or ""))
            case "media" if name in lane.media:
                return lane.media[name or ""]
            case "media" | "unknown":
                raise Refusal(404, f"Invalid URL ({attempt.method} {attempt.path})")
            case _:
                assert_never(attempt.action)

    async def _generate(self, lane: Lane, attempt: Attempt, model: str | None) -> Reply:
        request = _parse(attempt, model)
        attempt.stream = FORMATS[attempt.format].http.asks_to_stream(attempt.path, request)
        attempt.expanded = request
        if lane.strict:
            self._check(lane, attempt, request)
        else:
            with suppress(Refusal):
                attempt.expanded = lane.storage[attempt.format].expand(request)
        reply = await lane.scripted(attempt) or default_reply(attempt)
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
            dialect=attempt.dialect,
        )
        _refuse_if_broken(attempt)
        attempt.expanded = lane.storage[attempt.format].expand(request)
        if attempt.expanded is not request:
            whole = rules.check_request(attempt.format, attempt.expanded, model=attempt.model)
            if attempt.dialect:
                whole = checking.amend(attempt.dialect, attempt.format, "request", attempt.expanded, whole)
            attempt.findings += [finding for finding in whole if finding.rule.endswith(_PAIRING)]
            _refuse_if_broken(attempt)

    def _remember(self, lane: Lane, attempt: Attempt, reply: Reply) -> None:
        if reply.status == 200 and lane.storage[attempt.format].keeps_replies:
            # A played reply may be broken on purpose.
            with suppress(Unreadable):
                response = (
                    fold(reply.body, format=attempt.format) if attempt.stream else Payload(reply.body).json
                )
                if isinstance(response, dict):
                    lane.storage[attempt.format].remember(attempt.expanded, response)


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


def _refuse_if_broken(attempt: Attempt) -> None:
    for finding in attempt.findings:
        if finding.level == "must":
            place = finding.path.removeprefix("$").removeprefix(".")
            status = 404 if finding.rule in FORMATS[attempt.format].http.not_found_rules else 400
            if attempt.dialect:
                status = checking.refusal_status(attempt.dialect, attempt.format, finding.rule)
            raise Refusal(
                status, f"{place or 'body'}: {finding.message} [{finding.rule}]", param=place or None
            )
