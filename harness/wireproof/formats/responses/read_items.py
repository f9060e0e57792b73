"""Reads Responses items, which have one shape in requests and in replies."""

from wireproof.core.facts import Fact, Result, Role, ToolName
from wireproof.formats.base import media, statements
from wireproof.formats.base.folding import objects
from wireproof.formats.base.nodes import Node
from wireproof.formats.openai import statements as openai_statements


def read_item(item: Node) -> None:
    kind = item.text("type") or ("message" if item.peek("role") else "item_reference")
    if kind != "code_interpreter_call":  # whose status tells whether the code failed
        item.skip("status")
    if item.peek("caller") == {"type": "direct"}:
        item.skip("caller")
    match kind:
        case "message":
            item.named("bookkeeping", "phase")
            _content(item, "content", openai_statements.ROLES.get(item.text("role"), "user"))
        case "agent_message":
            item.named("bookkeeping", "agent")
            item.field("participant", "author")
            item.field("participant", "recipient", key="recipient")
            _content(item, "content", "user")
        case "function_call":
            statements.call(item, item.text("call_id"), _tool_name(item), item.take("arguments"))
        case "custom_tool_call":
            statements.call(item, item.text("call_id"), _tool_name(item), item.take("input"), custom=True)
        case "function_call_output" | "custom_tool_call_output":
            item.skip("namespace")
            answered = Result(item.text("call_id") or None, item.text("name") or None)
            _content(item, "output", "tool", item.say("tool.result", answered, role="tool"))
        case "reasoning":
            _reasoning(item)
        case "web_search_call":
            _search(item)
        case "image_generation_call" if item.peek("result"):
            mime = f"image/{form}" if (form := item.text("output_format")) else None
            item.say("media", media.inline(item.text("result"), mime, "image"), role="assistant")
            item.skip("id")
            item.rest("bookkeeping")
        case "code_interpreter_call":
            item.skip("id")
            item.whole("hosted.step", "assistant", key=kind)
            for index, output in objects(item.peek("outputs")):
                if str(output.get("url")).startswith(
                    "data:"
                ):  # a plot, which Google gives as a part of its own
                    plot = item.say("media", media.linked(output["url"], None, "image"), role="assistant")
                    plot.path = (*item.path, "outputs", index)
        case "item_reference":
            item.whole("state.previous", key="item")
        case _:
            item.skip("id")
            item.whole("hosted.step", "assistant", key=kind)
    item.skip("id")


def _tool_name(item: Node) -> ToolName:
    return ToolName(item.text("name"), item.text("namespace") or None)


def _content(item: Node, name: str, role: Role, owner: Fact | None = None) -> None:
    item.words(name, role, owner=owner)
    for part in item.children(name):
        fact = _part(part, role, owner)
        openai_statements.cache_marker(part, owner or fact)


def _part(part: Node, role: Role, owner: Fact | None) -> Fact | None:
    match part.text("type"):
        case "input_text" | "output_text" | "text":
            for annotation in part.children("annotations"):
                if annotation.text("type") == "url_citation":
                    statements.url_citation(annotation, part.text("text"))
                else:
                    statements.document_citation(annotation, part.text("text"))
            openai_statements.token_choices(part, "logprobs")
            return part.words("text", role, owner=owner)
        case "refusal":
            return part.words("refusal", role, kind="refusal")
        case "input_image":
            url = part.text("image_url")
            found = (
                media.linked(url, None, "image") if url else media.stored(part.text("file_id"), None, "image")
            )
            fact = part.say("media", found, role=role, owner=owner)
            part.field("media.detail", "detail", default="auto", owner=fact)
            return fact
        case "input_file":
            return openai_statements.file_part(part, part, role, owner)
        case "input_audio":
            return openai_statements.audio_part(part, role)
        case other:
            return part.whole("hosted.step", role, key=other, owner=owner)


def _reasoning(item: Node) -> None:
    for part in item.children("summary") + item.children("content"):
        part.skip("type")
        part.words("text", "assistant", kind="reasoning.text")
    item.skip("format")  # OpenRouter
    if not item.words("encrypted_content", "assistant", kind="signature"):
        # Without encrypted content, the id is all that leads back to the reasoning.
        item.field("hint", "id", key="reasoning id")


def _search(item: Node) -> None:
    action = item.child("action")
    if action.text("type") != "search":
        action.whole("search.result")
        return
    query = action.text("query")
    # `query` is the older field. Beside `queries` it repeats one of them.
    for asked in action.strings("queries") or filter(None, [query]):
        item.say("search.query", asked)
    action.named("search.result", "sources")
    item.named("search.result", "results")
