"""Serves a Python adapter over the process protocol: `python -m wireproof.drivers.bridge SPEC`."""

import asyncio
import os
import sys
from typing import Any, BinaryIO, assert_never

import msgspec

from wireproof.core.payload import parse_json, to_json
from wireproof.drivers import process_protocol as protocol
from wireproof.drivers.base import ClientRequest, Output, ProviderReply
from wireproof.drivers.library import Interrupted, OpenStream
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS

_KEPT_REQUESTS = 64  # nothing says that a request will have no reply


class Bridge:
    def __init__(self, driver: PythonDriver) -> None:
        self._driver = driver
        self._requests: dict[int, tuple[ClientRequest, Any]] = {}
        self._streams: dict[int, OpenStream] = {}

    async def answer(self, call: protocol.Call) -> protocol.Result:
        if isinstance(call, protocol.Hello):
            identity = self._driver.identity
            pairs = [f"{c}:{p}" for c in FORMATS for p in FORMATS if self._driver.offers(c, p)]
            return protocol.Result(
                id=call.id,
                protocol=protocol.VERSION,
                name=identity.name,
                version=identity.version,
                pairs=pairs,
            )
        try:
            output = await self._convert(call)
        except Interrupted as interrupted:
            output = interrupted.output
        if output.log:
            print(output.log, file=sys.stderr, flush=True)
        return protocol.Result(
            id=call.id,
            base64=output.body,
            diagnostics=[msgspec.structs.asdict(diagnostic) for diagnostic in output.diagnostics],
            state=call.id if isinstance(call, protocol.Request) else None,
            status=output.status,
            headers=None if output.headers is None else dict(output.headers),
            refusal=output.refusal,
            crash=output.crash,
            unsupported=bool(output.unsupported),
        )

    async def _convert(self, call: protocol.Call) -> Output:
        driver = self._driver
        match call:
            case protocol.Request():
                client_request = ClientRequest(
                    call.source, call.target, call.model, call.body.encode(), call.stream, call.api_version
                )
                output, request = await driver.convert_request(client_request)
                self._requests[call.id] = client_request, request
                if len(self._requests) > _KEPT_REQUESTS:
                    del self._requests[next(iter(self._requests))]
                return output
            case protocol.Response():
                return await driver.convert_response(*self._requests.pop(call.state), call.body.encode())
            case protocol.Error():
                answer = ProviderReply("error", [call.body.encode()], call.status, call.headers)
                return await driver.convert_error(*self._requests.pop(call.state), answer)
            case protocol.StreamOpen():
                self._streams[call.id] = await driver.open_stream(*self._requests.pop(call.state))
                return Output()
            case protocol.StreamFeed():
                return Output(await self._streams[call.stream].feed(call.base64))
            case protocol.StreamFinish():
                last, diagnostics = await self._streams.pop(call.stream).finish()
                return Output(last, diagnostics=diagnostics)
            case protocol.Contract():
                return await driver.contract(call.call)
            case protocol.Hello():
                return Output()
            case _:
                assert_never(call)


async def _serve(spec: str, answers: BinaryIO) -> None:
    bridge = Bridge(PythonDriver(load_adapter(spec), spec))
    for line in sys.stdin.buffer:
        result = await bridge.answer(msgspec.convert(parse_json(line.decode()), protocol.Call))
        answers.write(to_json(msgspec.to_builtins(result)) + b"\n")
        answers.flush()


def main(arguments: list[str]) -> int:
    try:
        if len(arguments) != 1:
            raise SetupError("give one adapter: module:attr, file.py:attr or an entry point")
        with os.fdopen(os.dup(1), "wb") as answers:
            os.dup2(2, 1)  # an adapter's prints are no answers
            asyncio.run(_serve(arguments[0], answers))
    except SetupError as error:
        print(f"wireproof: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
