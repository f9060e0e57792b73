"""What `wireproof record` found, as lines for a terminal and as Markdown for a pull request."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from wireproof.cassettes.recorder import Outcome
from wireproof.report.text import counted, markdown_text

Broken = Mapping[str, Sequence[str]]  # an adapter's results that no longer hold, by the cassette's name

_MOST_PLACES = 4


def lines(outcome: Outcome, broken: Broken | None) -> Iterator[str]:
    server = outcome.server
    for change in _changes(outcome):
        yield f"{server} {change}"
    for result in outcome.drifted:
        yield f"  drifted: {result.conversation.name}"
        yield from (f"    breaks {each}" for each in (broken or {}).get(result.conversation.name, ()))
    for cause, names in _failures(outcome).items():
        yield f"{server}: {cause}"
        yield from (f"  failed: {name}" for name in names)
    yield f"{server}: {_headline(outcome, broken)}"


def markdown(outcome: Outcome, broken: Broken | None) -> str:
    text = markdown_text
    blocks = [f"## Cassettes of {text(outcome.server)}", text(_headline(outcome, broken)) + "."]
    if changes := _changes(outcome):
        numbers = {change: number for number, change in enumerate(changes, 1)}
        rows = [f"| {numbers[change]} | {text(change)} | {len(names)} |" for change, names in changes.items()]
        blocks.append("\n".join(["| No. | Change | Cassettes |", "|--:|---|--:|", *rows]))
        each = [
            f"- {text(name)}: "
            + ", ".join(str(numbers[change]) for change in changes if name in changes[change])
            for name in (result.conversation.name for result in outcome.drifted)
        ]
        blocks.append(_folded("The changes in each cassette", each))
    if results := [f"- {text(result)}" for results in (broken or {}).values() for result in results]:
        blocks.append(_folded("The adapter's results that the drift breaks", results))
    for cause, names in _failures(outcome).items():
        blocks += [f"**Failed:** {text(cause)}", _folded("Cassettes", [f"- {text(name)}" for name in names])]
    return "\n\n".join(blocks) + "\n"


def _folded(title: str, items: Sequence[str]) -> str:
    return "\n".join([f"<details><summary>{title} ({len(items)})</summary>", "", *items, "", "</details>"])


def _headline(outcome: Outcome, broken: Broken | None) -> str:
    failed, drifted = len(outcome.failed), len(outcome.drifted)
    done = len(outcome.results) - failed
    if outcome.mode == "record" and not outcome.stopped:
        parts = [f"{counted(outcome.written, 'cassette')} written"]
    else:
        parts = [f"{counted(done, 'cassette')} {'recorded' if outcome.mode == 'record' else 'checked'}"]
        parts += [f"{outcome.written} written"] * (outcome.mode == "stale")
    parts += [f"{outcome.resumed} from an unfinished run"] * bool(outcome.resumed)
    parts += [f"{failed} failed"] * bool(failed)
    if drifted:
        parts.append(f"{drifted} drifted")
    elif not failed and not outcome.stopped and any(r.conversation.stored for r in outcome.results):
        parts.append("no drift")
    if broken is not None and drifted:
        parts.append(f"that breaks {sum(map(len, broken.values()))} of the adapter's results")
    return "; ".join([*parts, *filter(None, [outcome.stopped])])


def _changes(outcome: Outcome) -> dict[str, list[str]]:
    """Each change once, with the names of the cassettes that show it."""
    places: dict[tuple[str, str], set[str]] = defaultdict(set)
    names: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for result in outcome.results:
        for format, what, where in result.changes:
            places[format, what] |= {where} - {""}
            names[format, what][result.conversation.name] = None
    return {
        f"{format}: {what}{_within(places[format, what])}": list(names[format, what])
        for format, what in names
    }


def _within(places: set[str]) -> str:
    more = len(places) - _MOST_PLACES
    listed = ", ".join(sorted(places)[:_MOST_PLACES]) + (f" and {more} more" if more > 0 else "")
    return f" (in {listed})" if places else ""


def _failures(outcome: Outcome) -> dict[str, list[str]]:
    names = defaultdict(list)
    for result in outcome.failed:
        names[str(result.failure)].append(result.conversation.name)
    return names
