"""Probes test a server and not a converter. The requests are in each format's `recording.py`."""

import re

from wireproof.suite.recordings import Recorded

INVALID, CONDUCT = "invalid", "conduct"  # the folders of the two kinds
PLAIN, FEATURE = "plain", "feature"  # of those that show a dialect, which are not kept

# For each rule, what a refusal mentions if it is about that rule.
_SUBJECTS = {
    "schema": r"messages|input|array|\blist\b",
    "schema.unknown-field": r"colour|(?:unknown|unrecogni[sz]ed|extra) (?:request )?(?:field|param|argument|input)",
    "temperature-range": r"temperature",
    "max-output-tokens-range": r"max.?(?:output.?)?tokens",
    "call-unanswered": r"call|tool",
    "result-unmatched": r"call|tool|function|result",
    "tool-name": r"look up|(?:tool|function).*name|name.*(?:tool|function|pattern)",
    "tool-name-repeated": r"unique|duplicate|repeat",
    "needs-tools": r"tool",
    "stream-options": r"stream",
    "json-word": r"\bjson\b",
    "no-messages": r"message",
    "empty-message": r"empty|content|block",
    "tools-missing": r"tool",
    "document-name": r"name",
    "empty-text": r"empty|text",
    "budget-above-limit": r"budget|max_tokens",
    "no-contents": r"contents",
    "empty-parts": r"parts?\b",
    "no-input": r"input",
    "background-not-stored": r"background|store",
}


def probed_rule(case_id: str) -> str | None:
    """The rule that a cassette's request breaks on purpose."""
    folder, _, rule = case_id.partition("/")
    return rule if folder == INVALID and rule in _SUBJECTS else None


def enforces(exchange: Recorded, rule: str) -> bool:
    """A refusal for another cause, such as a retired model, proves nothing of the rule."""
    return exchange.status >= 400 and re.search(_SUBJECTS[rule], _words(exchange.reply), re.I) is not None


def _words(error: object) -> str:
    """Without the names of the fields, as every error has a `message`."""
    if isinstance(error, dict):
        error = list(error.values())
    return "\n".join(map(_words, error)) if isinstance(error, list) else str(error)
