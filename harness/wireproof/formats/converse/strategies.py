"""Generates requests and replies of Converse."""

from collections.abc import Iterator, Sequence
from itertools import count

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import Strategies, conversations, values
from wireproof.formats.base.strategies.conversations import Call, Conversation, Part, Turn
from wireproof.formats.base.strategies.json_schemas import object_schema
from wireproof.formats.base.strategies.replies import Reply, generation, streamed
from wireproof.formats.base.strategies.values import IMAGES, PDF, booleans, one_of, rarely, some_of, sometimes
from wireproof.formats.converse import write
from wireproof.formats.converse.compose import CACHE_POINT, CITATION, file_block, text_format
from wireproof.profiles.models.bedrock import OPUS, SONNET

_MEDIA = values.media((*IMAGES, PDF))
_RESULTS = st.lists(values.texts | values.texts | _MEDIA, max_size=2)
_TOOL_NAMES = (*values.TOOL_NAMES, "3d_render")
_EARLY_ENDS = (
    *("max_tokens", "stop_sequence", "guardrail_intervened", "content_filtered"),
    *("model_context_window_exceeded", "malformed_tool_use"),
)


@st.composite
def _conversations(draw: DrawFn) -> Conversation:
    model = OPUS if draw(sometimes) else SONNET
    rest, thinks = _settings(draw, model)
    names, numbers = conversations.tool_names(draw, _TOOL_NAMES), count(1)
    course = conversations.turns(draw, values.CALL_IDS, names, _MEDIA)
    written = [_turn(draw, turn, numbers, thinks=thinks) for turn in course]
    if names:
        rest["toolConfig"] = _tools(draw, names, thinks=thinks)
    if draw(booleans):
        texts = draw(st.lists(values.texts, min_size=1, max_size=2))
        rest["system"] = _blocks(texts, numbers) + [CACHE_POINT] * draw(booleans)
    if draw(sometimes):
        rest["outputConfig"] = text_format(object_schema(draw, "strict"))
    elif model == SONNET and not thinks and draw(rarely):
        written.append([{"role": "assistant", "content": [{"text": draw(values.texts).rstrip()}]}])
    return conversations.grown(draw, written, lambda items: {"messages": items} | rest, model)


def _turn(draw: DrawFn, turn: Turn, numbers: Iterator[int], *, thinks: bool) -> list[Json]:
    said = _blocks(turn.texts, numbers) + [write.tool_use(*call) for call in turn.calls]
    if said and thinks:
        said.insert(0, _thinking(draw))
    asked = _blocks(turn.prompt, numbers)
    if any("document" in block for block in asked) and not any("text" in block for block in asked):
        asked.append({"text": draw(values.texts)})
    user = {"role": "user", "content": [_result(draw, call, numbers) for call in turn.answered] + asked}
    return [{"role": "assistant", "content": said}, user] if said else [user]


def _thinking(draw: DrawFn) -> Json:
    if draw(sometimes):
        return write.redacted(draw(values.signatures))
    return write.thought(draw(values.texts | st.just("")), draw(values.signatures))


def _result(draw: DrawFn, call: Call, numbers: Iterator[int]) -> Json:
    content = [{"json": draw(values.objects)}] if draw(sometimes) else _blocks(draw(_RESULTS), numbers)
    status = some_of(draw, {"status": st.sampled_from(("error", "success"))}) if content else {}
    return {"toolResult": {"toolUseId": call.id, "content": content} | status}


def _blocks(parts: Sequence[Part], numbers: Iterator[int]) -> list[Json]:
    return [{"text": p} if isinstance(p, str) else file_block(p.mime, p.data, numbers) for p in parts]


def _tools(draw: DrawFn, names: list[str], *, thinks: bool) -> Json:
    specs = [
        conversations.named(draw, name)
        | (
            {"inputSchema": {"json": object_schema(draw, "strict")}, "strict": True}
            if draw(sometimes)
            else {"inputSchema": {"json": object_schema(draw, "free")}}
        )
        for name in names
    ]
    forced: list[Json] = [] if thinks else [{"any": {}}, {"tool": {"name": names[-1]}}]
    choice = some_of(draw, {"toolChoice": st.sampled_from([{"auto": {}}, *forced])})
    return {"tools": [{"toolSpec": spec} for spec in specs]} | choice


def _settings(draw: DrawFn, model: str) -> tuple[Json, bool]:
    """With whether the model thinks."""
    config = some_of(draw, {"maxTokens": values.limits | st.just(1), "stopSequences": values.stop_sequences})
    own: Json = {}
    if model == OPUS:
        own["thinking"] = {"type": one_of(draw, "adaptive", "disabled")}
        own |= some_of(draw, {"output_config": st.sampled_from([{"effort": e} for e in ("low", "high")])})
    elif draw(sometimes):
        budget = one_of(draw, 1024, 10000, 31999)
        own["thinking"] = {"type": "enabled", "budget_tokens": budget}
        config["maxTokens"] = config.get("maxTokens", 1024) + budget
    else:
        config |= some_of(draw, {one_of(draw, "temperature", "topP"): values.fractions})
        own |= some_of(draw, {"top_k": st.sampled_from((40, 1))})
    settings = values.present(inferenceConfig=config or None, additionalModelRequestFields=own or None)
    thinks = own.get("thinking", {}).get("type") in ("enabled", "adaptive")
    return settings | some_of(draw, {"requestMetadata": values.metadata}), thinks


@st.composite
def _replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, *_EARLY_ENDS) if draw(sometimes) else None
    reply = generation(draw, SONNET, values.CALL_IDS, tools, ends_early=bool(early))
    response = write.write_response(reply)
    blocks = response["output"]["message"]["content"]
    thinking = len(blocks) - len(reply.texts) - len(reply.calls)
    for block in blocks[1:thinking]:
        block["reasoningContent"]["reasoningText"]["signature"] = draw(values.signatures)
    if reply.thoughts == [] and draw(booleans):
        blocks[0] = write.redacted(reply.signature or "")
    if reply.texts and reply.texts[0].strip() and draw(rarely):
        blocks[thinking] = {"citationsContent": {"content": [blocks[thinking]], "citations": [CITATION]}}
    if reply.calls and reply.texts and draw(rarely):
        blocks.append(blocks.pop(-len(reply.calls) - 1))  # text after the calls
    return streamed(draw, response | values.present(stopReason=early), write.unfold, write.STREAM_OPTIONS)


STRATEGIES = Strategies(_conversations(), _replies, _TOOL_NAMES, other_model=OPUS)
