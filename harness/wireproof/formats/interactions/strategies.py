"""Generates requests and replies of Interactions."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import Strategies, conversations, values
from wireproof.formats.base.strategies.conversations import Call, Conversation, Part, Turn
from wireproof.formats.base.strategies.json_schemas import object_schema
from wireproof.formats.base.strategies.replies import Reply, citation, generation, streamed
from wireproof.formats.base.strategies.values import (
    IMAGES,
    MP4,
    PDF,
    WAV,
    booleans,
    one_of,
    rarely,
    some_of,
    sometimes,
)
from wireproof.formats.interactions import write

_MODEL = "gemini-3.5-flash"
_MEDIA = values.media((*IMAGES, PDF, WAV, MP4), (*IMAGES, PDF))
_TOOL_NAMES = (*values.TOOL_NAMES, *values.DOTTED_NAMES)
_CALL_IDS = (*values.CALL_IDS, *values.PUNCTUATED_IDS, values.LONG_ID)


@st.composite
def _conversations(draw: DrawFn) -> Conversation:
    names = conversations.tool_names(draw, _TOOL_NAMES)
    written = [_turn(draw, turn) for turn in conversations.turns(draw, _CALL_IDS, names, _MEDIA)]
    rest = some_of(draw, {"system_instruction": values.texts, "store": booleans, "stream": booleans})
    if names:
        rest["tools"] = [
            {"type": "function"}
            | conversations.named(draw, name)
            | {"parameters": object_schema(draw, "free")}
            for name in names
        ]
    elif draw(rarely):
        rest["tools"] = [{"type": "google_search"}]
    if config := _settings(draw, names):
        rest["generation_config"] = config
    if draw(sometimes):
        schema = {} if draw(sometimes) else {"schema": object_schema(draw, "free")}
        rest["response_format"] = {"type": "text", "mime_type": "application/json"} | schema
    is_terse = draw(booleans)

    def body(steps: list[Json]) -> Json:
        given = steps[0]["content"] if is_terse and len(steps) == 1 else steps
        return {"model": _MODEL, "input": given[0].get("text", given) if len(given) == 1 else given} | rest

    return conversations.grown(draw, written, body, _MODEL)


def _turn(draw: DrawFn, turn: Turn) -> list[Json]:
    steps: list[Json] = []
    if turn.calls or (turn.texts and draw(booleans)):
        summary = {"summary": [_content(draw(values.texts))]} if draw(booleans) else {}
        steps.append({"type": "thought", "signature": draw(values.signatures)} | summary)
    if turn.texts:
        steps.append({"type": "model_output", "content": [_content(text) for text in turn.texts]})
    steps += [
        {"type": "function_call", "id": c.id, "name": c.name, "arguments": c.arguments} for c in turn.calls
    ]
    steps += [_result(draw, call) for call in turn.answered]
    if turn.prompt:
        steps.append({"type": "user_input", "content": [_content(part) for part in turn.prompt]})
    return steps


def _result(draw: DrawFn, call: Call) -> Json:
    parts = st.lists((values.texts | values.media(IMAGES)).map(_content), min_size=1, max_size=2)
    step = {"type": "function_result", "call_id": call.id, "name": call.name}
    result = draw(values.texts | values.objects | parts)
    return step | {"result": result} | some_of(draw, {"is_error": st.sampled_from((True, False))})


def _content(part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": part.modality, "mime_type": part.mime} | (
        {"uri": part.url} if part.url else {"data": part.data}
    )


def _settings(draw: DrawFn, names: list[str]) -> Json:
    settings = some_of(
        draw,
        {
            "max_output_tokens": values.limits | st.just(1),
            "seed": values.seeds,
            "stop_sequences": values.stop_sequences,
            "thinking_level": st.sampled_from(("low", "minimal", "medium", "high")),
            "thinking_summaries": st.sampled_from(("auto", "none")),
        },
    )
    if draw(booleans) and names:
        allowed = {"allowed_tools": {"mode": one_of(draw, "any", "auto"), "tools": names[-2:]}}
        choices: tuple[object, ...] = ("auto", "none", "any", "validated", allowed)
        settings["tool_choice"] = one_of(draw, *choices)
    return settings


@st.composite
def _replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, "incomplete", "cancelled", "failed") if draw(sometimes) else None
    reply = generation(draw, _MODEL, _CALL_IDS, tools, ends_early=bool(early))
    response = write.write_response(reply)
    response |= dict.fromkeys(("created", "updated"), "2026-09-21T14:13:20Z")
    response["status"] = early or response["status"]
    if len(reply.texts) == 1 and (cited := citation(draw, reply.texts[0], in_bytes=True)):
        output = response["steps"][-len(reply.calls) - 1]
        output["content"][0]["annotations"] = [{"type": "url_citation", **cited}]
    return streamed(draw, response, write.unfold, write.STREAM_OPTIONS)


STRATEGIES = Strategies(_conversations(), _replies, _TOOL_NAMES)
