"""Faults with reasoning and its signatures."""

from ..editing import drop, having, objects, remove, remove_type, rewrite, values
from ..flaw import after, before


def _think(request, budget):
    request["thinking"] = {"type": "enabled", "budget_tokens": budget}


@after(
    "stream",
    "messages:messages",
    "reasoning/round-trip-signed-call",
    "lost.signature",
    fault="thinking-signature-lost",
)
def swallows_the_signature_delta(events):
    remove(events, lambda event: objects(event, type="signature_delta"))


@after(
    "request",
    "chat:messages",
    "reasoning/unsigned-in-history",
    "invented.signature",
    fault="thinking-signature-invented",
)
def signs_unsigned_reasoning(request, given):
    [thought] = values(given, "reasoning_content")
    turn = objects(request, role="assistant")[0]
    blocks = (
        turn["content"] if isinstance(turn["content"], list) else [{"type": "text", "text": turn["content"]}]
    )
    turn["content"] = [
        {"type": "thinking", "thinking": thought, "signature": "c2lnbmVkIGJ5IG5vYm9keQ=="},
        *blocks,
    ]


@after(
    "request",
    "messages:gemini",
    "reasoning/signed-before-call",
    "changed.signature.issuer",
    fault="thinking-signature-invented",
)
def sends_a_signature_to_another_issuer(request, given):
    having(request, "functionCall")[0]["thoughtSignature"] = values(given, "signature")[0]


@after(
    "request",
    "messages:messages",
    "reasoning/signed-before-call",
    "changed.signature.subject",
    fault="thinking-signature-invented",
)
def edits_reasoning_after_signing(request):
    for block in objects(request, type="thinking"):
        block["thinking"] = block["thinking"][:-1]


@before(
    "response",
    "chat:gemini messages:gemini",
    "reasoning/round-trip-signed-call",
    "lost.signature",
    fault="thought-signature-lost",
)
def forgets_the_thought_signature(reply):
    drop(reply, "thoughtSignature")


@after(
    "request",
    "chat:gemini messages:gemini",
    "reasoning/round-trip-signed-call",
    "lost.signature",
    fault="thought-signature-lost",
    seen_in="stream",
)
def always_sends_the_placeholder(request):
    rewrite(request, "thoughtSignature", "skip_thought_signature_validator")


@after(
    "request",
    "responses:responses",
    "reasoning/item-with-its-call",
    "responses.reasoning-unpaired",
    fault="reasoning-item-unpaired",
)
def replays_reasoning_but_not_the_id_of_its_call(request):
    drop(objects(request, type="function_call"), "id")


@after(
    "request",
    "chat:responses messages:responses",
    "reasoning/round-trip-signed-call",
    "responses.reasoning-not-stored",
    fault="stateless-item-reference",
    seen_in="response",
)
def refers_to_reasoning_that_was_never_stored(request):
    drop(request, "encrypted_content")


@after(
    "request",
    "messages:chat",
    "reasoning/replayed-to-compatible-host",
    "lost.reasoning.text",
    fault="reasoning-not-replayed",
)
def keeps_reasoning_from_a_host_that_demands_it(request):
    drop(request, "reasoning_content")


@after(
    "request",
    "chat:messages",
    "reasoning/effort-with-small-limit",
    "messages.budget-above-limit",
    fault="thinking-budget-out-of-range",
)
def picks_a_budget_above_the_limit(request):
    _think(request, request["max_tokens"] + 2048)


@after(
    "request",
    "chat:messages",
    "reasoning/effort-with-tiny-limit",
    "messages.budget-tokens-range",
    fault="thinking-budget-out-of-range",
)
def picks_a_budget_below_the_minimum(request):
    _think(request, min(request["max_tokens"] // 2, 1000))


@after(
    "request",
    "gemini:messages",
    "reasoning/with-temperature",
    "messages.model-sampling-while-reasoning",
    fault="incompatible-parameters",
)
def thinks_at_any_temperature(request, given):
    _think(request, 1024)
    request["temperature"] = values(given, "temperature")[0]


@after(
    "request",
    "chat:messages",
    "reasoning/with-forced-tool",
    "messages.thinking-with-forced-tool",
    fault="incompatible-parameters",
)
def thinks_with_a_forced_tool(request):
    _think(request, 1024)
    request["tool_choice"] = {"type": "any"}


@after(
    "request",
    "chat:messages",
    "settings/temperature-with-top-p",
    "messages.temperature-with-top-p",
    fault="incompatible-parameters",
)
def sends_temperature_with_top_p(request, given):
    request.update(temperature=given["temperature"], top_p=given["top_p"])


@after("request", "chat:gemini", "reasoning/off", "lost.reasoning.mode", fault="effort-mistranslated")
def only_hides_the_thoughts(request):
    rewrite(request, "thinkingConfig", {"includeThoughts": False})


@after("request", "chat:messages", "reasoning/off", "changed.reasoning.mode", fault="effort-mistranslated")
def takes_any_effort_for_on(request):
    request["thinking"] = {"type": "adaptive"}


@after(
    "request", "messages:chat", "reasoning/effort-low", "lost.reasoning.effort", fault="effort-mistranslated"
)
def ignores_the_effort(request):
    drop(request, "reasoning_effort")


@before(
    "response",
    "chat:gemini",
    "reasoning/reply-thought-then-answer",
    "changed.reasoning.text.role",
    fault="reply-reasoning-misplaced",
)
def joins_thoughts_to_the_answer(reply):
    drop(reply, "thought")


@after(
    "response",
    "messages:chat",
    "dialects/reasoning-content",
    "lost.reasoning.text",
    fault="reply-reasoning-misplaced",
)
def shows_reasoning_only_in_streams(reply):
    remove_type(reply, "thinking")
