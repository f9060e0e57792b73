"""Aligns the settings for which equal values are not the whole story."""

from wireproof.core.facts import Fact
from wireproof.judge.align import schemas
from wireproof.judge.align.matching import pair_up
from wireproof.judge.diff import Diff, Difference

# The limit in Anthropic's own examples, and the least that it takes as a budget for thinking.
_LEAST_ROOM = 1024


def align(diff: Diff) -> None:
    route = diff.route
    if route.target == "messages" and not diff.source.first("setting.max_tokens"):
        _supplied_limit(diff)
    if "gemini" in (route.source, route.target):
        for flag in diff.open_source("setting.stream") + diff.open_output("setting.stream"):
            diff.adapt("stream-in-url", flag)
    if diff.source.first("setting.top_logprobs"):  # which implies the switch
        diff.settled.update(diff.open_output("setting.logprobs"))
        if diff.output.first("setting.top_logprobs"):
            diff.settled.update(diff.open_source("setting.logprobs"))
    _output_format(diff)
    _store(diff)
    _stored_context(diff)
    _users(diff)
    tier = diff.source.first("service_tier")
    is_unset = route.target in ("gemini", "interactions") and not diff.output.first("service_tier")
    if tier and tier.value == "standard" and is_unset:
        diff.adapt("tier-by-default", tier)
    if route.target != "messages" and (line := diff.output.first("billing_line")) and route.cross_format:
        detail = "it changes with each request, and only Anthropic keeps it out of the prompt cache"
        diff.record(Difference("invented", line, detail=detail, weight="advisory"))
        diff.settled.update(diff.source.of("billing_line"))


def _supplied_limit(diff: Diff) -> None:
    limit, budget = diff.output.first("setting.max_tokens"), diff.output.first("reasoning.budget")
    if limit and isinstance(limit.value, int):
        # A budget past the limit is one for a whole turn of interleaved thinking.
        room = limit.value - (budget.value if budget and budget.value < limit.value else 0)
        if room < _LEAST_ROOM:
            detail = (
                f"the client set none, and {limit.value} leaves the answer fewer than {_LEAST_ROOM} tokens"
            )
            diff.record(Difference("invented", limit, detail=detail, sayable=True))
            return
    diff.adapt("limit-supplied", None, limit)


def _output_format(diff: Diff) -> None:
    strict, output_strict = diff.source.first("output.strict"), diff.output.first("output.strict")
    schema, output_schema = diff.source.first("output.schema"), diff.output.first("output.schema")
    schemas.compare(diff, schema, output_schema, strict=bool(output_strict and not output_strict.optional))
    # Messages and Gemini have no switch: they enforce every schema.
    if output_strict and (strict or output_strict.key == "always"):
        diff.keep(strict, output_strict)
    if schema and not output_schema:  # blamed once, on the schema
        diff.settled.update(
            diff.open_source("output.strict", "output.json") + diff.open_output("output.json")
        )


def _store(diff: Diff) -> None:
    """Responses and Interactions store by default. Chat does not, and the other two cannot."""
    store, output_store = diff.source.first("state.store"), diff.output.first("state.store")
    wanted, stored = bool(store and store.value), bool(output_store and output_store.value)
    stores_by_default = diff.route.target in ("responses", "interactions")
    if wanted == stored or (store and store.optional and wanted and not stores_by_default):
        diff.keep(store, output_store)
    elif store:
        diff.compare(store, output_store, same=False)
    elif output_store:
        detail = "`store` is left unset, which here means stored" if output_store.optional else ""
        diff.record(Difference("invented", output_store, detail=detail, anchors=(("store",),)))


def _stored_context(diff: Diff) -> None:
    if not diff.route.cross_format:
        return
    sources, outputs = diff.open_source("state.previous"), diff.open_output("state.previous")
    for source, output in pair_up(sources, outputs, lambda fact: str(fact.value)):
        if source.key == output.key:  # a cache, which both Gemini formats reach
            diff.keep(source, output)
        else:
            diff.record(
                Difference("lost", source, output, "it is copied to a provider that did not issue it")
            )


def _users(diff: Diff) -> None:
    """OpenAI has two fields for the end user, and the other formats one."""
    arrived: dict[object, Fact] = {str(fact.value): fact for fact in diff.output.of("metadata.user")}
    for user in diff.open_source("metadata.user"):
        if partner := arrived.get(str(user.value)):
            diff.keep(user, partner)
