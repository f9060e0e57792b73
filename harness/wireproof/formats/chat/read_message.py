"""Reads a Chat message, which has one shape in requests and in replies."""

from wireproof.core.facts import Fact, Result, Role, ToolName
from wireproof.formats.base import media, statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.openai import statements as openai_statements


def read_message(message: Node) -> None:
    speaker = message.text("role") or "assistant"
    if speaker in ("tool", "function"):
        answered = Result(message.text("tool_call_id") or None, message.text("name") or None)
        _content(message, "tool", message.say("tool.result", answered, role="tool"))
        return
    role = openai_statements.ROLES.get(speaker, "user")
    message.field("participant", "name")
    _reasoning(message)
    _content(message, role)
    message.words("refusal", role, kind="refusal")
    _annotations(message)
    _audio(message.child("audio"))
    for image in message.children("images"):  # OpenRouter's generated images
        image.skip("index")
        _part(image, role)
    for call in message.children("tool_calls"):
        _call(call)
    if legacy := message.child("function_call"):
        statements.call(legacy, "", ToolName(legacy.text("name")), legacy.take("arguments"))


def _content(message: Node, role: Role, owner: Fact | None = None) -> None:
    last = message.words("content", role, owner=owner)
    for part in message.children("content"):
        last = _part(part, role, owner)
        openai_statements.cache_marker(part, owner or last)
    openai_statements.cache_marker(message, owner or last)


def _part(part: Node, role: Role, owner: Fact | None = None) -> Fact | None:
    match part.text("type"):
        case "text":
            return part.words("text", role, owner=owner)
        case "refusal":
            return part.words("refusal", role, kind="refusal")
        case "image_url":
            image = part.child("image_url")
            url = image.text("url") or part.text("image_url")
            fact = part.say("media", media.linked(url, None, "image"), role=role, owner=owner)
            image.field("media.detail", "detail", default="auto", owner=fact)
            return fact
        case "input_audio" if isinstance(part.peek("input_audio"), dict):
            return openai_statements.audio_part(part, role)
        case "file":
            return openai_statements.file_part(part, part.child("file"), role, owner)
        case "video_url":  # OpenRouter
            url = part.child("video_url").text("url") or part.text("video_url")
            return part.say("media", media.linked(url, None, "video"), role=role)
        case "document_url":  # Mistral
            fact = part.say("media", media.linked(part.text("document_url")), role=role)
            part.field("media.name", "document_name", owner=fact)
            return fact
        case "thinking":  # Mistral
            part.skip("closed")
            part.words("thinking", role, kind="reasoning.text")
            for piece in part.children("thinking"):
                piece.skip("type")
                piece.words("text", role, kind="reasoning.text")
            return None
        case other:
            return part.whole("hosted.step", role, key=other, owner=owner)


def _call(call: Node) -> None:
    call.skip("type", "index")
    if custom := call.child("custom"):
        name = ToolName(custom.text("name"))
        fact = statements.call(call, call.text("id"), name, custom.take("input"), custom=True)
    else:
        function = call.child("function")
        name = ToolName(function.text("name"))
        fact = statements.call(call, call.text("id"), name, function.take("arguments"))
    _google_signature(call, fact)
    openai_statements.cache_marker(call, fact)


def _reasoning(message: Node) -> None:
    """Chat has no field for reasoning. Its dialects have several, and often repeat one text in them."""
    said = message.words("reasoning_content", "assistant", kind="reasoning.text")
    if said:
        message.get("reasoning", str)
    else:
        said = message.words("reasoning", "assistant", kind="reasoning.text")
    for block in message.children("reasoning_details") + message.children("thinking_blocks"):
        block.skip("type", "id", "index", "format")
        for name in ("text", "summary", "thinking"):
            if said:
                block.skip(name)
            else:
                block.words(name, "assistant", kind="reasoning.text")
        block.words("signature", "assistant", kind="signature")
        block.words("data", "assistant", kind="signature")
    _google_signature(message, None)


def _google_signature(node: Node, owner: Fact | None) -> None:
    google = node.child("extra_content").child("google")
    google.skip("thought")
    if google.words("thought_signature", "assistant", kind="signature", owner=owner):
        node.skip("thought_signature")


def _annotations(message: Node) -> None:
    content = message.peek("content")
    for annotation in message.children("annotations"):
        if annotation.text("type") == "url_citation":
            statements.url_citation(
                annotation.child("url_citation"), content if isinstance(content, str) else ""
            )
        else:
            annotation.whole("bookkeeping", key="annotation")


def _audio(audio: Node) -> None:
    audio.skip("expires_at")
    if data := audio.text("data"):
        audio.skip("id")
        audio.say("media", media.inline(data, None, "audio"), role="assistant")
    elif stored := audio.text("id"):
        audio.say("media", media.stored(stored, None, "audio"), role="assistant")
    audio.words("transcript", "assistant", kind="transcript")
