"""Puts a correct output beside a wrong one: the reference's, where that holds on the same input."""

import asyncio
from collections.abc import Iterable, Mapping

from wireproof.drivers.choice import REFERENCE
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.results import CONTRACT, Result, Run
from wireproof.runner.playing import Detail
from wireproof.runner.tasks import Task


def add_expected(run: Run, steps: Iterable[tuple[Result, str | None]], tasks: Mapping[str, Task]) -> None:
    wanted = [
        (r, step) for r, step in steps if r.evidence and r.fails and r.case in tasks and r.client != CONTRACT
    ]
    if wanted and not run.provenance.reference:
        asyncio.run(_play(run, wanted, tasks))
        run.payloads = dict(sorted(run.payloads.items()))


async def _play(run: Run, steps: list[tuple[Result, str | None]], tasks: Mapping[str, Task]) -> None:
    reference = PythonDriver(load_adapter(REFERENCE))
    for whole, step in steps:
        result = whole.at_step(step)
        task = tasks[result.case].only([(result.client, result.provider, result.phase)])
        variation = result.faults[0].variation
        right, payloads = await task.play(0, reference, Detail(everything=True, variation=variation), {})
        shown = right.evidence if right and right.holds else None
        if result.evidence and shown and shown.output and shown.source == result.evidence.source:
            whole.revise(step, expected=shown.output)
            run.payloads[shown.output] = payloads[shown.output]
