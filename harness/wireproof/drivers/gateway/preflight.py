"""Finds a wrong set-up before it can become a bad grade. How well a reply is converted is not its concern."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import takewhile

from wireproof.core.payload import to_json
from wireproof.drivers.base import ClientRequest, ProviderReply, Script
from wireproof.drivers.child import Child
from wireproof.drivers.gateway.exchange import Exchange
from wireproof.drivers.gateway.tracing import summary
from wireproof.errors import SetupError
from wireproof.formats.base.http import Refusal
from wireproof.formats.registry import FORMATS, Format
from wireproof.provider import Attempt, Reply
from wireproof.suite.cases import DEFAULT_API_VERSION

# Plays one exchange in the lane with this number.
Send = Callable[[ClientRequest, Script | None, int], Awaitable[Exchange]]

Advice = tuple[str, str]  # a cause, and its fix

_PROBED_STATUSES = (429, 500, 401, 404)
_MAP_THE_MODEL = "have the gateway map the name in `model` to the provider's own"
_LOG_LINES = 10
_LONGEST_LINE = 300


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
            if not (await send(client_request, None, lane)).accepted:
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


def log_excerpt(child: Child | None) -> str:
    """The last lines of a gateway that the harness started, with its secrets masked."""
    lines = child.log().splitlines()[-_LOG_LINES:] if child else []
    return (
        "\n    ".join(["\n  The gateway's log ends:", *(line[:_LONGEST_LINE] for line in lines)])
        if lines
        else ""
    )


def _plain_request(client: Format, provider: Format) -> ClientRequest:
    sender = FORMATS[client].client
    model = FORMATS[provider].default_model
    body = sender.filled(sender.plain_request([], stream=False), model, stream=False)
    return ClientRequest(client, provider, model, to_json(body), False, DEFAULT_API_VERSION)


def _routing_problem(exchange: Exchange) -> str | None:
    """The cause and its fix, then what each side received."""
    if exchange.accepted and exchange.accepted.model == exchange.client_request.model:
        return None
    cause, fix = _cause(exchange)
    received = dict.fromkeys(f"The provider received {_shown(attempt)}" for attempt in exchange.attempts)
    return "\n    ".join([f"{cause}. Fix: {fix}.", *received, f"The client got {summary(exchange)}"])


def _shown(attempt: Attempt) -> str:
    keys = ", ".join(f"`{name}` with {form}" for name, form in attempt.credentials.items())
    return f"{attempt.method} {attempt.path} ({keys or 'no key'})"


def _cause(exchange: Exchange) -> Advice:
    asked = exchange.client_request
    if exchange.accepted:
        return f"the provider was asked for {exchange.accepted.model!r}, not {asked.model!r}", _MAP_THE_MODEL
    # A gateway may first look a model up, or try a path that it can do without. Its last call is the one.
    for attempt in sorted(exchange.attempts, key=lambda attempt: attempt.method == "POST")[::-1]:
        if attempt.action == "unknown":
            return _wrong_path(attempt.path, exchange)
        if attempt.action == "generate" and attempt.format != asked.provider:
            fix = "route the model to that format, or leave the pair out of `pairs`"
            return f"the gateway called a {attempt.format} provider, not {asked.provider}", fix
        if attempt.action == "generate" and attempt.reply:
            return _refused(attempt, attempt.reply)
    return _never_asked(exchange)


def _wrong_path(path: str, exchange: Exchange) -> Advice:
    asked, alias = exchange.client_request, exchange.call.alias
    right = FORMATS[asked.provider].http.path(asked.model, stream=False)
    pairs = list(zip(reversed(path.split("/")), reversed(right.split("/")), strict=False))
    shared = "/".join(reversed([ours for ours, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]))
    if alias != asked.model and alias in path:
        fix = _MAP_THE_MODEL
    elif path.endswith(right):
        fix = f"the upstream URL has {path.removesuffix(right)} too much; take it off"
    elif right.endswith(path):
        fix = f"add {right.removesuffix(path)} to the upstream URL"
    elif shared:
        given, needed = (each.removesuffix(shared).rstrip("/") for each in (path, right))
        fix = f"end the upstream URL with {needed} in place of {given}"
    else:
        fix = f"have the gateway speak {asked.provider} to this upstream, or leave the pair out of `pairs`"
    return f"the gateway called {path}, and a {asked.provider} provider listens at {right}", fix


def _refused(attempt: Attempt, reply: Reply) -> Advice:
    http = FORMATS[attempt.format].http
    if reply.status == http.missing_key_status:
        place = (
            "`authorization: Bearer KEY`" if http.key_header == "authorization" else f"`{http.key_header}`"
        )
        sent = [
            f"`{name}`" for name, form in attempt.credentials.items() if form.endswith(("a key", "bare key"))
        ]
        if not sent:
            return (
                "the gateway sent no key",
                f"give it `provider_key` as its key for this provider, sent as {place}",
            )
        return (
            f"the gateway sent its key only as {' and '.join(sent)}, and a {attempt.format} provider takes {place}",
            f"have the gateway send it as {place}, or leave the pair out of `pairs`",
        )
    if http.version_header and not attempt.api_version:
        return f"the gateway sent no `{http.version_header}` header", "have it send or pass on that header"
    said = " ".join(reply.body.decode(errors="replace").split())[:_LONGEST_LINE]
    return f"the provider refused the request: {said}", "have the gateway send a JSON object, uncompressed"


def _never_asked(exchange: Exchange) -> Advice:
    status, call = exchange.status, exchange.call
    if exchange.attempts:
        fix = "turn its model discovery and health checks off, or name the model in its configuration"
        return "the gateway called the provider, but never asked for a reply", fix
    if exchange.timed_out:
        fix = "point it at the upstream URL that it is given, and turn off what it fetches from elsewhere"
    elif status is None:
        fix = "see in its log why it dropped the connection, and check that `url` is its plain HTTP port"
    elif status in (401, 403):
        fix = "set `key` to one that the gateway takes, or give its own header in `headers`"
    elif status in (402, 429):
        fix = "turn its budgets and rate limits off"
    elif status < 300:
        fix = "point the gateway at the upstream URL that it is given, and turn its cache off"
    elif status < 400:
        fix = (
            f"it redirects POST {call.path}, so put the path that it serves in `url` or the client's `prefix`"
        )
    elif status < 500:
        fix = (
            f"check that it serves POST {call.path} (the client's `prefix`) and knows the model {call.alias!r} "
            "(`model`), or leave the pair out of `pairs`"
        )
    else:
        fix = (
            f"point it at the upstream URL that it is given, and check that it knows the model {call.alias!r}"
        )
    return "nothing reached the provider", fix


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
