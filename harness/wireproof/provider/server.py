"""The stand-in's socket: reads requests, writes replies, and notices who hangs up."""

import asyncio
import re
import socket
import struct
from collections.abc import Callable, Mapping, Sequence
from typing import Self
from urllib.parse import quote

from aiohttp import web

from wireproof.core.payload import MAX_BYTES
from wireproof.formats.base.http import Refusal
from wireproof.formats.dialects import Dialect, served
from wireproof.formats.registry import FORMATS
from wireproof.provider import routes
from wireproof.provider.lanes import Attempt, Lane
from wireproof.provider.replies import Reply
from wireproof.provider.responding import Responder
from wireproof.suite.hosting import hosted_error

_HOST = "127.0.0.1"
_MODELS = tuple(dict.fromkeys(format.default_model for format in FORMATS.values()))
_SECRET_FIELDS = {
    name for format in FORMATS.values() for name in (format.http.key_header, format.http.key_parameter)
}
_HIDDEN = "(hidden)"
_CREDENTIAL = re.compile(r"authorization|api[-_]?key|[-_]token\b|\?key=", re.IGNORECASE)
# A reset can overtake what the peer has not read yet.
_READING_TIME = 0.3
_SHUTDOWN_TIME = 0.1


class StandIn:
    """Serves while its `async with` block lasts.

    `key` is the one API key that it takes; by default any will do. `models` is what its model lists show.
    `observer` is told of each attempt that has finished. An exception in a script is raised again on leaving.
    """

    def __init__(
        self,
        *,
        port: int = 0,
        key: str | None = None,
        models: Sequence[str] = _MODELS,
        observer: Callable[[Attempt], object] | None = None,
        dialect: Dialect | None = None,
    ) -> None:
        self._dialect = dialect
        self._port, self._key, self._observer = port, key, observer
        self._responder = Responder(models)
        self._lanes: dict[str, Lane] = {}
        self._failure: Exception | None = None
        application = web.Application(client_max_size=MAX_BYTES)
        application.router.add_route("*", "/{path:.*}", self._handle)
        # Without `handler_cancellation`, a held reply would never learn that its caller has gone.
        self._runner = web.AppRunner(
            application, handler_cancellation=True, access_log=None, shutdown_timeout=_SHUTDOWN_TIME
        )

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, _HOST, self._port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self._port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        if self._failure:
            raise self._failure

    @property
    def url(self) -> str:
        return f"http://{_HOST}:{self._port}"

    def lane(self, name: str = "") -> Lane:
        """The lane at `url` itself, or a named one at `url`/lanes/`name`."""
        if name not in self._lanes:
            self._lanes[name] = Lane(f"{self.url}/lanes/{quote(name)}" if name else self.url, self._dialect)
        return self._lanes[name]

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        lane_name, path = routes.split_lane(request.path)
        headers = {name.lower(): ", ".join(request.headers.getall(name)) for name in request.headers}
        route = routes.route(request.method, path, headers, request.query)
        http, query = FORMATS[route.format].http, _hide(request.query)
        attempt = Attempt(route.format, route.action, request.method, path, query, _hide(headers))
        attempt.credentials = _credentials(headers, request.query)
        lane = self.lane(lane_name)
        attempt.dialect = served(lane.dialect, route.format)
        lane.attempts.append(attempt)
        try:
            try:
                attempt.body = await _read(request)
                lane.on_attempt(attempt)
                if route.action not in ("media", "unknown"):
                    http.check_access(headers, request.query, self._key)
                attempt.reply = await self._responder.respond(lane, attempt, route.name)
            except Refusal as refusal:
                body = http.error_body(refusal)
                if attempt.dialect:
                    body = hosted_error(attempt.dialect, route.format, refusal.status, body)
                attempt.refused = True
                attempt.reply = Reply.json(body, refusal.status, http.error_headers(refusal.status))
            return await _play(attempt.reply, attempt, request)
        except Exception as failure:
            # Our fault or a script's. The caller sees a 500, which must not count against it.
            attempt.failure = failure
            self._failure = self._failure or failure
            raise
        finally:
            attempt.finished.set()
            if self._observer:
                self._observer(attempt)


def _hide(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: _HIDDEN if name in _SECRET_FIELDS else value for name, value in fields.items()}


def _credentials(headers: Mapping[str, str], query: Mapping[str, str]) -> dict[str, str]:
    """Any field that may hold a key, whether or not a provider looks there."""
    fields = {**headers, **{f"?{name}=": value for name, value in query.items()}}
    return {name: _form_of(value) for name, value in fields.items() if _CREDENTIAL.search(name)}


def _form_of(value: str) -> str:
    scheme, _, rest = value.strip().partition(" ")
    if scheme.title() in ("Bearer", "Basic"):
        return f"{scheme.title()} and {'a key' if rest else 'no key'}"
    return "a bare key" if scheme else "nothing"


async def _read(request: web.Request) -> bytes:
    too_large = Refusal(413, f"The request is larger than {MAX_BYTES >> 20} MiB")
    if (request.content_length or 0) > MAX_BYTES:
        raise too_large
    try:
        return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None


async def _play(reply: Reply, attempt: Attempt, request: web.Request) -> web.StreamResponse:
    response = web.StreamResponse(status=reply.status, headers={"Content-Type": reply.content_type})
    response.headers.update(reply.headers)
    if not reply.chunked and not reply.reset:
        response.content_length = sum(map(len, reply.pieces))
    try:
        for written, piece in enumerate(reply.pieces):
            await _hold(reply, attempt, written)
            await response.prepare(request)
            if written:
                await asyncio.sleep(reply.pace)
            if request.method != "HEAD":
                await response.write(piece)
        await _hold(reply, attempt, len(reply.pieces))
    except ConnectionError:
        attempt.disconnected = True
        return response
    except asyncio.CancelledError:
        attempt.disconnected = True
        raise
    if reply.reset:
        await asyncio.sleep(_READING_TIME)
        _reset(request)
    return response


async def _hold(reply: Reply, attempt: Attempt, written: int) -> None:
    if reply.hold_at == written:
        attempt.held.set()
        await attempt.released.wait()


def _reset(request: web.Request) -> None:
    if transport := request.transport:
        # Lingering for no time makes `close` send RST in place of FIN.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
        )
        transport.abort()
