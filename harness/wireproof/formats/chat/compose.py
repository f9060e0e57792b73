"""Writes the requests and replies of generated cases in Chat Completions."""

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
from wireproof.formats.chat.sweep import SWEEP
from wireproof.formats.chat.write import write_response
from wireproof.formats.openai import compose as openai

_FINISH = {"truncated": "length", "cut-call": "length", "filtered": "content_filter"}


def _request(prompt: Prompt) -> Json:
    messages = [{"role": "system", "content": text} for text in prompt.instructions]
    return openai.settings(prompt) | present(
        messages=messages + [message for turn in prompt.turns for message in _turn(turn)],
        tools=[{"type": "function", "function": openai.function(tool)} for tool in prompt.tools] or None,
        tool_choice=_choice(prompt),
        reasoning_effort=prompt.effort,
        response_format=_format(prompt),
        max_completion_tokens=prompt.limit,
        stop=list(prompt.stops) or None,
        n=prompt.candidates,
        stream_options={"include_usage": True} if prompt.asks_for_usage else None,
    )


def _turn(turn: Turn) -> list[Json]:
    results: list[Json] = [
        {"role": "tool", "tool_call_id": result.call.id, "content": content(result.parts, _part)}
        for result in turn.results
    ]
    calls = [
        {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": json.dumps(c.arguments)}}
        for c in turn.calls
    ]
    message = {"role": turn.role, "content": content(turn.parts, _part) or None}
    return [*results, message | present(tool_calls=calls or None)] if turn.parts or calls else results


def _part(part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    if part.modality == "document":
        return {"type": "file", "file": {"filename": "report.pdf", "file_data": part.as_url}}
    return {"type": "image_url", "image_url": {"url": part.as_url}}


def _choice(prompt: Prompt) -> object:
    if prompt.choice not in ("named", "subset"):
        return prompt.choice
    one = {"type": "function", "function": {"name": prompt.tools[-1].name}}
    allowed = {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [one]}}
    return one if prompt.choice == "named" else allowed


def _format(prompt: Prompt) -> Json | None:
    if prompt.output and prompt.output.schema is not None:
        return {"type": "json_schema", "json_schema": openai.output_schema(prompt.output)}
    return {"type": "json_object"} if prompt.output else None


def _reply(choices: Sequence[Choice]) -> Json:
    written = [_candidate(choice) | {"index": index} for index, choice in enumerate(choices)]
    return write_response(choices[0].generation) | {"choices": written}


def _candidate(choice: Choice) -> Json:
    written: Json = write_response(choice.generation)["choices"][0]
    message = written["message"]
    if choice.cited:
        message["annotations"] = [{"type": "url_citation", "url_citation": PAGE | span(message["content"])}]
    if choice.ending == "refusal":
        message |= {"refusal": REFUSAL} if choice.cited else {"content": None, "refusal": message["content"]}
    if choice.ending == "cut-call":
        cut = message["tool_calls"][-1]["function"]
        cut["arguments"] = cut["arguments"][:-4]
    return written | present(finish_reason=_FINISH.get(choice.ending))


COMPOSER = Composer(
    request=_request,
    reply=_reply,
    sweep=SWEEP,
    lacks=names(f"""
        {openai.LACKS} search image-result mixed-result document-result past-thought past-signature
        failed hidden-thought two-thoughts two-texts text-last
    """),
    models=openai.MODELS,
)
