"""Decides whether added words are a label: they name what they stand beside, and say nothing else.

A label is built from a closed list of naming words for its purpose, the names that the payloads give to the
thing, numbers and punctuation. No list has a word that commands or denies, so a label cannot be made to.
"""

import re
from collections.abc import Collection

from wireproof.core.facts import Fact
from wireproof.formats.base.folding import as_object
from wireproof.judge.diff import Diff, once
from wireproof.judge.values import strings_in

RETRIEVED = ("search_result", "searchResult")  # passages that the client found, and gives the model to read
_LONGEST = 200
_JOINING = """
    a an the this these that it its is are was were has have been of from for by to in with and as at on here
    above below next previous preceding following follows begin beginning start end
"""
_NAMING: dict[str, str] = {
    "routing": "agent another message sent sender author recipient says",
    "note": """
        system developer operator instruction instructions message prompt note notice reminder update updated
        context additional new mid conversation role important think thinking thought thoughts reasoning refusal
    """,
    "attachment": """
        tool tools function call calls use id result results output outputs response returned produced see
        attached attachment attachments included provided moved sent shown user message content contents data
        image images s picture screenshot audio video media binary file files document documents doc text plain
        name filename title source type mime index part page application pdf txt md csv png jpeg jpg gif webp
    """,
    "citation": "untitled unknown source web page website link citation reference search result url",
    "passage": "search result results document source title url page content text passage",
    "error": """
        error errors failed failure exception occurred tool function call use execution result output status
        returned reported message true
    """,
    "refusal": """
        refused refusal declined blocked filtered withheld stopped flagged content filter filters filtering
        safety policy policies moderation prohibited recitation reason reasons due because request prompt
        response reply output answer respond model provider upstream gemini google anthropic claude openai
    """,
}
_WORDS = {purpose: frozenset(f"{_JOINING} {words}".split()) for purpose, words in _NAMING.items()}
# Media that leaves a tool's result for a user's turn gains the user's authority. LiteLLM takes that back.
_AS_DATA = re.compile(r"(treat (it|them|this|these) as )?(untrusted )?data,? not (as )?instructions")
_NAME = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_WORD = re.compile(r"[^\W\d_]+|[^\s!-~\u2013\u2014]")  # any sign but ASCII's and a dash counts as a word
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def is_label(diff: Diff, text: str, purposes: Collection[str]) -> bool:
    if not purposes:
        return False
    given = [_given_names(diff, purpose) for purpose in purposes]
    text = _NAME.sub(lambda found: "" if any(found[0] in names for names in given) else found[0], text)
    text = _CAMEL_HUMP.sub(" ", text).lower()
    if "attachment" in purposes:
        text = _AS_DATA.sub("", text)
    words = _WORD.findall(text)
    return len(text) <= _LONGEST and all(any(word in _WORDS[p] for p in purposes) for word in words)


def adds_a_label(diff: Diff, text: Fact) -> bool:
    return text in diff.added and is_label(diff, diff.added[text], diff.purposes.get(text, ()))


@once
def _given_names(diff: Diff, purpose: str) -> set[str]:
    source = diff.source
    calls = [fact.value for side in (source, diff.output) for fact in side.of("tool.call")]
    tools = [name for call in calls for name in (call.id, call.name.name)]
    files = [name for fact in source.of("media") for name in (fact.value.mime, fact.value.url)]
    retrieved = [as_object(step.value) for step in source.of("hosted.step") if step.key in RETRIEVED]
    given = {
        "routing": [fact.value for fact in source.of("participant")],
        "attachment": tools + files + [fact.value for fact in source.of("media.name")],
        "passage": [found.get(name) for found in retrieved for name in ("title", "source")],
        "error": tools,
        "refusal": [fact.value for fact in source.of("stop.reason", "error.message", "hint", "bookkeeping")],
    }
    return {name for text in strings_in(given.get(purpose)) for name in _NAME.findall(text)}
