"""Reads a Chat stream, in any dialect."""

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.parts import Media, Part, Text, Thought
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Stop
from wirerelay.errors import PayloadError
from wirerelay.formats.chat import wire
from wirerelay.formats.chat.call_fragments import Drafts
from wirerelay.formats.chat.decode_message import (
    decode_audio,
    decode_call,
    decode_citations,
    decode_content,
    decode_media,
)
from wirerelay.formats.chat.decode_reply import decode_logprobs
from wirerelay.formats.chat.failures import failure_inside
from wirerelay.formats.chat.reasoning import detail_signature, google_signature
from wirerelay.formats.chat.stops import decode_stop
from wirerelay.formats.chat.usage import decode_usage
from wirerelay.formats.chat.wire_message import Message, ToolCall
from wirerelay.streaming.sequencer import Sequencer

_ANNOUNCEMENTS = (Message(role="assistant"), Message(role="assistant", content=""))


def _only_announces(choice: wire.ChunkChoice) -> bool:
    """A further answer begins with what it says, so that its loss is reported at that place."""
    return choice.delta in _ANNOUNCEMENTS and not (choice.finish_reason or choice.error)


class ChatReader:
    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._sequencer = job, sequencer
        self._begun = False
        self._first = _AnswerReader(job, sequencer)
        self._others: dict[Sequencer, _AnswerReader] = {}

    def read(self, event: wire.Event) -> None:
        job, sequencer = self._job, self._sequencer
        if event.usage:
            sequencer.usage(decode_usage(event.usage), job.here("usage"))
        elif event.x_groq and isinstance(usage := event.x_groq.get("usage"), dict):
            sequencer.usage(decode_usage(usage), job.here("x_groq", "usage"))
        # Azure begins with a chunk that has neither id nor choices.
        if not self._begun and (event.id or event.choices):
            self._begun = True
            sequencer.begin(event.id, event.model, int(event.created or 0))
        failure = failure_inside(event.error, job.here("error")) if event.error else None
        for position, choice in enumerate(event.choices or ()):
            if choice.index and _only_announces(choice):
                continue
            reader = self._other(choice.index, position) if choice.index else self._first
            if choice.delta is not None:
                reader.has_deltas = reader.has_deltas or choice.delta not in _ANNOUNCEMENTS
                reader.read_delta(choice.delta, position)
            elif choice.message is not None and not reader.has_deltas:  # after them, it only repeats them
                reader.read_delta(choice.message, position)
            if choice.logprobs:
                reader.read_logprobs(choice.logprobs, position)
            if choice.error:
                failure = failure_inside(choice.error, job.here("choices", position, "error"))
            elif choice.finish_reason == "error":
                failure = failure or failure_inside(None, job.here("choices", position, "finish_reason"))
            elif choice.finish_reason:
                reader.finish(choice, position)
        if failure:
            sequencer.fail(failure)

    def _other(self, index: int, position: int) -> "_AnswerReader":
        sequencer = self._sequencer.answer(index, self._job.here("choices", position))
        if sequencer not in self._others:
            self._others[sequencer] = _AnswerReader(self._job, sequencer)
        return self._others[sequencer]


class _AnswerReader:
    """The deltas of one choice."""

    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._sequencer = job, sequencer
        self.has_deltas = False
        self._refused = False
        self._has_plain_reasoning = False
        self._drafts = Drafts()

    def read_delta(self, delta: Message, position: int) -> None:
        if plain := delta.reasoning_content or delta.reasoning:
            self._has_plain_reasoning = True
            self._sequencer.thought(plain)
        if delta.reasoning_details:
            self._read_details(delta, self._at(position))
        content = delta.content
        if type(content) is str:
            self._sequencer.text(content)
        elif content:
            self._send(decode_content(content, self._at(position), self._job))
        if delta.tool_calls:
            for index, call in enumerate(delta.tool_calls):
                at = self._job.here("choices", position, "delta", "tool_calls", index)
                self._read_call(call, at, is_first=not index)
        if delta.refusal or delta.annotations or delta.audio or delta.images or delta.extra_content:
            self._read_rarities(delta, self._at(position))
        if delta.function_call:
            self._read_call(ToolCall(function=delta.function_call), (*self._at(position), "function_call"))

    def read_logprobs(self, logprobs: object, position: int) -> None:
        at = self._job.here("choices", position, "logprobs")
        self._sequencer.tokens(decode_logprobs(logprobs, at, self._job))

    def finish(self, choice: wire.ChunkChoice, position: int) -> None:
        at = self._job.here("choices", position)
        self._sequencer.stop(decode_stop(choice, at, self._job, refused=self._refused))

    def _at(self, position: int) -> Path:
        return self._job.here("choices", position, "delta")

    def _read_details(self, delta: Message, at: Path) -> None:
        for index, detail in enumerate(delta.reasoning_details or ()):
            if not self._has_plain_reasoning:
                self._sequencer.thought(detail.text or detail.summary or "")
            if signature := detail_signature(detail, (*at, "reasoning_details", index)):
                if signature.redacted:
                    self._sequencer.end_part()
                self._sequencer.sign_thought(signature)

    def _read_rarities(self, delta: Message, at: Path) -> None:
        if delta.refusal:
            self._send([Text(at, delta.refusal, refusal=True)])
        if delta.audio:
            self._send(decode_audio(delta.audio, (*at, "audio"), self._job, streamed=True))
            if delta.audio.expires_at and self._sequencer.final_stop is None:
                # OpenAI ends a spoken answer so, with no finish reason.
                self._sequencer.stop(Stop("completed", None, (*at, "audio", "expires_at")))
        for index, image in enumerate(delta.images or ()):
            self._sequencer.whole(decode_media(image, (*at, "images", index), self._job))
        for citation in decode_citations(delta.annotations or [], at):
            self._sequencer.cite(citation)
        if delta.extra_content and (signature := google_signature(delta.extra_content, at)):
            self._sequencer.sign_text(signature)

    def _send(self, parts: list[Part]) -> None:
        for part in parts:
            if isinstance(part, Media):
                self._sequencer.whole(part)
            elif isinstance(part, Thought):
                self._sequencer.thought(part.text)
            elif isinstance(part, Text) and part.refusal:
                self._refused = True
                self._sequencer.refusal(part.text)
            elif isinstance(part, Text):
                self._sequencer.text(part.text)

    def _read_call(self, written: ToolCall, at: Path, *, is_first: bool = True) -> None:
        sequencer, fragment = self._sequencer, decode_call(written, at)
        if not (fragment.arguments or fragment.name or fragment.id or fragment.signature):
            return
        draft = self._drafts.find(fragment, written.index, is_first=is_first)
        is_new, name = not (draft.id or draft.name or draft.arguments), draft.name
        draft.add(fragment)
        if is_new:
            sequencer.call(draft, fragment, is_named=False)
            return
        if call := sequencer.unwritten(draft):
            call.id, call.name, call.signature = draft.id, draft.name, call.signature or fragment.signature
            call.custom = call.custom or fragment.custom
        elif draft.name != name:
            raise PayloadError("a call's name goes on after its arguments have begun", at)
        elif fragment.signature:
            self._job.report("signature_omitted", fragment.signature.at, "it came after its call had begun")
        sequencer.arguments(draft, fragment.arguments)
