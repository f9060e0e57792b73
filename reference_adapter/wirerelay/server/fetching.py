"""Reads bodies within a limit, and fetches media from the hosts that the configuration lists."""

import asyncio
from collections.abc import Callable, Sequence

import aiohttp
from yarl import URL

from wirerelay.errors import PayloadError
from wirerelay.wire.jsontext import MAX_BYTES

_MEDIA_TIME = aiohttp.ClientTimeout(total=30)


async def read_body(response: aiohttp.ClientResponse, limit: int = MAX_BYTES) -> bytes:
    body = bytearray()
    async for piece in response.content.iter_any():
        body += piece
        if len(body) > limit:
            raise PayloadError(f"larger than the limit of {MAX_BYTES >> 20} MiB")
    return bytes(body)


def media_resolver(
    session: aiohttp.ClientSession, hosts: Sequence[str]
) -> Callable[[str], tuple[str, bytes]]:
    """For one request's conversion, in another thread. All of its media share the limit."""
    loop, room = asyncio.get_running_loop(), MAX_BYTES

    async def fetch(text: str) -> tuple[str, bytes]:
        nonlocal room
        url = URL(text)
        names = [f"{url.host}:{url.port}", *([url.host] if url.is_default_port() else [])]
        if url.scheme not in ("http", "https") or not any(host.lower() in names for host in hosts):
            raise PermissionError(f"{url.host} is not in the gateway's `media_hosts`")
        # A redirect could lead to a host that is not listed.
        async with session.get(url, allow_redirects=False, timeout=_MEDIA_TIME) as response:
            if response.status != 200:
                raise LookupError(f"{url.host} answered with status {response.status}")
            data = await read_body(response, room)
            room -= len(data)
            return response.content_type, data

    return lambda text: asyncio.run_coroutine_threadsafe(fetch(text), loop).result()
