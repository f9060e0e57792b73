"""Aligns what providers run themselves: hosted tools, their steps, and citations."""

from collections import defaultdict
from math import isclose, isfinite

from wireproof.core.facts import Citation, DocumentCitation, Fact
from wireproof.judge.align import code
from wireproof.judge.align.matching import pair_up, substance_of
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.excerpts import excerpt
from wireproof.judge.values import frozen, strings_in


def align(diff: Diff) -> None:
    _tools(diff)
    _queries(diff)
    _citations(diff)
    _logprobs(diff)
    if diff.route.cross_format:
        code.align(diff)
        _foreign_steps(diff)
        _document_citations(diff)


def _tools(diff: Diff) -> None:
    for kind, likeness in (("hosted.search", lambda f: f.kind), ("hosted.tool", lambda f: f.value)):
        for source, output in pair_up(diff.open_source(kind), diff.open_output(kind), likeness):
            diff.keep(source, output)
    if diff.route.cross_format:
        options = (diff.open_source("hosted.option"), diff.open_output("hosted.option"))
        for source, output in pair_up(*options, lambda fact: frozen(fact.value)):
            diff.keep(source, output)


def _queries(diff: Diff) -> None:
    """Gemini may list a query twice, and others group them differently, so they are a set."""
    said, arrived = (
        {fact.value: fact for fact in side.of("search.query")} for side in (diff.source, diff.output)
    )
    for fact in diff.source.of("search.query"):
        if fact.value in arrived:
            diff.keep(fact, arrived[fact.value])
    diff.settled.update(fact for fact in diff.output.of("search.query") if fact.value in said)


def _citations(diff: Diff) -> None:
    by_url: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in diff.open_output("citation"):
        by_url[fact.value.url].append(fact)
    for source in diff.open_source("citation"):
        arrived = by_url[source.value.url]
        spans = {source.value.span.strip(), str(source.key or source.value.span).strip()}
        if exact := [fact for fact in arrived if fact.value.span.strip() in spans]:
            diff.keep(source, exact[0])
            diff.settled.update(exact)
        elif diff.route.target == "messages" and (
            near := [f for f in arrived if _overlap(source.value, f.value)]
        ):
            diff.adapt("citation-widened", source, near[0])
            diff.settled.update(near)
    for source, output in pair_up(
        diff.open_source("citation"), diff.open_output("citation"), lambda f: f.value.url
    ):
        detail = f"it supported {excerpt(source.value.span)} and now supports {excerpt(output.value.span)}"
        diff.record(Difference("changed", source, output, detail, "span"))


def _document_citations(diff: Diff) -> None:
    """Formats name a document by title, file name, id or address. One in common makes it the same."""
    by_name: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in diff.open_output("citation.document", "citation"):
        for name in fact.value.names if fact.kind == "citation.document" else [fact.value.url]:
            by_name[name].append(fact)
    for source in diff.open_source("citation.document"):
        cited: DocumentCitation = source.value
        arrived = [fact for name in cited.names for fact in by_name[name]]
        if not cited.names:  # Messages may know a document by its position alone
            arrived = [
                fact for fact in diff.open_output("citation.document") if fact.value.quote == cited.quote
            ]
        arrived.sort(key=lambda fact: fact in diff.settled)
        if partner := next((fact for fact in arrived if not _miscited(diff, cited, fact.value)), None):
            diff.adapt("hosted-equivalent", source, partner)
        elif arrived and arrived[0] not in diff.settled:
            detail = _miscited(diff, cited, arrived[0].value)
            diff.record(Difference("changed", source, arrived[0], detail, sayable=True))


def _miscited(diff: Diff, before: DocumentCitation, after: DocumentCitation | Citation) -> str:
    is_document = isinstance(after, DocumentCitation)
    quote = after.quote if isinstance(after, DocumentCitation) else ""
    if before.quote and quote and before.quote != quote:
        return f"it quoted {excerpt(before.quote)} and now quotes {excerpt(quote)}"
    said, arrived = before.span.strip(), after.span.strip()
    if diff.route.target == "messages":
        right = _overlap(before, after)
    elif diff.route.source == "responses" or (diff.route.target == "responses" and is_document):
        right = said.endswith(arrived) or arrived.endswith(said)  # it marks only where the words end
        right = right and (bool(arrived) or diff.route.source == "responses" or not said)
    else:
        right = said == arrived
    return "" if right else f"it supported {excerpt(said)} and now supports {excerpt(arrived)}"


def _overlap(before: Citation | DocumentCitation, after: Citation | DocumentCitation) -> bool:
    return before.span.strip() in after.span or after.span.strip() in before.span


def _logprobs(diff: Diff) -> None:
    """They may be listed by part or all at once."""
    said, arrived = diff.open_source("logprobs"), diff.open_output("logprobs")
    before, after = ([token for fact in facts for token in fact.value] for facts in (said, arrived))
    if len(before) == len(after) and all(map(_same_choice, before, after)):
        diff.settled.update(said + arrived)


def _same_choice(before: tuple[object, object], after: tuple[object, object]) -> bool:
    """OpenAI rounds to six places in a snapshot, and not in a delta."""
    if isinstance(before[1], float) and not isfinite(before[1]):  # JSON has no way to repeat it
        return before[0] == after[0]
    if isinstance(before[1], float) and isinstance(after[1], float):
        return before[0] == after[0] and isclose(before[1], after[1], abs_tol=1e-6)
    return before == after


def _foreign_steps(diff: Diff) -> None:
    """A step has arrived if one of the target's own holds its substance: its code, its output, its URL."""
    arrived = {fact: set(strings_in(fact.value)) for fact in diff.open_output("hosted.step")}
    for source in diff.open_source("hosted.step"):
        substance = substance_of(source) or None
        holders = [fact for fact, strings in arrived.items() if substance in strings]
        partner = next((fact for fact in holders if fact not in diff.settled), next(iter(holders), None))
        if partner and partner.key != source.key:
            diff.adapt("hosted-equivalent", source, partner)
        elif partner:
            diff.record(
                Difference("lost", source, partner, "it is copied into a format that has no such step")
            )
