"""Faults in the structure of a request."""

from ..editing import drop, objects, remove, remove_type, rewrite
from ..flaw import after, before


@before(
    "request",
    "chat:gemini chat:messages",
    "instructions/several-leading",
    "lost.instruction",
    fault="system-messages-lost",
)
def keeps_only_the_last_instruction(request):
    *earlier, _ = [turn for turn in request["messages"] if turn["role"] in ("system", "developer")]
    remove(request, lambda turn: turn in earlier)


@after(
    "request", "chat:messages", "instructions/developer-role", "messages.schema", fault="system-messages-lost"
)
def forwards_the_developer_role(request):
    request["messages"].insert(0, {"role": "developer", "content": request.pop("system")})


@before(
    "request",
    "messages:responses messages:chat",
    "instructions/mid-conversation",
    "lost.instruction",
    fault="mid-system-lost",
)
def drops_a_later_instruction(request):
    remove(request, lambda turn: turn.get("role") == "system")


@before(
    "request",
    "messages:responses messages:chat",
    "instructions/mid-conversation",
    "changed.instruction.role",
    fault="mid-system-lost",
)
def lets_the_assistant_say_an_instruction(request):
    for turn in objects(request, role="system"):
        turn["role"] = "assistant"


@after(
    "request", "chat:messages", "tools/empty-text-with-call", "messages.empty-text", fault="empty-text-block"
)
def makes_an_empty_text_block(request):
    for turn in objects(request, role="assistant"):
        turn["content"].insert(0, {"type": "text", "text": ""})


@after(
    "request",
    "chat:messages responses:messages",
    "content/prefill-refused-by-model",
    "messages.model-prefill",
    fault="trailing-assistant-turn",
)
def prefills_whatever_the_model(request, given):
    history = given.get("messages") or given["input"]
    request["messages"] = [{"role": turn["role"], "content": turn["content"]} for turn in history]


@before(
    "request",
    "messages:responses messages:gemini",
    "settings/stop-sequences",
    "lost.setting.stop",
    fault="stop-sequences-dropped",
)
def drops_stop_sequences(request):
    drop(request, "stop_sequences")


@before(
    "request",
    "messages:responses messages:chat",
    "tools/text-after-result",
    "lost.text",
    fault="text-beside-tool-result",
)
def drops_the_text_beside_a_result(request):
    remove_type(request["messages"][-1], "text")


@after(
    "request",
    "messages:chat",
    "tools/text-before-result",
    "chat.call-unanswered",
    fault="text-beside-tool-result",
)
def puts_text_between_call_and_result(request):
    request["messages"].insert(-1, request["messages"].pop())


@after(
    "request",
    "responses:chat",
    "tools/parallel-results",
    "chat.call-unanswered",
    fault="assistant-turn-split",
)
def gives_each_call_its_own_message(request):
    [turn] = objects(request, role="assistant")
    at = request["messages"].index(turn)
    request["messages"][at : at + 1] = [{**turn, "tool_calls": [call]} for call in turn["tool_calls"]]


@after(
    "response",
    "responses:chat",
    "tools/round-trip-call",
    "responses.reply-item-id-prefix",
    fault="item-id-prefix",
)
def reuses_the_call_id_as_item_id(reply):
    for call in objects(reply, type="function_call"):
        call["id"] = call["call_id"]


@after(
    "request",
    "chat:responses",
    "tools/round-trip-call",
    "responses.item-id-prefix",
    fault="item-id-prefix",
    seen_in="response",
)
def replays_a_foreign_item_id(request):
    for call in objects(request, type="function_call"):
        call["id"] = call["call_id"]


@after(
    "request",
    "messages:messages",
    "state/four-cache-markers",
    "messages.cache-marker-count",
    fault="cache-markers-miscounted",
)
def adds_a_fifth_cache_marker(request):
    objects(request, type="tool_use")[-1]["cache_control"] = {"type": "ephemeral"}


@before(
    "request",
    "messages:messages",
    "state/four-cache-markers",
    "lost.cache.marker",
    fault="cache-markers-miscounted",
)
def flattens_marked_system_blocks(request):
    rewrite(request, "system", lambda blocks: "\n\n".join(block["text"] for block in blocks))


@before(
    "request",
    "gemini:chat",
    "instructions/with-tools",
    "lost.instruction",
    fault="gemini-ingress-drops-fields",
)
def reads_only_the_contents(request):
    return {"contents": request["contents"]}


@after(
    "response",
    "gemini:chat",
    "tools/reply-call-for-gemini-client",
    "lost.tool.call",
    fault="gemini-ingress-drops-fields",
)
def returns_no_function_call_part(reply):
    remove(reply, lambda part: "functionCall" in part)
