"""Writes content and steps, which have the same shape in a request, a reply and a stream."""

import re

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import (
    Call,
    Citation,
    Code,
    CodeResult,
    Media,
    Part,
    Result,
    Search,
    Text,
    Thought,
)
from wirerelay.formats.google_shared.media import mime_to_send
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.formats.shared import arguments_object
from wirerelay.wire.media import is_raw_audio

_AUDIO_PARAMETER = re.compile(r";\s*(rate|channels)=(\d{1,9})")
_AUDIO_FIELDS = {"rate": "sample_rate", "channels": "channels"}


def add_steps(steps: list[Json], parts: list[Part], holder: str, job: Job) -> None:
    """Each run of text and media goes into one step of the type `holder`."""
    content: list[Json] | None = None
    for part in parts:
        if isinstance(part, Text | Media):
            if content is None:
                content = []
                steps.append({"type": holder, "content": content})
            content.append(encode_content(part, job))
            continue
        content = None
        if isinstance(part, Call):
            step = {
                "type": "function_call",
                "id": part.id,
                "name": part.name,
                "arguments": arguments_object(part, job),
            }
            if part.signature:
                step["signature"] = part.signature.value
            steps.append(step)
        elif isinstance(part, Result):
            steps.append(_result(part, job))
        elif isinstance(part, Thought):
            steps.append(_thought(part))
        elif isinstance(part, Code | CodeResult):
            steps.append(code_step(part))
        else:
            steps += search_steps(part, len(steps), job)


def encode_content(part: Text | Media, job: Job) -> Json:
    if isinstance(part, Text):
        if not part.citations:
            return {"type": "text", "text": part.text}
        offsets = Offsets(part.text)
        notes = [note for citation in part.citations if (note := annotation(citation, offsets, 0, job))]
        return {"type": "text", "text": part.text, "annotations": notes}
    if part.detail:
        job.report("field_omitted", part.detail_at, "the image's detail is not converted")
    content: Json = {
        "type": part.modality,
        "uri" if part.data is None else "data": part.data or part.url or part.file_id,
    }
    if is_raw_audio(part.mime):
        content["mime_type"] = "audio/l16"
        content |= {
            _AUDIO_FIELDS[name]: int(value) for name, value in _AUDIO_PARAMETER.findall(part.mime or "")
        }
    elif part.mime or part.data:
        content["mime_type"] = mime_to_send(part)
    return content


def annotation(citation: Citation, offsets: Offsets, skipped: int, job: Job) -> Json | None:
    """`skipped` is the number of bytes in `offsets` before the text that the annotation will be on."""
    span = offsets.in_bytes(citation.start, citation.end)
    if span is None or (skipped and span[1] <= skipped):
        job.report("citation_omitted", citation.at, "the cited text's step has ended" if span else TOO_FAR)
        return None
    start, end = max(span[0] - skipped, 0), span[1] - skipped
    note: Json = {"type": "url_citation", "url": citation.url, "title": citation.title}
    if passage := citation.passage:
        note = {"type": "file_citation", "file_name": citation.title, "document_uri": passage.source}
        note |= {"source": passage.quote, "page_number": passage.page}
    return {name: value for name, value in note.items() if value} | {"start_index": start, "end_index": end}


def code_step(step: Code | CodeResult) -> Json:
    if isinstance(step, Code):
        arguments = {"language": step.language, "code": step.code}
        return {"type": "code_execution_call", "id": step.id, "arguments": arguments}
    return {
        "type": "code_execution_result",
        "call_id": step.id,
        "result": step.output,
        "is_error": step.failed,
    }


def search_steps(search: Search, index: int, job: Job) -> list[Json]:
    if search.sources:
        job.report("hosted_step_omitted", search.at, "Interactions names only the pages that the text cites")
    call_id = search.id or f"search_{index}"
    return [
        {"type": "google_search_call", "id": call_id, "arguments": {"queries": search.queries}},
        {"type": "google_search_result", "call_id": call_id, "result": []},
    ]


def _thought(thought: Thought) -> Json:
    step: Json = {"type": "thought"}
    if thought.text:
        step["summary"] = [{"type": "text", "text": thought.text}]
    if thought.signature:
        step["signature"] = thought.signature.value
    return step


def _result(result: Result, job: Job) -> Json:
    step: Json = {"type": "function_result", "call_id": result.call_id, "name": result.name}
    texts = [part.text for part in result.content if type(part) is Text]
    if len(texts) == len(result.content):
        step["result"] = "\n".join(texts)
    else:
        step["result"] = [encode_content(part, job) for part in result.content]
    if result.is_error:
        step["is_error"] = True
    return step
