"""Writes an Interactions stream."""

from wirerelay.codec.events import Streamed, Writer
from wirerelay.conversion import StreamConversion
from wirerelay.formats.google_shared.offsets import Offsets
from wirerelay.formats.interactions.reply import encode_failure, encode_usage, envelope, refusal, status_of
from wirerelay.formats.interactions.steps import annotation, code_step, encode_content, search_steps
from wirerelay.model.names import Json
from wirerelay.model.parts import Citation, Code, CodeResult, Media, Search, Step, Text, Thought, ToolCall
from wirerelay.model.reply import Failure, Reply, Stop, Usage
from wirerelay.wire.framing import frame
from wirerelay.wire.jsontext import encode

_DELTA = b'event: step.delta\ndata: {"event_type":"step.delta","index":%d,"delta":%b}\n\n'
_TEXT = b'{"type":"text","text":%b}'
_SUMMARY = b'{"type":"thought_summary","content":{"type":"text","text":%b}}'
_ARGUMENTS = b'{"type":"arguments_delta","arguments":%b}'
_DONE = b"event: done\ndata: [DONE]\n\n"


class InteractionsWriter(Writer):
    """A step of output stays open until another step begins, so that a late citation still finds it."""

    def __init__(self, ctx: StreamConversion) -> None:
        super().__init__(ctx)
        self._reply = Reply("", "", 0, [])
        self._index = -1
        self._step: str | None = None  # the type of the open one
        self._template = b""
        self._offsets = Offsets()
        self._text_start = 0

    def begin(self, reply: Reply) -> None:
        self._reply = reply
        self._send("interaction.created", interaction=envelope(reply, "in_progress"))

    def open(self, part: Streamed) -> None:
        if isinstance(part, Text):
            if self._step != "model_output":
                self._start({"type": "model_output"})
            delta = _TEXT
        elif isinstance(part, ToolCall):
            self._start({"type": "function_call", "id": part.id, "name": part.name, "arguments": {}})
            delta = _ARGUMENTS
        else:
            self._start({"type": "thought"})
            delta = _SUMMARY
        self._template = _DELTA % (self._index, delta)

    def delta(self, text: str) -> None:
        if self._step == "model_output":
            self._offsets.add(text)
        self.out.append(self._template % encode(text))

    def close(self, part: Streamed) -> None:
        if type(part) is Thought and part.signature:
            self._send_delta({"type": "thought_signature", "signature": part.signature.value})
        elif type(part) is ToolCall and not part.arguments.lstrip().startswith("{"):
            self.ctx.report("tool_arguments_replaced", part.at, "the arguments are not a JSON object")
        if type(part) is not Text:
            self._stop()

    def whole(self, part: Media | Step) -> None:
        if isinstance(part, Search):
            for step in search_steps(part, self._index + 1, self.ctx):
                self._start(step)
        elif isinstance(part, Code | CodeResult):
            self._start(code_step(part))
        else:
            self._start({"type": "model_output"})
            self._send_delta(encode_content(part, self.ctx))
        self._stop()

    def cite(self, citation: Citation) -> None:
        if self._step is None and not self._offsets.bytes:
            self._start({"type": "model_output"})  # some providers name their sources before any text
        if self._step != "model_output":
            self.ctx.report("citation_omitted", citation.at, "the cited text's step has ended")
        elif note := annotation(citation, self._offsets, self._text_start, self.ctx):
            self._send_delta({"type": "text_annotation_delta", "annotations": [note]})

    def end(self, stop: Stop, usage: Usage | None) -> None:
        self._stop()
        if stop.state == "refused":
            self._send("error", error=refusal(stop))
        interaction = envelope(self._reply, status_of(stop, self.ctx))
        if usage:
            interaction["usage"] = encode_usage(usage, self._reply.usage_at, self.ctx)
        self._send("interaction.completed", interaction=interaction)
        self.out.append(_DONE)

    def fail(self, failure: Failure) -> None:
        self._send("error", error=encode_failure(failure)[1]["error"])

    def _start(self, step: Json) -> None:
        self._stop()
        self._index += 1
        self._step, self._text_start = step["type"], self._offsets.bytes
        self._send("step.start", index=self._index, step=step)

    def _stop(self) -> None:
        if self._step:
            self._step = None
            self._send("step.stop", index=self._index)

    def _send_delta(self, delta: Json) -> None:
        self.out.append(_DELTA % (self._index, encode(delta)))

    def _send(self, name: str, **fields: object) -> None:
        self.out.append(frame({"event_type": name, **fields}, name))
