"""Reasoning and signatures, which OpenAI's Chat lacks and other hosts have added in several ways."""

from wirerelay.formats.chat.wire import ExtraContent, Message, ReasoningDetail
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Signature, Thought
from wirerelay.wire import jsontext


def decode_thoughts(message: Message, at: Path) -> list[Thought]:
    """Details repeat the plain reasoning, or parts of it. What they leave out is an unsigned thought."""
    plain = message.reasoning_content or message.reasoning or ""
    plain_at = (*at, "reasoning_content" if message.reasoning_content else "reasoning")
    detailed = _detailed_thoughts(message.reasoning_details or [], at)
    if not any(thought.text for thought in detailed):
        return [Thought(plain_at, plain), *detailed] if plain else detailed
    thoughts, position = [], 0
    for thought in detailed:
        if plain.startswith(thought.text, position):
            position += len(thought.text)
        elif (start := plain.find(thought.text, position)) < 0:
            return detailed  # the plain reasoning is a rendering of them
        else:
            if plain[position:start].strip():
                thoughts.append(Thought(plain_at, plain[position:start]))
            elif not thought.signature:  # which would no longer match
                thought.text, start = plain[position : start + len(thought.text)], position
            position = start + len(thought.text)
        if thought.text:
            thought.at = plain_at
        thoughts.append(thought)
    if plain[position:].strip():
        thoughts.append(Thought(plain_at, plain[position:]))
    return thoughts


def _detailed_thoughts(details: list[ReasoningDetail], at: Path) -> list[Thought]:
    thoughts = []
    for index, detail in enumerate(details):
        place = (*at, "reasoning_details", index)
        thought = Thought(place, detail.text or detail.summary or "", detail_signature(detail, place))
        if thought.text or thought.signature:
            thoughts.append(thought)
    return thoughts


def detail_signature(detail: ReasoningDetail, at: Path) -> Signature | None:
    """OpenRouter wants a detail back with its `id` and `format`, so they travel as the item's id."""
    value = detail.signature or detail.data
    if not value:
        return None
    labels = {name: label for name, label in (("id", detail.id), ("format", detail.format)) if label}
    item_id = jsontext.encode(labels).decode() if labels else None
    field = "signature" if detail.signature else "data"
    return Signature("chat", value, (*at, field), item_id, redacted=not detail.signature)


def encode_detail(text: str, signature: Signature, index: int) -> Json:
    if signature.redacted or (not text and signature.item_id is None):
        detail = {"type": "reasoning.encrypted", "data": signature.value, "index": index}
    else:
        detail = {"type": "reasoning.text", "text": text, "signature": signature.value, "index": index}
    return _labels(signature) | detail


def _labels(signature: Signature) -> Json:
    """A client may have tampered with the carrier that held them."""
    labels = jsontext.object_in(signature.item_id or "")
    return jsontext.decode(labels) if labels else {}


def google_signature(extra: ExtraContent, at: Path) -> Signature | None:
    value = extra.google and extra.google.thought_signature
    return Signature("chat", value, (*at, "extra_content", "google", "thought_signature")) if value else None


def google_extra(signature: Signature) -> Json:
    return {"google": {"thought_signature": signature.value}}
