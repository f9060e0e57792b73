"""An HTTP relay that passes each piece on as it comes, and keeps a copy."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from typing import NamedTuple, Self

import aiohttp
from aiohttp import web
from yarl import URL

from wireproof.core.payload import MAX_BYTES
from wireproof.drivers.gateway.connections import LONGEST_HEADER, open_session
from wireproof.tap.views import ENCODINGS, Observer, View, without_keys

# RFC 9110, 7.6.1, and what each connection says anew.
_PER_CONNECTION = frozenset(
    "connection keep-alive proxy-connection te trailer transfer-encoding upgrade host expect".split()  # noqa: SIM905
)
_NEVER_ADDED = ("Accept", "Accept-Encoding", "Content-Type", "User-Agent")
_SHUTDOWN_TIME = 0.1


class Outgoing(NamedTuple):
    """A request, with its key."""

    method: str
    target: str  # the path and the query, as they were written
    headers: list[tuple[str, str]]
    body: bytes


class Tap:
    """Relays to `upstream` while its `async with` block lasts. A request's path is added to that URL.

    Bodies pass unchanged. So do headers, but that only encodings which the judge can read are asked for. A
    WebSocket is declined with 426, on which clients fall back to HTTP. `steer` may rewrite a request, and
    the view is then of what was sent. `observer` is called on the event loop, so it must be quick.
    """

    def __init__(
        self,
        upstream: str,
        observer: Observer,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        steer: Callable[[Outgoing], Outgoing] = lambda request: request,
    ) -> None:
        self._upstream, self._observer, self._steer = upstream.rstrip("/"), observer, steer
        self._host, self._port = host, port

    async def __aenter__(self) -> Self:
        """Raises `OSError` if it cannot listen."""
        application = web.Application(client_max_size=MAX_BYTES)
        application.router.add_route("*", "/{path:.*}", self._handle)
        runner = web.AppRunner(
            application,
            handler_cancellation=True,  # a caller that hangs up is passed on at once
            auto_decompress=False,
            access_log=None,
            shutdown_timeout=_SHUTDOWN_TIME,
            max_line_size=LONGEST_HEADER,
            max_field_size=LONGEST_HEADER,
        )
        async with AsyncExitStack() as stack:
            self._session = await stack.enter_async_context(open_session(auto_decompress=False))
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, self._host, self._port).start()
            self._port = runner.addresses[0][1]
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    @property
    def url(self) -> str:
        return str(URL.build(scheme="http", host=self._host, port=self._port))

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("upgrade", "").lower() == "websocket":
            return web.Response(status=426, text="wireproof's tap relays no WebSockets.")
        headers = [
            (name, _readable(value) if name.lower() == "accept-encoding" else value)
            for name, value in _end_to_end(request.headers.items())
            if name.lower() != "content-length"
        ]
        sent = self._steer(
            Outgoing(request.method, request.rel_url.raw_path_qs, headers, await request.read())
        )
        view, pieces = view_of(sent), list[bytes]()
        self._observer.began(view)
        try:
            return await self._relay(request, sent, view, pieces)
        except asyncio.CancelledError:
            view.hung_up = True
            raise
        finally:
            view.reply_body = b"".join(pieces)
            self._observer.ended(view)

    async def _relay(
        self, request: web.Request, sent: Outgoing, view: View, pieces: list[bytes]
    ) -> web.StreamResponse:
        response, size = web.StreamResponse(), 0
        try:
            async with self._session.request(
                sent.method,
                URL(self._upstream + sent.target, encoded=True),
                data=sent.body or None,
                headers=sent.headers,
                skip_auto_headers=_NEVER_ADDED,
                allow_redirects=False,
            ) as reply:
                view.status, view.reply_headers = reply.status, without_keys(_joined(reply.headers.items()))
                response.set_status(reply.status, reply.reason)
                response.headers.extend(_end_to_end(reply.headers.items()))
                await response.prepare(request)
                async for piece in reply.content.iter_any():
                    if size <= MAX_BYTES:
                        pieces.append(piece)
                        size += len(piece)
                    await response.write(piece)
        except (aiohttp.ClientError, ConnectionError) as error:
            if request.transport is None or request.transport.is_closing():
                view.hung_up = True
            else:
                # The caller must see a break as a break, and not as a reply's clean end.
                view.broke = f"the connection broke ({type(error).__name__})"
                view.unreached = isinstance(error, aiohttp.ClientConnectorError)
                request.transport.close()
        return response


def view_of(request: Outgoing) -> View:
    url = URL("http://host" + request.target, encoded=True)
    return View(request.method, url.path, dict(url.query), _joined(request.headers), request.body)


def _end_to_end(headers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in headers if name.lower() not in _PER_CONNECTION]


def _joined(headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    joined: dict[str, str] = {}
    for name, value in headers:
        name = name.lower()
        joined[name] = f"{joined[name]}, {value}" if name in joined else value
    return joined


def _readable(accepted: str) -> str:
    kept = (each for each in accepted.split(",") if each.partition(";")[0].strip().lower() in ENCODINGS)
    return ",".join(kept).strip() or "identity"
