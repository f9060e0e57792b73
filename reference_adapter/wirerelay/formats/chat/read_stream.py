"""Reads a Chat stream, in any dialect."""

from wirerelay.codec.events import Sink
from wirerelay.conversion import StreamConversion
from wirerelay.errors import PayloadError
from wirerelay.formats.chat import wire
from wirerelay.formats.chat.decode_message import (
    decode_audio,
    decode_call,
    decode_citations,
    decode_content,
    decode_media,
)
from wirerelay.formats.chat.reasoning import detail_signature, google_signature
from wirerelay.formats.chat.reply import decode_logprobs, decode_stop, decode_usage, failure_inside
from wirerelay.formats.chat.wire import Message
from wirerelay.model.names import Path
from wirerelay.model.parts import Media, Part, Text, Thought, ToolCall
from wirerelay.model.reply import Stop
from wirerelay.wire.arguments import is_object

_ANNOUNCEMENTS = (Message(role="assistant"), Message(role="assistant", content=""))


def _only_announces(choice: wire.ChunkChoice) -> bool:
    """A further answer begins with what it says, so that its loss is reported at that place."""
    return choice.delta in _ANNOUNCEMENTS and not (choice.finish_reason or choice.error)


class ChatReader:
    def __init__(self, ctx: StreamConversion, sink: Sink) -> None:
        self._ctx, self._sink = ctx, sink
        self._begun = False
        self._first = _ChoiceReader(ctx, sink)
        self._others: dict[Sink, _ChoiceReader] = {}

    def read(self, event: wire.Event) -> None:
        ctx, sink = self._ctx, self._sink
        if event.usage:
            sink.usage(decode_usage(event.usage), ctx.here("usage"))
        elif event.x_groq and isinstance(usage := event.x_groq.get("usage"), dict):
            sink.usage(decode_usage(usage), ctx.here("x_groq", "usage"))
        # Azure begins with a chunk that has neither id nor choices.
        if not self._begun and (event.id or event.choices):
            self._begun = True
            sink.begin(event.id, event.model, int(event.created or 0))
        failure = failure_inside(event.error, ctx.here("error")) if event.error else None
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
                failure = failure_inside(choice.error, ctx.here("choices", position, "error"))
            elif choice.finish_reason == "error":
                failure = failure or failure_inside(None, ctx.here("choices", position, "finish_reason"))
            elif choice.finish_reason:
                reader.finish(choice, position)
        if failure:
            sink.fail(failure)

    def _other(self, index: int, position: int) -> "_ChoiceReader":
        sink = self._sink.candidate(index, self._ctx.here("choices", position))
        if sink not in self._others:
            self._others[sink] = _ChoiceReader(self._ctx, sink)
        return self._others[sink]


class _ChoiceReader:
    """The deltas of one choice."""

    def __init__(self, ctx: StreamConversion, sink: Sink) -> None:
        self._ctx, self._sink = ctx, sink
        self.has_deltas = False
        self._refused = False
        self._has_plain_reasoning = False
        self._drafts = Drafts()

    def read_delta(self, delta: Message, position: int) -> None:
        if plain := delta.reasoning_content or delta.reasoning:
            self._has_plain_reasoning = True
            self._sink.thought(plain)
        if delta.reasoning_details:
            self._read_details(delta, self._at(position))
        content = delta.content
        if type(content) is str:
            self._sink.text(content)
        elif content:
            self._send(decode_content(content, self._at(position), self._ctx))
        if delta.tool_calls:
            for index, call in enumerate(delta.tool_calls):
                at = self._ctx.here("choices", position, "delta", "tool_calls", index)
                self._read_call(call, at, is_first=not index)
        if delta.refusal or delta.annotations or delta.audio or delta.images or delta.extra_content:
            self._read_rarities(delta, self._at(position))
        if delta.function_call:
            self._read_call(
                wire.ToolCall(function=delta.function_call), (*self._at(position), "function_call")
            )

    def read_logprobs(self, logprobs: object, position: int) -> None:
        at = self._ctx.here("choices", position, "logprobs")
        self._sink.tokens(decode_logprobs(logprobs, at, self._ctx))

    def finish(self, choice: wire.ChunkChoice, position: int) -> None:
        at = self._ctx.here("choices", position)
        self._sink.stop(decode_stop(choice, at, self._ctx, refused=self._refused))

    def _at(self, position: int) -> Path:
        return self._ctx.here("choices", position, "delta")

    def _read_details(self, delta: Message, at: Path) -> None:
        for index, detail in enumerate(delta.reasoning_details or ()):
            if not self._has_plain_reasoning:
                self._sink.thought(detail.text or detail.summary or "")
            if signature := detail_signature(detail, (*at, "reasoning_details", index)):
                if signature.redacted:
                    self._sink.end_part()
                self._sink.sign_thought(signature)

    def _read_rarities(self, delta: Message, at: Path) -> None:
        if delta.refusal:
            self._send([Text(at, delta.refusal, refusal=True)])
        if delta.audio:
            self._send(decode_audio(delta.audio, (*at, "audio"), self._ctx, streamed=True))
            if delta.audio.expires_at and self._sink.final_stop is None:
                # OpenAI ends a spoken answer so, with no finish reason.
                self._sink.stop(Stop("completed", None, (*at, "audio", "expires_at")))
        for index, image in enumerate(delta.images or ()):
            self._sink.whole(decode_media(image, (*at, "images", index), self._ctx))
        for citation in decode_citations(delta.annotations or [], at):
            self._sink.cite(citation)
        if delta.extra_content and (signature := google_signature(delta.extra_content, at)):
            self._sink.sign_text(signature)

    def _send(self, parts: list[Part]) -> None:
        for part in parts:
            if isinstance(part, Media):
                self._sink.whole(part)
            elif isinstance(part, Thought):
                self._sink.thought(part.text)
            elif isinstance(part, Text) and part.refusal:
                self._refused = True
                self._sink.refusal(part.text)
            elif isinstance(part, Text):
                self._sink.text(part.text)

    def _read_call(self, written: wire.ToolCall, at: Path, *, is_first: bool = True) -> None:
        sink, fragment = self._sink, decode_call(written, at)
        if not (fragment.arguments or fragment.name or fragment.id or fragment.signature):
            return
        draft = self._drafts.find(fragment, written.index, is_first=is_first)
        is_new, name = not (draft.id or draft.name or draft.arguments), draft.name
        draft.add(fragment)
        if is_new:
            sink.call(draft, fragment, is_named=False)
            return
        if call := sink.unwritten(draft):
            call.id, call.name, call.signature = draft.id, draft.name, call.signature or fragment.signature
            call.custom = call.custom or fragment.custom
        elif draft.name != name:
            raise PayloadError("a call's name goes on after its arguments have begun", at)
        elif fragment.signature:
            self._ctx.report("signature_omitted", fragment.signature.at, "it came after its call had begun")
        sink.arguments(draft, fragment.arguments)


class Draft:
    """One call, as the provider has spelled it so far."""

    def __init__(self) -> None:
        self.id = self.name = ""
        self.arguments: list[str] = []

    def add(self, fragment: ToolCall) -> None:
        self.id = self.id or fragment.id
        if fragment.name:
            self.name = fragment.name if fragment.name.startswith(self.name) else self.name + fragment.name
        if fragment.arguments:
            self.arguments.append(fragment.arguments)

    def is_followed_by(self, fragment: ToolCall, *, is_indexed: bool) -> bool:
        """Whether a fragment at this call's place, which names no other known call, begins the next."""
        has_new_id = bool(fragment.id) and fragment.id != self.id
        if has_new_id and self.id and (not is_indexed or (fragment.name and self.name)):
            return True
        if not fragment.name:
            return has_new_id and not fragment.arguments and bool(self.name) and is_object(self.arguments)
        if not (self.name and self.arguments):
            return False
        opens = fragment.arguments.startswith("{")
        if fragment.name != self.name:
            return opens or fragment.custom or is_object(self.arguments)
        if has_new_id:
            return is_object(self.arguments)
        if fragment.id or not opens or not is_object(self.arguments):
            return False
        return not is_indexed or "".join(self.arguments) not in ("{}", fragment.arguments)


class Drafts:
    def __init__(self) -> None:
        self._by_index: dict[int | None, Draft] = {}
        self._by_id: dict[str, Draft] = {}

    def find(self, fragment: ToolCall, index: int | None, *, is_first: bool) -> Draft:
        """`is_first`: of the entries in its delta. Without indexes, each named entry is a call of its own."""
        draft = self._by_index.get(index)
        if draft and fragment.id != draft.id:
            draft = self._by_id.get(fragment.id, draft)
        if (
            draft is None
            or (index is None and not is_first and fragment.name and draft.name)
            or draft.is_followed_by(fragment, is_indexed=index is not None)
        ):
            draft = Draft()
        self._by_index[index] = self._by_index[None] = draft
        if fragment.id and not draft.id:
            self._by_id[fragment.id] = draft
        return draft
