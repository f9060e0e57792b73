"""Requests of Chat Completions."""

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.strategies import values
from wireproof.strategies.asking import openai, outline
from wireproof.strategies.asking.outline import Call, Conversation, Part, Turn
from wireproof.strategies.values import IMAGES, PDF, WAV, booleans, one_of, rarely, some_of, sometimes

_MEDIA = values.media((*IMAGES, PDF), IMAGES)
_AUDIO_MODEL = "gpt-audio"


@st.composite
def conversations(draw: DrawFn) -> Conversation:
    model = one_of(draw, *[openai.PLAIN_MODEL] * 4, *[openai.REASONING_MODEL] * 3, _AUDIO_MODEL)
    names = outline.tool_names(draw, "chat")
    course = outline.turns(draw, "chat", names, values.media((WAV,)) if model == _AUDIO_MODEL else _MEDIA)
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
    return outline.grown(draw, written, lambda items: {"model": model, "messages": items} | rest, model)


def _turn(draw: DrawFn, turn: Turn) -> list[Json]:
    messages: list[Json] = []
    if turn.said or turn.calls:
        said = _content(draw, [*turn.said]) if turn.said else one_of(draw, None, "")
        calls = {"tool_calls": [_call(draw, call) for call in turn.calls]} if turn.calls else {}
        refusal = {"content": None, "refusal": turn.said[0]} if not calls and draw(rarely) else {}
        messages.append({"role": "assistant", "content": said} | calls | refusal)
    for call in turn.answered:
        result = _content(draw, draw(st.lists(values.texts, max_size=2)) or [""])
        messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    if draw(rarely) and turn.asked:
        messages.append({"role": "user", "content": draw(values.any_texts | st.just(""))})
    if turn.asked:
        name = {"name": "ada"} if draw(rarely) else {}
        messages.append({"role": "user", "content": _content(draw, turn.asked)} | name)
    if draw(rarely):
        place = len(messages) - (bool(turn.asked) and draw(booleans))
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
