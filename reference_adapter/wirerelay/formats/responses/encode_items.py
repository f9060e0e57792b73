"""Writes the output items of a response, for whole replies and streams alike."""

from wirerelay.conversion import Conversion
from wirerelay.model.names import Json, minted_id
from wirerelay.model.parts import Citation, Code, CodeResult, Media, Search, Thought, ToolCall

_IMAGE_FORMATS = {"image/png": "png", "image/jpeg": "jpeg", "image/webp": "webp"}


class ItemIds:
    """A client may replay an item to OpenAI, which refuses an id without the prefix of its type."""

    def __init__(self, reply_id: str) -> None:
        self._stem = minted_id(reply_id)
        self._count = 0

    @property
    def container(self) -> str:
        """A required field, although no other format's container can be used again."""
        return f"cntr_{self._stem}"

    def mint(self, prefix: str) -> str:
        self._count += 1
        return f"{prefix}_{self._stem}{self._count:04x}"


def message_item(id: str, content: list[Json], status: str = "completed") -> Json:
    return {"id": id, "type": "message", "status": status, "role": "assistant", "content": content}


def text_part(text: str, *, refusal: bool) -> Json:
    if refusal:
        return {"type": "refusal", "refusal": text}
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


def annotation(citation: Citation, start: int, end: int, ctx: Conversion) -> Json:
    if passage := citation.passage:
        if passage.quote or passage.page:
            ctx.report("field_omitted", citation.at, "Responses names a cited file, and no place in it")
        return {
            "type": "file_citation",
            "file_id": passage.source or "",
            "filename": citation.title or "",
            "index": end,
        }
    return {
        "type": "url_citation",
        "url": citation.url,
        "title": citation.title or "",
        "start_index": start,
        "end_index": end,
    }


def summary_part(text: str) -> Json:
    return {"type": "summary_text", "text": text}


def reasoning_item(id: str, thought: Thought) -> Json:
    item: Json = {
        "id": id,
        "type": "reasoning",
        "summary": [summary_part(thought.text)] if thought.text else [],
    }
    if thought.signature:
        item["encrypted_content"] = thought.signature.value
    return item


def call_item(ids: ItemIds, call: ToolCall, status: str = "completed") -> Json:
    item: Json = {
        "id": ids.mint("ctc" if call.custom else "fc"),
        "type": "custom_tool_call" if call.custom else "function_call",
        "status": status,
        "call_id": call.id,
        "name": call.name,
        "input" if call.custom else "arguments": call.arguments,
    }
    if call.namespace:
        item["namespace"] = call.namespace
    return item


class CodeItems:
    """One item holds both the code and its result."""

    def __init__(self) -> None:
        self.unanswered: dict[str, Json] = {}

    def add(self, step: Code | CodeResult, ids: ItemIds, ctx: Conversion) -> Json:
        """Returns the item that now holds the step."""
        item = self.unanswered.pop(step.id, None) if isinstance(step, CodeResult) else None
        item = item or {
            "id": ids.mint("ci"),
            "type": "code_interpreter_call",
            "status": "completed",
            "container_id": ids.container,
            "code": None,
            "outputs": None,
        }
        if isinstance(step, CodeResult):
            item["outputs"] = [{"type": "logs", "logs": step.output}] if step.output else []
            item["status"] = "failed" if step.failed else "completed"
            return item
        if step.language != "python":
            ctx.report("field_omitted", step.at, f"Responses cannot say that this code is {step.language}")
        item["code"] = step.code
        self.unanswered[step.id] = item
        return item


def step_item(ids: ItemIds, part: Media | Search, ctx: Conversion) -> Json | None:
    if isinstance(part, Search):
        return {
            "id": ids.mint("ws"),
            "type": "web_search_call",
            "status": "completed",
            "action": _action(part),
        }
    if part.data and part.mime in _IMAGE_FORMATS:
        item = {"id": ids.mint("ig"), "type": "image_generation_call", "status": "completed"}
        return item | {"output_format": _IMAGE_FORMATS[part.mime], "result": part.data}
    ctx.report("unsupported_media_type", part.at, "a response holds no media but inline PNG, JPEG and WebP")
    return None


def _action(search: Search) -> Json:
    action: Json = {"type": "search"}
    if search.queries:
        action |= {"query": search.queries[0], "queries": search.queries}
    if search.sources:
        action["sources"] = [{"type": "url", "url": source.url} for source in search.sources]
    return action
