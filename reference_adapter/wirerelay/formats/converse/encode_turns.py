"""Turns into `system` and `messages`, in an order and with blocks that Bedrock takes."""

from collections.abc import Sequence

from wirerelay.conversion import Conversion
from wirerelay.formats.anthropic_shared.turns import calls_last, prefill_parts
from wirerelay.formats.converse.families import is_claude, is_llama, is_nova
from wirerelay.formats.converse.media import MediaWriter
from wirerelay.formats.converse.redacted import blob_of
from wirerelay.formats.shared import RESULTS_SEEN, arguments_object, flagged_content, omit_thought
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Media, Part, Text, Thought, ToolCall, ToolResult
from wirerelay.model.request import Turn

_IN_PLACE_OF_NOTHING = "(empty)"
_BESIDE_A_DOCUMENT = "(attached)"


def cache_point(marker: Json, at: Path, ctx: Conversion) -> Json:
    point = {"type": "default"}
    if marker.get("ttl") in ("5m", "1h") and is_claude(ctx):
        point["ttl"] = marker["ttl"]
    elif marker.get("ttl") not in (None, "5m"):
        ctx.report("cache_marker_omitted", at, f"{ctx.model} caches for five minutes")
    return {"cachePoint": point}


def takes_point_after(content: list[Json], ctx: Conversion) -> bool:
    """For Claude, Bedrock refuses a cache point after any document but a PDF."""
    if not content or content[-1].keys() & {"cachePoint", "reasoningContent"}:
        return False
    return not is_claude(ctx) or content[-1].get("document", {}).get("format", "pdf") == "pdf"


def reasoning_block(thought: Thought, ctx: Conversion) -> Json:
    signature = thought.signature
    if signature and signature.redacted:
        return {"reasoningContent": {"redactedContent": blob_of(signature.value, ctx)}}
    signed = {"signature": signature.value} if signature else {}
    return {"reasoningContent": {"reasoningText": {"text": thought.text, **signed}}}


def call_block(call: ToolCall, ctx: Conversion) -> Json:
    return {"toolUse": {"toolUseId": call.id, "name": call.name, "input": arguments_object(call, ctx)}}


class TurnWriter:
    def __init__(self, ctx: Conversion) -> None:
        self._ctx, self._media = ctx, MediaWriter(ctx)

    def system(self, instructions: list[Turn]) -> list[Json]:
        return self._blocks([part for turn in instructions for part in turn.parts], "system")

    def messages(self, turns: list[Turn], *, takes_prefill: bool, continues: bool) -> list[Json]:
        """They begin with the user's, unless they continue others, and no role comes twice in a row."""
        messages: list[Json] = []
        for turn in turns:
            role = "system" if turn.role == "developer" else turn.role
            is_last, before = turn is turns[-1], messages[-1]["role"] if messages else None
            if role != "assistant":
                content = self._blocks(turn.parts, role)
            else:
                content = self._prefill(turn, takes_prefill) if is_last else self._answer(turn.parts)
            if content and role == "assistant" and not (before or continues):
                messages.append(self._supplied(turn, "a conversation begins with the user's turn"))
            if content and role == before:
                messages[-1]["content"] += content
            elif content:
                messages.append({"role": role, "content": content})
            elif (is_last or role == "user") and before in (None, "assistant"):
                messages.append(self._supplied(turn, "Bedrock takes no blank turn"))
            if role == "user" and is_llama(self._ctx):
                messages += self._apart_from_results(messages[-1], turn)
            if role == "user" and _has("document", content) and not _has("text", messages[-1]["content"]):
                self._ctx.report("content_supplied", turn.parts[-1].at, "a document needs a text beside it")
                messages[-1]["content"].append({"text": _BESIDE_A_DOCUMENT})
        return messages

    def _apart_from_results(self, message: Json, turn: Turn) -> list[Json]:
        """Llama takes nothing beside results. Returns the messages that hold the rest."""
        results = [block for block in message["content"] if "toolResult" in block]
        if not (results and (rest := message["content"][len(results) :])):
            return []
        message["content"] = results
        at = next(part.at for part in turn.parts if type(part) is not ToolResult)
        self._ctx.report("content_supplied", at, "the model wants the assistant between results and the user")
        return [{"role": "assistant", "content": [{"text": RESULTS_SEEN}]}, {"role": "user", "content": rest}]

    def _supplied(self, turn: Turn, why: str) -> Json:
        self._ctx.report("content_supplied", turn.at, f"{why}, so a word stands for one")
        return {"role": "user", "content": [{"text": _IN_PLACE_OF_NOTHING}]}

    def _prefill(self, turn: Turn, takes_prefill: bool) -> list[Json]:
        content = self._answer(prefill_parts(turn, self._ctx, is_taken=takes_prefill))
        last = next((block for block in reversed(content) if "cachePoint" not in block), {})
        if "text" in last:
            last["text"] = last["text"].rstrip()
        return content

    def _answer(self, parts: list[Part]) -> list[Json]:
        content = self._blocks(calls_last(parts), "assistant")
        if content and "reasoningContent" in content[-1]:
            said = [part for part in parts if type(part) is Thought and part.signature]
            while content and "reasoningContent" in content[-1]:
                content.pop()
                omit_thought(said.pop(), "a turn cannot end with reasoning", self._ctx)
        return content

    def _blocks(self, parts: Sequence[Part], role: str) -> list[Json]:
        content: list[Json] = []
        for part in parts:
            if block := self._block(part, role):
                content.append(block)
            inner = part.content if type(part) is ToolResult else ()  # a result holds no cache point
            marker = next(filter(None, (getattr(p, "cache", None) for p in (part, *inner))), None)
            if not marker or role == "tool":
                continue
            if takes_point_after(content, self._ctx):
                content.append(cache_point(marker, part.at, self._ctx))
            else:
                self._ctx.report(
                    "cache_marker_omitted", part.at, "no block that takes a cache point is sent here"
                )
        return content

    def _block(self, part: Part, role: str) -> Json | None:
        ctx = self._ctx
        if type(part) is Text:
            for citation in part.citations or ():
                ctx.report("citation_omitted", citation.at, "Bedrock takes back only its own citations")
            return {"text": part.text} if part.text.strip() else None
        if type(part) is ToolCall:
            return call_block(part, ctx)
        if type(part) is ToolResult:
            return {"toolResult": self._result(part)}
        if type(part) is Thought and part.signature and not is_nova(ctx):
            return reasoning_block(part, ctx)
        if type(part) is Thought:
            omit_thought(part, "Bedrock takes back only reasoning that it signed", ctx)
        elif type(part) is not Media:
            ctx.report("hosted_step_omitted", part.at, "Bedrock takes back only the steps that it ran")
        elif role == "assistant" or (role == "tool" and part.modality == "audio"):
            ctx.report(
                "unsupported_media_type", part.at, f"Converse takes no {part.modality} from the {role}"
            )
        else:
            return self._media.block(part)
        return None

    def _result(self, result: ToolResult) -> Json:
        has_status = is_claude(self._ctx) or is_nova(self._ctx)
        content = self._blocks(result.content if has_status else flagged_content(result), "tool")
        if result.is_error and has_status:  # Claude refuses an error that is empty
            return {"toolUseId": result.call_id, "content": content or [{"text": "Error"}], "status": "error"}
        return {"toolUseId": result.call_id, "content": content}


def _has(kind: str, content: list[Json]) -> bool:
    return any(kind in block for block in reversed(content))
