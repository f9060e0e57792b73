"""Writes a part, which has the same shape in a request, a reply and a stream."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Code, CodeResult, Media, Text, Thought
from wirerelay.formats.google_shared.media import mime_to_send
from wirerelay.formats.shared import arguments_object


def encode_part(part: Text | Thought | Call | Media, job: Job) -> Json:
    encoded: Json
    if isinstance(part, Text):
        encoded = {"text": part.text}
    elif isinstance(part, Call):
        encoded = {"functionCall": {"id": part.id, "name": part.name, "args": arguments_object(part, job)}}
    elif isinstance(part, Thought):
        encoded = {"text": part.text, "thought": True}
    else:
        encoded = encode_media(part, job)
    if part.signature:
        encoded["thoughtSignature"] = part.signature.value
    return encoded


def encode_code(step: Code | CodeResult, job: Job) -> Json:
    if isinstance(step, CodeResult):
        outcome = "OUTCOME_FAILED" if step.failed else "OUTCOME_OK"
        return {"codeExecutionResult": {"outcome": outcome, "output": step.output}}
    if step.language != "python":
        job.report("field_omitted", step.at, f"generateContent has no name for the language {step.language}")
    language = "PYTHON" if step.language == "python" else "LANGUAGE_UNSPECIFIED"
    return {"executableCode": {"language": language, "code": step.code}}


def encode_media(media: Media, job: Job) -> Json:
    if media.detail:
        job.report("field_omitted", media.detail_at, "the image's detail is not converted")
    if media.data is not None:
        return {"inlineData": {"mimeType": mime_to_send(media), "data": media.data}}
    file = {"fileUri": media.url or media.file_id}
    if media.mime or media.url:
        file["mimeType"] = mime_to_send(media)
    return {"fileData": file}
