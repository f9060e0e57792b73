"""Generates requests and replies of Responses."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import Strategies, conversations, values
from wireproof.formats.base.strategies.conversations import Call, Conversation, Part, Turn
from wireproof.formats.base.strategies.replies import Reply, citation, generation, streamed
from wireproof.formats.base.strategies.values import IMAGES, PDF, booleans, one_of, rarely, some_of, sometimes
from wireproof.formats.openai import strategies as openai
from wireproof.formats.responses import write

_MEDIA = values.media((*IMAGES, PDF), (*IMAGES, PDF))
_RESULTS = st.lists(values.texts | values.texts | _MEDIA, max_size=2)
_TOOL_NAMES = (*values.TOOL_NAMES, "3d_render", *values.LONG_NAMES)
_CALL_IDS = (*values.CALL_IDS, *values.PUNCTUATED_IDS)
_EARLY_ENDS: tuple[Json, ...] = (
    {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}},
    {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}},
    {"status": "failed", "error": {"code": "server_error", "message": "The server had an error."}},
)


@st.composite
def _conversations(draw: DrawFn) -> Conversation:
    model = one_of(draw, openai.PLAIN_MODEL, openai.REASONING_MODEL)
    reasons = model == openai.REASONING_MODEL
    names = conversations.tool_names(draw, _TOOL_NAMES)
    custom = {name for name in names if reasons and draw(sometimes)}
    course = conversations.turns(draw, _CALL_IDS, names, _MEDIA)
    written = [_turn(draw, turn, number, custom, reasons=reasons) for number, turn in enumerate(course)]
    if draw(sometimes):
        written[0].insert(0, openai.instruction(draw, "input_text"))
    rest = _tools(draw, names, custom) | openai.settings(draw, model)
    rest |= some_of(
        draw, {"instructions": values.texts, "max_output_tokens": values.limits, "stream": booleans}
    )
    if reasons:
        rest["reasoning"] = {"effort": draw(openai.efforts)} | some_of(draw, {"summary": st.just("auto")})
        rest |= some_of(draw, {"include": st.just(["reasoning.encrypted_content"])})
    if draw(sometimes):
        if draw(sometimes):
            rest["text"] = {"format": {"type": "json_object"}}
            written[0].insert(0, openai.JSON_INSTRUCTION)
        else:
            rest["text"] = {"format": {"type": "json_schema"} | openai.output_schema(draw)}
    is_terse = draw(booleans)

    def body(items: list[Json]) -> Json:
        only = items[0]["content"] if is_terse and len(items) == 1 else None
        return {"model": model, "input": only if isinstance(only, str) else items} | rest

    return conversations.grown(draw, written, body, model)


def _turn(draw: DrawFn, turn: Turn, number: int, custom: set[str], *, reasons: bool) -> list[Json]:
    items: list[Json] = []
    is_echo = bool(number) and draw(booleans)  # the items are as the provider gave them, with their ids
    if is_echo and reasons:
        summary = [
            {"type": "summary_text", "text": text} for text in draw(st.lists(values.texts, max_size=2))
        ]
        signature = draw(values.signatures)
        items.append(
            {"type": "reasoning", "id": f"rs_{number}", "summary": summary, "encrypted_content": signature}
        )
    if is_echo and turn.texts:
        parts = [{"type": "output_text", "text": text, "annotations": []} for text in turn.texts]
        echo = {"type": "message", "id": f"msg_{number}", "status": "completed"}
        items.append(echo | {"role": "assistant", "content": parts})
    else:
        items += [{"role": "assistant", "content": text} for text in turn.texts]
    for index, call in enumerate(turn.calls):
        item_id = f"{'ctc' if call.name in custom else 'fc'}_{number}{index}"
        items.append(_call(draw, call, custom) | ({"id": item_id} if is_echo else {}))
    for call in turn.answered:
        kind = "custom_tool_call_output" if call.name in custom else "function_call_output"
        items.append({"type": kind, "call_id": call.id, "output": _content(draw, draw(_RESULTS) or [""])})
    if draw(rarely) and turn.prompt:
        items.append({"role": "user", "content": draw(values.any_texts | st.just(""))})
    if turn.prompt:
        kind_field = {"type": "message"} if draw(sometimes) else {}
        items.append(kind_field | {"role": "user", "content": _content(draw, turn.prompt)})
    if draw(rarely):
        items.insert(
            len(items) - (bool(turn.prompt) and draw(booleans)), openai.instruction(draw, "input_text")
        )
    return items


def _call(draw: DrawFn, call: Call, custom: set[str]) -> Json:
    named = {"call_id": call.id, "name": call.name}
    if call.name in custom:
        return {"type": "custom_tool_call", **named, "input": draw(values.texts)}
    return {"type": "function_call", **named, "arguments": values.json_text(draw, call.arguments)}


def _content(draw: DrawFn, parts: list[Part]) -> str | list[Json]:
    if len(parts) == 1 and isinstance(parts[0], str) and not draw(sometimes):
        return parts[0]
    return [_part(draw, part) for part in parts]


def _part(draw: DrawFn, part: Part) -> Json:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    if part.modality == "image":
        return {"type": "input_image", "image_url": part.as_url, "detail": draw(openai.details)}
    if part.url:
        return {"type": "input_file", "file_url": part.url}
    return {"type": "input_file", "filename": "report.pdf", "file_data": part.as_url}


def _tools(draw: DrawFn, names: list[str], custom: set[str]) -> Json:
    if not names:
        return {"tools": [{"type": "web_search"}]} if draw(rarely) else {}
    tools = [
        {"type": "custom"} | conversations.named(draw, name)
        if name in custom
        else {"type": "function"} | openai.function(draw, name)
        for name in names
    ]
    one = {"type": tools[-1]["type"], "name": names[-1]}
    allowed = {"type": "allowed_tools", "mode": one_of(draw, "auto", "required"), "tools": [one]}
    choices = st.sampled_from(("auto", "none", "required", one, allowed))
    return {"tools": tools} | some_of(draw, {"tool_choice": choices, "parallel_tool_calls": booleans})


@st.composite
def _replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, *_EARLY_ENDS) if draw(sometimes) else {}
    reply = generation(draw, openai.REASONING_MODEL, _CALL_IDS, tools, ends_early=bool(early))
    reply.signature = one_of(draw, None, reply.signature)
    response = write.write_response(reply) | early
    messages = [item for item in response["output"] if item["type"] == "message"]
    refuses = not early and not reply.calls and draw(rarely)
    for message, text in zip(messages, reply.texts, strict=True):
        if refuses:
            message["content"] = [{"type": "refusal", "refusal": text}]
        elif cited := citation(draw, text):
            message["content"][0]["annotations"] = [{"type": "url_citation", **cited}]
    if len(messages) == 2 and draw(booleans):
        response["output"].remove(messages[1])
        messages[0]["content"] += messages[1]["content"]
    return streamed(draw, response, write.unfold, write.STREAM_OPTIONS)


STRATEGIES = Strategies(
    _conversations(),
    _replies,
    _TOOL_NAMES,
    other_model=openai.REASONING_MODEL,
    reply_model=openai.REASONING_MODEL,
)
