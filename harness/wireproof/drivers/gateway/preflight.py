"""Finds a wrong set-up before it can become a bad grade. How well a reply is converted is not its concern."""

from collections.abc import Awaitable, Callable, Sequence

from wireproof.core.payload import to_json
from wireproof.drivers.base import ClientRequest, ProviderReply, Script
from wireproof.drivers.gateway.exchange import Exchange
from wireproof.drivers.gateway.tracing import summary
from wireproof.errors import SetupError
from wireproof.formats.base.http import Refusal
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import DEFAULT_API_VERSION

# Plays one exchange in the lane with this number.
Send = Callable[[ClientRequest, Script | None, int], Awaitable[Exchange]]

_PROBED_STATUSES = (429, 500, 401, 404)


async def check(send: Send, pairs: Sequence[tuple[Format, Format]], *, lanes: int, retries: bool) -> None:
    """Raises `SetupError`."""
    problems: dict[str, list[str]] = {}
    for client, provider in pairs:
        if problem := _routing_problem(await send(_plain_request(client, provider), None, 0)):
            problems.setdefault(problem, []).append(f"{client}:{provider}")
    if problems:
        raise SetupError("\n".join(f"  {', '.join(named)}: {what}" for what, named in problems.items()))
    for provider, client in {provider: client for client, provider in reversed(pairs)}.items():
        client_request = _plain_request(client, provider)
        for lane in range(1, lanes):
            if _routing_problem(await send(client_request, None, lane)):
                fix = "route each {lane} to its own upstream URL, or set `lanes = 1`"
                raise SetupError(
                    f"  {client}:{provider}: lane {lane} does not reach its provider. Fix: {fix}."
                )
        if problem := await _state_problem(send, client_request, retries=retries):
            raise SetupError(f"  {client}:{provider}: {problem}")


async def check_alive(send: Send, pair: tuple[Format, Format]) -> None:
    """Raises `SetupError` if a plain request no longer gets through."""
    exchange = await send(_plain_request(*pair), None, 0)
    if not exchange.accepted:
        raise SetupError(f"A plain request no longer reaches the provider ({summary(exchange)}).")


def _plain_request(client: Format, provider: Format) -> ClientRequest:
    sender = FORMATS[client].client
    model = FORMATS[provider].default_model
    body = sender.filled(sender.plain_request([], stream=False), model, stream=False)
    return ClientRequest(client, provider, model, to_json(body), False, DEFAULT_API_VERSION)


def _routing_problem(exchange: Exchange) -> str | None:
    client_request, accepted = exchange.client_request, exchange.accepted
    if accepted and accepted.model != client_request.model:
        fix = "have the gateway map the name in `model` to the provider's own"
        return f"the provider was asked for {accepted.model!r}, not {client_request.model!r}. Fix: {fix}."
    if accepted:
        return None
    for attempt in exchange.attempts:
        if attempt.action == "unknown":
            fix = "add or remove /v1 or /v1beta at the end of the upstream URL"
            return f"the gateway called {attempt.path}, which no provider has. Fix: {fix}."
        if attempt.action == "generate" and attempt.format != client_request.provider:
            fix = "route the model to that format, or leave the pair out of `pairs`"
            return (
                f"the gateway called a {attempt.format} provider, not {client_request.provider}. Fix: {fix}."
            )
        if attempt.action == "generate" and attempt.reply:
            fix = "give the gateway `provider_key` as its key for this provider"
            return f"the provider refused the call: {attempt.reply.body.decode()[:200]}. Fix: {fix}."
    if exchange.status in (401, 403):
        fix = "set `key` to one that the gateway takes"
    elif exchange.status == 200:
        fix = "point the gateway at the upstream URL that it is given, and turn its cache off"
    else:
        fix = "check `model`, the upstream URL and the client's `prefix`, or leave the pair out of `pairs`"
    return f"nothing reached the provider ({summary(exchange)}). Fix: {fix}."


async def _state_problem(send: Send, client_request: ClientRequest, *, retries: bool) -> str | None:
    for status in _PROBED_STATUSES:
        body = FORMATS[client_request.provider].http.error_body(
            Refusal(status, "wireproof's preflight plays this error.")
        )
        answer = ProviderReply("error", [to_json(body)], status)
        exchange = await send(client_request, lambda _, answer=answer: answer, 0)  # type: ignore[misc]
        count = sum(attempt.action == "generate" for attempt in exchange.attempts)
        if count > 1 and not retries:
            fix = "turn its retries and fallbacks off, or set `retries = true` if it has no such setting"
            return f"the gateway tried {count} times after a {status}. Fix: {fix}."
        if _routing_problem(after := await send(client_request, None, 0)):
            fix = "turn its cool-downs, circuit breaker and cache off"
            return f"after a {status}, nothing reached the provider ({summary(after)}). Fix: {fix}."
    return None
