"""Reads Interactions steps, which have one shape in requests and in replies."""

from wireproof.core.facts import Fact, Result, Role, ToolName
from wireproof.formats.base import media, statements
from wireproof.formats.base.media import Modality
from wireproof.formats.base.nodes import Node

MEDIA: dict[str, Modality] = {"image": "image", "audio": "audio", "video": "video", "document": "document"}
_SPEAKERS: dict[str, Role] = {"user_input": "user", "model_output": "assistant", "system_input": "system"}


def read_step(step: Node) -> None:
    kind = step.text("type")
    call = None
    if kind in _SPEAKERS:
        step.words("content", _SPEAKERS[kind])
        for content in step.children("content"):
            _content(content, _SPEAKERS[kind])
    elif kind == "text" or kind in MEDIA:  # input may be bare content
        _content(step, "user")
    elif kind == "thought":
        for summary in step.children("summary"):
            _content(summary, "assistant", text_kind="reasoning.text")
    elif kind == "function_call":
        call = statements.call(step, step.text("id"), ToolName(step.text("name")), step.take("arguments"))
    elif kind == "function_result":
        _result(step)
    else:
        _hosted_step(step, kind)
    step.words("signature", "assistant", kind="signature", owner=call)


def _content(content: Node, role: Role, owner: Fact | None = None, text_kind: str = "") -> None:
    kind = content.text("type")
    if kind in MEDIA:
        mime, data = content.text("mime_type"), content.text("data")
        found = (
            media.inline(data, mime, MEDIA[kind])
            if data
            else media.linked(content.text("uri"), mime, MEDIA[kind])
        )
        content.field("media.detail", "resolution", owner=content.say("media", found, role=role, owner=owner))
    elif kind in ("text", ""):
        content.words("text", role, kind=text_kind, owner=owner)
        for annotation in content.children("annotations"):
            if annotation.text("type") == "url_citation":
                statements.url_citation(annotation, content.text("text").encode(errors="replace"))
            else:
                statements.document_citation(annotation, content.text("text").encode(errors="replace"))
    else:
        content.whole("hosted.step", role, key=kind, owner=owner)


def _result(step: Node) -> None:
    answered = Result(step.text("call_id") or None, step.text("name") or None)
    result = step.say("tool.result", answered, role="tool")
    step.field("tool.result.error", "is_error", default=False, owner=result)
    if _is_content_list(step.peek("result")):
        for content in step.children("result"):
            _content(content, "tool", result)
    else:
        step.field("tool.result.value", "result", role="tool", owner=result)


def _is_content_list(value: object) -> bool:
    kinds = ("text", *MEDIA)
    return isinstance(value, list) and all(
        isinstance(item, dict) and item.get("type") in kinds for item in value
    )


def _hosted_step(step: Node, kind: str) -> None:
    step.skip("id", "call_id", "signature")
    if kind == "google_search_call":
        step.skip("search_type")
        for query in step.child("arguments").strings("queries"):
            step.say("search.query", query)
    elif kind == "google_search_result":
        step.whole("search.result")
    else:
        step.whole("hosted.step", "assistant", key=kind)
