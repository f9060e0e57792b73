"""Reads an Interactions stream."""

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Code, CodeResult, Search
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Failure, Stop
from wirerelay.formats.google_shared.failures import REFUSALS, failure_in
from wirerelay.formats.google_shared.offsets import Offsets
from wirerelay.formats.google_shared.signatures import signature_in
from wirerelay.formats.google_shared.times import unix_time
from wirerelay.formats.google_shared.usage import counts_so_far
from wirerelay.formats.interactions import decode_steps, wire, wire_steps
from wirerelay.formats.interactions.decode_reply import (
    INPUT_STEPS,
    STOP_STATES,
    decode_stop,
    decode_usage,
    failure_of,
)
from wirerelay.streaming.sequencer import Sequencer
from wirerelay.wire import jsontext


class Reader:
    def __init__(self, job: StreamJob, sequencer: Sequencer) -> None:
        self._job, self._sequencer = job, sequencer
        self._offsets = Offsets()
        self._text_start = 0  # in bytes: annotations count from the start of their own text
        self._calls: set[int] = set()
        self._searches: dict[int, Search] = {}
        self._code: dict[int, Code | CodeResult] = {}
        self._echo: int | None = None  # the index of a step that repeats the request
        self._has_steps = False
        self._refusal: Stop | None = None

    def read(self, event: wire.Event) -> None:
        if event.metadata:
            self._count(event.metadata.total_usage, "metadata", "total_usage")
        if type(event) is wire.StepDelta:
            delta = event.delta
            if event.index == self._echo:
                return
            if type(delta) is wire_steps.TextContent and not delta.annotations:
                self._offsets.add(delta.text)
                self._sequencer.text(delta.text)
            else:
                self._delta(event.index, delta, self._job.here("delta"))
        elif isinstance(event, wire.StepStart):
            self._start(event.index, event.step, self._job.here("step"))
        elif isinstance(event, wire.StepStop):
            self._count(event.usage, "usage")
            self._stop(event.index)
        elif isinstance(event, wire.Created):
            self._begin(event.interaction)
        elif isinstance(event, wire.Completed):
            self._complete(event.interaction)
        elif isinstance(event, wire.StatusUpdate):
            self._count(event.usage, "usage")
            if event.status in STOP_STATES:
                self._sequencer.stop(
                    self._refusal or decode_stop(event.status, None, self._job.here("status"))
                )
        elif isinstance(event, wire.ErrorEvent):
            self._fail(failure_in(event.error, at=self._job.here("error")))

    def _count(self, usage: Json | None, *steps: str) -> None:
        if usage:
            counts = counts_so_far(self._sequencer.head.usage, usage, "total_tokens")
            self._sequencer.usage(decode_usage(counts), self._job.here(*steps))

    def _begin(self, interaction: wire.Response) -> None:
        self._count(interaction.usage, "interaction", "usage")
        self._sequencer.begin(
            interaction.id, interaction.model or interaction.agent, unix_time(interaction.created)
        )

    def _complete(self, interaction: wire.Response) -> None:
        self._begin(interaction)
        at = self._job.here("interaction")
        for index, step in enumerate(() if self._has_steps else interaction.steps or ()):
            self._start(index, step, (*at, "steps", index))
            self._stop(index)
        for index in [*self._searches, *self._code]:
            self._stop(index)
        if failure := failure_of(interaction, at):
            self._fail(failure)
        else:
            self._sequencer.stop(self._refusal or decode_stop(interaction.status, None, (*at, "status")))

    def _fail(self, failure: Failure) -> None:
        if failure.code in REFUSALS:
            self._job.report(
                "field_omitted", (*failure.at, "message"), "the explanation of the stop is not converted"
            )
            self._refusal = Stop("refused", failure.code, failure.at)
            self._sequencer.stop(self._refusal)
        else:
            self._sequencer.fail(failure)

    def _start(self, index: int, step: wire_steps.Step, at: Path) -> None:
        job, sequencer = self._job, self._sequencer
        self._has_steps = True
        sequencer.end_part()
        if isinstance(step, INPUT_STEPS):
            self._echo = index
            job.report("event_omitted", at, "the step repeats the request")
        elif isinstance(step, wire_steps.ModelOutput):
            self._start_output(index, step, at)
        elif isinstance(step, wire_steps.ThoughtStep):
            for position, content in enumerate(step.summary or ()):
                sequencer.thought(decode_steps.summary_text(content, (*at, "summary", position), job))
            self._sign(step.signature, at)
        elif isinstance(step, wire_steps.FunctionCall):
            call = decode_steps.decode_call(step, at, job)
            if not jsontext.load(call.arguments):
                call.arguments = ""  # an empty object stands in for the deltas to come
            self._calls.add(index)
            sequencer.call(index, call)
        elif isinstance(step, wire_steps.CodeCall | wire_steps.CodeResult):
            self._code[index] = decode_steps.decode_code(step, at, job)
        else:
            if isinstance(step, wire_steps.SearchCall):
                self._searches[index] = Search(at, step.id, [])
            self._delta(index, step, at)

    def _start_output(self, index: int, step: wire_steps.ModelOutput, at: Path) -> None:
        contents = (
            [wire_steps.TextContent(text=step.content)] if isinstance(step.content, str) else step.content
        )
        self._text_start = self._offsets.bytes
        for position, content in enumerate(contents):
            self._text_start = self._offsets.bytes
            self._delta(index, content, (*at, "content", position))
        if step.error:
            self._fail(failure_in(step.error, at=(*at, "error")))

    def _delta(self, index: int, delta: wire.Delta, at: Path) -> None:
        job, sequencer = self._job, self._sequencer
        if isinstance(delta, wire.ArgumentsDelta):
            sequencer.arguments(index, delta.arguments)
        elif isinstance(delta, wire.SummaryDelta):
            if delta.content:
                sequencer.thought(decode_steps.summary_text(delta.content, (*at, "content"), job))
        elif isinstance(delta, wire.SignatureDelta):
            self._sign(delta.signature, at)
        elif isinstance(delta, wire_steps.TextContent | wire.AnnotationDelta):
            if isinstance(delta, wire_steps.TextContent):
                self._offsets.add(delta.text)
                sequencer.text(delta.text)
            notes = delta.annotations or ()
            for citation in decode_steps.decode_citations(notes, self._offsets, self._text_start, at, job):
                sequencer.cite(citation)
        elif isinstance(delta, wire_steps.MediaContent):
            self._text_start = self._offsets.bytes
            if media := decode_steps.decode_media(delta, at, job):
                sequencer.whole(media)
        elif isinstance(delta, wire_steps.CodeCall | wire_steps.CodeResult) and index in self._code:
            decode_steps.continue_code(self._code[index], delta, at, job)
        else:
            decode_steps.report_hosted_losses(delta, at, job)
            if isinstance(delta, wire_steps.SearchCall) and delta.arguments and index in self._searches:
                self._searches[index].queries += delta.arguments.queries or ()

    def _sign(self, value: str | None, at: Path) -> None:
        if signature := signature_in(value, (*at, "signature"), self._job):
            self._sequencer.sign_thought(signature)

    def _stop(self, index: int) -> None:
        if index in self._calls:
            self._calls.remove(index)
            self._sequencer.end_call(index)
        elif step := self._searches.pop(index, None) or self._code.pop(index, None):
            self._sequencer.whole(step)
        else:
            self._sequencer.end_part()
