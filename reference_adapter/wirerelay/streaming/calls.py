"""The tool calls of one streamed answer, written one after the other."""

from collections.abc import Hashable

from wirerelay.adapt.argument_names import Renamer
from wirerelay.adapt.replies import ReplyAdapter
from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.parts import Call
from wirerelay.streaming.custom_input import Unwrapper, Wrapper
from wirerelay.streaming.writer import Writer
from wirerelay.wire import jsontext

_NO_ARGUMENTS = ("{}", "null")  # the second is Groq's


class _Pending:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.fragments = [call.arguments] if call.arguments else []
        self.written: list[str] = []
        self.recode: Wrapper | Unwrapper | Renamer | None = None
        self.ended = False

    def is_whole(self) -> bool:
        """Chat never says that a call is whole, but nothing can follow the end of its object."""
        if self.ended or not self.fragments or not self.fragments[-1].rstrip().endswith("}"):
            return self.ended
        return jsontext.object_in("".join(self.fragments)) is not None


class CallQueue:
    """The first of `_pending` is open in the writer, and the others wait."""

    def __init__(self, job: StreamJob, writer: Writer, adapter: ReplyAdapter) -> None:
        self.count = 0
        self._job, self._writer, self._adapter = job, writer, adapter
        self._pending: dict[Hashable, _Pending] = {}
        self._open: _Pending | None = None

    def add(self, key: Hashable, call: Call) -> None:
        self.count += 1
        if key in self._pending:
            self.drain()
        self._pending[key] = _Pending(call)
        self._advance()

    def extend(self, key: Hashable, text: str) -> None:
        pending = self._pending.get(key)
        if pending is None:
            if text.strip():
                self._job.report("content_omitted", self._job.here(), "arguments of a call that is not open")
            return
        if text[0] == "{" and pending.fragments and self._restates(pending, text):
            self._job.report("field_omitted", pending.call.at, "a fragment only repeats the arguments")
            return
        pending.fragments.append(text)
        if pending is self._open:
            self._write(pending, text)
            if len(self._pending) > 1:
                self._advance()

    def end(self, key: Hashable) -> None:
        if pending := self._pending.get(key):
            pending.ended = True
            self._advance()

    def is_unfinished(self) -> bool:
        return any(not pending.is_whole() for pending in self._pending.values())

    def drain(self) -> None:
        if self._pending:
            for pending in self._pending.values():
                pending.ended = True
            self._advance()

    def _restates(self, pending: _Pending, text: str) -> bool:
        """Some hosts open a call with `{}`, and some end it with all its arguments again, or with `{}`."""
        if pending.call.custom or pending.recode:
            return False
        if pending.fragments == ["{}"]:
            self._job.report("field_omitted", pending.call.at, "the `{}` before the arguments is left out")
            pending.fragments.clear()
            return False
        again = jsontext.object_in(text) if pending.fragments[-1].rstrip().endswith("}") else None
        said = None if again is None else jsontext.object_in("".join(pending.fragments))
        return said is not None and (text == "{}" or jsontext.load(text) == jsontext.load(bytes(said)))

    def _advance(self) -> None:
        while self._pending:
            key, first = next(iter(self._pending.items()))
            if first is not self._open:
                self._begin(first)
            # A lone `{}` may be only how the host opens a call.
            gives_way = len(self._pending) > 1 and first.fragments != ["{}"] and first.is_whole()
            if not (first.ended or gives_way):
                return
            self._close(first)
            del self._pending[key]

    def _begin(self, pending: _Pending) -> None:
        call = pending.call
        was_custom = call.custom
        if names := self._adapter.own_argument_names(call):
            pending.recode = Renamer(names)
        carrier = self._adapter.restore_call(call)
        if carrier:
            self._writer.open(carrier)
            self._writer.close(carrier)
        if call.custom != was_custom:
            pending.recode = Unwrapper() if call.custom else Wrapper()
        call.arguments = ""
        self._open = pending
        self._writer.open(call)
        self._write(pending, "".join(pending.fragments))

    def _write(self, pending: _Pending, text: str) -> None:
        if not pending.written and text in _NO_ARGUMENTS and not (pending.call.custom or pending.recode):
            return  # if none follow, closing the call writes `{}`
        if text := pending.recode.feed(text) if pending.recode else text:
            pending.written.append(text)
            self._writer.delta(text)

    def _close(self, pending: _Pending) -> None:
        if pending.recode:
            rest, pending.recode = pending.recode.flush(), None
            self._write(pending, rest)
        if not pending.call.custom and not "".join(pending.written).strip():
            pending.written.append("{}")
            self._writer.delta("{}")
        pending.call.arguments = "".join(pending.written)
        self._open = None
        self._writer.close(pending.call)
