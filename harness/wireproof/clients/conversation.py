"""A task's hold on one client: it starts it, and answers each of its requests as the model."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wireproof.clients.file import Ability, Client, Launch
from wireproof.clients.model import USUAL_INPUT, Failed, Heard, Model, Use
from wireproof.clients.sandbox import Sandbox
from wireproof.clients.transcript import Transcript
from wireproof.drivers.deadlines import within
from wireproof.provider import Attempt, Reply
from wireproof.runner.steps import Step

PROMPT = "Do the chores in this folder."

_MOST_UNSCRIPTED = 5

_Waiting = tuple[Heard, asyncio.Future[Reply | None]]


class Conversation:
    """Its methods raise `Failed` where the client ends, or stays silent for `timeout` seconds, out of turn."""

    def __init__(
        self, client: Client, sandbox: Sandbox, model: Model, transcript: Transcript, timeout: float
    ) -> None:
        self.client, self._sandbox, self._transcript, self._timeout = client, sandbox, transcript, timeout
        self.model = model
        self._patience = timeout
        self.was_heard = False
        self.has_finished = False  # it has given a final answer, and can resume from there
        self._requests = asyncio.Queue[_Waiting]()
        self._waiting: _Waiting | None = None
        self._exit: asyncio.Task[int] | None = None
        # The answer to a request that offers no tools, as for a title. None leaves it to the stand-in.
        self.aside: Callable[[Heard], Reply | None] = lambda heard: None

    @property
    def folder(self) -> Path:
        return self._sandbox.folder

    def use(self, ability: Ability, file: str = "", **values: str) -> Use:
        return Use(ability, {"path": self.folder / file, "file": file, **values})

    async def script(self, attempt: Attempt) -> Reply | None:
        """The stand-in's."""
        heard = Heard.of(attempt)
        if not heard.reading.first("tool.definition"):
            return self.aside(heard)
        self.was_heard = True
        answer = asyncio.get_running_loop().create_future()
        self._requests.put_nowait((heard, answer))
        reply: Reply | None = await answer
        return reply

    async def launch(self, command: Launch, prompt: str = PROMPT) -> None:
        await self.wind_up()
        self._sandbox.start(getattr(self.client.file.commands, command), prompt)
        self._exit = asyncio.create_task(self._sandbox.ended())
        self._patience = self.client.file.start_timeout

    async def wind_up(self) -> None:
        """Lets a client that is running come to its end. Whether it ends well is one task's question."""
        if self._exit:
            with suppress(Failed):
                await self.let_run()
        self.stop()

    def stop(self) -> None:
        if self._exit:
            self._exit.cancel()
        self._sandbox.stop()
        self._requests, self._waiting, self._exit = asyncio.Queue(), None, None

    async def listen(self) -> Heard:
        """The request that the model is to answer next. It starts the client if none is running."""
        if self._exit is None:
            await self.launch("start")
        if not await self._wait():
            raise Failed("the client gave up")
        assert self._waiting is not None
        return self._waiting[0]

    async def prepare(self, text: str, *uses: Use, input_tokens: int = USUAL_INPUT) -> Reply:
        heard = await self.listen()
        calls = [self.model.call(use, heard, self._transcript.open_in_front) for use in uses]
        return self.model.reply(heard, text, calls, input_tokens=input_tokens)

    async def expect_offered(self, tool: str) -> None:
        self.model.offered(tool, await self.listen(), self._transcript.open_in_front)

    async def send(self, reply: Reply) -> Heard:
        """Returns the request that follows."""
        await self.listen()
        self._answer(reply)
        return await self.listen()

    async def call(self, *uses: Use, text: str = "") -> Heard:
        return await self.send(await self.prepare(text, *uses))

    async def finish(self, text: str) -> str:
        """Gives the final answer, and returns what the client printed before it ended well."""
        self._answer(await self.prepare(text))
        if await self._wait():
            raise Failed("the client asked again after the final answer")
        self.has_finished = True
        return self._ended_well()

    async def let_run(self) -> str:
        """Answers whatever comes with a few words, until the client ends well."""
        for _ in range(_MOST_UNSCRIPTED):
            if not await self._wait():
                return self._ended_well()
            self._answer(await self.prepare("Nothing is left to do."))
        raise Failed("the client asked again after the final answer")

    def note(self, step: Step) -> None:
        """Adds a judgement that takes more than one exchange."""
        self._transcript.note(step)

    def _answer(self, reply: Reply) -> None:
        assert self._waiting is not None
        with suppress(asyncio.InvalidStateError):  # its caller has hung up
            self._waiting[1].set_result(reply)
        self._waiting = None

    async def _wait(self) -> bool:
        """Whether a request has come. Otherwise the client has ended."""
        assert self._exit is not None
        if self._waiting is None:
            arrival = asyncio.create_task(self._requests.get())
            try:
                async with within(self._patience):
                    await asyncio.wait([arrival, self._exit], return_when=asyncio.FIRST_COMPLETED)
            except TimeoutError:
                raise Failed("the client neither went on nor ended in time") from None
            finally:
                arrival.cancel()
            self._patience = self._timeout
            self._waiting = arrival.result() if arrival.done() else None
        return self._waiting is not None

    def _ended_well(self) -> str:
        assert self._exit is not None
        status, printed = self._exit.result(), self._sandbox.printed
        self.stop()
        if status:
            raise Failed("the client ended with an error")
        return printed
