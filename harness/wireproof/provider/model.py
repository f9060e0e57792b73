"""The stand-in's model: a text, or a call where a function is on offer and no call was answered yet."""

import json
import secrets
import time

from wireproof.core.facts import Fact
from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.writing import BY_WORD, Generation, ToolCall, Usage, words
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS
from wireproof.provider.examples import example
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply
from wireproof.suite import hosting

TEXT = "This is wireproof's stand-in provider."
# For the formats whose replies carry one, and whose models want it back.
SIGNATURE = "c3RhbmQtaW4gc2lnbmF0dXJl"

_CHARACTERS_PER_TOKEN = 4


def count_tokens(request: Json) -> int:
    """An estimate that grows with the request. No tokenizer is involved."""
    return len(json.dumps(request)) // _CHARACTERS_PER_TOKEN + 1


def default_reply(attempt: Attempt) -> Reply:
    """A plausible reply to any valid request."""
    return reply_of(_generate(attempt), attempt)


def reply_of(generation: Generation, attempt: Attempt) -> Reply:
    """In the format, the dialect and the delivery that `attempt` asks for."""
    wire = FORMATS[attempt.format]
    response = wire.write_response(generation)
    host, format = attempt.dialect, attempt.format
    if not attempt.stream:
        return Reply.json(hosting.hosted_reply(host, format, "response", response) if host else response)
    events, delivery = wire.unfold(response, BY_WORD), wire.framing.delivery_asked(attempt.query)
    if host:
        events = hosting.hosted_reply(host, format, "stream", events)
        delivery = hosting.hosted_delivery(host, format, delivery)
    events = hosting.streamed_to(host, format, attempt.request, events)
    return Reply.stream(wire.framing.pieces(events, delivery), wire.framing.content_type(delivery))


def _generate(attempt: Attempt) -> Generation:
    request = read(attempt.expanded, format=attempt.format, phase="request")
    if tool := _tool_to_call(request):
        schema: object = next(
            (fact.value.body for fact in request.of("tool.schema") if fact.owner is tool), {}
        )
        text = json.dumps(as_object(example(schema)))
    elif output := request.first("output.schema"):
        text = json.dumps(example(output.value.body))
    else:
        text = json.dumps({"text": TEXT}) if request.first("output.json") else TEXT
    name = tool.value.name if tool else None
    return Generation(
        model=attempt.model or "unknown",
        created=int(time.time()),
        new_id=lambda prefix: prefix + secrets.token_hex(12),
        texts=[] if name else [text],
        calls=[ToolCall(None, name.name, json.loads(text), name.namespace)] if name else [],
        usage=Usage(count_tokens(attempt.expanded), len(words(text))),
        signature=SIGNATURE,
        request=attempt.request,
    )


def _tool_to_call(request: Reading) -> Fact | None:
    choice, allowed = request.first("tool.choice"), request.first("tool.allowed")
    mode, name = choice.value if choice else ("auto", None)
    if mode not in ("required", "named") and (mode != "auto" or _is_done(request)):
        return None
    names = [name] if name else allowed.value if allowed else None
    tools = (tool for tool in request.of("tool.definition") if not tool.value.custom)
    return next((tool for tool in tools if names is None or tool.value.name.name in names), None)


def _is_done(request: Reading) -> bool:
    """An agent's first tool may start another agent, whose prompt is then this model's own example."""
    prompts = [fact.value for fact in request.of("text") if fact.role == "user"]
    return bool(request.first("tool.result")) or example({"type": "string"}) in prompts
