"""Requests of Messages."""

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.strategies import values
from wireproof.strategies.asking import outline
from wireproof.strategies.asking.outline import Call, Conversation, Part, Turn
from wireproof.strategies.json_schemas import object_schema
from wireproof.strategies.values import IMAGES, PDF, booleans, one_of, rarely, some_of, sometimes

_BUDGET_MODEL, _ADAPTIVE_MODEL = "claude-sonnet-4-5", "claude-opus-4-7"
_MEDIA = values.media((*IMAGES, PDF), (*IMAGES, PDF))
_RESULTS = st.lists(values.texts | values.texts | _MEDIA, max_size=2)
_CACHED = {"cache_control": {"type": "ephemeral"}}
_SEARCH = {"type": "web_search_20250305", "name": "web_search"}


@st.composite
def conversations(draw: DrawFn) -> Conversation:
    model = _ADAPTIVE_MODEL if draw(sometimes) else _BUDGET_MODEL
    rest = _settings(draw, model)
    thinks = rest.get("thinking", {}).get("type") in ("enabled", "adaptive")
    names = outline.tool_names(draw, "messages")
    written = [_turn(draw, turn, thinks=thinks) for turn in outline.turns(draw, "messages", names, _MEDIA)]
    rest |= _tools(draw, names, thinks=thinks)
    if draw(booleans):
        system = rest["system"] = _content(draw, draw(st.lists(values.texts, min_size=1, max_size=2)))
        if isinstance(system, list) and draw(booleans):
            system[-1] |= _CACHED
    if draw(sometimes):
        output = {"format": {"type": "json_schema", "schema": object_schema(draw, "strict")}}
        rest["output_config"] = rest.get("output_config", {}) | output
    elif model == _BUDGET_MODEL and not thinks and draw(rarely):
        written.append([{"role": "assistant", "content": draw(values.texts).rstrip()}])
    return outline.grown(draw, written, lambda items: {"model": model, "messages": items} | rest, model)


def _turn(draw: DrawFn, turn: Turn, *, thinks: bool) -> list[Json]:
    messages: list[Json] = []
    if turn.calls or (turn.said and thinks):
        blocks = [_thinking(draw)] if thinks else []
        blocks += [_block(text) for text in turn.said]
        blocks += [{"type": "tool_use", "id": c.id, "name": c.name, "input": c.arguments} for c in turn.calls]
        messages.append({"role": "assistant", "content": blocks})
    elif turn.said:
        messages.append({"role": "assistant", "content": _content(draw, [*turn.said])})
    if not turn.calls and draw(rarely):
        # The judge cannot tell a document that is given as text from an equal text beside it.
        document = {"type": "text", "media_type": "text/plain", "data": f"Minutes\n{draw(values.texts)}"}
        messages.append({"role": "user", "content": [{"type": "document", "source": document}]})
    if not turn.calls:
        return [*messages, {"role": "user", "content": _content(draw, turn.asked)}]
    results = [_result(draw, call) for call in turn.answered]
    return [*messages, {"role": "user", "content": results + [_block(part) for part in turn.asked]}]


def _thinking(draw: DrawFn) -> Json:
    if draw(sometimes):
        return {"type": "redacted_thinking", "data": draw(values.signatures)}
    return {
        "type": "thinking",
        "thinking": draw(values.texts | st.just("")),
        "signature": draw(values.signatures),
    }


def _result(draw: DrawFn, call: Call) -> Json:
    result = {"type": "tool_result", "tool_use_id": call.id}
    if parts := draw(_RESULTS):
        return (
            result
            | {"content": _content(draw, parts)}
            | some_of(draw, {"is_error": st.sampled_from((True, False))})
        )
    return result


def _content(draw: DrawFn, parts: list[Part]) -> str | list[Json]:
    if len(parts) == 1 and isinstance(parts[0], str) and not draw(sometimes):
        return parts[0]
    return [_block(part) for part in parts]


def _block(part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    inline = {"type": "base64", "media_type": part.mime, "data": part.data}
    return {"type": part.modality, "source": {"type": "url", "url": part.url} if part.url else inline}


def _tools(draw: DrawFn, names: list[str], *, thinks: bool) -> Json:
    if not names:
        return {"tools": [_SEARCH]} if draw(rarely) else {}
    tools = [
        outline.named(draw, name) | {"input_schema": object_schema(draw, "strict"), "strict": True}
        if draw(sometimes)
        else outline.named(draw, name) | {"input_schema": object_schema(draw, "free")}
        for name in names
    ]
    if not draw(booleans):
        return {"tools": tools}
    forced: list[Json] = [] if thinks else [{"type": "any"}, {"type": "tool", "name": names[-1]}]
    choice = one_of(draw, {"type": "auto"}, {"type": "none"}, *forced)
    if choice["type"] != "none":
        choice |= some_of(draw, {"disable_parallel_tool_use": booleans})
    return {"tools": tools, "tool_choice": choice}


def _settings(draw: DrawFn, model: str) -> Json:
    settings: Json = {"max_tokens": draw(values.limits | st.just(1))}
    if model == _ADAPTIVE_MODEL:
        settings["thinking"] = {"type": one_of(draw, "adaptive", "disabled")}
        settings |= some_of(
            draw, {"output_config": st.sampled_from([{"effort": e} for e in ("low", "high")])}
        )
    elif draw(sometimes):
        budget = one_of(draw, 1024, 10000, 31999)
        settings["thinking"] = {"type": "enabled", "budget_tokens": budget}
        settings["max_tokens"] += budget
    else:
        sampling = one_of(draw, "temperature", "top_p")
        settings |= some_of(draw, {sampling: values.fractions, "top_k": st.sampled_from((40, 1))})
    others = {
        "stop_sequences": values.stop_sequences,
        "stream": booleans,
        "metadata": st.just({"user_id": "u1"}),
    }
    return settings | some_of(draw, others)
