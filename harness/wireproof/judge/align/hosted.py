"""Aligns what providers run themselves: hosted tools, their steps, and citations."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import isclose, isfinite

from wireproof.core.facts import Fact
from wireproof.formats.base.code_runs import Outcome, code_in, outcome_in
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading
from wireproof.judge.align import supplied, tools
from wireproof.judge.align.matching import Likeness, pair_up, substance_of
from wireproof.judge.diff import Diff, Difference, once
from wireproof.judge.labels import is_label
from wireproof.judge.values import excerpt, frozen, strings_in, value_at

_LISTED_AS = {"web_search": "web_search", "code execution": "code_interpreter"}  # among allowed tools
_ADDRESS = re.compile(r"https?://\S+")
_NO_TITLE = re.compile(r"(?i)\W*no title( available)?\W*")

KINDS = (
    *("hosted.search", "hosted.tool", "hosted.option", "hosted.step"),
    *("citation", "citation.document", "logprobs"),
)


def align(diff: Diff) -> None:
    _tools(diff)
    _citations(diff)
    _logprobs(diff)
    if diff.route.cross_format:
        _steps(diff)
        supplied.align_screenshots(diff)
        _document_citations(diff)


def _tools(diff: Diff) -> None:
    for kind, likeness in (("hosted.search", lambda f: f.kind), ("hosted.tool", lambda f: f.value)):
        for source, output in pair_up(*diff.open(kind), likeness):
            diff.keep(source, output)
            if is_ruled_out(diff, source) and _may_use_hosted_tools(diff):
                diff.change(
                    source, output, "the client's tool choice forbids it, and the model may use it", "choice"
                )
    if diff.route.cross_format:
        if diff.output.first("hosted.search"):  # Gemini has an older name for the same tool
            diff.merge(diff.open_source("hosted.search"))
        for source, output in pair_up(*diff.open("hosted.option"), lambda fact: frozen(fact.value)):
            diff.keep(source, output)


def is_ruled_out(diff: Diff, tool: Fact) -> bool:
    """The client's tool choice forbids this hosted tool, which most targets can do only by its absence."""
    if not (diff.route.cross_format and diff.route.source.choice_binds_hosted_tools):
        return False
    kind = _LISTED_AS.get("web_search" if tool.kind == "hosted.search" else str(tool.value))
    return bool(kind and _is_unlisted(diff, kind)) or tools.choice(diff)[0] == "none"


@once
def _is_unlisted(diff: Diff, kind: str) -> bool:
    allowed = diff.source.first("tool.allowed")
    return bool(allowed and not any(name.startswith(kind) for name in allowed.value))


def _may_use_hosted_tools(diff: Diff) -> bool:
    is_free = tools.choice(diff, of_output=True)[0] == "auto" and not diff.output.first("tool.allowed")
    return is_free or diff.route.target.choice_spares_hosted_tools


def _citations(diff: Diff) -> None:
    by_url: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in diff.open_output("citation"):
        by_url[fact.value.url].append(fact)
    cited = Counter(fact.value.url for fact in diff.source.of("citation"))
    for source in diff.open_source("citation"):
        arrived = by_url[source.value.url]
        spans = {source.value.span.strip(), str(source.key or source.value.span).strip()}
        if exact := [fact for fact in arrived if fact.value.span.strip() in spans]:
            diff.keep(source, exact[0])
            diff.merge(exact)
            _compare_wording(diff, source, exact)
            if cited[source.value.url] == 1 and (copy := _copy_among(diff, exact)):
                diff.record(Difference("invented", copy, None, "the same words cite it twice", "copy"))
        elif diff.route.target.cites_whole_blocks and (near := [f for f in arrived if overlap(source, f)]):
            _moved_span(diff, source, near[0])
            diff.merge(near)
            _compare_wording(diff, source, near)
    for source, output in pair_up(*diff.open("citation"), lambda fact: fact.value.url):
        _moved_span(diff, source, output)


def _copy_among(diff: Diff, citations: list[Fact]) -> Fact | None:
    """One that is written just as another in the same list. Clients show it twice."""
    seen = set()
    for fact in citations:
        position = max((at for at, step in enumerate(fact.path) if isinstance(step, int)), default=0)
        written = fact.path[:position], frozen(value_at(diff.output.body, fact.path))
        if written in seen:
            return fact
        seen.add(written)
    return None


def _compare_wording(diff: Diff, source: Fact, outputs: list[Fact]) -> None:
    """Clients show a citation by its title. Gemini also spells out the words that its offsets mark."""
    title, output = _trimmed(source.value.title), outputs[0]
    told = _trimmed(output.value.title)
    if title and all(_trimmed(fact.value.title) != title for fact in outputs):
        diff.change(source, output, f"its title {excerpt(title)} became {excerpt(told)}", "title")
    elif not title and told and not _may_be_title(diff, told, source.value.url):
        diff.record(Difference("invented", output, None, f"the title {excerpt(told)} has no source", "title"))
    if diff.route.cross_format and output.key and str(output.key).strip() != output.value.span.strip():
        detail = f"its offsets mark {excerpt(output.value.span)}, and it quotes {excerpt(output.key)}"
        diff.change(source, output, detail, "span")


def _trimmed(words: object) -> str:
    return " ".join(str(words or "").split())


def _may_be_title(diff: Diff, title: str, url: str) -> bool:
    """OpenAI requires one, so the address, a label or the search's own title for the page may serve."""
    is_placeholder = _NO_TITLE.fullmatch(title) is not None or is_label(diff, title, ["citation"])
    return title in url or is_placeholder or title in _words_of_search(diff)


@once
def _words_of_search(diff: Diff) -> set[str]:
    return set(
        map(_trimmed, strings_in([fact.value for fact in diff.source.of("search.result", "citation")]))
    )


def _moved_span(diff: Diff, source: Fact, output: Fact) -> None:
    detail = f"it supported {excerpt(source.value.span)} and now supports {excerpt(output.value.span)}"
    diff.change(source, output, detail, "span")


def _document_citations(diff: Diff) -> None:
    by_name: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in diff.open_output("citation.document", "citation"):
        for name in _document_names(fact):
            by_name[name].append(fact)
    sources = diff.open_source("citation.document")
    claimed = {
        fact for name in {n for source in sources for n in source.value.names} for fact in by_name[name]
    }
    for source in sources:
        if source.value.names:
            arrived = [fact for name in source.value.names for fact in by_name[name]]
        else:
            arrived = [fact for fact in diff.open_output("citation.document") if fact not in claimed]
        arrived = sorted((f for f in arrived if same_document(source, f)), key=diff.settled.__contains__)
        if partner := next((fact for fact in arrived if not miscited(diff, source, fact)), None):
            diff.change(source, partner)
        elif arrived and arrived[0] not in diff.settled:
            diff.change(source, arrived[0], miscited(diff, source, arrived[0]))


def _document_names(citation: Fact) -> tuple[str, ...]:
    return tuple(citation.value.names) if citation.kind == "citation.document" else (citation.value.url,)


def same_document(source: Fact, output: Fact) -> bool:
    """By a title, file name, id or address in common. Messages may know a document by its position alone."""
    if not source.value.names:
        return output.kind == source.kind and output.value.quote == source.value.quote
    return not set(source.value.names).isdisjoint(_document_names(output))


def miscited(diff: Diff, source: Fact, output: Fact) -> str:
    """What is wrong with a citation of the same document, if anything."""
    route, is_document = diff.route, output.kind == "citation.document"
    quote = output.value.quote if is_document else ""
    has_room = is_document and route.target.cites_passages
    if source.value.quote and (quote or has_room) and _trimmed(source.value.quote) != _trimmed(quote):
        return f"it quoted {excerpt(source.value.quote)} and now quotes {excerpt(quote)}"
    page = output.value.page if is_document else None
    if source.value.page != page and (page or (source.value.page and has_room)):
        return f"it cited page {source.value.page or 'none'} and now cites page {page or 'none'}"
    links, output_links = _addresses(source), _addresses(output)
    if links and links.isdisjoint(output_links) and (output_links or has_room):
        return f"it led to {excerpt(min(links))} and now leads to {excerpt(min(output_links, default=''))}"
    said, arrived = source.value.span.strip(), output.value.span.strip()
    from_point = route.source.cites_documents_at_a_point
    if route.target.cites_whole_blocks:
        right = overlap(source, output)
    elif from_point or (route.target.cites_documents_at_a_point and is_document):
        right = (said.endswith(arrived) or arrived.endswith(said)) and bool(arrived or from_point or not said)
    else:
        right = said == arrived
    return "" if right else f"it supported {excerpt(said)} and now supports {excerpt(arrived)}"


def _addresses(citation: Fact) -> set[str]:
    """By which a user opens the document. One that is only quoted from it does not count."""
    if citation.kind != "citation.document":
        return {citation.value.url}
    source = str(as_object(citation.value.written).get("source"))  # a search result's, or else a quotation
    named = (*citation.value.names, *({source} - {citation.value.quote}))
    return set(filter(_ADDRESS.fullmatch, named))


def overlap(source: Fact, output: Fact) -> bool:
    before, after = source.value.span, output.value.span
    return before.strip() in after or after.strip() in before


def _logprobs(diff: Diff) -> None:
    """They may be listed by part or all at once."""
    said, arrived = diff.open("logprobs")
    before, after = ([token for fact in facts for token in fact.value] for facts in (said, arrived))
    if not _same_choices(before, after):
        return
    diff.merge(said + arrived)
    if not all(
        _same_choices(_by_token(one.alternatives), _by_token(other.alternatives))
        for one, other in zip(before, after, strict=True)
    ):
        diff.change(
            said[0], arrived[0], "the likeliest alternatives to a token are not the same", "alternatives"
        )


def _by_token(choices: Sequence[Sequence[object]]) -> list[Sequence[object]]:
    """Gemini lists alternatives by likelihood, and other hosts put the chosen token first."""
    return sorted(choices, key=lambda c: (str(c[0]), c[1] if isinstance(c[1], int | float) else 0))


def _same_choices(before: Sequence[Sequence[object]], after: Sequence[Sequence[object]]) -> bool:
    return len(before) == len(after) and all(map(_same_choice, before, after))


def _same_choice(before: Sequence[object], after: Sequence[object]) -> bool:
    """OpenAI rounds to six places in a snapshot, and not in a delta."""
    if isinstance(before[1], float) and not isfinite(before[1]):  # JSON has no way to repeat it
        return before[0] == after[0]
    if isinstance(before[1], float) and isinstance(after[1], float):
        return before[0] == after[0] and isclose(before[1], after[1], abs_tol=1e-6)
    return before[:2] == after[:2]


def _steps(diff: Diff) -> None:
    """Code pairs by its text, an outcome by what was printed, and any other step by its substance."""
    sources, outputs = diff.open("hosted.step")
    keys = {fact.key for fact in sources}
    own = [fact for fact in outputs if fact.key not in keys]  # the others are mere copies
    codes = _runs(diff, sources, own, lambda step: (code := code_in(step)) and code.text)
    behind = code_behind(diff.source, sources) | code_behind(diff.output, own)
    ran = {step: code.text for step, coded in behind.items() if (code := code_in(coded))}
    outcomes = _runs(
        diff, sources, own, lambda step: (outcome := outcome_in(step)) and _printed(outcome), ran.get
    )
    for source, output in outcomes.items():
        due, named = codes.get(behind.get(source, source)), _run_id(diff.output, output)
        if due and named and named != _run_id(diff.output, due):
            diff.change(source, output, "what the code printed no longer names that code", "pairing")
    arrived = {fact: set(strings_in(fact.value)) for fact in diff.open_output("hosted.step")}
    for source in diff.open_source("hosted.step"):
        substance = substance_of(source) or None
        if holders := [fact for fact, strings in arrived.items() if substance in strings]:
            _recast(diff, source, min(holders, key=diff.settled.__contains__))


def code_behind(reading: Reading, steps: list[Fact]) -> dict[Fact, Fact]:
    """For each step, the code that it names by id. Without an id, the last code so far."""
    by_id: dict[str, Fact] = {}
    behind = {}
    for step in steps:
        name = _run_id(reading, step)
        if code_in(step):
            by_id[name] = by_id[""] = step
        if name in by_id:
            behind[step] = by_id[name]
    return behind


def _recast(diff: Diff, source: Fact, output: Fact) -> None:
    diff.record(Difference("lost", source, output, "it is copied into a format that has no such step"))


def _runs(
    diff: Diff,
    sources: list[Fact],
    outputs: list[Fact],
    text_of: Likeness,
    tiebreak: Likeness = lambda _: None,
) -> dict[Fact, Fact]:
    said, arrived = ([step for step in side if text_of(step) is not None] for side in (sources, outputs))
    likenesses = (lambda step: (text_of(step), tiebreak(step)), text_of, lambda step: step.kind)
    pairs = dict(pair_up(said, arrived, *likenesses))
    for source, output in pairs.items():
        if detail := run_change(source, output)[1]:
            diff.change(source, output, detail)
        else:
            _recast(diff, source, output)
    # One step of Responses stands for two, and may have arrived by half.
    halves = diff.settled - {*pairs, *pairs.values()}
    for step in filter(text_of, filter(halves.__contains__, said)):
        diff.record(Difference("lost", step, detail="what the code printed is missing"))
    for step in filter(text_of, filter(halves.__contains__, arrived)):
        diff.record(Difference("invented", step, detail="what the code printed has no source"))
    return pairs


def _run_id(reading: Reading, step: Fact) -> str:
    node = as_object(value_at(reading.body, step.path))
    return str(next(filter(None, map(node.get, ("tool_use_id", "call_id", "toolUseId", "id"))), ""))


def _printed(outcome: Outcome) -> str:
    """Formats with one field for it join the output and the errors, with or without a line end."""
    return "".join(line for text in outcome.printed for line in text.splitlines())


def run_change(source: Fact, output: Fact) -> tuple[str, str]:
    """What differs between two steps of a run of code, in a word and in full."""
    if (code := code_in(source)) and (new := code_in(output)):
        if code.text != new.text:
            return "code", f"the code {excerpt(code.text)} became {excerpt(new.text)}"
        if code.language != new.language:
            return "language", f"{code.language} code is shown as {new.language}"
    elif (before := outcome_in(source)) and (after := outcome_in(output)):
        if _printed(before) != _printed(after):
            said, arrived = excerpt(before.printed), excerpt(after.printed)
            return "printed", f"the code printed {said}, and the output says {arrived}"
        if before.failed != after.failed:
            return (
                "success",
                f"the run {'failed' if before.failed else 'succeeded'}, and the output says otherwise",
            )
        if before.has_files and not after.has_files:
            return "files", "the files that the code made are missing"
    return "", ""
