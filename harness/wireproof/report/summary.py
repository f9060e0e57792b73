"""What every report says of a run."""

from collections import Counter
from collections.abc import Iterable
from shlex import join
from typing import Literal, get_args

from wireproof.report.figures import Translation
from wireproof.results import CONTRACT, WATCH, Grade, Pair, Result, Run, Verdict, with_repeats


def verdict_counts(results: Iterable[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in with_repeats(results))
    return {verdict: counts[verdict] for verdict in get_args(Verdict) if counts[verdict]}


def adapter_title(run: Run) -> str:
    title, host = f"{run.adapter} {run.provenance.adapter_version or ''}".strip(), dialect_title(run)
    return f"{title} on {host}" if host else title


def dialect_title(run: Run) -> str | None:
    return run.provenance.dialect_title or run.provenance.dialect


def adapter_kind(run: Run) -> Literal["reference", "gateway", "library"]:
    made = run.provenance
    return "reference" if made.reference else "gateway" if made.driver == "gateway" else "library"


def grade_counts(translation: Translation) -> str:
    counts = Counter(pair.grade for pair in translation.pairs)
    return ", ".join(f"{counts[grade]} {grade}" for grade in get_args(Grade) if counts[grade])


def incompleteness(run: Run) -> str:
    if shard := run.provenance.shard:
        return (
            f"This is shard {shard[0]} of {shard[1]}, so it has no grade; `wireproof merge` joins the shards."
        )
    unjudged = f"{len(with_repeats(run.unjudged)):,} of its results could not be judged"
    return f"This run is incomplete: {unjudged}, and their pairs have no grade."


def pairs_by_formats(run: Run) -> dict[tuple[str, str], Pair]:
    """By client and provider."""
    return {(pair.client, pair.provider): pair for pair in run.pairs}


def percent(share: float | None) -> str:
    """Rounded down, so that only everything is 100%."""
    return "-" if share is None else f"{int(share * 1000 + 1e-6) / 10:g}%"


def rerun_command(run: Run, result: Result) -> str:
    if run.provenance.driver == WATCH:  # the exchange is gone
        return f"# seen in a {run.cases[result.case].source}".replace("\n", " ")
    pair = [] if result.client == CONTRACT else ["--pair", result.pair]
    if client := run.client_of(result):
        options = ["--client", client.spec, "--case", result.case, *pair, *run.provenance.arguments]
        return join(["wireproof", "run", run.provenance.spec, *options, "--keep-text"])
    adapter = [] if run.provenance.reference else [run.provenance.spec]
    options = [*pair, "--phase", result.phase, *run.provenance.arguments]
    return join(["wireproof", "explain", result.case, *adapter, *options])
