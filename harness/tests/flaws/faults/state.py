"""Faults with what an adapter remembers, and with what a provider caches."""

from itertools import count

from ..editing import drop, objects, rewrite, values
from ..flaw import after, before, on_the_wire
from ..wrapping import Relay

_requests = count()


@before(
    "request",
    "responses:chat",
    "state/round-trip-handle-after-call",
    "lost.state.previous",
    fault="previous-response-ignored",
    seen_in="stream",
)
def ignores_the_previous_response(request):
    drop(request, "previous_response_id")


@on_the_wire(
    "chat:messages messages:chat",
    "state/reply-overlapping-streams",
    "chat.stream.call-unnamed messages.stream.block-not-started",
    fault="state-shared-between-streams",
)
class KeepsOneStateForAllStreams(Relay):
    def __init__(self, stream):
        type(self).stream = stream


@before(
    "request",
    "chat:* messages:chat messages:responses messages:gemini",
    "state/late-instruction",
    "changed.instruction.order",
    fault="mid-system-hoisted",
)
def moves_every_instruction_to_the_top(request):
    request["messages"].sort(key=lambda turn: turn["role"] not in ("system", "developer"))


@after(
    "request",
    "messages:messages responses:responses",
    "state/same-request-twice",
    "changed.bytes-on-repeat",
    fault="unstable-serialisation",
)
def orders_properties_by_chance(request):
    if next(_requests) % 2:
        rewrite(request, "properties", lambda properties: dict(reversed(properties.items())))


@after(
    "request",
    "messages:chat",
    "state/claude-code-billing-line",
    "changed.prefix",
    fault="volatile-prefix-forwarded",
)
def forwards_the_billing_line(request, given):
    billing_line = values(objects(given["system"], type="text"), "text")[0]
    request["messages"].insert(0, {"role": "system", "content": billing_line})
