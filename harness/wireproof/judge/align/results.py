"""Aligns tool results: which call each answers, what it holds, and whether it is an error."""

import re
from typing import Any

from wireproof.core.facts import Fact
from wireproof.core.payload import json_or_text
from wireproof.judge.align.matching import by_owner, first, pair_up
from wireproof.judge.align.text_pool import TextPool
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.excerpts import excerpt
from wireproof.judge.labels import Purpose
from wireproof.judge.values import frozen, strings_in

# Keys that only wrap a value. Any other key of a client's own object is part of what the tool said.
_WRAPPERS = frozenset({"output", "result", "content", "response", "return_value", "text", "value", "error"})
_SAYS_ERROR = re.compile(r"error|fail", re.IGNORECASE)
_OPENS_AS_ERROR = re.compile(r"\W*(tool[\W_]*(use|call)?[\W_]*)?(is_)?(error|fail)", re.IGNORECASE)
_PARTS = ("tool.result.value", "tool.result.error", "media", "hosted.step")


def pair(diff: Diff) -> None:
    sources, outputs = diff.open_source("tool.result"), diff.open_output("tool.result")
    answered = {fact: diff.partner.get(fact.owner) if fact.owner else None for fact in sources}
    answered |= {fact: fact.owner for fact in outputs}
    pairs = pair_up(sources, outputs, answered.get, lambda fact: fact.value.call_id, lambda fact: fact.kind)
    for source, output in pairs:
        if answered[source] is not answered[output]:
            detail = "it no longer answers the call that it answered"
            sayable = None if answered[source] else False
            diff.record(Difference("changed", source, output, detail, "pairing", sayable=sayable))
        elif not source.owner and source.value.call_id != output.value.call_id and source.value.call_id:
            detail = "its call is in stored context, and its id was changed"
            diff.record(Difference("changed", source, output, detail, "pairing", sayable=False))
        else:
            diff.keep(source, output)


def align_contents(diff: Diff, labelled: set[Fact]) -> None:
    sources, outputs = by_owner(diff.source.of(*_PARTS)), by_owner(diff.output.of(*_PARTS))
    for result in diff.source.of("tool.result"):
        if partner := diff.partner.get(result):
            _Contents(diff, result, sources[result], outputs[partner], partner in labelled).align()


class _Contents:
    def __init__(
        self, diff: Diff, result: Fact, sources: list[Fact], outputs: list[Fact], labelled: bool
    ) -> None:
        self.diff = diff
        self.result = result
        self.parts = sources
        self.said = [fact for fact in sources if fact.kind == "tool.result.value"]
        self.arrived = [fact for fact in outputs if fact.kind == "tool.result.value"]
        self.flag, self.output_flag = first(sources, "tool.result.error"), first(outputs, "tool.result.error")
        self.labelled = labelled

    def align(self) -> None:
        added = self._added_text()
        self.diff.settled.update(self.said + self.arrived)
        if added is None:
            for fact in self.said[:1]:
                self.diff.record(
                    Difference("changed" if self.arrived else "lost", fact, first(self.arrived, fact.kind))
                )
        else:
            for fact in self.said:
                self.diff.keep(fact, first(self.arrived, fact.kind))
            self._settle_added(added)
        self._settle_flag(added or "")

    def _added_text(self) -> str | None:
        """What the output says beyond the source, or None if the source's content is not in it."""
        documents = [fact for fact in self.parts if _is_open_text_document(self.diff, fact)]
        additions = []
        for said in _readings(self.said, is_source=True, flagged=True):
            for arrived in _readings(self.arrived, is_source=False, flagged=bool(self.flag)):
                if not documents and _same_json(said, arrived):
                    return self._noting_wrappers("")
                if (found := _claim(said, arrived, documents)) is not None:
                    additions.append(found)
        if not additions:
            return None
        added, carried = min(additions, key=lambda found: (-len(found[1]), len(found[0])))
        for fact in carried:
            self.diff.adapt("document-as-text", fact)
            self.labelled = True
        return self._noting_wrappers(added)

    def _noting_wrappers(self, added: str) -> str:
        structured = [any(not isinstance(f.value, str) for f in facts) for facts in (self.said, self.arrived)]
        if structured[0] != structured[1]:
            self.diff.adaptations.append(("result-wrapped", self.result))
        return added

    def _settle_added(self, added: str) -> None:
        purposes: list[Purpose] = ["attachment"] if self.labelled else []
        if self.flag and _SAYS_ERROR.search(added):
            purposes.append("error")
        if added and not self.diff.labels.is_label(added, *purposes):
            detail = f"the output adds {excerpt(added)}"
            self.diff.record(
                Difference("invented", self.arrived[0], detail=detail, anchors=(self.result.path,))
            )

    def _settle_flag(self, added: str) -> None:
        if not self.flag or self.output_flag:
            return  # the general pass settles these
        text = "".join(fact.value for fact in self.arrived if isinstance(fact.value, str))
        wrapped = any(isinstance(value, dict) and "error" in value for value in _values(self.arrived))
        if wrapped or _SAYS_ERROR.search(added) or _OPENS_AS_ERROR.match(text):
            self.diff.adapt("error-as-text", self.flag)


def _is_open_text_document(diff: Diff, fact: Fact) -> bool:
    is_text = fact.kind == "media" and fact.value.data and (fact.value.mime or "").startswith("text/")
    return bool(is_text) and fact not in diff.settled


def _values(facts: list[Fact]) -> list[Any]:
    return [json_or_text(fact.value) if isinstance(fact.value, str) else fact.value for fact in facts]


def _readings(facts: list[Fact], *, is_source: bool, flagged: bool) -> list[list[Any]]:
    """The content as it stands, and then without each layer of wrapping."""
    readings = [[fact.value for fact in facts]]
    if len(facts) != 1:
        return readings
    value = facts[0].value
    if isinstance(value, str):
        # Text is wrapped only to carry an error flag.
        value = json_or_text(value) if flagged and not is_source else None
        value = value if isinstance(value, dict) and "error" in value else None
    while isinstance(value, dict):
        keys = [key for key in value if key != "name" and not (key.endswith("error") and value[key] is True)]
        if len(keys) != 1 or (is_source and keys[0] not in _WRAPPERS) or (keys[0] == "error" and not flagged):
            break
        value = value[keys[0]]
        readings.append([] if value is None else [value])
        if isinstance(value, list) and not is_source:
            texts = [item.get("text") if isinstance(item, dict) else item for item in value]
            readings += [texts] if all(isinstance(text, str) for text in texts) else []
    return readings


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
    carried = [
        fact for fact in documents if pool.claim(fact.value.data.decode(errors="replace").strip()) is not None
    ]
    return " ".join(words for _, words in pool.leftovers()), carried


def _around_json(value: Any, text: str) -> tuple[str, list[Fact]] | None:
    """An object that was written as JSON after a prefix, such as `Error: `."""
    opening = re.search(r"[{\[]", text[1:])
    start = opening.start() + 1 if opening else 0
    return (text[:start].strip(), []) if frozen(json_or_text(text[start:])) == frozen(value) else None
