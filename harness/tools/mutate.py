"""Lets the suite alone kill mutants of wirerelay, and measures its branch coverage: `nox -s mutants`."""

import argparse
import asyncio
import gc
import importlib
import multiprocessing
import resource
import shutil
import signal
import sys
import tempfile
import tomllib
from collections import Counter, defaultdict
from io import StringIO
from pathlib import Path
from typing import Any
from unittest.mock import patch

from coverage import Coverage
from mutation.mutants import PACKAGE, Mutant, conversion_files, sample
from mutation.replaying import Call, Recorder, differs, involves
from pebble import ProcessExpired, ProcessPool

from wireproof import judge
from wireproof.drivers.python import PythonDriver
from wireproof.formats.registry import FORMATS
from wireproof.results import CONTRACT
from wireproof.runner.playing import Detail
from wireproof.runner.selection import Selection
from wireproof.runner.tasks import Task

EQUIVALENT = Path(__file__).with_name("mutation") / "equivalent.toml"
_TIME = 30  # seconds of CPU for one exchange, so that a busy machine kills no mutant
_MEMORY = 4 << 30

# Filled before the workers fork.
_EXCHANGES: list[tuple[Task, list[Call]]] = []
_REACHING: defaultdict[tuple[Path, int], set[str]] = defaultdict(set)  # cases, by file and line


def load_adapter(root: Path) -> Any:
    for name in [name for name in sys.modules if name.partition(".")[0] == "wirerelay"]:
        del sys.modules[name]
    sys.path.insert(0, str(root))
    return importlib.import_module("wirerelay.conformance").adapter


async def record() -> None:
    recorder = Recorder(load_adapter(PACKAGE.parent))
    driver = PythonDriver(recorder)
    for task in Selection().tasks():
        parsed: dict[bytes, Any] = {}
        for exchange in (exchange for exchange in task.exchanges if exchange[0] != CONTRACT):
            recorder.clear()
            result = (await task.only([exchange]).play(0, driver, Detail(), parsed)).result
            if result and not result.holds and result.verdict != "unsupported":
                print(f"Left out, since the reference itself fails: {result.key}", flush=True)
            else:
                _EXCHANGES.append((task.only([exchange]), list(recorder.calls)))


def measure_coverage() -> str:
    files = conversion_files()
    coverage = Coverage(data_file=None, branch=True, include=[str(file.resolve()) for file in files])
    with coverage.collect():
        adapter = load_adapter(PACKAGE.parent)
        for number, (task, calls) in enumerate(_EXCHANGES):
            if not number or _EXCHANGES[number - 1][0].case is not task.case:
                coverage.switch_context(task.case.id)
            if differs(adapter, calls):
                sys.exit(f"The reference does not answer {task.case.id} alike each time")
    for file in files:
        for line, cases in coverage.get_data().contexts_by_lineno(str(file.resolve())).items():
            _REACHING[file, line].update(cases)
    coverage.report(file=(report := StringIO()), show_missing=True, skip_covered=True, precision=1)
    branches = [stats for file in files for stats in coverage.branch_stats(str(file.resolve())).values()]
    total, taken = (sum(column) for column in zip(*branches, strict=True))
    return f"{report.getvalue()}\nBranches taken: {taken:,} of {total:,} ({taken / total:.1%})"


def fate(mutant: Mutant) -> str:
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    reaching = {case for line in mutant.lines for case in _REACHING[mutant.file, line]}
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(PACKAGE, Path(folder, PACKAGE.name)))
        (copy / mutant.file.relative_to(PACKAGE)).write_text(mutant.code, encoding="utf-8")
        try:
            adapter = load_adapter(Path(folder))
        except Exception:  # noqa: BLE001  A run would not start.
            return "killed"
        # A line that runs once, on import or under a cache, matters to any case.
        cases = reaching if len(reaching) > 1 else None
        return asyncio.run(_judge(adapter, cases, mutant.file.parent.name))


async def _judge(adapter: Any, cases: set[str] | None, folder: str) -> str:
    driver, outcome = PythonDriver(adapter), "same output"
    for task, calls in _EXCHANGES:
        if cases is not None and task.case.id not in cases:
            continue
        if folder in FORMATS and not involves(calls, folder):
            continue
        signal.setitimer(signal.ITIMER_VIRTUAL, _TIME)  # which ends the process
        if differs(adapter, calls):
            result = (await task.play(0, driver, Detail(), {})).result
            if result and result.fails:
                return "killed"
            outcome = "other output"
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=300, help="0 measures only the coverage")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    if not arguments.size:  # while every verdict holds, the adapter is asked the same without them
        with patch.object(judge, "compare", lambda *_, **__: judge.Judgement("faithful")):
            asyncio.run(record())
        print(measure_coverage())
        return
    asyncio.run(record())
    print(measure_coverage(), flush=True)
    equivalent = tomllib.loads(EQUIVALENT.read_text(encoding="utf-8"))
    mutants, counts = sample(arguments.size, arguments.seed), Counter[str]()
    gc.freeze()  # or each worker would copy the whole recording
    with ProcessPool(arguments.jobs, max_tasks=1, context=multiprocessing.get_context("fork")) as pool:
        for mutant, future in [(mutant, pool.schedule(fate, [mutant])) for mutant in mutants]:
            try:
                outcome = future.result()
            except ProcessExpired:
                outcome = "hung"
            outcome = "equivalent" if "output" in outcome and mutant.id in equivalent else outcome
            counts[outcome] += 1
            if outcome not in ("killed", "equivalent"):
                print(f"\n{mutant.id}, line {mutant.lines.start}: {outcome}\n{mutant.change}", flush=True)
    killed, real = counts["killed"] + counts["hung"], len(mutants) - counts["equivalent"]
    print(f"\n{dict(counts)}\nKilled: {killed} of the {real} that are not equivalent ({killed / real:.1%})")


if __name__ == "__main__":
    main()
