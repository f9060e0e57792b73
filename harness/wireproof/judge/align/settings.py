"""Aligns the settings for which equal values are not the whole story."""

from wireproof.core.facts import Fact
from wireproof.judge.align import schemas
from wireproof.judge.align.matching import pair_up
from wireproof.judge.ledger import Difference, Ledger

# The limit in Anthropic's own examples, and the least that it takes as a budget for thinking.
_LEAST_ROOM = 1024


def align(ledger: Ledger) -> None:
    route = ledger.route
    if route.target == "messages" and not ledger.source.first("setting.max_tokens"):
        _supplied_limit(ledger)
    if "gemini" in (route.source, route.target):
        for flag in ledger.open_source("setting.stream") + ledger.open_output("setting.stream"):
            ledger.adapt("stream-in-url", flag)
    if ledger.source.first("setting.top_logprobs"):  # which implies the switch
        ledger.settled.update(ledger.open_output("setting.logprobs"))
        if ledger.output.first("setting.top_logprobs"):
            ledger.settled.update(ledger.open_source("setting.logprobs"))
    _output_format(ledger)
    _store(ledger)
    _stored_context(ledger)
    _users(ledger)
    tier = ledger.source.first("service_tier")
    is_unset = route.target in ("gemini", "interactions") and not ledger.output.first("service_tier")
    if tier and tier.value == "standard" and is_unset:
        ledger.adapt("tier-by-default", tier)
    if route.target != "messages" and (line := ledger.output.first("billing_line")) and route.abroad:
        detail = "it changes with each request, and only Anthropic keeps it out of the prompt cache"
        ledger.record(Difference("invented", line, detail=detail, weight="advisory"))
        ledger.settled.update(ledger.source.of("billing_line"))


def _supplied_limit(ledger: Ledger) -> None:
    limit, budget = ledger.output.first("setting.max_tokens"), ledger.output.first("reasoning.budget")
    if limit and isinstance(limit.value, int):
        # A budget past the limit is one for a whole turn of interleaved thinking.
        room = limit.value - (budget.value if budget and budget.value < limit.value else 0)
        if room < _LEAST_ROOM:
            detail = (
                f"the client set none, and {limit.value} leaves the answer fewer than {_LEAST_ROOM} tokens"
            )
            ledger.record(Difference("invented", limit, detail=detail, sayable=True))
            return
    ledger.adapt("limit-supplied", None, limit)


def _output_format(ledger: Ledger) -> None:
    strict, output_strict = ledger.source.first("output.strict"), ledger.output.first("output.strict")
    schema, output_schema = ledger.source.first("output.schema"), ledger.output.first("output.schema")
    schemas.compare(ledger, schema, output_schema, strict=bool(output_strict and not output_strict.optional))
    # Messages and Gemini have no switch: they enforce every schema.
    if output_strict and (strict or output_strict.key == "always"):
        ledger.keep(strict, output_strict)
    if schema and not output_schema:  # blamed once, on the schema
        ledger.settled.update(
            ledger.open_source("output.strict", "output.json") + ledger.open_output("output.json")
        )


def _store(ledger: Ledger) -> None:
    """Responses and Interactions store by default. Chat does not, and the other two cannot."""
    store, output_store = ledger.source.first("state.store"), ledger.output.first("state.store")
    wanted, stored = bool(store and store.value), bool(output_store and output_store.value)
    stores_by_default = ledger.route.target in ("responses", "interactions")
    if wanted == stored or (store and store.optional and wanted and not stores_by_default):
        ledger.keep(store, output_store)
    elif store:
        ledger.compare(store, output_store, same=False)
    elif output_store:
        detail = "`store` is left unset, which here means stored" if output_store.optional else ""
        ledger.record(Difference("invented", output_store, detail=detail, anchors=(("store",),)))


def _stored_context(ledger: Ledger) -> None:
    if not ledger.route.abroad:
        return
    sources, outputs = ledger.open_source("state.previous"), ledger.open_output("state.previous")
    for source, output in pair_up(sources, outputs, lambda fact: str(fact.value)):
        if source.key == output.key:  # a cache, which both Gemini formats reach
            ledger.keep(source, output)
        else:
            ledger.record(
                Difference("lost", source, output, "it is copied to a provider that did not issue it")
            )


def _users(ledger: Ledger) -> None:
    """OpenAI has two fields for the end user, and the other formats one."""
    arrived: dict[object, Fact] = {str(fact.value): fact for fact in ledger.output.of("metadata.user")}
    for user in ledger.open_source("metadata.user"):
        if partner := arrived.get(str(user.value)):
            ledger.keep(user, partner)
