"""The driver for an adapter in any language: one JSON line in, one JSON line out."""

import asyncio
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Self

import msgspec

from wireproof.core.payload import MAX_BYTES, Unreadable, parse_json, to_bytes, to_json
from wireproof.drivers import process_protocol as protocol
from wireproof.drivers.base import ClientRequest, Output, ProviderReply
from wireproof.drivers.child import Child
from wireproof.drivers.config import AdapterFile, pairs_named
from wireproof.drivers.deadlines import within
from wireproof.drivers.library import Interrupted, LibraryDriver, OpenStream, diagnostics_of
from wireproof.drivers.secrets import mask_for
from wireproof.errors import SetupError
from wireproof.formats.registry import Format
from wireproof.results import Diagnostic

_EXIT_TIME = 1.0  # from the end of its output to the end of the process


class _Broken(Exception):
    """The process is out of step with the harness, and must be started again."""


class _Pipes:
    """One life of the process."""

    def __init__(self, child: Child) -> None:
        self._child = child
        self._reader = asyncio.StreamReader(limit=MAX_BYTES)

    async def open(self) -> Self:
        process, loop = self._child.start({}, piped=True), asyncio.get_running_loop()
        self._output, _ = await loop.connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(self._reader), process.stdout
        )
        self._input, _ = await loop.connect_write_pipe(asyncio.Protocol, process.stdin)
        return self

    async def send(self, call: protocol.Call, timeout: float) -> protocol.Result:
        self._input.write(msgspec.json.encode(call) + b"\n")
        try:
            async with within(timeout):
                line = await self._reader.readline()
        except TimeoutError:
            raise _Broken(f"no answer within {timeout:g} s") from None
        except ValueError:
            raise _Broken(f"it wrote a line longer than {MAX_BYTES >> 20} MiB") from None
        if not line:
            raise _Broken(await self._ending())
        try:
            result = msgspec.convert(parse_json(line.decode("utf-8-sig")), protocol.Result)
        except (Unreadable, UnicodeDecodeError):
            shown = line[:200].decode(errors="replace").strip()
            raise _Broken(f"stray output on stdout, where only answers may go: {shown!r}") from None
        except msgspec.ValidationError as error:
            raise _Broken(f"its line is no answer: {error}") from None
        if result.id != call.id:
            raise _Broken("its answer has another `id` than the call")
        return result

    async def _ending(self) -> str:
        for _ in range(100):
            if self._child.status is not None:
                return f"its process ended with status {self._child.status}"
            await asyncio.sleep(_EXIT_TIME / 100)
        return "it closed its stdout"

    def close(self) -> None:
        if not self._input.is_closing():
            self._input.abort()
        self._output.close()
        self._child.stop()


class ProcessDriver(LibraryDriver):
    def __init__(self, file: AdapterFile, path: Path, timeout: float) -> None:
        assert file.process is not None
        self._file, self._table, self._path, self._timeout = file, file.process, path, timeout
        self.identity, self.mask = file.identity(path), mask_for(file)
        self._pairs = pairs_named(file.pairs, f"{path}: pairs")
        self._ids = count(1)
        self._turn = asyncio.Lock()
        self._pipes: _Pipes | None = None

    async def __aenter__(self) -> Self:
        self._child = Child(self._path, self._table.command, self._table.env, self.mask)
        try:
            hello = await self._start()
            self._pairs &= pairs_named(hello.pairs, f"{self._path}: the answer to `hello`")
        except BaseException:
            await self.__aexit__()
            raise
        name = self._file.name or hello.name or self.identity.name
        self.identity = replace(self.identity, name=name, version=self._file.version or hello.version)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stop()
        self._child.close()

    def offers(self, client: Format, provider: Format) -> bool:
        return (client, provider) in self._pairs

    async def convert_request(self, client_request: ClientRequest) -> tuple[Output, Any]:
        call = protocol.Request(
            source=client_request.client,
            target=client_request.provider,
            body=client_request.body.decode(),
            model=client_request.model,
            stream=client_request.stream,
            api_version=client_request.api_version,
            dialect=client_request.dialect_name,
        )
        result = await self.call(call)
        return _output(result), result.state

    async def convert_response(self, client_request: ClientRequest, request: Any, body: bytes) -> Output:
        return _output(
            await self.call(protocol.Response(**_way_back(client_request, request), body=body.decode()))
        )

    async def convert_error(
        self, client_request: ClientRequest, request: Any, answer: ProviderReply
    ) -> Output:
        body, headers = b"".join(answer.pieces).decode(), dict(answer.headers)
        call = protocol.Error(
            **_way_back(client_request, request), body=body, status=answer.status, headers=headers
        )
        output = _output(await self.call(call))
        output.status, output.headers = output.status or answer.status, output.headers or {}
        return output

    async def open_stream(self, client_request: ClientRequest, request: Any) -> OpenStream:
        return _Stream(self, await self.call(protocol.StreamOpen(**_way_back(client_request, request))))

    async def contract(self, call: dict[str, Any]) -> Output:
        try:
            return _output(await self.call(protocol.Contract(call=call)))
        except Interrupted as interrupted:
            return interrupted.output

    async def call(self, call: protocol.Call) -> protocol.Result:
        """Raises `Interrupted`."""
        async with self._turn:
            since = self._child.log_size()
            if self._pipes is None:
                await self._restart()
            try:
                result = await self._send(call, self._timeout)
            except _Broken as broken:
                raise Interrupted(Output(crash=str(broken), log=self._child.log(since) or None)) from None
            if result.crash is not None:
                raise Interrupted(Output(crash=result.crash, raised=True, log=self._child.log(since) or None))
        if result.unsupported or result.refusal is not None:
            unsupported = "The adapter answers that it does not offer this." if result.unsupported else None
            raise Interrupted(Output(refusal=result.refusal, unsupported=unsupported))
        return result

    async def _send(self, call: protocol.Call, timeout: float) -> protocol.Result:
        assert self._pipes is not None
        call.id = next(self._ids)
        try:
            return await self._pipes.send(call, timeout)
        except BaseException:  # a cancelled call too: its answer would be taken for the next one's
            self._stop()
            raise

    async def _restart(self) -> None:
        try:
            await self._start()
        except SetupError as error:
            raise SetupError(f"the adapter is gone, and could not be started again.\n{error}") from None

    async def _start(self) -> protocol.Result:
        since = self._child.log_size()
        self._pipes = await _Pipes(self._child).open()
        try:
            hello = await self._send(protocol.Hello(protocol=protocol.VERSION), self._table.start_timeout)
        except _Broken as broken:
            advice = f'answer `hello` with one flushed line, {{"id": ID, "protocol": {protocol.VERSION}}}'
            message = f"{self._path}: the adapter did not start: {broken}. It must {advice}"
            raise SetupError(f"{self.mask(message)}\n{self._child.log(since)}".strip()) from None
        if hello.protocol != protocol.VERSION:
            self._stop()
            advice = f'this wireproof needs "protocol": {protocol.VERSION}'
            raise SetupError(
                f"{self._path}: the adapter answers `hello` with protocol {hello.protocol}; {advice}"
            )
        return hello

    def _stop(self) -> None:
        if self._pipes:
            self._pipes.close()
            self._pipes = None


def _way_back(client_request: ClientRequest, state: Any) -> dict[str, Any]:
    return {
        "source": client_request.provider,
        "target": client_request.client,
        "state": msgspec.Raw(to_json(state)),
        "dialect": client_request.dialect_name,
    }


def _bytes(result: protocol.Result) -> bytes:
    if result.body is None:
        return result.base64 or b""
    return to_bytes(result.body)


def _output(result: protocol.Result) -> Output:
    if result.body is None and result.base64 is None:
        raise Interrupted(Output(crash="its answer has no `body`, `refusal`, `crash` or `unsupported`"))
    headers = None if result.headers is None else {name.lower(): v for name, v in result.headers.items()}
    diagnostics = diagnostics_of(result.diagnostics)
    return Output(_bytes(result), diagnostics=diagnostics, status=result.status, headers=headers)


class _Stream:
    def __init__(self, driver: ProcessDriver, opened: protocol.Result) -> None:
        self._call, self._id = driver.call, opened.id
        self._diagnostics = diagnostics_of(opened.diagnostics)
        self._opening = _bytes(opened)

    async def feed(self, piece: bytes) -> bytes:
        return await self._take(protocol.StreamFeed(stream=self._id, base64=piece))

    async def finish(self) -> tuple[bytes, list[Diagnostic]]:
        return await self._take(protocol.StreamFinish(stream=self._id)), self._diagnostics

    async def _take(self, call: protocol.Call) -> bytes:
        result = await self._call(call)
        self._diagnostics += diagnostics_of(result.diagnostics)
        data, self._opening = self._opening + _bytes(result), b""
        return data
