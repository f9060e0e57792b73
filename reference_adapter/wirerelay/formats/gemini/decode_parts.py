"""Reads a part, which has the same shape in a request, a reply and a stream."""

import msgspec
from msgspec import Raw

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import (
    Call,
    Code,
    CodeResult,
    Media,
    Part,
    Result,
    Search,
    Text,
    Thought,
)
from wirerelay.canonical.paths import Path
from wirerelay.errors import PayloadError
from wirerelay.formats.gemini import wire
from wirerelay.formats.google_shared.media import inline_media, linked_media
from wirerelay.formats.google_shared.signatures import signature_in
from wirerelay.wire import jsontext

_fields_of = msgspec.json.Decoder(dict[str, Raw]).decode


def decode_part(part: wire.Part, at: Path, job: Job, *, in_pieces: bool = False) -> Part | None:
    signature = None
    if part.thought_signature:
        signature = signature_in(part.thought_signature, (*at, "thoughtSignature"), job)
    if call := part.function_call:
        if not (call.name or in_pieces):
            raise PayloadError("a call needs its `name`", job.as_written((*at, "functionCall")))
        if call.partial_args and not in_pieces:
            job.report("content_omitted", (*at, "functionCall", "partialArgs"), "only a stream has pieces")
        arguments = jsontext.present(call.args)
        text = jsontext.text_of(arguments) if arguments else "{}"
        return Call(at, call.id or "", call.name, text, signature=signature)
    if part.function_response:
        return _result(part.function_response, at, job)
    if media := _media(part, at):
        if part.thought:
            job.report("reasoning_omitted", at, "a draft image is part of the model's reasoning")
            return None
        media.signature = signature
        return media
    if step := _code_step(part, at):
        if signature:
            job.report("signature_omitted", signature.at, "the signature of code that was run is not carried")
        return step
    if part.tool_call or part.tool_response:
        return _hosted_step(part, at, job)
    if part.thought:
        return Thought(at, part.text or "", signature)
    return Text(at, part.text or "", signature=signature)


def _code_step(part: wire.Part, at: Path) -> Code | CodeResult | None:
    if code := part.executable_code:
        return Code(at, code.id or "", code.code)
    if result := part.code_execution_result:
        failed = (result.outcome or "").upper() in ("OUTCOME_FAILED", "OUTCOME_DEADLINE_EXCEEDED")
        return CodeResult(at, result.id or "", result.output, failed)
    return None


def _hosted_step(part: wire.Part, at: Path, job: Job) -> Search | None:
    if (call := part.tool_call) and call.tool_type == "GOOGLE_SEARCH_WEB":
        queries = (call.args or {}).get("queries")
        if isinstance(queries, list) and all(isinstance(query, str) for query in queries):
            if part.thought_signature:
                job.report(
                    "signature_omitted", (*at, "thoughtSignature"), "the signature of a search is not carried"
                )
            return Search(at, call.id, queries)
    for name, step in (
        ("toolCall", part.tool_call),
        ("toolResponse", part.tool_response),
    ):
        if step:
            job.report("hosted_step_omitted", at, f"`{name}`, a step that Google ran, is not converted")
    return None


def _media(part: wire.Part | wire.ResponsePart, at: Path) -> Media | None:
    if blob := part.inline_data:
        media = inline_media(at, blob.mime_type, blob.data)
        media.name = blob.display_name
    elif file := part.file_data:
        media = linked_media(at, file.mime_type, file.file_uri)
        media.name = file.display_name
    else:
        return None
    return media


def _result(response: wire.FunctionResponse, at: Path, job: Job) -> Result:
    result = Result(at, response.id or "", [], response.name)
    if body := jsontext.present(response.response):
        place = (*at, "functionResponse", "response")
        try:
            fields = _fields_of(body)
        except msgspec.ValidationError:
            raise PayloadError("expected `object`", job.as_written(place)) from None
        result.is_error = "error" in fields and bytes(fields["error"]) not in (b"null", b"false", b'""')
        if len(fields) == 1 and (result.is_error or "output" in fields):
            (body,) = fields.values()
        if fields:
            text = jsontext.text_of(body)
            result.content.append(Text(place, jsontext.load(text) if text[0] == '"' else text))
    for index, part in enumerate(response.parts or ()):
        if media := _media(part, (*at, "functionResponse", "parts", index)):
            result.content.append(media)
    return result
