"""An answer as generateContent gives it."""

from wireproof.core.payload import Json
from wireproof.provider.improvise.answer import SIGNATURE, Answer, new_id
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply


def write(answer: Answer, attempt: Attempt) -> Reply:
    envelope = {"modelVersion": answer.model, "responseId": new_id("")}
    usage = {
        "promptTokenCount": answer.input_tokens,
        "candidatesTokenCount": answer.output_tokens,
        "totalTokenCount": answer.total_tokens,
    }

    def chunk(part: Json, **ending: str) -> Json:
        candidate = {"content": {"role": "model", "parts": [part]}, **ending, "index": 0}
        return {"candidates": [candidate], "usageMetadata": usage, **envelope}

    *earlier, last = _parts(answer, attempt.stream)
    chunks = [*map(chunk, earlier), chunk(last, finishReason="STOP")]
    if not attempt.stream:
        return Reply.json(chunks[0])
    return (
        Reply.events((None, data) for data in chunks)
        if attempt.query.get("alt") == "sse"
        else Reply.json(chunks)
    )


def _parts(answer: Answer, stream: bool) -> list[Json]:
    if answer.call:
        return [
            {
                "functionCall": {"name": answer.call.name, "args": answer.arguments},
                "thoughtSignature": SIGNATURE,
            }
        ]
    return [{"text": text} for text in (answer.fragments if stream else [answer.text])]
