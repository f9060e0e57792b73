"""Writes the requests and replies of generated cases in Interactions."""

from collections.abc import Sequence

from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import names
from wireproof.formats.base.composing import (
    PAGE,
    Choice,
    Composer,
    Part,
    Prompt,
    Turn,
    content,
    present,
    span,
)
from wireproof.formats.google import compose as google
from wireproof.formats.interactions.sweep import SWEEP
from wireproof.formats.interactions.write import write_response

_STATUS = {"truncated": "incomplete", "failed": "failed"}


def _request(prompt: Prompt) -> Json:
    tools = [
        present(type="function", name=tool.name, description=tool.description, parameters=tool.schema)
        for tool in prompt.tools
    ]
    config = present(
        max_output_tokens=prompt.limit,
        temperature=prompt.temperature,
        top_p=prompt.top_p,
        stop_sequences=list(prompt.stops) or None,
        thinking_level=prompt.effort and google.LEVELS[prompt.effort],
        thinking_summaries="auto" if prompt.shows_reasoning else None,
        tool_choice=_choice(prompt),
    )
    output = prompt.output and present(type="text", mime_type="application/json", schema=prompt.output.schema)
    return present(
        system_instruction="\n\n".join(prompt.instructions) or None,
        input=[step for turn in prompt.turns for step in _turn(turn)],
        tools=[{"type": "google_search"}] * prompt.searches + tools or None,
        generation_config=config or None,
        response_format=output,
        stream=prompt.stream,
    )


def _turn(turn: Turn) -> list[Json]:
    steps: list[Json] = [
        {"type": "function_result", "call_id": call.id, "name": call.name, "result": content(parts, _part)}
        | present(is_error=is_error or None)
        for call, parts, is_error in turn.results
    ]
    if turn.calls or turn.thought is not None:  # calls always follow a signed thought
        summary = [_part(turn.thought)] if turn.thought else None
        steps.append(present(type="thought", signature=turn.signature, summary=summary))
    if turn.parts:
        kind = "model_output" if turn.role == "assistant" else "user_input"
        steps.append({"type": kind, "content": [_part(part) for part in turn.parts]})
    return steps + [
        {"type": "function_call", "id": c.id, "name": c.name, "arguments": c.arguments} for c in turn.calls
    ]


def _part(part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return present(type=part.modality, mime_type=part.mime, uri=part.url, data=part.data or None)


def _choice(prompt: Prompt) -> object:
    mode = google.mode(prompt)
    if prompt.choice in ("named", "subset"):
        return {"allowed_tools": {"mode": mode, "tools": [prompt.tools[-1].name]}}
    return mode


def _reply(choices: Sequence[Choice]) -> Json:
    (choice,) = choices
    response = write_response(choice.generation)
    steps = response["steps"]
    outputs = [step for step in steps if step["type"] == "model_output"]
    if choice.cited:
        part = outputs[-1]["content"][0]
        part["annotations"] = [{"type": "url_citation"} | PAGE | span(part["text"], in_bytes=True)]
    if choice.text_last:
        steps.append(steps.pop(steps.index(outputs[-1])))
    return response | present(status=_STATUS.get(choice.ending))


COMPOSER = Composer(
    request=_request,
    reply=_reply,
    sweep=SWEEP,
    lacks=names(f"{google.LACKS} prefill filtered two-choices second-calls second-cut"),
    models=google.MODELS,
    validates_tools=True,
)
