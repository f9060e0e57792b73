"""Writes the requests and replies of generated cases in Converse."""

import json
from collections.abc import Iterator, Sequence
from itertools import count

from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import names
from wireproof.formats.base.composing import PAGE, Choice, Composer, Part, Prompt, Turn, encoded, present
from wireproof.formats.converse.media import format_of
from wireproof.formats.converse.sweep import SWEEP
from wireproof.formats.converse.write import redacted, thought, tool_use, write_response
from wireproof.profiles.models.bedrock import OPUS

CACHE_POINT = {"cachePoint": {"type": "default"}}
CITATION = {"title": PAGE["title"], "location": {"web": {"url": PAGE["url"], "domain": "example.com"}}}

_BUDGETS = {"low": 1024, "high": 16000}
_STOPS = {"truncated": "max_tokens", "filtered": "content_filtered", "stop-sequence": "stop_sequence"}


def file_block(media_type: str, data: str, numbers: Iterator[int]) -> Json:
    modality, format = format_of(media_type)
    name = f"Document {next(numbers)}" if modality == "document" else None
    return {modality: present(format=format, name=name, source={"bytes": data})}


def text_format(schema: Json) -> Json:
    definition = {"schema": json.dumps(schema), "name": "answer"}
    return {"textFormat": {"type": "json_schema", "structure": {"jsonSchema": definition}}}


def _request(prompt: Prompt) -> Json:
    numbers = count(1)
    messages = [_turn(turn, numbers) for turn in prompt.turns]
    system: list[Json] = [{"text": text} for text in prompt.instructions]
    tools: list[Json] = [
        {
            "toolSpec": present(
                name=name,
                description=about,
                inputSchema={"json": schema or {"type": "object"}},
                strict=strict,
            )
        }
        for name, schema, about, strict in prompt.tools
    ]
    tools += [{"systemTool": {"name": "nova_grounding"}}] * prompt.searches
    for marked in filter(None, (tools, system, messages[-1]["content"])) if prompt.cached else ():
        marked.append(CACHE_POINT)
    budget = _BUDGETS.get(prompt.effort or "")
    thinking = {"type": "enabled", "budget_tokens": budget} if budget else {"type": "disabled"}
    config = present(
        maxTokens=(prompt.limit or 1024) + budget if budget else prompt.limit,
        temperature=prompt.temperature,
        topP=prompt.top_p if prompt.temperature is None else None,
        stopSequences=list(prompt.stops) or None,
    )
    schema = prompt.output and prompt.output.schema
    return present(
        system=system or None,
        messages=messages,
        inferenceConfig=config or None,
        toolConfig=present(tools=tools, toolChoice=_choice(prompt)) if tools else None,
        outputConfig=None if schema is None else text_format(schema),
        additionalModelRequestFields={"thinking": thinking} if prompt.effort else None,
    )


def _turn(turn: Turn, numbers: Iterator[int]) -> Json:
    blocks: list[Json] = [
        {
            "toolResult": present(
                toolUseId=result.call.id,
                content=_blocks(result.parts, numbers),
                status="error" if result.is_error else None,
            )
        }
        for result in turn.results
    ]
    if turn.thought:
        blocks.append(thought(turn.thought, turn.signature))
    elif turn.thought is not None:
        blocks.append(redacted(turn.signature or ""))
    calls = [tool_use(call.id, call.name, call.arguments) for call in turn.calls]
    return {"role": turn.role, "content": [*blocks, *_blocks(turn.parts, numbers), *calls]}


def _blocks(parts: Sequence[Part], numbers: Iterator[int]) -> list[Json]:
    """Converse takes no URL."""
    return [
        {"text": part} if isinstance(part, str) else file_block(part.mime, part.data, numbers)
        for part in parts
        if isinstance(part, str) or not part.url
    ]


def _choice(prompt: Prompt) -> Json | None:
    choices: dict[str | None, Json | None] = {
        "auto": {"auto": {}},
        "required": {"any": {}},
        "named": {"tool": {"name": prompt.tools[-1].name}} if prompt.tools else None,
    }
    return choices.get(prompt.choice)


def _reply(choices: Sequence[Choice]) -> Json:
    (choice,) = choices
    response = write_response(choice.generation)
    blocks = response["output"]["message"]["content"]
    for number, block in enumerate(blocks):
        if number and "reasoningContent" in block:
            signature = encoded(b"the signature of thought %d" % number)
            block["reasoningContent"]["reasoningText"]["signature"] = signature
    texts = [at for at, block in enumerate(blocks) if "text" in block]
    if choice.cited:
        blocks[texts[-1]] = {"citationsContent": {"content": [blocks[texts[-1]]], "citations": [CITATION]}}
    if choice.text_last:
        blocks.append(blocks.pop(texts[-1]))
    return response | present(stopReason=_STOPS.get(choice.ending))


_NOT_WHILE_THINKING = ("required", "named", "sampling", "zeros", "prefill")

COMPOSER = Composer(
    request=_request,
    reply=_reply,
    sweep=SWEEP,
    lacks=names("""
        subset none json-mode loose-schema late-system one-call parallel search streamed prefill+strict-schema
        two-choices second-calls second-cut cut-call refusal failed no-tools+calls
    """)
    | {f"{effort}-effort+{trait}" for effort in _BUDGETS for trait in _NOT_WHILE_THINKING},
    models={"older-model": "us.anthropic.claude-sonnet-4-6", "newer-model": OPUS},
)
