"""Writes a Messages stream."""

from wirerelay.codec.events import Streamed, Writer
from wirerelay.conversion import StreamConversion
from wirerelay.formats.messages.hosted import code_block, encode_citation, search_blocks
from wirerelay.formats.messages.reply import (
    encode_failure,
    encode_stop,
    encode_usage,
    envelope,
    report_media,
    report_missing_usage,
    tool_use_block,
)
from wirerelay.model.names import Json
from wirerelay.model.parts import Citation, Media, Search, Step, Text, Thought, ToolCall
from wirerelay.model.reply import Failure, Reply, Stop, Usage
from wirerelay.wire import jsontext
from wirerelay.wire.framing import frame
from wirerelay.wire.jsontext import encode

_DELTA = (
    b"event: content_block_delta\n"
    b'data: {"type":"content_block_delta","index":%d,"delta":{"type":"%b","%b":%%b}}\n\n'
)


class MessagesWriter(Writer):
    """A citation can join only an open text block, and some providers cite at the very end.

    So a text block's stop is held back, with any search or bare signature after it, until more is said.
    """

    def __init__(self, ctx: StreamConversion) -> None:
        super().__init__(ctx)
        self._index = -1
        self._template = b"%b"
        self._text_index: int | None = None  # of the block that citations can still join
        self._text_start = self._length = 0  # in characters of all text so far
        self._held: list[bytes] = []
        self._refused = False

    def begin(self, reply: Reply) -> None:
        message = envelope(reply, [], {"stop_reason": None, "stop_sequence": None}, self.ctx)
        self._send("message_start", {"message": message})

    def open(self, part: Streamed) -> None:
        if not (type(part) is Thought and part.signature):
            self._release()
        if isinstance(part, Text):
            self._start({"type": "text", "text": ""}, b"text_delta", b"text")
            self._text_index, self._text_start = self._index, self._length
            self._refused = self._refused or part.refusal
        elif isinstance(part, ToolCall):
            self._start(tool_use_block(part, {}), b"input_json_delta", b"partial_json")
        else:
            self._start({"type": "thinking", "thinking": "", "signature": ""}, b"thinking_delta", b"thinking")

    def delta(self, text: str) -> None:
        if self._text_index is not None:
            self._length += len(text)
        self.out.append(self._template % encode(text))

    def close(self, part: Streamed) -> None:
        if isinstance(part, Text):
            self._held.append(_event("content_block_stop", {"index": self._index}))
            return
        if isinstance(part, ToolCall):
            if jsontext.object_in(part.arguments) is None:
                message = "the arguments are not a JSON object; they were sent as they came"
                self.ctx.report("tool_arguments_replaced", part.at, message)
        elif part.signature:
            self._send_delta({"type": "signature_delta", "signature": part.signature.value})
        self._send("content_block_stop", {"index": self._index})

    def whole(self, part: Media | Step) -> None:
        if isinstance(part, Media):
            report_media(part, self.ctx)
            return
        blocks = search_blocks(part, self._index + 1) if isinstance(part, Search) else [code_block(part)]
        for block in blocks:
            if "input" in block:
                self._start({**block, "input": {}})
                self._send_delta(
                    {"type": "input_json_delta", "partial_json": encode(block["input"]).decode()}
                )
            else:
                self._start(block)
            self._send("content_block_stop", {"index": self._index})

    def cite(self, citation: Citation) -> None:
        if self._text_index is None or 0 < citation.end <= self._text_start:
            self.ctx.report("citation_omitted", citation.at, "the text block that it supports has ended")
            return
        delta = {"type": "citations_delta", "citation": encode_citation(citation, self.ctx)}
        self.out.append(_event("content_block_delta", {"index": self._text_index, "delta": delta}))

    def end(self, stop: Stop, usage: Usage | None) -> None:
        if stop.state == "failed":
            self.fail(Failure(500, f"The provider could not finish the reply: {stop.raw or 'it failed'}."))
            return
        self._release()
        if usage is None:
            report_missing_usage(self.ctx)
        counts = encode_usage(usage)
        counts.pop("cache_creation", None)  # only `message_start` has a place for the lifetimes
        self._send("message_delta", {"delta": encode_stop(stop, self._refused, self.ctx), "usage": counts})
        self._send("message_stop", {})

    def fail(self, failure: Failure) -> None:
        self._release()
        self.out.append(frame(encode_failure(failure)[1], "error"))

    def _start(self, block: Json, delta_type: bytes = b"", delta_field: bytes = b"") -> None:
        self._index += 1
        self._template = _DELTA % (self._index, delta_type, delta_field)
        self._send("content_block_start", {"index": self._index, "content_block": block})

    def _send_delta(self, delta: Json) -> None:
        self._send("content_block_delta", {"index": self._index, "delta": delta})

    def _send(self, name: str, fields: Json) -> None:
        (self._held or self.out).append(_event(name, fields))

    def _release(self) -> None:
        self.out += self._held
        self._held.clear()
        self._text_index = None


def _event(name: str, fields: Json) -> bytes:
    return frame({"type": name, **fields}, name)
