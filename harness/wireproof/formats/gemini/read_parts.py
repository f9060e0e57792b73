"""Reads Gemini's parts, which have one shape in requests and in replies."""

from wireproof.core.facts import Fact, Result, Role, ToolName
from wireproof.formats.base import media, statements
from wireproof.formats.base.nodes import Node

_HOSTED_STEPS = ("executableCode", "codeExecutionResult", "toolCall", "toolResponse")


def read_parts(content: Node, role: Role) -> None:
    for part in content.children("parts"):
        call = _part(part, role)
        # A call's signature must come back on that call. Any other has no fixed place.
        subject = call.value.name.name if call else None
        if signature := part.text("thoughtSignature"):
            part.say("signature", signature, "thoughtSignature", role=role, key=subject, owner=call)


def _part(part: Node, role: Role) -> Fact | None:
    """Returns the part's call, if it holds one."""
    part.words("text", role, kind="reasoning.text" if part.take("thought") else "")
    _media(part, role, None)
    if response := part.child("functionResponse"):
        _result(response)
    for name in _HOSTED_STEPS:
        if step := part.child(name):
            _hosted_step(step, name, role)
    if call := part.child("functionCall"):
        return statements.call(call, call.text("id"), ToolName(call.text("name")), call.take("args"))
    return None


def _media(part: Node, role: Role, owner: Fact | None) -> None:
    for name, read, field in (("inlineData", media.inline, "data"), ("fileData", media.linked, "fileUri")):
        if source := part.child(name):
            found = read(source.text(field), source.text("mimeType"))
            fact = source.say("media", found, role=role, owner=owner)
            source.field("media.name", "displayName", owner=fact)
            part.field("media.detail", "mediaResolution", owner=fact)


def _result(response: Node) -> None:
    answered = Result(response.text("id") or None, response.text("name") or None)
    result = response.say("tool.result", answered, role="tool")
    value = response.field("tool.result.value", "response", role="tool", owner=result)
    if value and isinstance(value.value, dict) and value.value.get("error") is not None:
        response.say("tool.result.error", True, "response", owner=result, optional=True)
    for attachment in response.children("parts"):
        _media(attachment, "tool", result)


def _hosted_step(step: Node, name: str, role: Role) -> None:
    step.skip("id")
    if str(step.peek("toolType")).startswith("GOOGLE_SEARCH"):
        for query in step.child("args").strings("queries"):
            step.say("search.query", query)
        step.whole("search.result")
    else:
        step.whole("hosted.step", role, key=name)
