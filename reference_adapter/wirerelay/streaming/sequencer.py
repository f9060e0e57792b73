"""Puts what a reader finds into the order that writers rely on.

Every delta is passed on at once, with one exception: text, a thought or a call that begins while a call is
unfinished waits for it, because most formats cannot interleave two parts.
"""

from collections.abc import Callable, Hashable

from wirerelay.adapt.replies import ReplyAdapter
from wirerelay.adapt.signatures import NO_TEXT, digest
from wirerelay.canonical.job import StreamJob, log
from wirerelay.canonical.parts import (
    Call,
    Citation,
    Code,
    CodeResult,
    Media,
    Signature,
    Step,
    Text,
    Thought,
)
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Failure, Reply, Stop
from wirerelay.canonical.tokens import Tokens
from wirerelay.canonical.usage import Usage
from wirerelay.streaming.calls import CallQueue
from wirerelay.streaming.writer import Discard, Writer

_TEXT, _REFUSAL, _THOUGHT = "text", "refusal", "thought"
_MAX_ANSWERS = 128


class Sequencer:
    """Readers call its methods in any order that the provider's events suggest."""

    def __init__(self, job: StreamJob, writer: Writer, adapter: ReplyAdapter) -> None:
        self.head = Reply("", "", 0, [])
        self.final_stop: Stop | None = None
        self.failure: Failure | None = None
        self.saw_done = False  # the provider sent `[DONE]`
        self.last_words: Callable[[], str] | None = None  # what the open text still lacks, should it end now
        self.delta = writer.delta
        self._job, self._writer, self._adapter = job, writer, adapter
        self._calls = CallQueue(job, writer, adapter)
        self._riders = self._calls.riders
        self._begun = False
        self._kind: str | None = None
        self._open: Text | Thought | None = None
        self._thought_digest = NO_TEXT
        self._waiting: list[tuple[Callable[[str], None], str]] = []  # `text` or `thought`, and its delta
        self._others: dict[int, Sequencer] = {}

    def begin(self, id: str | None, model: str | None, created: int | None = None) -> None:
        """Call `usage` first if the event has any. Without this call, the first part begins the reply."""
        if not self._begun:
            self._begun = True
            self.head.id, self.head.model, self.head.created = id or "", model or "", created or 0
            self._adapter.label(self.head)
            self._writer.begin(self.head)

    def text(self, text: str) -> None:
        if text:
            if self._kind is not _TEXT:
                if self._calls.is_unfinished():
                    self._waiting.append((self.text, text))
                    return
                self._switch(_TEXT, Text(self._job.here(), ""))
            self.delta(text)

    def refusal(self, text: str) -> None:
        if text:
            if self._kind is not _REFUSAL:
                self._switch(_REFUSAL, Text(self._job.here(), "", refusal=True))
            self.delta(text)

    def thought(self, text: str) -> None:
        if text:
            if self._kind is not _THOUGHT:
                if self._calls.is_unfinished():
                    self._waiting.append((self.thought, text))
                    return
                self._switch(_THOUGHT, Thought(self._job.here(), ""))
            self._thought_digest = digest(text, self._thought_digest)
            if self._riders:
                self._riders.heard.append(text)
            self.delta(text)

    def sign_thought(self, signature: Signature) -> None:
        """Ends the open thought, or is a thought without text."""
        if self._waiting:  # the thought that it signs may be among them
            self._release()
        if self._kind is not _THOUGHT:
            self._switch(_THOUGHT, Thought(signature.at, ""))
        assert self._open is not None
        if self._riders:
            self._riders.add(signature, "thought", "".join(self._riders.heard))
        self._open.signature = self._adapter.seal_thought(signature, self._thought_digest)
        self.end_part()

    def sign_text(self, signature: Signature) -> None:
        """Gemini's signature on the text or media that has just been sent."""
        carrier = self._adapter.carrier(signature)
        self._switch(_THOUGHT, carrier)
        if self._riders:
            self._riders.add(signature, "part")
        self.end_part()

    def end_part(self) -> None:
        """Ends the open text or thought, so that the next delta begins another."""
        if self._open is not None:
            if self.last_words and (rest := self.last_words()):
                self.delta(rest)
            self._writer.close(self._open)
            self._kind = self._open = None
            self._thought_digest = NO_TEXT
            if self._riders:
                self._riders.heard.clear()

    def call(self, key: Hashable, call: Call, *, is_named: bool = True) -> None:
        """`key` is whatever later events name the call by. It may have no id, and its first arguments.

        Unless it `is_named` for good, it stays `unwritten` until it has a name and arguments, or ends.
        """
        self.end_part()
        self.begin(None, None)
        self._calls.add(key, call, is_named=is_named)

    def unwritten(self, key: Hashable) -> Call | None:
        """The call, while a reader can still change its id, name and signature."""
        return self._calls.unwritten(key)

    def arguments(self, key: Hashable, text: str) -> None:
        if text:
            self._calls.extend(key, text)
            if self._waiting and not self._calls.is_unfinished():
                self._make_room()

    def end_call(self, key: Hashable) -> None:
        """For the formats that say when a call is whole."""
        self._calls.end(key)
        if self._waiting and not self._calls.is_unfinished():
            self._make_room()

    def whole(self, part: Media | Step) -> None:
        self._make_room()
        signature = None
        if isinstance(part, Media):
            signature, part.signature = part.signature, None
        elif isinstance(part, Code | CodeResult):
            self._adapter.link_code(part)
        self._writer.whole(part)
        if signature:
            self.sign_text(signature)

    def cite(self, citation: Citation) -> None:
        self.begin(None, None)
        self._writer.cite(citation)

    def tokens(self, tokens: Tokens | None) -> None:
        if tokens and tokens.chosen:
            self.begin(None, None)
            self._writer.tokens(tokens)

    def usage(self, usage: Usage, at: Path = ()) -> None:
        self.head.usage = self.head.usage.merge(usage) if self.head.usage else usage
        self.head.usage_at = at or self._job.here()

    def stop(self, stop: Stop) -> None:
        """The last one counts. `completed` after a call is taken to mean `awaiting_tools`."""
        self.final_stop = stop

    def fail(self, failure: Failure) -> None:
        """Ends the client's stream at once."""
        if self.failure is None:
            self.failure = failure
            self.final_stop = Stop("failed", failure.code, failure.at)
            self._writer.fail(failure)

    def answer(self, index: int, at: Path) -> "Sequencer":
        """The sequencer of the candidate with this index, which stands at `at`."""
        if not index:
            return self
        if len(self._others) >= _MAX_ANSWERS and index not in self._others:
            index = -1
        if index not in self._others:
            self.begin(None, None)
            writer = self._writer.further_answer(index) if index > 0 else None
            if writer is None:
                self._job.report("candidates_omitted", at, f"{self._job.target} has one answer to a request")
            other = self._others[index] = Sequencer(self._job, writer or Discard(self._job), self._adapter)
            other.begin(self.head.id, self.head.model, self.head.created)
        return self._others[index]

    def finish(self) -> None:
        """The provider has no more to say."""
        if self.failure:
            return
        if self.final_stop is None and not self.saw_done:
            log.info(
                "a %s stream ended after %d events without a stop", self._job.source, self._job.event + 1
            )
            self._job.report("stream_cut", (), "the stream ended before it said why")
            self.fail(Failure(502, "The provider's stream ended before the reply was complete."))
            return
        for other in self._others.values():
            other.saw_done = True
            other.finish()
        stop = self.final_stop or Stop("awaiting_tools" if self._calls.are_usable() else "unknown")
        self._make_room()
        if not self._calls.count and not self.final_stop:
            stop = Stop("unknown")  # no call had a name
        self.final_stop = stop = self._adapter.settle(stop, has_calls=bool(self._calls.count))
        self._writer.end(stop, self.head.usage)

    def _make_room(self) -> None:
        self.begin(None, None)
        self.end_part()
        self._calls.drain()
        if self._waiting:
            self._release()
            self.end_part()

    def _release(self) -> None:
        self._calls.drain()
        waiting, self._waiting = self._waiting, []
        for say, text in waiting:
            say(text)

    def _switch(self, kind: str, part: Text | Thought) -> None:
        self._make_room()
        self._kind, self._open = kind, part
        self._writer.open(part)
