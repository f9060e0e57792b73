"""`flawed_proxy.py FLAW CONFIG PORT`: `wirerelay serve` behind a proxy with one flaw, both on loopback."""

import asyncio
import socket
import subprocess
import sys
from contextlib import suppress

HOST = "127.0.0.1"
# What each flaw does to the bytes on their way in and out. Lengths stay, so no header needs a change.
INWARD = {"drops-beta-headers": (b"anthropic-beta", b"x-dropped-beta")}
OUTWARD = {"misnames-the-token-count": (b'"input_tokens"', b'"token_counts"')}


async def copy(reader, writer, replacement):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data.replace(*replacement) if replacement else data)
            await writer.drain()


async def is_listening(port):
    with suppress(ConnectionError):
        (await asyncio.open_connection(HOST, port))[1].close()
        return True
    return False


async def serve(flaw, port, inner_port):
    async def relay(from_client, to_client):
        from_gateway, to_gateway = await asyncio.open_connection(HOST, inner_port)
        inward = asyncio.create_task(copy(from_client, to_gateway, INWARD.get(flaw)))
        outward = asyncio.create_task(copy(from_gateway, to_client, OUTWARD.get(flaw)))
        watched = [outward] if flaw == "ignores-hang-ups" else [inward, outward]
        await asyncio.wait(watched, return_when=asyncio.FIRST_COMPLETED)
        to_gateway.close()
        to_client.close()

    while not await is_listening(inner_port):
        await asyncio.sleep(0.05)
    await (await asyncio.start_server(relay, HOST, port)).serve_forever()


def main(flaw, config, port):
    with socket.create_server((HOST, 0)) as free:
        inner_port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, "-m", "wirerelay.server", config, "--port", str(inner_port)]):
        asyncio.run(serve(flaw, int(port), inner_port))


if __name__ == "__main__":
    main(*sys.argv[1:])
