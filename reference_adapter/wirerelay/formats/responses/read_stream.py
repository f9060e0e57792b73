"""Reads a Responses stream. Whatever the deltas left out is taken from the events that repeat it."""

from collections.abc import Callable

import msgspec

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.paths import Path
from wirerelay.formats.openai_shared.failures import decode_failure
from wirerelay.formats.openai_shared.logprobs import decode_tokens
from wirerelay.formats.responses import decode_items as items
from wirerelay.formats.responses import decode_reply as replies
from wirerelay.formats.responses.stream_items import Progress, SeenItem, SeenItems
from wirerelay.formats.responses.wire import Event, Response
from wirerelay.formats.responses.wire_items import Annotation, Item, OutputText, Refusal
from wirerelay.streaming.sequencer import Sequencer

_CALLS = ("function_call", "custom_tool_call")


class Reader:
    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._out = job, sequencer
        self._items = SeenItems()
        self._characters = 0  # of all text so far
        self._thinking: tuple[Progress, int] | None = None  # the part that the open thought ends with
        self._has_refusal = False

    def read(self, event: Event) -> None:
        if handle := HANDLERS.get(event.type):
            handle(self, event)
        else:
            self._job.report("event_omitted", self._job.here(), f"`{event.type[:64]}` is not converted")

    def on_start(self, event: Event) -> None:
        if response := event.response:
            self._out.begin(response.id, response.model, int(response.created_at or 0))

    def on_item_added(self, event: Event) -> None:
        if item := event.item:
            seen = self._items.add(item.type or "message", item.id, event.output_index)
            if item.type in _CALLS and item.name:
                # Arguments that stand here come again, as deltas or when the item is done.
                self._announce(seen, item, self._job.here("item"))

    def on_item_done(self, event: Event) -> None:
        if item := event.item:
            seen = self._items.find(item.type or "message", item.id, event.output_index)
            self._complete(seen, item, self._job.here("item"))

    def on_text(self, event: Event) -> None:
        seen = self._items.find("message", event.item_id, event.output_index)
        if event.content_index:
            seen.content.enter(event.content_index)
        self._say(seen, event.delta or "", event.type == "response.refusal.delta")
        if event.logprobs:
            self._out.tokens(decode_tokens(event.logprobs, self._job.here("logprobs"), self._job))

    def on_text_done(self, event: Event) -> None:
        seen = self._items.find("message", event.item_id, event.output_index)
        rest = seen.content.rest_of_part(event.content_index, event.text or event.refusal or "")
        self._say(seen, rest, event.type == "response.refusal.done")

    def on_part_done(self, event: Event) -> None:
        part = event.part
        if isinstance(part, OutputText | Refusal):
            seen = self._items.find("message", event.item_id, event.output_index)
            rest = seen.content.rest_of_part(event.content_index, items.text_of(part))
            self._say(seen, rest, isinstance(part, Refusal))
        elif part is not None:
            self.on_thought(event)

    def on_annotation(self, event: Event) -> None:
        if event.annotation:
            seen = self._items.find("message", event.item_id, event.output_index)
            seen.content.enter(event.content_index)
            self._cite(seen, event.annotation, seen.content.part_start, self._job.here("annotation"))

    def on_thought(self, event: Event) -> None:
        """A delta, or the whole of a part."""
        seen = self._items.find("reasoning", event.item_id, event.output_index)
        is_summary = "summary" in event.type
        progress = seen.summary if is_summary else seen.content
        index = event.summary_index if is_summary else event.content_index
        progress.enter(index)
        text = event.delta
        if text is None:
            text = progress.rest_of_part(index, items.text_of(event.part) if event.part else event.text or "")
        self._think(progress, text)

    def on_arguments(self, event: Event) -> None:
        """A delta, or all of them."""
        kind = "custom_tool_call" if "custom" in event.type else "function_call"
        seen = self._items.find(kind, event.item_id, event.output_index)
        text = event.delta
        if text is None:
            text = (event.arguments or event.input or "")[seen.content.sent :]
        seen.content.sent += len(text)
        if seen.is_announced:
            self._out.arguments(seen, text)
        else:
            seen.early_arguments.append(text)

    def on_end(self, event: Event) -> None:
        response, at = event.response, self._job.here("response")
        if response is None:
            response = Response()
        if response.status in (None, "in_progress") or event.type == "response.failed":
            response.status = event.type.removeprefix("response.")
        if response.usage:
            self._out.usage(replies.decode_usage(response.usage), (*at, "usage"))
        self.on_start(event)
        output = response.output or []
        for index, (item, seen) in enumerate(zip(output, self._items.match(output), strict=True)):
            self._complete(seen, item, (*at, "output", index))
        replies.report_moderation(response, at, self._job)
        stop = replies.decode_stop(response, at, has_refusal=self._has_refusal)
        if stop.state == "failed":
            self._out.fail(replies.failure_of(response, at))
        else:
            self._out.stop(stop)

    def on_error(self, event: Event) -> None:
        if event.error is None and event.message is None and event.code is None:
            self._job.report("event_omitted", self._job.here(), "the event says nothing that is known")
            return
        failure = decode_failure({"error": event.error, "code": event.code, "message": event.message}, None)
        message = failure.message or "The provider's stream failed."
        self._out.fail(msgspec.structs.replace(failure, message=message, at=self._job.here()))

    def on_progress(self, event: Event) -> None:
        """It says nothing that a later event does not."""

    def _complete(self, seen: SeenItem, item: Item, at: Path) -> None:
        was_done, seen.is_done = seen.is_done, True
        if seen.type == "message":
            self._complete_message(seen, item, at)
        elif seen.type == "reasoning":
            self._complete_reasoning(seen, item, at)
        elif was_done:
            return
        elif seen.type in _CALLS:
            self._announce(seen, item, at)
            self._out.arguments(seen, (item.arguments or item.input or "")[seen.content.sent :])
            self._out.end_call(seen)
        else:
            for step in items.decode_steps(item, at, self._job):
                self._out.whole(step)
        if not was_done and seen.type == "message":
            items.report_phase(item, at, self._job)
            self._out.end_part()

    def _announce(self, seen: SeenItem, item: Item, at: Path) -> None:
        if not seen.is_announced:
            seen.is_announced = True
            call = items.decode_call(item, at)
            call.arguments = "".join(seen.early_arguments)
            self._out.call(seen, call)

    def _complete_message(self, seen: SeenItem, item: Item, at: Path) -> None:
        content = [OutputText(text=item.content)] if isinstance(item.content, str) else item.content or []
        start = citations = 0
        for index, part in enumerate(content):
            text = items.text_of(part)
            self._say(seen, text[max(seen.content.sent - start, 0) :], isinstance(part, Refusal))
            for number, annotation in enumerate(part.annotations or () if type(part) is OutputText else ()):
                citations += 1
                if citations > seen.citations:
                    self._cite(seen, annotation, start, (*at, "content", index, "annotations", number))
            start += len(text)

    def _complete_reasoning(self, seen: SeenItem, item: Item, at: Path) -> None:
        for progress, parts in ((seen.summary, item.summary), (seen.content, item.content)):
            start = 0
            for index, text in enumerate(items.texts_of(parts)):
                progress.enter(index)
                self._think(progress, text[max(progress.sent - start, 0) :])
                start += len(text)
        if not seen.is_signed and (signature := items.signature_of(item, at)):
            seen.is_signed = True
            self._out.sign_thought(signature)
        elif self._thinking:
            self._out.end_part()
        self._thinking = None

    def _say(self, seen: SeenItem, text: str, is_refusal: bool) -> None:
        if not text:
            return
        if not seen.content.sent:
            seen.text_start = self._characters
        seen.content.sent += len(text)
        self._characters += len(text)
        if is_refusal:
            self._has_refusal = True
            self._out.refusal(text)
        else:
            self._out.text(text)

    def _cite(self, seen: SeenItem, annotation: Annotation, part_start: int, at: Path) -> None:
        seen.citations += 1
        start = seen.text_start if seen.content.sent else self._characters
        if citation := items.decode_citation(annotation, at, start + part_start, self._job):
            self._out.cite(citation)

    def _think(self, progress: Progress, text: str) -> None:
        if not text:
            return
        progress.sent += len(text)
        if self._thinking != (progress, progress.part):
            text = items.PARAGRAPH + text if self._thinking else text
            self._thinking = (progress, progress.part)
        self._out.thought(text)


_BY_HANDLER: dict[Callable[[Reader, Event], None], tuple[str, ...]] = {
    Reader.on_start: ("created", "in_progress", "queued"),
    Reader.on_item_added: ("output_item.added",),
    Reader.on_item_done: ("output_item.done",),
    Reader.on_text: ("output_text.delta", "refusal.delta"),
    Reader.on_text_done: ("output_text.done", "refusal.done"),
    Reader.on_part_done: ("content_part.done",),
    Reader.on_annotation: ("output_text.annotation.added",),
    Reader.on_thought: (
        *("reasoning_summary_text.delta", "reasoning_summary_text.done", "reasoning_summary_part.done"),
        *("reasoning_text.delta", "reasoning_text.done"),
    ),
    Reader.on_arguments: (
        *("function_call_arguments.delta", "function_call_arguments.done"),
        *("custom_tool_call_input.delta", "custom_tool_call_input.done"),
    ),
    Reader.on_end: ("completed", "incomplete", "failed", "cancelled"),
    Reader.on_error: ("error",),
    Reader.on_progress: (
        *("content_part.added", "reasoning_summary_part.added"),
        *("web_search_call.in_progress", "web_search_call.searching", "web_search_call.completed"),
        *("image_generation_call.in_progress", "image_generation_call.generating"),
        "image_generation_call.completed",
        *("code_interpreter_call.in_progress", "code_interpreter_call.interpreting"),
        *("code_interpreter_call_code.delta", "code_interpreter_call_code.done"),
        "code_interpreter_call.completed",
    ),
}
HANDLERS = {f"response.{name}": handle for handle, names in _BY_HANDLER.items() for name in names} | {
    "error": Reader.on_error,
    "keepalive": Reader.on_progress,
    "ping": Reader.on_progress,
}
