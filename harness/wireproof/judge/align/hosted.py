"""Aligns what providers run themselves: hosted tools, their steps, and citations."""

from collections import defaultdict
from math import isclose, isfinite

from wireproof.core.facts import Citation, DocumentCitation, Fact
from wireproof.judge.align import code
from wireproof.judge.align.matching import pair_up, substance_of
from wireproof.judge.excerpts import excerpt
from wireproof.judge.ledger import Difference, Ledger
from wireproof.judge.values import frozen, strings_in


def align(ledger: Ledger) -> None:
    _tools(ledger)
    _queries(ledger)
    _citations(ledger)
    _logprobs(ledger)
    if ledger.route.abroad:
        code.align(ledger)
        _foreign_steps(ledger)
        _document_citations(ledger)


def _tools(ledger: Ledger) -> None:
    for kind, likeness in (("hosted.search", lambda f: f.kind), ("hosted.tool", lambda f: f.value)):
        for source, output in pair_up(ledger.open_source(kind), ledger.open_output(kind), likeness):
            ledger.keep(source, output)
    if ledger.route.abroad:
        options = (ledger.open_source("hosted.option"), ledger.open_output("hosted.option"))
        for source, output in pair_up(*options, lambda fact: frozen(fact.value)):
            ledger.keep(source, output)


def _queries(ledger: Ledger) -> None:
    """Gemini may list a query twice, and others group them differently, so they are a set."""
    said, arrived = (
        {fact.value: fact for fact in side.of("search.query")} for side in (ledger.source, ledger.output)
    )
    for fact in ledger.source.of("search.query"):
        if fact.value in arrived:
            ledger.keep(fact, arrived[fact.value])
    ledger.settled.update(fact for fact in ledger.output.of("search.query") if fact.value in said)


def _citations(ledger: Ledger) -> None:
    by_url: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in ledger.open_output("citation"):
        by_url[fact.value.url].append(fact)
    for source in ledger.open_source("citation"):
        arrived = by_url[source.value.url]
        spans = {source.value.span.strip(), str(source.key or source.value.span).strip()}
        if exact := [fact for fact in arrived if fact.value.span.strip() in spans]:
            ledger.keep(source, exact[0])
            ledger.settled.update(exact)
        elif ledger.route.target == "messages" and (
            near := [f for f in arrived if _overlap(source.value, f.value)]
        ):
            ledger.adapt("citation-widened", source, near[0])
            ledger.settled.update(near)
    for source, output in pair_up(
        ledger.open_source("citation"), ledger.open_output("citation"), lambda f: f.value.url
    ):
        detail = f"it supported {excerpt(source.value.span)} and now supports {excerpt(output.value.span)}"
        ledger.record(Difference("changed", source, output, detail, "span"))


def _document_citations(ledger: Ledger) -> None:
    """Formats name a document by title, file name, id or address. One in common makes it the same."""
    by_name: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in ledger.open_output("citation.document", "citation"):
        for name in fact.value.names if fact.kind == "citation.document" else [fact.value.url]:
            by_name[name].append(fact)
    for source in ledger.open_source("citation.document"):
        cited: DocumentCitation = source.value
        arrived = [fact for name in cited.names for fact in by_name[name]]
        if not cited.names:  # Messages may know a document by its position alone
            arrived = [
                fact for fact in ledger.open_output("citation.document") if fact.value.quote == cited.quote
            ]
        arrived.sort(key=lambda fact: fact in ledger.settled)
        if partner := next((fact for fact in arrived if not _miscited(ledger, cited, fact.value)), None):
            ledger.adapt("hosted-equivalent", source, partner)
        elif arrived and arrived[0] not in ledger.settled:
            detail = _miscited(ledger, cited, arrived[0].value)
            ledger.record(Difference("changed", source, arrived[0], detail, sayable=True))


def _miscited(ledger: Ledger, before: DocumentCitation, after: DocumentCitation | Citation) -> str:
    is_document = isinstance(after, DocumentCitation)
    quote = after.quote if isinstance(after, DocumentCitation) else ""
    if before.quote and quote and before.quote != quote:
        return f"it quoted {excerpt(before.quote)} and now quotes {excerpt(quote)}"
    said, arrived = before.span.strip(), after.span.strip()
    if ledger.route.target == "messages":
        right = _overlap(before, after)
    elif ledger.route.source == "responses" or (ledger.route.target == "responses" and is_document):
        right = said.endswith(arrived) or arrived.endswith(said)  # it marks only where the words end
        right = right and (bool(arrived) or ledger.route.source == "responses" or not said)
    else:
        right = said == arrived
    return "" if right else f"it supported {excerpt(said)} and now supports {excerpt(arrived)}"


def _overlap(before: Citation | DocumentCitation, after: Citation | DocumentCitation) -> bool:
    return before.span.strip() in after.span or after.span.strip() in before.span


def _logprobs(ledger: Ledger) -> None:
    """They may be listed by part or all at once."""
    said, arrived = ledger.open_source("logprobs"), ledger.open_output("logprobs")
    before, after = ([token for fact in facts for token in fact.value] for facts in (said, arrived))
    if len(before) == len(after) and all(map(_same_choice, before, after)):
        ledger.settled.update(said + arrived)


def _same_choice(before: tuple[object, object], after: tuple[object, object]) -> bool:
    """OpenAI rounds to six places in a snapshot, and not in a delta."""
    if isinstance(before[1], float) and not isfinite(before[1]):  # JSON has no way to repeat it
        return before[0] == after[0]
    if isinstance(before[1], float) and isinstance(after[1], float):
        return before[0] == after[0] and isclose(before[1], after[1], abs_tol=1e-6)
    return before == after


def _foreign_steps(ledger: Ledger) -> None:
    """A step has arrived if one of the target's own holds its substance: its code, its output, its URL."""
    arrived = {fact: set(strings_in(fact.value)) for fact in ledger.open_output("hosted.step")}
    for source in ledger.open_source("hosted.step"):
        substance = substance_of(source) or None
        holders = [fact for fact, strings in arrived.items() if substance in strings]
        partner = next((fact for fact in holders if fact not in ledger.settled), next(iter(holders), None))
        if partner and partner.key != source.key:
            ledger.adapt("hosted-equivalent", source, partner)
        elif partner:
            ledger.record(
                Difference("lost", source, partner, "it is copied into a format that has no such step")
            )
