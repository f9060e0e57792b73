"""An answer as Messages gives it."""

from wireproof.core.payload import Json
from wireproof.provider.improvise.answer import Answer, new_id
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply


def write(answer: Answer, attempt: Attempt) -> Reply:
    envelope = {"id": new_id("msg_"), "type": "message", "role": "assistant", "model": answer.model}
    ending = {"stop_reason": "tool_use" if answer.call else "end_turn", "stop_sequence": None}
    usage = {"input_tokens": answer.input_tokens, "output_tokens": answer.output_tokens}
    block: Json
    if answer.call:
        block = {
            "type": "tool_use",
            "id": new_id("toolu_"),
            "name": answer.call.name,
            "input": answer.arguments,
        }
        empty = {**block, "input": {}}
        deltas = [{"type": "input_json_delta", "partial_json": fragment} for fragment in answer.fragments]
    else:
        block = {"type": "text", "text": answer.text}
        empty = {**block, "text": ""}
        deltas = [{"type": "text_delta", "text": fragment} for fragment in answer.fragments]
    if not attempt.stream:
        return Reply.json({**envelope, "content": [block], **ending, "usage": usage})

    opening: Json = {
        **envelope,
        "content": [],
        **dict.fromkeys(ending),
        "usage": {**usage, "output_tokens": 1},
    }
    events: list[Json] = [
        {"type": "message_start", "message": opening},
        {"type": "content_block_start", "index": 0, "content_block": empty},
        {"type": "ping"},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": ending, "usage": usage},
        {"type": "message_stop"},
    ]
    return Reply.events((event["type"], event) for event in events)
