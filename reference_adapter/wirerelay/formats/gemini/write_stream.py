"""Writes a generateContent stream: text at once, each call whole, and the finish with usage last."""

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Citation, Code, CodeResult, Media, Search, Step, Text, Thought
from wirerelay.canonical.reply import Failure, Reply, Stop
from wirerelay.canonical.tokens import Tokens
from wirerelay.canonical.usage import Usage
from wirerelay.formats.gemini.encode_parts import encode_code, encode_part
from wirerelay.formats.gemini.encode_reply import encode_usage, finish_reason
from wirerelay.formats.gemini.failures import encode_failure
from wirerelay.formats.gemini.grounding import Grounding
from wirerelay.formats.gemini.logprobs import encode_tokens
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.streaming.writer import Streamed, Writer
from wirerelay.wire.framing import frame
from wirerelay.wire.jsontext import encode

_HEAD = b'data: {"candidates":[{"content":{"role":"model","parts":['


class GeminiWriter(Writer):
    def __init__(self, job: StreamJob, index: int = 0) -> None:
        super().__init__(job)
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
        if type(part) is Call or part.signature:
            self._send(encode_part(part, self.job))

    def whole(self, part: Media | Step) -> None:
        if isinstance(part, Search):
            self._grounding.add_search(part)
        elif isinstance(part, Code | CodeResult):
            self._send(encode_code(part, self.job))
        else:
            self._send(encode_part(part, self.job))

    def cite(self, citation: Citation) -> None:
        if span := self._offsets.in_bytes(citation.start, citation.end):
            self._grounding.add_citation(citation, {"startIndex": span[0], "endIndex": span[1]})
        else:
            self.job.report("citation_omitted", citation.at, TOO_FAR)

    def tokens(self, tokens: Tokens) -> None:
        self._send_candidate(self._wordless(logprobsResult=encode_tokens(tokens)))

    def end(self, stop: Stop, usage: Usage | None) -> None:
        candidate = self._wordless(finishReason=finish_reason(stop, self.job))
        self._grounding.add_to(candidate)
        self._send_candidate(candidate, usage)

    def fail(self, failure: Failure) -> None:
        candidate = self._wordless()
        self._grounding.add_to(candidate)
        if "groundingMetadata" in candidate:
            self._send_candidate(candidate)
        self.out.append(frame(encode_failure(failure)[1]))

    def further_answer(self, index: int) -> Writer:
        writer = GeminiWriter(self.job, index)
        writer.out = self.out
        return writer

    def _send(self, part: Json) -> None:
        self.out.append(_HEAD + encode(part) + self._tail)

    def _wordless(self, **fields: object) -> Json:
        return {"content": {"role": "model", "parts": [{"text": ""}]}, **fields, "index": self._index}

    def _send_candidate(self, candidate: Json, usage: Usage | None = None) -> None:
        event: Json = {"candidates": [candidate]}
        if usage:
            event["usageMetadata"] = encode_usage(usage, self._reply.usage_at, self.job)
        event["modelVersion"], event["responseId"] = self._reply.model, self._reply.id
        self.out.append(frame(event))
