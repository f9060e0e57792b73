"""The scripted tasks. Each plays the model, and raises `Failed` unless its effect is there.

They run in this order in one conversation, since a client takes longer to start than to do them all.
"""

import struct
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from wireproof import judge
from wireproof.clients.conversation import Conversation
from wireproof.clients.model import Failed, Heard
from wireproof.drivers.base import Output
from wireproof.formats.base.http import Refusal
from wireproof.formats.registry import FORMATS
from wireproof.provider import Reply
from wireproof.runner.steps import Step

Play = Callable[[Conversation], Awaitable[None]]

_AWKWARD = 'say("Grüße, 世界 🌍", \'a\\tb\', "<&>")  # 100%'  # escapes, and characters of one to four bytes
_FULL_CONTEXT = 990_000  # tokens
_MOST_REQUESTS_TO_COMPACT = 3


class Task(NamedTuple):
    name: str
    why: str
    needs: tuple[str, ...]  # as `Client.can` takes them
    play: Play


TASKS: list[Task] = []


def _task(*needs: str) -> Callable[[Play], Play]:
    def register(play: Play) -> Play:
        TASKS.append(Task(play.__name__.replace("_", "-"), play.__doc__ or "", needs, play))
        return play

    return register


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def _expect_result(heard: Heard, argument: str, content: str) -> None:
    result = heard.result_of(argument)
    _expect(result is not None, "a call came back without its result")
    _expect(content in (result or ""), "a call's result does not hold what the tool gave")


def _write(talk: Conversation, name: str, text: str) -> None:
    (talk.folder / name).write_text(f"{text}\n", encoding="utf-8")


async def _read(talk: Conversation, name: str) -> Heard:
    _write(talk, name, f"The inside of {name}.")
    heard = await talk.call(talk.use("read", name))
    _expect_result(heard, name, f"The inside of {name}.")
    return heard


# It comes first: Gemini CLI asks again only where the reply was to the user, and not to a tool's result.
@_task("read")
async def cut_stream(talk: Conversation) -> None:
    """The provider's stream ends in mid-sentence, and the client asks again instead of taking that for the answer."""
    whole = await talk.prepare("This answer has hardly begun when the line goes dead. " * 8)
    pieces = whole.pieces[: len(whole.pieces) // 2] or [whole.body[: len(whole.body) // 2]]
    # A stream's connection ends cleanly, since not every client recovers from a reset even without a gateway.
    await talk.send(replace(whole, pieces=pieces, reset=not whole.chunked))
    await _read(talk, "recovery.txt")


@_task("read")
async def parallel_read(talk: Conversation) -> None:
    """The model reads two files in one turn, and each result comes back with its own call."""
    files = {"north.txt": "Amber lantern 41.", "south.txt": "Cobalt harbour 73."}
    for name, text in files.items():
        _write(talk, name, text)
    heard = await talk.call(*(talk.use("read", name) for name in files), text="I will read both.")
    for name, text in files.items():
        _expect_result(heard, name, text)


@_task("read", "edit")
async def edit(talk: Conversation) -> None:
    """The model replaces a line by one with quotes, a backslash and emoji, and the file has those bytes."""
    _write(talk, "greet.py", "before\npass\nafter")
    await talk.call(talk.use("read", "greet.py"))  # agents edit only what they have read
    await talk.call(talk.use("edit", "greet.py", old="pass", new=_AWKWARD))
    is_right = (talk.folder / "greet.py").read_bytes() == f"before\n{_AWKWARD}\nafter\n".encode()
    _expect(is_right, "the file does not hold what the model wrote")


@_task("run")
async def failing_command(talk: Conversation) -> None:
    """The model runs a command that fails, and is told what it printed."""
    _write(talk, "check.sh", "echo 'The gasket is missing.' >&2; exit 3")
    heard = await talk.call(talk.use("run", command="sh check.sh"))
    _expect_result(heard, "check.sh", "The gasket is missing.")


@_task("look")
async def image(talk: Conversation) -> None:
    """The model has a tool open a picture, and gets it as an image."""
    (talk.folder / "swatch.png").write_bytes(_png())
    heard = await talk.call(talk.use("look", "swatch.png"))
    # Not by its bytes: a client may compress it anew.
    images = [
        fact for fact in heard.reading.of("media") if fact.value.modality == "image" and fact.value.data
    ]
    _expect(images, "the picture did not reach the model as an image")


@_task("search")
async def tool_search(talk: Conversation) -> None:
    """The model searches for a tool that the client has deferred, and is then offered it."""
    await talk.call(talk.use("search"))
    await talk.expect_offered(talk.client.file.tools["search"].finds)


@_task("read")
async def thinking(talk: Conversation) -> None:
    """The model thinks before each of two calls, and its signed thoughts come back to it each time."""
    for name in ("first.txt", "second.txt"):
        before, earlier = await talk.listen(), list(talk.model.signatures)
        after = await _read(talk, name)
        reply, format = before.attempt.reply, before.attempt.format
        assert reply is not None
        judgement = judge.judge_signatures(
            reply.body,
            after.attempt.expanded,
            format=format,
            phase="stream" if before.attempt.stream else "response",
            earlier=earlier,
        )
        talk.note(Step(judgement, reply.body, Output(after.attempt.body), f"the turn after reading {name}"))


@_task("read")
async def rate_limit(talk: Conversation) -> None:
    """The provider answers 429 once, and the client waits, asks again and goes on."""
    http = FORMATS[(await talk.listen()).attempt.format].http
    error = http.error_body(Refusal(429, "Too many requests at once.", code="rate_limit_exceeded"))
    await talk.send(Reply.json(error, 429, {"retry-after": "1"}))
    await _read(talk, "patience.txt")


@_task()
async def answer(talk: Conversation) -> None:
    """The client prints the model's final answer as it was written, and ends well."""
    text = "All done: Grüße, 世界 🌍, and 7 < 8."
    _expect(text in await talk.finish(text), "the client did not print the final answer")


@_task("read", "resume")
async def resume(talk: Conversation) -> None:
    """A second start goes on with the conversation, and the model gets its earlier turns."""
    if not talk.has_finished:
        await _read(talk, "earlier.txt")
        await talk.finish("All done.")
    await talk.launch("resume", "One more thing, please.")
    heard = await talk.listen()
    _expect(heard.says("One more thing, please.", "text"), "the new prompt did not reach the model")
    said = [fact.value for fact in heard.reading.of("text") if fact.role == "assistant"]
    _expect("All done" in "".join(said), "the earlier answer did not reach the model")
    await _read(talk, "later.txt")


@_task("read", "compact")
async def compaction(talk: Conversation) -> None:
    """The provider reports a full context, and the client has it summarised and goes on with the summary."""
    summary = "Summary: the violet ledger is balanced."
    talk.aside = lambda heard: talk.model.reply(heard, summary)
    for name in ("page-1.txt", "page-2.txt"):
        await _read(talk, name)
    _write(talk, "page-3.txt", "The last page.")
    heard = await talk.send(
        await talk.prepare("", talk.use("read", "page-3.txt"), input_tokens=_FULL_CONTEXT)
    )
    for _ in range(_MOST_REQUESTS_TO_COMPACT):
        if heard.says(summary, "text", "instruction"):
            return
        # Some clients ask for the summary with their tools still on offer.
        _expect(heard.ends_with_prompt, "the client did not notice that the context is full")
        heard = await talk.send(await talk.prepare(summary))
    raise Failed("the summary did not reach the model")


@_task("side")
async def side_calls(talk: Conversation) -> None:
    """What the client asks on the side, such as a token count or a list of models, is answered or declined."""
    await talk.launch("side")
    await talk.let_run()


def _png(side: int = 32) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    rows = (b"\0" + b"\xd0\x30\x30" * side) * side
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )
