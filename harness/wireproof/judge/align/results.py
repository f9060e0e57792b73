"""Aligns tool results: which call each answers, what it holds, and whether it is an error."""

import json
import re
from collections.abc import Container, Hashable
from contextlib import suppress
from typing import Any

from wireproof.core.facts import Fact
from wireproof.core.payload import json_or_text
from wireproof.formats.base.folding import as_object
from wireproof.judge.align.matching import pair_up
from wireproof.judge.align.media import text_in
from wireproof.judge.align.supplied import claim_passages
from wireproof.judge.align.text_pool import TextPool
from wireproof.judge.diff import Diff, Difference, once, part_of, parts_of
from wireproof.judge.values import excerpt, frozen, strings_in, value_at

# Keys that only wrap a value. Any other key of a client's own object is part of what the tool said.
_WRAPPERS = frozenset({"output", "result", "content", "response", "return_value", "text", "value", "error"})
SAYS_ERROR = re.compile(r"error|fail", re.IGNORECASE)


def pair(diff: Diff) -> None:
    sources, outputs = diff.open("tool.result")
    answered = {fact: diff.partner.get(fact.owner) if fact.owner else None for fact in sources}
    answered |= {fact: fact.owner for fact in outputs}
    pairs = pair_up(sources, outputs, answered.get, lambda fact: fact.value.call_id, lambda fact: fact.kind)
    for source, output in pairs:
        call = answered[source]
        if call and not call.value.name.name and not output.owner:
            diff.keep(source, output)  # where results answer by name, none can answer a call without one
        elif call is not answered[output]:
            diff.change(source, output, "it no longer answers the call that it answered", "pairing")
        elif _is_under_another_id(output) and not _is_under_another_id(source):
            diff.change(source, output, "it has the name of its call, and another id", "pairing")
        elif not source.owner and source.value.call_id != output.value.call_id and source.value.call_id:
            where = "in stored context" if diff.source.first("state.previous") else "not in the conversation"
            diff.change(source, output, f"its call is {where}, and its id was changed", "pairing")
        else:
            diff.keep(source, output)


def _is_under_another_id(result: Fact) -> object:
    """Gemini takes that, and mostly answers with nothing: ai.google.dev/gemini-api/docs/whats-new-gemini-3.5"""
    call_id = result.owner and result.owner.value.id
    return call_id and result.value.call_id and call_id != result.value.call_id


def align_contents(diff: Diff) -> None:
    for result in diff.source.of("tool.result"):
        if result in diff.partner:
            _compare_contents(diff, result, diff.partner[result])


def _compare_contents(diff: Diff, result: Fact, partner: Fact) -> None:
    said, arrived = (parts_of(diff, owner, "tool.result.value") for owner in (result, partner))
    output, is_flagged = next(iter(arrived), None), bool(part_of(diff, result, "tool.result.error"))
    diff.merge(said + arrived)
    if (found := find_content(diff, result)) is None:
        diff.compare(next(iter(said), None), output if said else None, same=False)
        return
    added, inlined = found
    for fact in said:
        diff.keep(fact, output)
    for document in inlined:
        diff.change(document, None, "it arrives as text", "text")
    if _has_object(said) != _has_object(arrived):
        diff.change(result, partner, "text and an object stand for each other", "shape")
    if added and output and (steps := parts_of(diff, result, "hosted.step")):
        pool = TextPool([Fact("text", added, ())])
        if claim_passages(diff, steps, pool):
            added = " ".join(words for _, words in pool.leftovers())
            diff.purposes.setdefault(output, set()).add("passage")
    if added and output:
        diff.added[output] = added
        wanted = {"attachment": inlined, "error": is_flagged and SAYS_ERROR.search(added)}
        diff.purposes.setdefault(output, set()).update(filter(wanted.get, wanted))
        detail = f"the output adds {excerpt(added)}"
        diff.record(Difference("invented", output, detail=detail, anchors=(result.path,)))


def _has_object(contents: list[Fact]) -> bool:
    return any(not isinstance(fact.value, str) for fact in contents)


@once
def find_content(diff: Diff, result: Fact) -> tuple[str, list[Fact]] | None:
    """As `_claim`, under the wrapping of both sides that leaves least. None if the content is not there."""
    said, arrived = (parts_of(diff, owner, "tool.result.value") for owner in (result, diff.partner[result]))
    documents = [f for f in parts_of(diff, result, "media") if f not in diff.settled and text_in(f)]
    is_flagged = bool(part_of(diff, result, "tool.result.error"))
    claims, written = [], value_at(diff.source.body, said[0].path[:-2]) if said else None
    copies = {frozen(part) for part in written} if isinstance(written, list) else set()
    for before in _readings(said, is_source=True, flagged=True):
        for after in _readings(arrived, is_source=False, flagged=is_flagged, copies=copies):
            if not documents and _same_json(before, after):
                return "", []
            if (found := _claim(before, after, documents)) is not None:
                claims.append(found)
    return min(claims, key=lambda found: (-len(found[1]), len(found[0])), default=None)


def _readings(
    facts: list[Fact], *, is_source: bool, flagged: bool, copies: Container[Hashable] = ()
) -> list[list[Any]]:
    """The content as it stands, and then without each layer of wrapping.

    `copies` are the source's own parts. One of those that is no text has a fate of its own, and is not blamed on the
    text: Gemini takes any JSON as a response (google-genai `FunctionResponse.response`), and sees no media in it
    (langchain-ai/langchainjs#10297).
    """
    readings = [[fact.value for fact in facts]]
    if len(facts) != 1:
        # JSON that a client cut into several texts may be parsed as one.
        is_cut = is_source and len(facts) > 1 and not _has_object(facts)
        return [*readings, ["".join(readings[0])]] if is_cut else readings
    value = facts[0].value
    if isinstance(value, str):
        # Text is wrapped only to carry an error flag.
        value = json_or_text(value) if flagged and not is_source else None
        value = value if isinstance(value, dict) and "error" in value else None
    while isinstance(value, dict):
        keys = [key for key in value if not _is_mere_label(key, value[key])]
        if len(keys) != 1 or (is_source and keys[0] not in _WRAPPERS) or (keys[0] == "error" and not flagged):
            break
        value = value[keys[0]]
        readings.append([] if value is None else [value])
        if isinstance(value, list) and not is_source:
            texts = [
                item.get("text") if isinstance(item, dict) else item
                for item in value
                if "text" in as_object(item) or frozen(item) not in copies
            ]
            readings += [texts] if all(isinstance(text, str) for text in texts) else []
    return readings


def _is_mere_label(key: str, value: Any) -> bool:
    """The tool's name, a flag of failure, or the null that says that nothing failed."""
    return key == "name" or (key.endswith("error") and value is True) or (key == "error" and value is None)


def _same_json(said: list[Any], arrived: list[Any]) -> bool:
    if said == arrived and all(isinstance(value, str) for value in said):
        return True
    before, after = ([json_or_text(v) if isinstance(v, str) else v for v in side] for side in (said, arrived))
    # Text that was given quotes is not the same text: the model reads each line end as two characters.
    after = [
        given if isinstance(parsed, str) else parsed for given, parsed in zip(arrived, after, strict=True)
    ]
    return frozen(before) == frozen(after) or (not before and after == [{}]) or (not after and before == [{}])


def _claim(said: list[Any], arrived: list[Any], documents: list[Fact]) -> tuple[str, list[Fact]] | None:
    """What is left of the arrived text once the source's is taken out, and the documents found in it."""
    if not said and not all(isinstance(value, str) for value in arrived):
        arrived = list(strings_in(arrived)) or [str(arrived)]
    if not all(isinstance(value, str) for value in arrived):
        return None
    if not all(isinstance(value, str) for value in said):
        return _around_json(said[0], "".join(arrived))
    pool = TextPool([Fact("text", value, ()) for value in arrived])
    places = pool.claim_all([text for text in said if text.strip()])
    if None in places or places != sorted(places, key=lambda place: place or 0):
        return None
    carried = [fact for fact in documents if pool.claim(text_in(fact) or "") is not None]
    return " ".join(words for _, words in pool.leftovers()), carried


def _around_json(value: Any, text: str) -> tuple[str, list[Fact]] | None:
    """An object that was written as JSON amid words, such as `Error: ` before it or a note after it.

    Where a result is only text (openai `ChatCompletionToolMessageParam`), no provider parses it. The words are
    judged as invented.
    """
    opening = re.search(r"[{\[]", text[1:])
    for start in (opening.start() + 1 if opening else 0, 0):
        with suppress(ValueError, RecursionError):
            end = json.JSONDecoder().raw_decode(text, start)[1]
            if frozen(json_or_text(text[start:end])) == frozen(value):
                return f"{text[:start].strip()} {text[end:].strip()}".strip(), []
    return None
