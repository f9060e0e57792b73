"""Joins the results of shards into those of one run."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from wireproof.errors import SetupError
from wireproof.formats.registry import OPT_IN
from wireproof.results import WATCH, Run
from wireproof.runner.running import settle


def merge(shards: Sequence[Run]) -> Run:
    first = shards[0]
    origins = {(run.adapter, run.provenance.adapter_version, run.provenance.suite_version) for run in shards}
    if len(origins) > 1:
        raise SetupError("these results come from different adapters or versions, and cannot be merged")
    if len({run.provenance.dialect for run in shards}) > 1:
        raise SetupError("these results come from different dialects: give `report` each as a run of its own")
    if len({_selection(run) for run in shards if run.provenance.shard}) > 1:
        raise SetupError("these shards were run with different options: give each the same, but for --shard")
    _check_complete([run.provenance.shard for run in shards])
    results = {result.key: result for run in shards for result in run.results}
    merged = replace(
        first,
        provenance=replace(first.provenance, shard=None),
        bugs=[],
        rules={name: rule for run in shards for name, rule in run.rules.items()},
        results=list(results.values()),
        cases={case: info for run in shards for case, info in run.cases.items()},
        payloads={key: text for run in shards for key, text in run.payloads.items()},
    )
    if first.provenance.driver == WATCH:  # shards all count the same traffic
        merged.set_aside = dict(sum((Counter(run.set_aside) for run in shards), Counter[str]()))
    return _without_spare_outputs(
        settle(merged, dict.fromkeys((pair.client, pair.provider) for run in shards for pair in run.pairs))
    )


def _without_spare_outputs(run: Run) -> Run:
    """Each shard had examples of its own. Only the whole run's keep their correct output."""
    examples = {(bug.example, bug.step) for bug in run.bugs}
    for result in run.results:
        for step in (None, *result.other_steps):
            if (result.key, step) not in examples:
                result.revise(step, expected=None)
    used = {key for result in run.results for key in result.payload_keys}
    return replace(run, payloads={key: text for key, text in run.payloads.items() if key in used})


def _selection(run: Run) -> tuple[object, ...]:
    """As far as the results tell it. Paths are left out, since machines differ in them."""
    models = sorted(argument for argument in run.provenance.arguments if argument.startswith("--model="))
    pairs = [(pair.client, pair.provider) for pair in run.pairs]
    return (
        run.provenance.whole,
        *models,
        *filter(OPT_IN.isdisjoint, pairs),
    )  # the others show only where played


def _check_complete(shards: list[tuple[int, int] | None]) -> None:
    """A missing shard would pass for a smaller suite."""
    counts = {shard[1] for shard in shards if shard}
    if len(counts) > 1:
        raise SetupError("these shards divide the suite in different ways")
    for count in counts:
        if missing := [f"{index}/{count}" for index in range(1, count + 1) if (index, count) not in shards]:
            raise SetupError(f"the results of shard {', '.join(missing)} are missing")
