"""Writes a Chat stream."""

from wirerelay.codec.events import Streamed, Writer
from wirerelay.conversion import StreamConversion
from wirerelay.formats.chat.dialect import reads_function_call
from wirerelay.formats.chat.reasoning import encode_detail
from wirerelay.formats.chat.reply import (
    audio_expiry,
    audio_id,
    continues_audio,
    encode_annotation,
    encode_call,
    encode_image,
    encode_usage,
    finish_reason,
    is_speech,
    legacy_call,
    reply_id,
)
from wirerelay.formats.openai_shared.replies import encode_failure, encode_tokens
from wirerelay.model.names import Json
from wirerelay.model.parts import Citation, Media, Step, Thought, ToolCall
from wirerelay.model.reply import Failure, Reply, Stop, Tokens, Usage
from wirerelay.wire.framing import frame
from wirerelay.wire.jsontext import encode

_CHUNK_END = b',"finish_reason":null}]}\n\n'


class ChatWriter(Writer):
    def __init__(self, ctx: StreamConversion, index: int = 0) -> None:
        super().__init__(ctx)
        self._index = index
        self._envelope = self._chunk_start = b""
        self._before = self._after = b""  # what stands around the text of a delta, unless it is left out
        self._calls = self._details = self._images = 0
        self._thought: list[str] | None = None  # a signed thought is repeated beside its signature
        self._annotations: list[Json] = []
        self._reply = Reply("", "", 0, [])
        self._first_audio: Media | None = None

    def begin(self, reply: Reply) -> None:
        self._reply = reply
        envelope = {
            "id": reply_id(reply, self.ctx),
            "object": "chat.completion.chunk",
            "created": reply.created,
            "model": reply.model,
        }
        self._envelope = b"data: " + encode(envelope)[:-1]
        self._chunk_start = self._envelope + b',"choices":[{"index":%d,"delta":' % self._index
        self._send({"role": "assistant", "content": ""})

    def open(self, part: Streamed) -> None:
        closers = b"}"
        if isinstance(part, ToolCall) and reads_function_call(self.ctx):
            self._open_legacy(part)
            return
        if isinstance(part, ToolCall):
            self._send({"tool_calls": [{"index": self._calls, **encode_call(part)}]})
            field = b'"custom":{"input":' if part.custom else b'"function":{"arguments":'
            opener, closers = b'{"tool_calls":[{"index":%d,%b' % (self._calls, field), b"}}]}"
            self._calls += 1
        elif isinstance(part, Thought):
            opener, self._thought = b'{"reasoning_content":', []
        else:
            opener = b'{"refusal":' if part.refusal else b'{"content":'
        self._before, self._after = self._chunk_start + opener, closers + _CHUNK_END

    def delta(self, text: str) -> None:
        if self._before:
            self.out.append(self._before + encode(text) + self._after)
        if self._thought is not None:
            self._thought.append(text)

    def close(self, part: Streamed) -> None:
        if isinstance(part, Thought) and part.signature:
            detail = encode_detail("".join(self._thought or ()), part.signature, self._details)
            self._send({"reasoning_details": [detail]})
            self._details += 1
        self._thought = None

    def whole(self, part: Media | Step) -> None:
        if isinstance(part, Media) and is_speech(part):
            self._speak(part)
        elif image := encode_image(part, self.ctx):
            self._send({"images": [{"index": self._images, **image}]})
            self._images += 1

    def cite(self, citation: Citation) -> None:
        # They go in one chunk, as OpenAI's do: its SDK cannot add up lists whose entries have no index.
        if annotation := encode_annotation(citation, self.ctx):
            self._annotations.append(annotation)

    def tokens(self, tokens: Tokens) -> None:
        logprobs = encode({"content": encode_tokens(tokens), "refusal": None})
        self.out.append(self._chunk_start + b'{},"logprobs":' + logprobs + _CHUNK_END)

    def end(self, stop: Stop, usage: Usage | None) -> None:
        if stop.state == "failed" and not self._index:
            self.fail(Failure(502, f"The provider could not finish the reply: {stop.raw}", stop.raw))
            return
        self._send_annotations()
        if self._first_audio:
            self._send({"audio": {"expires_at": audio_expiry(self._reply)}})
        reason = encode(finish_reason(stop, self.ctx))
        self.out.append(self._chunk_start + b'{},"finish_reason":%b}]}\n\n' % reason)
        if self._index:
            return
        if usage and self.ctx.include_usage:
            self.out.append(self._envelope + b',"choices":[],"usage":%b}\n\n' % encode(encode_usage(usage)))
        self.out.append(b"data: [DONE]\n\n")

    def fail(self, failure: Failure) -> None:
        self._send_annotations()
        self.out.append(frame(encode_failure(failure)[1]))

    def further_candidate(self, index: int) -> Writer:
        writer = ChatWriter(self.ctx, index)
        writer.out = self.out
        return writer

    def _speak(self, media: Media) -> None:
        if self._first_audio is None:
            self._first_audio = media
            self._send(
                {"audio": {"id": audio_id(self._reply, self._index), "transcript": "", "data": media.data}}
            )
        elif continues_audio(self._first_audio, media, self.ctx):
            self._send({"audio": {"data": media.data}})

    def _open_legacy(self, call: ToolCall) -> None:
        self._before = b""
        if legacy := legacy_call(call, self.ctx, is_first=not self._calls):
            self._send({"function_call": legacy})
            self._before = self._chunk_start + b'{"function_call":{"arguments":'
            self._after = b"}}" + _CHUNK_END
        self._calls += 1

    def _send_annotations(self) -> None:
        if self._annotations:
            self._send({"annotations": self._annotations})
            self._annotations = []

    def _send(self, delta: Json) -> None:
        self.out.append(self._chunk_start + encode(delta) + _CHUNK_END)
