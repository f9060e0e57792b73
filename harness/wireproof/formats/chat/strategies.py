"""Generates requests and replies of Chat Completions."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import Strategies, conversations, values
from wireproof.formats.base.strategies.conversations import Call, Conversation, Part, Turn
from wireproof.formats.base.strategies.replies import Reply, citation, generation, streamed
from wireproof.formats.base.strategies.values import (
    IMAGES,
    PDF,
    WAV,
    booleans,
    one_of,
    rarely,
    some_of,
    sometimes,
)
from wireproof.formats.chat import write
from wireproof.formats.openai import strategies as openai

_MEDIA = values.media((*IMAGES, PDF), IMAGES)
_AUDIO_MODEL = "gpt-audio"
_TOOL_NAMES = (*values.TOOL_NAMES, "3d_render", "-x")
_CALL_IDS = (*values.CALL_IDS, *values.PUNCTUATED_IDS)


@st.composite
def _conversations(draw: DrawFn) -> Conversation:
    model = one_of(draw, *[openai.PLAIN_MODEL] * 4, *[openai.REASONING_MODEL] * 3, _AUDIO_MODEL)
    names = conversations.tool_names(draw, _TOOL_NAMES)
    course = conversations.turns(
        draw, _CALL_IDS, names, values.media((WAV,)) if model == _AUDIO_MODEL else _MEDIA
    )
    written = [_turn(draw, turn) for turn in course]
    if draw(booleans):
        written[0].insert(0, openai.instruction(draw, "text"))
    if draw(rarely):
        written.append([{"role": "assistant", "content": draw(values.any_texts)}])
    rest = _tools(draw, names) | _settings(draw, model)
    if model != _AUDIO_MODEL and draw(sometimes):
        if draw(sometimes):
            rest["response_format"] = {"type": "json_object"}
            written[0].insert(0, openai.JSON_INSTRUCTION)
        else:
            rest["response_format"] = {"type": "json_schema", "json_schema": openai.output_schema(draw)}
    return conversations.grown(draw, written, lambda items: {"model": model, "messages": items} | rest, model)


def _turn(draw: DrawFn, turn: Turn) -> list[Json]:
    messages: list[Json] = []
    if turn.texts or turn.calls:
        said = _content(draw, [*turn.texts]) if turn.texts else one_of(draw, None, "")
        calls = {"tool_calls": [_call(draw, call) for call in turn.calls]} if turn.calls else {}
        refusal = {"content": None, "refusal": turn.texts[0]} if not calls and draw(rarely) else {}
        messages.append({"role": "assistant", "content": said} | calls | refusal)
    for call in turn.answered:
        result = _content(draw, draw(st.lists(values.texts, max_size=2)) or [""])
        messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    if draw(rarely) and turn.prompt:
        messages.append({"role": "user", "content": draw(values.any_texts | st.just(""))})
    if turn.prompt:
        name = {"name": "ada"} if draw(rarely) else {}
        messages.append({"role": "user", "content": _content(draw, turn.prompt)} | name)
    if draw(rarely):
        place = len(messages) - (bool(turn.prompt) and draw(booleans))
        messages.insert(place, openai.instruction(draw, "text"))
    return messages


def _call(draw: DrawFn, call: Call) -> Json:
    function = {"name": call.name, "arguments": values.json_text(draw, call.arguments)}
    return {"id": call.id, "type": "function", "function": function}


def _content(draw: DrawFn, parts: list[Part]) -> str | list[Json]:
    if len(parts) == 1 and isinstance(parts[0], str) and not draw(sometimes):
        return parts[0]
    return [_part(draw, part) for part in parts]


def _part(draw: DrawFn, part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    if part.modality == "audio":
        return {"type": "input_audio", "input_audio": {"data": part.data, "format": "wav"}}
    if part.modality == "document":
        return {"type": "file", "file": {"filename": "report.pdf", "file_data": part.as_url}}
    return {
        "type": "image_url",
        "image_url": {"url": part.as_url} | some_of(draw, {"detail": openai.details}),
    }


def _tools(draw: DrawFn, names: list[str]) -> Json:
    if not names:
        return {}
    one = {"type": "function", "function": {"name": names[-1]}}
    allowed = {
        "type": "allowed_tools",
        "allowed_tools": {"mode": one_of(draw, "auto", "required"), "tools": [one]},
    }
    choices = st.sampled_from(("auto", "none", "required", one, allowed))
    tools = [{"type": "function", "function": openai.function(draw, name)} for name in names]
    return {"tools": tools} | some_of(draw, {"tool_choice": choices, "parallel_tool_calls": booleans})


def _settings(draw: DrawFn, model: str) -> Json:
    settings = openai.settings(draw, model)
    limit = one_of(draw, "max_completion_tokens", "max_tokens") if model == openai.PLAIN_MODEL else None
    settings |= some_of(
        draw, {limit or "max_completion_tokens": values.limits | st.just(1), "seed": values.seeds}
    )
    if model == openai.PLAIN_MODEL:
        stops = values.stop_sequences | st.just("END")
        settings |= some_of(draw, {"stop": stops, "presence_penalty": values.penalties})
    elif model == openai.REASONING_MODEL:
        settings |= {"reasoning_effort": draw(openai.efforts)}
    elif model == _AUDIO_MODEL:
        settings |= {"modalities": ["text", "audio"], "audio": {"voice": "alloy", "format": "pcm16"}}
    if draw(sometimes):
        settings |= {"stream": True} | some_of(draw, {"stream_options": st.just({"include_usage": True})})
    return settings


@st.composite
def _replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, "length", "content_filter") if draw(sometimes) else None
    reply = generation(draw, openai.PLAIN_MODEL, _CALL_IDS, tools, ends_early=bool(early))
    response = write.write_response(reply)
    choice = response["choices"][0]
    message = choice["message"]
    if not early and not reply.calls and draw(rarely):
        message |= {"content": None, "refusal": message["content"]}
    if cited := citation(draw, message["content"] or ""):
        message["annotations"] = [{"type": "url_citation", "url_citation": cited}]
    if draw(rarely) and reply.calls:  # as the output limit leaves a call
        early, cut = "length", message["tool_calls"][-1]["function"]
        cut["arguments"] = cut["arguments"][: draw(st.integers(1, min(len(cut["arguments"]) - 1, 99)))]
    choice["finish_reason"] = early or choice["finish_reason"]
    return streamed(draw, response, write.unfold, write.STREAM_OPTIONS)


STRATEGIES = Strategies(_conversations(), _replies, _TOOL_NAMES, other_model=openai.REASONING_MODEL)
