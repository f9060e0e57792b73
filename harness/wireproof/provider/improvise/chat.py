"""An answer as Chat Completions gives it."""

import time

from wireproof.core.payload import DONE, Json
from wireproof.formats.base.folding import as_object
from wireproof.provider.improvise.answer import Answer, new_id
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply


def write(answer: Answer, attempt: Attempt) -> Reply:
    envelope = {"id": new_id("chatcmpl-"), "created": int(time.time()), "model": answer.model}
    finish_reason = "tool_calls" if answer.call else "stop"
    usage = {
        "prompt_tokens": answer.input_tokens,
        "completion_tokens": answer.output_tokens,
        "total_tokens": answer.total_tokens,
    }
    if not attempt.stream:
        choice = {
            "index": 0,
            "message": _message(answer, answer.text),
            "logprobs": None,
            "finish_reason": finish_reason,
        }
        return Reply.json({**envelope, "object": "chat.completion", "choices": [choice], "usage": usage})

    def chunk(delta: Json, finish_reason: str | None = None) -> Json:
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish_reason}
        return {**envelope, "object": "chat.completion.chunk", "choices": [choice]}

    chunks = [chunk(_message(answer, "", index=0))]
    chunks += [chunk(_delta(answer, fragment)) for fragment in answer.fragments]
    chunks.append(chunk({}, finish_reason))
    if as_object(attempt.request.get("stream_options")).get("include_usage"):
        chunks.append({**chunk({}), "choices": [], "usage": usage})
    return Reply.events((None, data) for data in [*chunks, DONE])


def _message(answer: Answer, text: str, **position: int) -> Json:
    if not answer.call:
        return {"role": "assistant", "content": text, "refusal": None}
    function = {"name": answer.call.name, "arguments": text}
    call = {**position, "id": new_id("call_"), "type": "function", "function": function}
    return {"role": "assistant", "content": None, "refusal": None, "tool_calls": [call]}


def _delta(answer: Answer, fragment: str) -> Json:
    if answer.call:
        return {"tool_calls": [{"index": 0, "function": {"arguments": fragment}}]}
    return {"content": fragment}
