"""An answer as Interactions gives it."""

from collections.abc import Iterator

from wireproof.core.payload import DONE, Json
from wireproof.provider.improvise.answer import SIGNATURE, Answer, new_id
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply


def write(answer: Answer, attempt: Attempt) -> Reply:
    envelope = {"id": new_id("v1_"), "object": "interaction", "model": answer.model}
    usage = {
        "total_input_tokens": answer.input_tokens,
        "total_output_tokens": answer.output_tokens,
        "total_tokens": answer.total_tokens,
    }
    ending = {**envelope, "status": "requires_action" if answer.call else "completed", "usage": usage}
    step = _step(answer)
    if not attempt.stream:
        return Reply.json({**ending, "steps": [{"type": "thought", "signature": SIGNATURE}, step]})
    events: list[Json] = [
        {"event_type": "interaction.created", "interaction": {**envelope, "status": "in_progress"}},
        *_step_events(0, {"type": "thought"}, [{"type": "thought_signature", "signature": SIGNATURE}]),
        *_answer_events(answer, step),
        {"event_type": "interaction.completed", "interaction": ending},
    ]
    return Reply.events([*((event["event_type"], event) for event in events), ("done", DONE)])


def _step(answer: Answer) -> Json:
    if answer.call:
        return {
            "type": "function_call",
            "id": new_id("fc_"),
            "name": answer.call.name,
            "arguments": answer.arguments,
        }
    return {"type": "model_output", "content": [{"type": "text", "text": answer.text}]}


def _answer_events(answer: Answer, step: Json) -> Iterator[Json]:
    if answer.call:
        deltas = [{"type": "arguments_delta", "arguments": fragment} for fragment in answer.fragments]
        return _step_events(1, {**step, "arguments": {}}, deltas)
    return _step_events(
        1, {"type": "model_output"}, [{"type": "text", "text": text} for text in answer.fragments]
    )


def _step_events(index: int, opening: Json, deltas: list[Json]) -> Iterator[Json]:
    yield {"event_type": "step.start", "index": index, "step": opening}
    for delta in deltas:
        yield {"event_type": "step.delta", "index": index, "delta": delta}
    yield {"event_type": "step.stop", "index": index}
