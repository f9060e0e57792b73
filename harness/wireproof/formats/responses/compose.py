"""Writes the requests and replies of generated cases in Responses."""

import json
from collections.abc import Sequence

from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import names
from wireproof.formats.base.composing import (
    PAGE,
    REFUSAL,
    Choice,
    Composer,
    Part,
    Prompt,
    Turn,
    content,
    present,
    span,
)
from wireproof.formats.openai import compose as openai
from wireproof.formats.responses.sweep import SWEEP
from wireproof.formats.responses.write import write_response

_CUT: Json = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
_ENDINGS: dict[str, Json] = {
    "truncated": _CUT,
    "cut-call": _CUT,
    "filtered": {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}},
    "failed": {"status": "failed", "error": {"code": "server_error", "message": "The server had an error."}},
}


def _request(prompt: Prompt) -> Json:
    further = [{"role": "developer", "content": text} for text in prompt.instructions[1:]]
    tools = [{"type": "function"} | openai.function(tool) for tool in prompt.tools]
    reasoning = present(effort=prompt.effort, summary="auto" if prompt.shows_reasoning else None)
    return openai.settings(prompt) | present(
        instructions=next(iter(prompt.instructions), None),
        input=further + [item for number, turn in enumerate(prompt.turns) for item in _turn(turn, number)],
        tools=[{"type": "web_search"}] * prompt.searches + tools or None,
        tool_choice=_choice(prompt),
        reasoning=reasoning or None,
        include=["reasoning.encrypted_content"] if prompt.shows_reasoning else None,
        text=_text(prompt),
        max_output_tokens=prompt.limit,
    )


def _turn(turn: Turn, number: int) -> list[Json]:
    items: list[Json] = [
        {"type": "function_call_output", "call_id": result.call.id, "output": content(result.parts, _part)}
        for result in turn.results
    ]
    if turn.thought is not None:
        summary = [{"type": "summary_text", "text": turn.thought}] if turn.thought else []
        signed = {"summary": summary, "encrypted_content": turn.signature}
        items.append({"type": "reasoning", "id": f"rs_{number}"} | signed)
    is_echo = turn.thought is not None  # what follows a reasoning item keeps its id
    if turn.parts and turn.role == "assistant":
        parts: list[Json] = [{"type": "output_text", "text": text, "annotations": []} for text in turn.parts]
        echo = {"id": f"msg_{number}", "status": "completed"} if is_echo else {}
        items.append({"type": "message", "role": "assistant", "content": parts} | echo)
    elif turn.parts:
        items.append({"role": turn.role, "content": content(turn.parts, _part)})
    return items + [
        {"type": "function_call", "call_id": c.id, "name": c.name, "arguments": json.dumps(c.arguments)}
        | present(id=f"fc_{number}{index}" if is_echo else None)
        for index, c in enumerate(turn.calls)
    ]


def _part(part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    if part.modality == "image":
        return {"type": "input_image", "image_url": part.as_url, "detail": "auto"}
    return {"type": "input_file", "filename": "report.pdf", "file_data": part.as_url}


def _choice(prompt: Prompt) -> object:
    if prompt.choice not in ("named", "subset"):
        return prompt.choice
    one = {"type": "function", "name": prompt.tools[-1].name}
    return one if prompt.choice == "named" else {"type": "allowed_tools", "mode": "auto", "tools": [one]}


def _text(prompt: Prompt) -> Json | None:
    if prompt.output and prompt.output.schema is not None:
        return {"format": {"type": "json_schema"} | openai.output_schema(prompt.output)}
    return {"format": {"type": "json_object"}} if prompt.output else None


def _reply(choices: Sequence[Choice]) -> Json:
    (choice,) = choices
    response = write_response(choice.generation) | _ENDINGS.get(choice.ending, {})
    items = response["output"]
    messages = [item for item in items if item["type"] == "message"]
    if choice.cited:
        part = messages[-1]["content"][0]
        part["annotations"] = [{"type": "url_citation"} | PAGE | span(part["text"])]
    if choice.text_last:
        items.append(items.pop(items.index(messages[-1])))
    if choice.ending == "refusal" and choice.cited:
        messages[-1]["content"].append({"type": "refusal", "refusal": REFUSAL})
    elif choice.ending == "refusal":
        messages[-1]["content"] = [{"type": "refusal", "refusal": choice.generation.texts[-1]}]
    if choice.ending == "cut-call":
        items[-1]["arguments"] = items[-1]["arguments"][:-4]
    if response["status"] == "incomplete" and items and "status" in items[-1]:
        is_whole_call = items[-1]["type"] == "function_call" and choice.ending != "cut-call"
        items[-1]["status"] = "completed" if is_whole_call else "incomplete"
    return response


COMPOSER = Composer(
    request=_request,
    reply=_reply,
    sweep=SWEEP,
    lacks=names(f"{openai.LACKS} stops search+json-mode two-choices second-calls second-cut"),
    models=openai.MODELS,
)
