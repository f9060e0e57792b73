"""The questions that can be asked of a model."""

import re
from typing import Any

from msgspec import Struct, structs

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")


class Traits(Struct, frozen=True, kw_only=True):
    """Each answer is True, False, or None for unknown, which is the default.

    Only False makes a request invalid and only True makes a loss avoidable, so a doubt is written as None.
    A setting is True if the model takes it in some request; the `_while_reasoning` answers narrow that.
    """

    family: str | None = None
    inferred: bool = False  # the model is not listed, and `family` is the one that it succeeds

    temperature: bool | None = None
    top_p: bool | None = None
    temperature_with_top_p: bool | None = None
    top_k: bool | None = None
    penalties: bool | None = None
    stop_sequences: bool | None = None
    logprobs: bool | None = None
    several_candidates: bool | None = None
    output_limit: int | None = None  # given only where a higher one is refused
    documented_output: int | None = None  # the limit on its maker's page, where that is all that is known
    max_tokens_field: bool | None = None  # Chat's older name for `max_completion_tokens`

    system_messages: bool | None = None
    mid_conversation_system: bool | None = None
    prefill: bool | None = None  # the conversation may end on an assistant turn
    assistant_first: bool | None = None  # and it may begin with one
    cache_markers: bool | None = None

    tools: bool | None = None
    forced_tool_choice: bool | None = None
    web_search: bool | None = None
    tools_with_search: bool | None = None
    results_with_text: bool | None = None  # in one message
    citations: bool | None = None  # of the request's documents
    json_mode: bool | None = None
    json_schema: bool | None = None
    tools_with_json: bool | None = None

    image_input: bool | None = None
    pdf_input: bool | None = None
    audio_input: bool | None = None
    video_input: bool | None = None
    image_output: bool | None = None
    result_media: bool | None = None  # inside a tool's result
    part_resolution: bool | None = None  # each image, film or document may have a level of detail
    fetches_urls: bool | None = None  # of media anywhere on the web
    bucket_media: bool | None = None  # it reads files from its provider's object storage

    reasons: bool | None = None
    reasons_by_default: bool | None = None
    default_effort: str | None = None  # of a model that reasons unasked
    reasoning_off: bool | None = None  # it can answer without reasoning
    efforts: tuple[str, ...] | None = None  # lowest first; empty where it takes none
    takes_budget: bool | None = None
    budget_range: tuple[int, int | None] | None = None  # inclusive; "off" and "dynamic" aside
    adaptive_thinking: bool | None = None
    interleaved_thinking: bool | None = None  # it heeds the beta header that asks for it
    sampling_while_reasoning: bool | None = None
    tools_while_reasoning: bool | None = None
    forced_tool_choice_while_reasoning: bool | None = None
    demands_signatures: bool | None = None  # on the function calls of the current turn
    reasoning_content: bool | None = None  # it takes its earlier reasoning back, in that field of Chat

    def but(self, **changes: Any) -> "Traits":
        return structs.replace(self, **changes)


UNKNOWN = Traits()


def efforts(lowest: str, highest: str, *, without: str | None = None) -> tuple[str, ...]:
    span = EFFORTS[EFFORTS.index(lowest) : EFFORTS.index(highest) + 1]
    return tuple(level for level in span if level != without)


def by_family(*rows: tuple[str, Traits]) -> dict[str, Traits]:
    """Index rows, each of which starts with the space-separated families that share its traits."""
    return {family: traits.but(family=family) for families, traits in rows for family in families.split()}


# Such models carry a family's name and version, and none of its traits.
_SPECIAL_PURPOSE = re.compile("image|audio|tts|transcribe|live|realtime|search|embedding|chat|computer")


def listed_or_newest(name: str, families: dict[str, Traits], versioned: re.Pattern[str]) -> Traits:
    """An unlisted model is taken for the newest listed one that it can succeed.

    That is one of the latest generation up to its own, and of its own tier where that generation has it.
    `versioned` has the groups `major`, `minor` and `tier`. Between equals, the later row wins.
    """
    if name in families:
        return families[name]
    asked = versioned.fullmatch(name)
    if not asked or _SPECIAL_PURPOSE.search(name):
        return UNKNOWN
    earlier = [
        (match["major"], match["tier"] == asked["tier"], _version(match), row, match[0])
        for row, match in enumerate(map(versioned.fullmatch, families))
        if match and _version(match) <= _version(asked) and not _SPECIAL_PURPOSE.search(match[0])
    ]
    return families[max(earlier)[-1]].but(inferred=True) if earlier else UNKNOWN


def _version(name: re.Match[str]) -> tuple[int, int]:
    return int(name["major"]), int(name["minor"] or 0)
