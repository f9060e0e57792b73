"""Mistakes with the settings of a request."""

import json

from ..editing import drop, rewrite, strings
from ..flaw import after, before

_LIMITS = "max_tokens max_completion_tokens max_output_tokens maxOutputTokens"
_STOPS = "stop stop_sequences stopSequences"


@after("request", "*:*", "settings/temperature-zero", "lost.setting.temperature")
def takes_a_temperature_of_zero_for_unset(request):
    drop(request, "temperature")


@after("request", "*:*", "settings/seed-zero", "lost.setting.seed")
def takes_a_seed_of_zero_for_unset(request):
    drop(request, "seed")


@after("request", "*:*", "settings/temperature", "changed.setting.temperature")
def rescales_the_temperature(request):
    rewrite(request, "temperature", lambda value: value / 2)


@after("request", "*:messages", "settings/temperature-above-one", "messages.temperature-range")
def forwards_any_temperature(request):
    rewrite(request, "temperature", 1.5)


@after("request", "*:chat *:responses *:messages", "content/single-turn", "invented.setting.temperature")
def has_its_own_default_temperature(request):
    request["temperature"] = 0.7


@after("request", "*:chat", "content/single-turn", "invented.setting.max_tokens")
def has_its_own_default_limit(request):
    if "max_completion_tokens" not in request and "max_tokens" not in request:
        request["max_completion_tokens"] = 4096


@after("request", "*:*", "settings/output-limit", "changed.setting.max_tokens")
def is_one_off_in_the_limit(request):
    rewrite(request, _LIMITS, lambda limit: limit - 1)


@after("request", "*:*", "settings/stop-sequences", "changed.setting.stop lost.setting.stop")
def keeps_only_the_first_stop_sequence(request):
    rewrite(request, _STOPS, lambda stops: stops[:1])


@before("request", "*:messages *:gemini *:interactions", "settings/stop-as-string", "changed.setting.stop")
def takes_a_string_for_a_list_of_stops(request):
    request["stop"] = list(request["stop"])


@after("request", "*:*", "settings/penalties", "changed.setting.presence_penalty")
def swaps_the_penalties(request):
    text = json.dumps(request).replace("presence", "\0").replace("frequency", "presence")
    return json.loads(text.replace("\0", "frequency"))


@after("request", "*:*", "settings/stream-flag", "lost.setting.stream")
def does_not_ask_for_a_stream(request):
    drop(request, "stream", "stream_options")


@after("request", "*:*", "reasoning/effort-low", "changed.reasoning.effort")
def raises_the_effort(request):
    return strings(request, lambda text: {"low": "high", "LOW": "HIGH"}.get(text, text))


@after("request", "*:*", "reasoning/budget", "changed.reasoning.budget")
def changes_the_budget(request):
    rewrite(request, "budget_tokens thinkingBudget", lambda budget: budget + 1)


@after("request", "*:*", "state/store-off", "lost.state.store changed.state.store invented.state.store")
def stores_what_must_not_be_stored(request):
    rewrite(request, "store", True)


@after(
    "request",
    "*:responses *:interactions",
    "state/store-off-by-default",
    "invented.state.store changed.state.store",
)
def leaves_storage_on_by_default(request):
    drop(request, "store")


@after("request", "*:*", "state/store-on-by-default", "lost.state.store changed.state.store")
def switches_storage_off(request, target):
    if target in ("chat", "responses", "interactions"):
        request["store"] = False


@after("request", "*:*", "settings/end-user-id", "lost.metadata.user")
def drops_the_end_user(request):
    drop(request, "user", "safety_identifier", "metadata")


@after("request", "*:*", "settings/candidates", "lost.setting.candidates")
def asks_for_one_answer(request):
    drop(request, "n", "candidateCount")
