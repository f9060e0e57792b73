"""The tool calls of one streamed answer, written one after the other."""

from collections.abc import Hashable

from wirerelay.codec.events import Writer
from wirerelay.conversion import StreamConversion
from wirerelay.model.parts import ToolCall
from wirerelay.pipeline.adapt.custom_tools import Unwrapper, Wrapper
from wirerelay.pipeline.adapt.reply import ReplyAdapter
from wirerelay.wire import arguments, jsontext
from wirerelay.wire.arguments import Renamer

_NO_ARGUMENTS = ("{}", "null")  # the second is Groq's


class _Pending:
    def __init__(self, call: ToolCall, *, is_named: bool) -> None:
        self.call, self.is_named = call, is_named
        self.is_free_text = call.custom  # as the provider sends it
        self.fragments = [call.arguments] if call.arguments else []
        self.written: list[str] = []
        self.recode: Wrapper | Unwrapper | Renamer | None = None
        self.ended = False
        self.doubtful_from: int | None = None  # these fragments wait, as they may repeat the earlier ones

    def is_whole(self) -> bool:
        """Chat never says that a call is whole, but nothing can follow the end of its object."""
        if self.ended or self.doubtful_from is None:
            return self.ended or arguments.is_object(self.fragments)
        return arguments.ends_in_brace(self.fragments) and arguments.one_object(self.fragments) is not None

    def can_begin(self) -> bool:
        """No writer can change a name, and a name that comes in pieces is whole when arguments follow."""
        return self.is_named or self.ended or bool(self.call.name and self.fragments)


class CallQueue:
    """The first of `_pending` is open in the writer, and the others wait."""

    def __init__(self, ctx: StreamConversion, writer: Writer, adapter: ReplyAdapter) -> None:
        self.count = 0
        self.pending_signatures = adapter.pending_signatures()
        self._ctx, self._writer, self._adapter = ctx, writer, adapter
        self._pending: dict[Hashable, _Pending] = {}
        self._open: _Pending | None = None

    def add(self, key: Hashable, call: ToolCall, *, is_named: bool) -> None:
        self.count += 1
        if key in self._pending:
            self.drain()
        self._pending[key] = _Pending(call, is_named=is_named)
        self._advance()

    def unwritten(self, key: Hashable) -> ToolCall | None:
        pending = self._pending.get(key)
        return pending.call if pending and pending is not self._open else None

    def extend(self, key: Hashable, text: str) -> None:
        pending = self._pending.get(key)
        if pending is None:
            if text.strip():
                self._ctx.report("content_omitted", self._ctx.here(), "arguments of a call that is not open")
            return
        if text[0] == "{" and pending.fragments and self._restates(pending, text):
            self._ctx.report("field_omitted", pending.call.at, "a fragment only repeats the arguments")
            return
        if "{" in text and self._is_doubtful(pending, text):
            pending.doubtful_from = len(pending.fragments)
        pending.fragments.append(text)
        if pending is self._open and pending.doubtful_from is None:
            self._write(pending, text)
        if len(self._pending) > 1 or self._open is None:
            self._advance()

    def end(self, key: Hashable) -> None:
        if pending := self._pending.get(key):
            pending.ended = True
            self._advance()

    def is_unfinished(self) -> bool:
        return any(not pending.is_whole() for pending in self._pending.values())

    def are_usable(self) -> bool:
        """Whether there are calls, and none is cut short in its arguments."""
        waiting = self._pending.values()
        return bool(self.count) and all(p.is_free_text or not p.fragments or p.is_whole() for p in waiting)

    def drain(self) -> None:
        if self._pending:
            for pending in self._pending.values():
                pending.ended = True
            self._advance()

    def end_earlier(self) -> None:
        """The stream fails, and the calls that another has followed were as whole as they will be."""
        for pending in list(self._pending.values())[:-1]:
            pending.ended |= bool(pending.call.name) and (not pending.fragments or pending.is_whole())
        self._advance()

    def _is_doubtful(self, pending: _Pending, text: str) -> bool:
        # Within one format nothing is written, and the client reads the fragments as they came.
        if pending.is_free_text or pending.doubtful_from is not None or self._ctx.source == self._ctx.target:
            return False
        return arguments.begins_again(pending.fragments, text)

    def _restates(self, pending: _Pending, text: str) -> bool:
        """Some hosts open a call with `{}`, and some end it with all its arguments again, or with `{}`."""
        if pending.call.custom or pending.recode:
            return False
        if pending.fragments == ["{}"]:
            self._ctx.report("field_omitted", pending.call.at, "the `{}` before the arguments is left out")
            pending.fragments.clear()
            return False
        again = jsontext.object_in(text) if arguments.ends_in_brace(pending.fragments) else None
        so_far = None if again is None else jsontext.object_in("".join(pending.fragments))
        return so_far is not None and (text == "{}" or jsontext.load(text) == jsontext.load(bytes(so_far)))

    def _advance(self) -> None:
        while self._pending:
            key, first = next(iter(self._pending.items()))
            if first is not self._open:
                if not first.can_begin():
                    return
                if not (first.call.name or first.is_named):
                    self._ctx.report("content_omitted", first.call.at, "the call never named its tool")
                    self.count -= 1
                    del self._pending[key]
                    continue
                self._begin(first)
            # A lone `{}` may be only how the host opens a call.
            gives_way = len(self._pending) > 1 and first.fragments != ["{}"] and first.is_whole()
            if not (first.ended or gives_way):
                return
            self._close(first)
            del self._pending[key]

    def _begin(self, pending: _Pending) -> None:
        call = pending.call
        was_custom = pending.is_free_text = call.custom
        if names := self._adapter.own_argument_names(call):
            pending.recode = Renamer(names)
        carrier = self._adapter.restore_call(call, self.pending_signatures)
        if carrier:
            self._writer.open(carrier)
            self._writer.close(carrier)
        if call.custom != was_custom:
            pending.recode = Unwrapper() if call.custom else Wrapper()
        call.arguments = ""
        self._open = pending
        self._writer.open(call)
        self._write(pending, "".join(pending.fragments[: pending.doubtful_from]))

    def _write(self, pending: _Pending, text: str) -> None:
        if not pending.written and text in _NO_ARGUMENTS and not (pending.call.custom or pending.recode):
            return  # if none follow, closing the call writes `{}`
        if text := pending.recode.feed(text) if pending.recode else text:
            pending.written.append(text)
            self._writer.delta(text)

    def _close(self, pending: _Pending) -> None:
        if pending.doubtful_from is not None:
            sent, whole = (
                "".join(pending.fragments[: pending.doubtful_from]),
                arguments.one_object(pending.fragments),
            )
            if whole is None or not whole.startswith(sent):
                raise arguments.contradiction()
            self._write(pending, whole[len(sent) :])
        if pending.recode:
            rest, pending.recode = pending.recode.flush(), None
            self._write(pending, rest)
        if not pending.call.custom and not "".join(pending.written).strip():
            pending.written.append("{}")
            self._writer.delta("{}")
        pending.call.arguments = "".join(pending.written)
        self._open = None
        self._writer.close(pending.call)
