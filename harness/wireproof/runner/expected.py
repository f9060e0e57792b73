"""Puts a correct output beside a wrong one: the reference's, where that holds on the same input."""

import asyncio
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from wireproof.drivers.choice import REFERENCE
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.results import CONTRACT, Result, Run
from wireproof.runner.playing import Detail
from wireproof.runner.tasks import Task


def add_expected(run: Run, results: Iterable[Result], tasks: Mapping[str, Task]) -> None:
    wanted = [r for r in results if r.evidence and r.fails and r.case in tasks and r.client != CONTRACT]
    if wanted and not run.provenance.reference:
        asyncio.run(_play(run, wanted, tasks))
        run.payloads = dict(sorted(run.payloads.items()))


async def _play(run: Run, results: list[Result], tasks: Mapping[str, Task]) -> None:
    reference = PythonDriver(load_adapter(REFERENCE))
    for result in results:
        task = tasks[result.case].only([(result.client, result.provider, result.phase)])
        variation = result.cause.variation if result.cause else None
        right, payloads = await task.play(0, reference, Detail(everything=True, variation=variation), {})
        shown = right.evidence if right and right.holds else None
        if result.evidence and shown and shown.output and shown.source == result.evidence.source:
            result.evidence = replace(result.evidence, expected=shown.output)
            run.payloads[shown.output] = payloads[shown.output]
