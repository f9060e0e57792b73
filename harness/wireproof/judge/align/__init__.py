"""Aligns the facts of a source with those of its conversion."""

from wireproof.judge.align import (
    additions,
    calls,
    errors,
    hosted,
    media,
    order,
    outcome,
    reasoning,
    refusals,
    remainder,
    results,
    settings,
    signatures,
    texts,
    tools,
)
from wireproof.judge.diff import Diff


def align(diff: Diff) -> None:
    """The order matters: tools name calls, calls own results, and texts take what media leaves."""
    if diff.route.is_request:
        tools.align(diff)
        reasoning.align(diff)
        settings.align(diff)
    else:
        outcome.align(diff)
        errors.align(diff)
        refusals.align(diff)
    calls.align(diff)
    results.pair(diff)
    labelled = media.align(diff)
    hosted.align(diff)
    results.align_contents(diff, labelled)
    offsets = texts.align(diff, labelled)
    order.check(diff, offsets)
    signatures.align(diff)
    remainder.align(diff)
    remainder.join_lost_candidates(diff)
    remainder.trace_to_extensions(diff)
    additions.weigh(diff)
