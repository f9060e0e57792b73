"""Takes a client's request, converts it, asks the provider and converts the answer."""

import hmac
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from typing import TypeVar

import aiohttp
from aiohttp import web
from msgspec.structs import replace
from yarl import URL

import wirerelay
from wirerelay import ConversionError, ConversionLossError, Options, Result
from wirerelay.codec.http import Operation
from wirerelay.formats.registry import COUNTED_BY, codec_of
from wirerelay.model.names import Format
from wirerelay.model.reply import Failure
from wirerelay.server import endpoints, reporting
from wirerelay.server.config import Config, Upstream
from wirerelay.server.fetching import media_resolver, read_body
from wirerelay.server.offloading import Offloader
from wirerelay.server.streaming import PIECE, relay_stream
from wirerelay.wire import jsontext

T = TypeVar("T")
_CONNECT_TIME = 30


class _Stop(Exception):
    """The gateway answers by itself."""

    def __init__(self, status: int, message: str, *, forgotten: bool = False) -> None:
        self.failure = Failure(
            status, message.encode(errors="backslashreplace").decode(), forgotten=forgotten
        )


def application(config: Config) -> web.Application:
    app = web.Application(client_max_size=jsontext.MAX_BYTES)
    session_key = web.AppKey("session", aiohttp.ClientSession)
    offloader = Offloader()

    async def keep_session(_: web.Application) -> AsyncIterator[None]:
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            read_bufsize=PIECE,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_TIME, sock_read=config.timeout),
        ) as app[session_key]:
            yield

    async def handle(request: web.Request) -> web.StreamResponse:
        client, operation = endpoints.operation_of(request)
        try:
            _check_access(request, config.key)
            if request.headers.get("upgrade", "").lower() == "websocket":
                # Codex tries a WebSocket first. After this status it falls back at once.
                raise _Stop(426, "This gateway speaks only HTTP.")
            if operation is None:
                raise _Stop(404, f"No API has the URL {request.method} {request.path}.")
            body, model = await _read(request)
            relay = _Relay(config, app[session_key], offloader, request, client, operation, model)
            response = await relay.run(body)
        except _Stop as stop:
            status, envelope = codec_of(client).encode_failure(stop.failure)
            response = _json(
                jsontext.encode(envelope), codec_of(client).endpoint.failure_headers(status), status
            )
        if isinstance(response, web.Response) and isinstance(received := response.body, bytes):
            secrets = config.secrets
            response.body = secrets.mask(received) if response.status < 400 else secrets.mask_error(received)
        return response

    async def mask_headers(_: web.Request, response: web.StreamResponse) -> None:
        for name, value in list(response.headers.items()):
            response.headers[name] = config.secrets.mask_text(value)

    app.on_response_prepare.append(mask_headers)
    app.cleanup_ctx.append(keep_session)
    app.router.add_route("*", "/{path:.*}", handle)
    return app


def _check_access(request: web.Request, key: str) -> None:
    if not key and "origin" in request.headers:
        raise _Stop(403, "A web page may use this gateway only if it has a client key.")
    given = (text.encode(errors="replace") for text in endpoints.given_keys(request))
    if key and not any(hmac.compare_digest(candidate, key.encode()) for candidate in given):
        raise _Stop(401, "The API key is missing or wrong.")


async def _read(request: web.Request) -> tuple[bytes, object]:
    """The body, and the model that it names. The rest is not parsed yet."""
    too_large = _Stop(413, f"The request is larger than {jsontext.MAX_BYTES >> 20} MiB.")
    if (request.content_length or 0) > jsontext.MAX_BYTES:
        raise too_large
    try:
        body = await request.read()
        model = jsontext.members(body).get("model")
        return body, jsontext.load(bytes(model)) if model else None
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (ConversionError, UnicodeDecodeError) as error:
        raise _Stop(400, str(error)) from None
    except RecursionError:
        raise _Stop(400, str(jsontext.too_deep())) from None


def _as_request(client: Format, counted: bytes) -> bytes:
    counter = codec_of(client).endpoint.counter
    assert counter
    return jsontext.to_bytes(counter.to_request(jsontext.load(counted)))


def _json(body: bytes, headers: Mapping[str, str], status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


class _Relay:
    """One request. Every step may raise `_Stop`."""

    def __init__(
        self,
        config: Config,
        session: aiohttp.ClientSession,
        offloader: Offloader,
        request: web.Request,
        client: Format,
        operation: Operation,
        named: object,
    ) -> None:
        self._config, self._session, self._request = config, session, request
        self._operation, self._client, self._offloader = operation, client, offloader
        model = operation.model or named
        if not isinstance(model, str):
            raise _Stop(400, "The request names no model.")
        if (upstream := config.upstream_for(model)) is None:
            raise _Stop(404, f"No upstream serves the model {model[:200]!r}.")
        self._upstream: Upstream = upstream
        self._provider = (
            COUNTED_BY.get(upstream.format, upstream.format) if operation.counts else upstream.format
        )
        self._served, self._called = codec_of(client).endpoint, codec_of(self._provider).endpoint
        self._counters = None  # the provider's and the client's
        if operation.counts:
            if not (self._called.counter and self._served.counter):
                raise _Stop(404, f"A {upstream.format} provider has no token counter.")
            self._counters = self._called.counter, self._served.counter
        self._model = upstream.own_name(model)
        self._options = self._choose_options()

    async def run(self, body: bytes) -> web.StreamResponse:
        if self._counters:
            body = await self._offload(partial(_as_request, self._client, body), len(body))
        converted = await self._convert(body)
        try:
            async with await self._ask(converted) as received:
                return await self._pass_on(received, converted)
        except TimeoutError:
            raise _Stop(504, "The provider did not answer in time.") from None
        except aiohttp.ClientError as error:
            raise _Stop(502, f"The provider cannot be reached ({type(error).__name__}).") from None
        except ConversionError as error:
            raise _Stop(502, f"The provider's reply cannot be read: {error}") from None

    def _choose_options(self) -> Options:
        options = self._upstream.conversion
        received = self._request.headers if self._served is self._called else {}
        sent = endpoints.provider_headers(self._upstream, self._served, self._request, options)
        options = self._called.under_headers(options, received, sent)
        if self._config.media_hosts:
            options = replace(options, resolve_media=media_resolver(self._session, self._config.media_hosts))
        return options

    async def _convert(self, body: bytes) -> Result:
        convert = partial(
            wirerelay.convert_request,
            body,
            source=self._client,
            target=self._provider,
            model=self._model,
            client_model=self._operation.model,
            stream=self._operation.stream,
            options=self._options,
        )
        return await self._offload(convert, len(body), waits=bool(self._options.resolve_media))

    async def _offload(self, work: Callable[[], T], size: int, *, waits: bool = False) -> T:
        try:
            return await self._offloader.run(work, size, waits=waits)
        except ConversionLossError as error:
            forgotten = any(found.code == "stored_context_omitted" for found in error.diagnostics)
            raise _Stop(400, str(error), forgotten=forgotten) from None
        except ConversionError as error:
            raise _Stop(400, str(error)) from None

    async def _ask(self, converted: Result) -> aiohttp.ClientResponse:
        model, body = converted.model or self._model, converted.body
        if self._counters:
            body = jsontext.to_bytes(self._counters[0].from_request(converted.json, model))
        url = self._upstream.url.rstrip("/") + self._called.url(
            Operation(self._operation.counts, model, converted.stream)
        )
        headers = endpoints.provider_headers(self._upstream, self._served, self._request, self._options)
        return await self._session.post(
            URL(url, encoded=True), data=body, headers=headers, allow_redirects=False
        )

    async def _pass_on(self, received: aiohttp.ClientResponse, converted: Result) -> web.StreamResponse:
        headers = reporting.header(converted.diagnostics)
        if received.status >= 400:
            error = wirerelay.convert_error(
                await read_body(received),
                source=self._provider,
                target=self._client,
                status=received.status,
                headers=received.headers,
            )
            return _json(error.body, {**error.headers, **headers}, error.status)
        if received.status >= 300:
            raise _Stop(
                502, f"The provider redirects with status {received.status}. Check the upstream's `url`."
            )
        if self._counters:
            return _json(endpoints.convert_count(await read_body(received), *self._counters), headers)
        if converted.stream:
            stream = wirerelay.open_stream(request=converted, options=self._options)
            return await relay_stream(
                self._request, received, stream, headers, self._config, as_array=self._operation.as_array
            )
        body, options = await read_body(received), replace(self._options, resolve_media=None)
        convert = partial(wirerelay.convert_response, body, request=converted.state, options=options)
        reply = await self._offloader.run(convert, len(body))
        return _json(reply.body, reporting.header(converted.diagnostics, reply.diagnostics), reply.status)
