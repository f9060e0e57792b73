"""Writes the requests and replies of generated cases in Messages."""

from collections.abc import Sequence

from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import names
from wireproof.formats.base.composing import (
    PAGE,
    STOP_SEQUENCE,
    Choice,
    Composer,
    Part,
    Prompt,
    Turn,
    content,
    encoded,
    present,
)
from wireproof.formats.messages.sweep import SWEEP
from wireproof.formats.messages.write import write_response

_BUDGETS = {"low": 1024, "high": 16000}
_CHOICES = {"auto": "auto", "none": "none", "required": "any", "named": "tool"}
_STOPS = {"truncated": "max_tokens", "filtered": "refusal", "stop-sequence": "stop_sequence"}
_CACHED = {"cache_control": {"type": "ephemeral"}}
_FOUND = {"type": "web_search_result", **PAGE, "encrypted_content": "ZW5j", "page_age": None}
_SEARCHED: list[Json] = [
    {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "a page"}},
    {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": [_FOUND]},
]
_CITATION = {"type": "web_search_result_location", **PAGE, "encrypted_index": "aWR4", "cited_text": "Words."}


def _request(prompt: Prompt) -> Json:
    tools = [
        present(name=name, description=description, input_schema=schema or {"type": "object"}, strict=strict)
        for name, schema, description, strict in prompt.tools
    ]
    system = content(prompt.instructions, _block) or None
    messages = [_turn(turn) for turn in prompt.turns]
    if prompt.cached:
        system = [_block(text) for text in prompt.instructions] or None
        last = messages[-1]
        last["content"] = [_block(last["content"])] if isinstance(last["content"], str) else last["content"]
        for marked in filter(None, (tools, system, last["content"])):
            marked[-1] |= _CACHED
    budget = _BUDGETS.get(prompt.effort or "")
    thinking = {"type": "enabled", "budget_tokens": budget} if budget else {"type": "disabled"}
    schema = prompt.output and prompt.output.schema
    return present(
        max_tokens=(prompt.limit or 1024) + (budget or 0),
        system=system,
        messages=messages,
        tools=[{"type": "web_search_20250305", "name": "web_search"}] * prompt.searches + tools or None,
        tool_choice=_choice(prompt),
        thinking=thinking if prompt.effort else None,
        output_config=None if schema is None else {"format": {"type": "json_schema", "schema": schema}},
        temperature=prompt.temperature,
        top_p=prompt.top_p if prompt.temperature is None else None,
        stop_sequences=list(prompt.stops) or None,
        stream=prompt.stream,
    )


def _turn(turn: Turn) -> Json:
    before: list[Json] = [
        {"type": "tool_result", "tool_use_id": result.call.id}
        | present(content=content(result.parts, _block) or None, is_error=result.is_error or None)
        for result in turn.results
    ]
    if turn.thought:
        before.append({"type": "thinking", "thinking": turn.thought, "signature": turn.signature})
    elif turn.thought is not None:
        before.append({"type": "redacted_thinking", "data": turn.signature})
    calls = [{"type": "tool_use", "id": c.id, "name": c.name, "input": c.arguments} for c in turn.calls]
    blocks = [*before, *map(_block, turn.parts), *calls]
    return {"role": turn.role, "content": blocks if before or calls else content(turn.parts, _block)}


def _block(part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    inline = {"type": "base64", "media_type": part.mime, "data": part.data}
    return {"type": part.modality, "source": {"type": "url", "url": part.url} if part.url else inline}


def _choice(prompt: Prompt) -> Json | None:
    if prompt.choice is None and prompt.parallel is None:
        return None
    return present(
        type=_CHOICES[prompt.choice or "auto"],
        name=prompt.tools[-1].name if prompt.choice == "named" else None,
        disable_parallel_tool_use=None if prompt.parallel is None else not prompt.parallel,
    )


def _reply(choices: Sequence[Choice]) -> Json:
    (choice,) = choices
    response = write_response(choice.generation)
    blocks = response["content"]
    for number, block in enumerate(blocks):
        if number and block["type"] == "thinking":
            block["signature"] = encoded(b"the signature of thought %d" % number)
    texts = [block for block in blocks if block["type"] == "text"]
    if choice.cited:
        texts[-1]["citations"] = [_CITATION]
        at = blocks.index(texts[-1])
        blocks[at:at] = _SEARCHED
    if choice.text_last:
        blocks.append(blocks.pop(blocks.index(texts[-1])))
    matched = STOP_SEQUENCE if choice.ending == "stop-sequence" else None
    return response | present(stop_reason=_STOPS.get(choice.ending), stop_sequence=matched)


_NOT_WHILE_THINKING = ("required", "named", "sampling", "zeros", "prefill")

COMPOSER = Composer(
    request=_request,
    reply=_reply,
    sweep=SWEEP,
    lacks=names("""
        subset json-mode loose-schema late-system none+one-call none+parallel prefill+strict-schema
        two-choices second-calls second-cut cut-call refusal failed
    """)
    | {f"{effort}-effort+{trait}" for effort in _BUDGETS for trait in _NOT_WHILE_THINKING},
    models={"older-model": "claude-sonnet-4-6", "newer-model": "claude-opus-4-7"},
)
