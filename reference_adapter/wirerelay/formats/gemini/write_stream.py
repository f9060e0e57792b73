"""Writes a generateContent stream: text at once, each call whole, and the finish with usage last."""

from wirerelay.codec.events import Streamed, Writer
from wirerelay.conversion import StreamConversion
from wirerelay.formats.gemini.grounding import Grounding
from wirerelay.formats.gemini.parts import encode_code, encode_part
from wirerelay.formats.gemini.reply import encode_failure, encode_tokens, encode_usage, finish_reason
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.model.names import Json
from wirerelay.model.parts import Citation, Code, CodeResult, Media, Search, Step, Text, Thought, ToolCall
from wirerelay.model.reply import Failure, Reply, Stop, Tokens, Usage
from wirerelay.wire.framing import frame
from wirerelay.wire.jsontext import encode

_HEAD = b'data: {"candidates":[{"content":{"role":"model","parts":['


class GeminiWriter(Writer):
    def __init__(self, ctx: StreamConversion, index: int = 0) -> None:
        super().__init__(ctx)
        self._index = index
        self._reply = Reply("", "", 0, [])
        self._tail = b""
        self._kind: type[Streamed] = Text
        self._offsets = Offsets()
        self._grounding = Grounding()

    def begin(self, reply: Reply) -> None:
        self._reply = reply
        labels = (self._index, encode(reply.model), encode(reply.id))
        self._tail = b']},"index":%d}],"modelVersion":%b,"responseId":%b}\n\n' % labels

    def open(self, part: Streamed) -> None:
        self._kind = type(part)

    def delta(self, text: str) -> None:
        if self._kind is Text:
            self._offsets.add(text)
            self.out.append(b'%b{"text":%b}%b' % (_HEAD, encode(text), self._tail))
        elif self._kind is Thought:
            self.out.append(b'%b{"text":%b,"thought":true}%b' % (_HEAD, encode(text), self._tail))

    def close(self, part: Streamed) -> None:
        if type(part) is ToolCall or part.signature:
            self._send(encode_part(part, self.ctx))

    def whole(self, part: Media | Step) -> None:
        if isinstance(part, Search):
            self._grounding.add_search(part)
        elif isinstance(part, Code | CodeResult):
            self._send(encode_code(part, self.ctx))
        else:
            self._send(encode_part(part, self.ctx))

    def cite(self, citation: Citation) -> None:
        if span := self._offsets.in_bytes(citation.start, citation.end):
            self._grounding.add_citation(citation, {"startIndex": span[0], "endIndex": span[1]})
        else:
            self.ctx.report("citation_omitted", citation.at, TOO_FAR)

    def tokens(self, tokens: Tokens) -> None:
        self._send_candidate(self._wordless(logprobsResult=encode_tokens(tokens)))

    def end(self, stop: Stop, usage: Usage | None) -> None:
        candidate = self._wordless(finishReason=finish_reason(stop, self.ctx))
        self._grounding.add_to(candidate)
        self._send_candidate(candidate, usage)

    def fail(self, failure: Failure) -> None:
        candidate = self._wordless()
        self._grounding.add_to(candidate)
        if "groundingMetadata" in candidate:
            self._send_candidate(candidate)
        self.out.append(frame(encode_failure(failure)[1]))

    def further_candidate(self, index: int) -> Writer:
        writer = GeminiWriter(self.ctx, index)
        writer.out = self.out
        return writer

    def _send(self, part: Json) -> None:
        self.out.append(_HEAD + encode(part) + self._tail)

    def _wordless(self, **fields: object) -> Json:
        return {"content": {"role": "model", "parts": [{"text": ""}]}, **fields, "index": self._index}

    def _send_candidate(self, candidate: Json, usage: Usage | None = None) -> None:
        event: Json = {"candidates": [candidate]}
        if usage:
            event["usageMetadata"] = encode_usage(usage, self._reply.usage_at, self.ctx)
        event["modelVersion"], event["responseId"] = self._reply.model, self._reply.id
        self.out.append(frame(event))
