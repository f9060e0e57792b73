"""What a symptom is about, and what a fault in one topic brings with it in others."""

import re
from functools import cache

from wireproof.bugs.symptoms import Symptom

# The first match decides. A rule that matches none has the kind of fact that it is about as its topic.
_TOPICS = {
    "snapshot": r"snapshot",
    "usage": r"usage|`(input|output|prompt|completion|total)_tokens`",
    "arguments": r"tool\.call\.arguments|arguments`|args`|input`",
    "result content": r"tool\.result\.(value|error)|[rR]esponse\.response`",
    "pairing": r"tool\.result\.pairing",
    "calls": r"tool[._](call|result)|(^|\.)(call|result)-|item-id-repeated|server-call",
    "ending": r"^stream\.(finish-missing|end-status|end-bare)|stop\.(state|reason|sequence)|\.refusal ",
    "terminator": r"^stream\.unterminated",
    "stream": r"^stream\.(block|item|step|part|delta)-",
    "tools": r"tool\.definition|^tool-name",
    "tool schema": r"tool\.schema|^schema-|^strict-|tool\.strict|JSON Schema",
    "tool choice": r"tool\.(choice|allowed|validated)|tool.choice|allowed-functions|needs-tools|forced-tool",
    "search": r"hosted\.search|search\.|citation|web-search",
    "hosted": r"hosted\.|\.code\.",
    "output format": r"\.output\.(json|schema|strict)|json-word",
    "signature": r"signature|reasoning\.text|unsigned|reasoning-(unpaired|not-stored)|thinking-block",
    "reasoning": r"reasoning|effort|budget|thinking",
    "error": r"error",
    "media": r"media|image|file-|transcript|content\.type`|\.(parts|source)`|`url`",
    "emptiness": r"^(empty-(?!name)|no-)|\.content`",
    "role": r"\.role`|instruction\.role",
    "added text": r"invented\.text",
    "text": r"\.text|instruction|prefix|prefill|billing",
    "cache markers": r"cache.marker",
    "penalties": r"penalt",
    "logprobs": r"logprobs",
    "limit": r"max.tokens|output-tokens",
    "temperature": r"temperature",
}
# What a fault in one topic brings with it in others. Of two that may each be the cause, the earlier is.
_CONSEQUENCES = {
    "breaks-off": (
        "ending",
        "terminator",
        "stream",
        "stream.created-first",
        "usage",
        "calls",
        "arguments",
        "text",
    ),
    "output format": ("added text",),
    "search": ("tools",),
    "tools": ("tool schema", "tool choice", "calls"),
    "media": ("emptiness", "text", "added text", "calls", "result content", "hosted"),
    "calls": (
        "arguments",
        "result content",
        "ending",
        "emptiness",
        "stream",
        "signature",
        "snapshot",
        "pairing",
        "added text",
        "role",
    ),
    "pairing": ("calls", "result content"),
    "arguments": ("snapshot",),
    "signature": ("emptiness", "text", "added text", "stream", "snapshot"),
    "text": ("emptiness", "output format", "added text", "snapshot", "role"),
    "hosted": ("search", "tools"),
    "state.previous": ("calls", "emptiness"),
    "ending": ("terminator", "error", "added text", "usage"),
    "terminator": ("usage",),
    "stream": ("stream.id-changes",),
    "added text": ("snapshot",),
}
_CAUSES_FIRST = list(_CONSEQUENCES)
# Never a bug by themselves beside their cause, even if that is a habit.
_ECHOES = ("emptiness", "snapshot", "terminator")


@cache
def topic_of(symptom: Symptom) -> str:
    """A field of the wrong shape has the topic that its name suggests."""
    named = f"{symptom.rule} {symptom.subject if symptom.rule == 'schema' else ''}"
    kind = re.sub(r"^(lost|changed|invented)\.", "", named).strip()
    return next((topic for topic, pattern in _TOPICS.items() if re.search(pattern, named)), kind)


def follows(effect: Symptom, cause: Symptom) -> bool:
    return topic_of(effect) in _CONSEQUENCES.get(topic_of(cause), ())


def is_echo(symptom: Symptom) -> bool:
    return topic_of(symptom) in _ECHOES


def rank_as_cause(symptom: Symptom) -> int:
    topic = topic_of(symptom)
    return _CAUSES_FIRST.index(topic) if topic in _CAUSES_FIRST else len(_CAUSES_FIRST)
