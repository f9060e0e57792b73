"""Pairs the facts of a source with those of its conversion, and records every difference."""

from wireproof.judge.align import (
    calls,
    hosted,
    media,
    outcome,
    remainder,
    results,
    settings,
    signatures,
    stand_ins,
    texts,
    tools,
)
from wireproof.judge.diff import Diff


def align(diff: Diff) -> None:
    """The order matters: tools name calls, calls own results, and texts take what media leaves."""
    if diff.route.is_request:
        tools.align(diff)
        settings.align(diff)
    else:
        outcome.align(diff)
    calls.align(diff)
    results.pair(diff)
    media.align(diff)
    hosted.align(diff)
    results.align_contents(diff)
    texts.align(diff)
    signatures.align(diff)
    remainder.align(diff)
    stand_ins.check(diff)
