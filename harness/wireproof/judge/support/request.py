"""Whether a provider's format and model have a place for a fact of a request."""

import re
from math import inf

from msgspec.structs import replace

from wireproof.core.facts import Fact, is_about
from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object
from wireproof.judge.align import hosted, tools
from wireproof.judge.diff import Diff, part_of, parts_of
from wireproof.judge.support import reasoning
from wireproof.judge.support.media import takes_detail, takes_media, takes_resolution
from wireproof.judge.support.model import (
    Check,
    Trait,
    allows,
    arguments_fit,
    final_assistant_turn,
    forces_or_gives_json,
    forces_or_reasons,
    has,
    highest_limit,
    is_restricted,
    lies_in,
    proves,
    reasons,
    samples_while_reasoning,
    tools_conflict,
)
from wireproof.judge.support.schemas import (
    takes_json_output,
    takes_output_schema,
    takes_root,
    takes_schema,
    takes_strict_output,
    takes_strict_tool,
)

SEARCH_LIMITS = ("hosted.search.allowed_domains", "hosted.search.blocked_domains", "hosted.search.offline")
_MARKED = ("instruction", "text", "media", "tool.definition", "tool.call", "tool.result")
_PLAIN_LABEL = re.compile(r"[\w -]{1,64}", re.ASCII)  # within the limits of each provider
_HARMS = ("harassment", "hate_speech", "sexually_explicit", "dangerous_content")  # that every model knows


def has_a_place(diff: Diff, fact: Fact) -> object:
    route, kind = diff.route, fact.kind
    if kind == "reasoning.text" and route.model and route.model.reasoning_content:
        return route.target.takes_reasoning_content
    if not route.passes_on and kind not in route.target.request_kinds:
        if kind in route.target.provider_kinds:
            return not route.hosted and _AT_PROVIDER[kind](diff, fact)
        return kind in _EQUIVALENTS and _EQUIVALENTS[kind](diff, fact)
    if kind.startswith("tool.") and not allows(diff, lambda model: model.tools):
        return False
    if (
        is_about(kind, ("tool.call", "tool.result"))
        and route.target.calls_need_tools
        and not tools.choice(diff)[1]
    ):
        return (
            False  # either the history becomes text, or the model is offered a tool that it should not have
        )
    if (sampling := _SAMPLING.get(kind)) and (
        not has(diff, sampling) or (reasons(diff) and not samples_while_reasoning(diff))
    ):
        return False
    return kind not in _IN_REQUEST or _IN_REQUEST[kind](diff, fact)


# The conversation


def _instruction(diff: Diff, fact: Fact) -> object:
    ranks = diff.source.ranks
    opening = next((other for other in diff.source.facts if other.role not in (None, "system")), fact)
    if ranks[opening] < ranks[fact] and not diff.route.target.takes_instructions_anywhere:
        return not diff.route.cross_format and proves(diff, lambda model: model.mid_conversation_system)
    return allows(diff, lambda model: model.system_messages)


def _text(diff: Diff, fact: Fact) -> object:
    final = diff.route.target.final_assistant_turn
    if final == "history" or fact not in final_assistant_turn(diff):
        return True
    conflicts = reasons(diff) or diff.source.first("output.schema")
    return final == "prefill" and proves(diff, lambda model: model.prefill) and not conflicts


# Tools


def _tool_definition(diff: Diff, fact: Fact) -> object:
    namesakes = [tool for tool in diff.source.of("tool.definition") if tool.value.name == fact.value.name]
    fits = all(takes_root(diff, schema) for schema in parts_of(diff, fact, "tool.schema"))
    return fits and len(namesakes) == 1 and not tools_conflict(diff)


def _tool_choice(diff: Diff, fact: Fact) -> object:
    mode = fact.value[0]
    is_known = mode in ("auto", "none", "required") or (mode == "named" and fact.value[1])
    if not is_known or not diff.source.first("tool.definition"):
        return diff.route.passes_on
    if mode == "none" and diff.route.target.calls_need_tools:
        return not diff.source.of("tool.call", "tool.result")
    if forces_or_gives_json(diff):
        return False
    may_force = has(diff, lambda model: model.forced_tool_choice) and not is_restricted(diff)
    return mode == "none" or (may_force and not (reasons(diff) and forces_or_reasons(diff)))


def _search(diff: Diff, search: Fact) -> object:
    """A search may be offered only within the limits that the client set."""
    limits = {kind for kind in SEARCH_LIMITS if part_of(diff, search, kind)}
    return limits <= set(diff.route.target.request_kinds) and len(limits) < 2 and _hosted_tool(diff, search)


def _hosted_tool(diff: Diff, tool: Fact) -> object:
    """The models that search are those that run hosted tools. Some take no other tool beside one."""
    if diff.route.hosted and not diff.route.cross_format and diff.source.first("tool.allowed"):
        return False  # a host without such a list can rule a tool out only by its absence
    if hosted.is_ruled_out(diff, tool):
        return False
    has_room = diff.route.target.mixes_hosted_tools or not diff.source.of("tool.definition", "output.json")
    return has_room and has(diff, lambda model: model.web_search)


def _equivalent_tool(diff: Diff, fact: Fact) -> object:
    target = diff.route.target
    has_it = {
        "code execution": target.runs_code,
        "page fetching": target.fetches_pages and not diff.route.hosted,
    }
    return has_it.get(str(fact.value)) and not diff.source.first("hosted.option") and _hosted_tool(diff, fact)


# Settings


def _cache_marker(diff: Diff, fact: Fact) -> object:
    """Anthropic takes four, the longer-lived first, on what holds something."""
    markers, owner = diff.source.of("cache.marker"), fact.owner
    is_plain = len(markers) <= 4 and {marker.value for marker in markers} in ({"5m"}, {"1h"})
    if diff.route.target.caches_for_some_models:
        # Bedrock does for five minutes for each Claude that can think (2793a334e6c0), and not after every file.
        can_think = proves(diff, lambda model: model.takes_budget or model.adaptive_thinking)
        is_plain = is_plain and can_think and fact.value == "5m" and not diff.source.first("media")
    if not owner:  # the request's own, which stands for one on the last block
        last = diff.source.of("text", "media", "tool.call", "tool.result")[-1:]
        return is_plain and len(markers) == 1 and any(f.role == "user" and f in diff.partner for f in last)
    is_alone = len(parts_of(diff, owner, "cache.marker")) == 1
    return (
        is_plain and is_alone and owner in diff.partner and owner.kind in _MARKED and str(owner.value).strip()
    )


def _labels(diff: Diff, fact: Fact) -> object:
    if diff.route.target.labels_need_store and not any(
        store.value and not store.optional for store in diff.output.of("state.store")
    ):
        return False
    texts = [text for pair in as_object(fact.value).items() for text in pair]
    if diff.route.same_issuer:
        return _are_openais_labels(as_object(fact.value))
    return 0 < len(texts) <= 32 and all(
        isinstance(text, str) and _PLAIN_LABEL.fullmatch(text) for text in texts
    )


def _are_openais_labels(labels: Json) -> bool:
    fit = (len(key) <= 64 and isinstance(text, str) and len(text) <= 512 for key, text in labels.items())
    return 0 < len(labels) <= 16 and all(fit)


def _service_tier(diff: Diff, fact: Fact) -> object:
    route = diff.route
    is_shared = route.same_issuer and not route.hosted and fact.value in route.target.provider_tiers
    return is_shared or fact.value in route.target.service_tiers


def _verbosity(diff: Diff, _: Fact) -> object:
    """It came with the models that reason at less than `low`."""
    model = diff.route.model
    return model is None or not {"none", "minimal"}.isdisjoint(model.efforts or ())


def _modalities(diff: Diff, fact: Fact) -> object:
    """Both of Google's formats can ask a model that draws for an image."""
    route = diff.route
    draws = route.model and route.model.image_output
    return route.same_issuer and draws and set(fact.value) <= {"image", "text"}


def _allowed_tools(diff: Diff, fact: Fact) -> object:
    mode, usable = tools.choice(diff)
    is_whole = len(usable) == len(fact.value) and all(tool in diff.partner for tool in usable)
    return is_whole and mode == tools.choice(diff, of_output=True)[0] == "required"


def _asked_logprobs(diff: Diff, fact: Fact) -> object:
    return proves(diff, lambda model: model.logprobs) and (fact.value is True or fact.value in range(21))


def _max_tokens(diff: Diff, fact: Fact) -> object:
    least = diff.route.target.least_output_limit
    fits = isinstance(fact.value, int) and least <= fact.value <= highest_limit(diff)
    return fits and not is_restricted(diff)


def _temperature(diff: Diff, fact: Fact) -> object:
    return lies_in(fact, 0, diff.route.target.highest_temperature) and _may_sample(diff)


def _penalty(diff: Diff, fact: Fact) -> object:
    return lies_in(fact, -2, diff.route.target.highest_penalty)


def _may_sample(diff: Diff) -> object:
    both = diff.source.first("setting.temperature") and diff.source.first("setting.top_p")
    return not both or has(diff, lambda model: model.temperature_with_top_p)


def _stop_sequences(diff: Diff, fact: Fact) -> object:
    return (
        has(diff, lambda model: model.stop_sequences)
        and len(fact.value) <= 4
        and all(s.strip() for s in fact.value)
    )


def takes_some_stop_sequence(diff: Diff, fact: Fact) -> object:
    """One that the target refuses, or one too many, is no reason to drop the others."""
    usable = tuple(text for text in fact.value if text.strip())[:1]
    return usable and not diff.is_refusal and has_a_place(diff, replace(fact, value=usable))


# Models differ in these so often that a model must be known to take one.
_SAMPLING: dict[str, Trait] = {
    "setting.temperature": lambda model: model.temperature,
    "setting.top_p": lambda model: model.top_p,
    "setting.top_k": lambda model: model.top_k,
    "setting.presence_penalty": lambda model: model.penalties,
    "setting.frequency_penalty": lambda model: model.penalties,
    "setting.logprobs": lambda model: model.logprobs,
    "setting.top_logprobs": lambda model: model.logprobs,
}

# The further conditions on kinds that the target has.
_IN_REQUEST: dict[str, Check] = {
    "instruction": _instruction,
    "text": _text,
    "media": takes_media,
    "media.detail": takes_detail,
    "tool.call": lambda diff, fact: part_of(diff, fact, "tool.result") and arguments_fit(diff, fact),
    "tool.result": lambda diff, fact: fact.owner or diff.route.passes_on,
    "tool.definition": _tool_definition,
    "tool.choice": _tool_choice,
    "tool.parallel": lambda diff, _: diff.source.first("tool.definition"),
    "tool.strict": takes_strict_tool,
    "tool.schema": takes_schema,
    "output.schema": takes_output_schema,
    "output.json": takes_json_output,
    "output.strict": takes_strict_output,
    "hosted.search": _search,
    "setting.max_tokens": _max_tokens,
    "setting.temperature": _temperature,
    "setting.top_p": lambda diff, fact: lies_in(fact, 0, 1) and _may_sample(diff),
    "setting.top_k": lambda _, fact: lies_in(fact, 0, inf),
    "setting.presence_penalty": _penalty,
    "setting.frequency_penalty": _penalty,
    "setting.top_logprobs": lambda diff, fact: fact.value in range(diff.route.target.most_top_logprobs + 1),
    "setting.seed": lambda _, fact: isinstance(fact.value, int) and abs(fact.value) < 2**31,
    "setting.stop": _stop_sequences,
    "setting.candidates": lambda diff, fact: (
        lies_in(fact, 1, diff.route.target.most_candidates)
        and has(diff, lambda model: model.several_candidates)
    ),
    "metadata.user": lambda diff, fact: len(diff.source.of(fact.kind)) == 1 and len(str(fact.value)) <= 64,
    "reasoning.mode": reasoning.takes_mode,
    "reasoning.effort": reasoning.takes_effort,
    "reasoning.budget": reasoning.takes_budget,
}
# The conditions on a target's `provider_kinds`.
_AT_PROVIDER: dict[str, Check] = {
    "cache.marker": _cache_marker,
    "hosted.option": lambda diff, fact: fact.key == "search_context_size" and fact.owner in diff.partner,
    "hosted.search.location": lambda diff, fact: fact.owner in diff.partner,
    "media.detail": takes_resolution,
    "media.name": lambda diff, fact: True,  # not on Bedrock, whose guide advises neutral names
    "metadata.labels": _labels,
    "output.description": lambda diff, _: diff.output.first("output.schema"),
    "reasoning.display": reasoning.takes_display,
    "setting.logprobs": _asked_logprobs,
    "setting.top_logprobs": _asked_logprobs,
    "setting.safety": lambda _, fact: fact.key in _HARMS and fact.value.startswith(("block_", "off")),
    "setting.verbosity": _verbosity,
    "tool.allowed": _allowed_tools,
    "tool.validated": lambda diff, _: any(tool in diff.partner for tool in diff.source.of("tool.definition")),
}
# Kinds of which another format can express only some values.
_EQUIVALENTS: dict[str, Check] = {
    "service_tier": _service_tier,
    "setting.modalities": _modalities,
    "hosted.tool": _equivalent_tool,
    "tool.allowed": lambda diff, fact: (
        len(fact.value) == 1 and _allowed_tools(diff, fact)
    ),  # as a named choice
    "refusal": _text,  # as the assistant's
}
